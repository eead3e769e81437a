//! Finding the faces in a photo. `docs/alignment.md` has the method.

mod network;
mod sighting;

use serde::Serialize;

use network::{CELL, sightings};
pub(super) use sighting::Sighting;
use sighting::{merged, take_best};

use crate::error::Result;
use crate::linalg::Shape;
use crate::picture::warp::{Place, Similarity, shares_of};
use crate::picture::{Eyes, Picture};

/// The side of the pictures that the network was trained on.
const TILE: usize = 128;
/// The photo's longer side in each view: from a tight crop to a face of a twentieth of the width.
const LENGTHS: [f32; 6] = [72.0, 128.0, 208.0, 336.0, 528.0, 800.0];
/// A view that enlarges the photo by more than this shows faces too small to be named.
const MOST_ZOOM: f32 = 2.5;
/// A larger photo is reduced once, and not for each view.
pub(crate) const MOST_LENGTH: usize = 1600;
/// The score that earns a closer look, and the score that then makes a face.
const HINT: f32 = 0.3;
const LEAST_SCORE: f32 = 0.65;
/// How many closer looks may come to nothing before the weaker hints are dropped.
const MOST_MISSES: usize = 24;
/// A closer look's side, to the face's.
const CROP: f32 = 2.0;

/// A face in a photo.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FoundFace {
    /// The one on the left first.
    pub eyes: Eyes,
    /// From 0 to 1. Under 0.8 is doubtful.
    pub score: f32,
}

/// The faces in a photo whose levels run from 0 to 255, best first.
pub fn find_faces(photo: &Picture) -> Result<Vec<FoundFace>> {
    photo.check_picture("photo")?;
    let (shape, by) = (photo.shape(), longer_side(photo).div_ceil(MOST_LENGTH));
    let reduced =
        (by > 1).then(|| photo.stretched(shape.width.div_ceil(by), shape.height.div_ceil(by)));
    let photo = reduced.as_ref().unwrap_or(photo);
    let found = |face: &Sighting| FoundFace {
        eyes: face.eyes.map(|eye| shares_of(eye, photo.shape())),
        score: face.score,
    };
    Ok(search(photo, &LENGTHS, MOST_MISSES).iter().map(found).collect())
}

/// Scans the photo with its longer side at each of these lengths, and checks each hint.
pub(super) fn search(photo: &Picture, lengths: &[f32], most_misses: usize) -> Vec<Sighting> {
    let zooms = lengths.iter().map(|length| length / longer_side(photo) as f32);
    let hints = zooms.filter(|zoom| *zoom <= MOST_ZOOM).flat_map(|zoom| scan(photo, zoom));
    let (mut faces, mut misses) = (Vec::<Sighting>::new(), 0);
    for hint in merged(hints.collect()) {
        if misses == most_misses {
            break;
        }
        if !faces.iter().any(|face| face.agrees_with(&hint)) {
            let face = confirm(photo, hint);
            misses += usize::from(face.is_none());
            faces.extend(face);
        }
    }
    let mut distinct = Vec::new();
    while let Some(best) = take_best(&mut faces) {
        faces.retain(|other| !best.is_within(0.5, other));
        distinct.push(best);
    }
    distinct
}

/// The network is convolutional, so one pass does the work of all the overlapping tiles of a scale.
fn scan(photo: &Picture, zoom: f32) -> Vec<Sighting> {
    let side = |length: usize| ((length as f32 * zoom) as usize).next_multiple_of(CELL).max(96);
    let shape = Shape { width: side(photo.width()), height: side(photo.height()) };
    let middle = |shape: Shape| Place::new(shape.width as f32, shape.height as f32) / 2.0;
    let step = Place::from(zoom.recip());
    let source = Similarity { origin: middle(photo.shape()) - step * middle(shape), step };
    seen_through(photo, source, shape).collect()
}

/// Each look sets the face more nearly upright. The last two are a mirrored pair, whose errors
/// partly cancel and which must both see a face.
pub(super) fn confirm(photo: &Picture, hint: Sighting) -> Option<Sighting> {
    let upright = look_at(photo, hint)?;
    let plain = look_at(photo, upright)?;
    let flip = |face: Sighting| {
        let flip = |place: Place| Place::from(TILE as f32) - place.conj();
        Sighting { centre: flip(face.centre), eyes: [face.eyes[1], face.eyes[0]].map(flip), ..face }
    };
    let source = crop_of(plain);
    let crop = photo.warped(source, Shape { width: TILE, height: TILE });
    let levels = crop.data().chunks(TILE).flat_map(|row| row.iter().rev().copied());
    let seen = merged(sightings(&Picture::computed(TILE, TILE, levels.collect()), HINT));
    let mut seen = seen.into_iter().map(|face| flip(face).moved(source));
    let mirrored = seen.find(|face| face.agrees_with(&plain))?;
    let score = 0.5 * (plain.score + mirrored.score);
    let face = Sighting { score, ..Sighting::mean(&[plain, mirrored]) };
    let shares = face.eyes.map(|eye| shares_of(eye, photo.shape()));
    let is_inside = shares.as_flattened().iter().all(|share| (0.0..=1.0).contains(share));
    (score >= LEAST_SCORE && is_inside).then_some(face)
}

/// One look at an upright crop about where a face is expected.
pub(super) fn look_at(photo: &Picture, expected: Sighting) -> Option<Sighting> {
    seen_through(photo, crop_of(expected), Shape { width: TILE, height: TILE })
        .find(|face| face.is_within(0.5, &expected))
}

fn crop_of(face: Sighting) -> Similarity {
    let step = (face.eyes[1] - face.eyes[0]) / face.apart() * (CROP * face.side / TILE as f32);
    Similarity { origin: face.centre - step * Place::new(0.5, 0.5) * TILE as f32, step }
}

fn seen_through(
    photo: &Picture,
    source: Similarity,
    shape: Shape,
) -> impl Iterator<Item = Sighting> {
    let faces = merged(sightings(&photo.warped(source, shape), HINT));
    faces.into_iter().map(move |face| face.moved(source))
}

fn longer_side(photo: &Picture) -> usize {
    photo.width().max(photo.height())
}

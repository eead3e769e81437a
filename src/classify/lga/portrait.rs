//! Redrawing the probe from one person's photos. A clear window takes its own best photo and shift,
//! and a covered one takes those that suit the clear windows best.

use std::cell::LazyCell;

use super::blend::blend;
use super::tally::Tally;
use crate::classify::classifier::Question;
use crate::classify::gradients::matching::{CHANCE, PhotoSigns, Shifted, agreement};
use crate::classify::gradients::signs::Shift;
use crate::linalg::vector::unit;

/// A window that agrees with no photo this well is taken to be covered.
const CLEAR: f32 = 0.36;
/// What a window must gain to leave the photo and shift that suit the whole face.
const LOYALTY: f32 = 0.06;

/// One of the person's photos at one shift, and each window's mismatch with it.
struct Source {
    photo: usize,
    shift: Shift,
    mismatches: Vec<u8>,
}

pub struct Portrait {
    /// On the scale of the unit-norm probe.
    pub pixels: Vec<f32>,
    /// Each unit-norm atom's mean weight over the picture, and zero for other people's. So `A(x)` is
    /// the portrait without its shifts and patchwork.
    pub coefficients: Vec<f32>,
}

impl Portrait {
    pub fn draw(question: &Question, tally: &Tally, class: usize) -> Self {
        let Question { gallery, unit_probe: probe, .. } = question;
        let (width, height) = (gallery.width(), gallery.height());
        let atoms = &gallery.classes[class].atoms;
        let sources = sources(tally.archive.photos(gallery), &tally.probe, atoms);
        let choices = choose(&sources);
        let photo = |at: usize| LazyCell::new(move || unit(gallery.picture(at).data()).0);
        let photos: Vec<_> = atoms.iter().copied().map(photo).collect();

        let resolution = tally.archive.resolution;
        let zoom =
            [width as f32 / resolution.width as f32, height as f32 / resolution.height as f32];
        let (mut pixels, mut trust) = (vec![0.0; probe.len()], vec![0.0; probe.len()]);
        let mut coefficients = vec![0.0; gallery.len()];
        blend(resolution, [width, height], |window, [x, y], weight| {
            let (source, clarity) = choices[window];
            let [right, down] = [0, 1].map(|axis| source.shift[axis] as f32 * zoom[axis]);
            let from_x = ((x as f32 - right + 0.5) as usize).min(width - 1);
            let from_y = ((y as f32 - down + 0.5) as usize).min(height - 1);
            pixels[y * width + x] += weight * photos[source.photo][from_y * width + from_x];
            trust[y * width + x] += weight * clarity;
            coefficients[atoms[source.photo]] += weight / probe.len() as f32;
        });

        let gain = gain(probe, &pixels, &trust);
        pixels.iter_mut().chain(&mut coefficients).for_each(|value| *value *= gain);
        Self { pixels, coefficients }
    }
}

fn sources(photo_signs: &PhotoSigns, probe: &[Shifted], atoms: &[usize]) -> Vec<Source> {
    let of_photo = |(photo, atom): (usize, &usize)| {
        let by_shift = photo_signs.compare(probe, *atom).into_iter().zip(probe);
        by_shift.map(move |(mismatches, at)| Source { photo, shift: at.shift, mismatches })
    };
    atoms.iter().enumerate().flat_map(of_photo).collect()
}

/// Each window's source, and a weight for how surely the window is clear.
fn choose(sources: &[Source]) -> Vec<(&Source, f32)> {
    let merit = |source: &&Source| -> i64 {
        let cube = |mismatch: &u8| (i32::from(CHANCE) - i32::from(*mismatch)).pow(3);
        source.mismatches.iter().map(cube).map(i64::from).sum()
    };
    let whole = sources.iter().max_by_key(merit).expect("a class has a photo");
    let mut closest = vec![u32::MAX; whole.mismatches.len()];
    // A mismatch, and below it the source's place from the end, so that one minimum finds both.
    for (place, source) in (0..).zip(sources.iter().rev()) {
        for (closest, mismatch) in closest.iter_mut().zip(&source.mismatches) {
            *closest = (*closest).min(u32::from(*mismatch) << 24 | place);
        }
    }
    let of_window = |(closest, usual): (u32, &u8)| {
        let own = &sources[sources.len() - 1 - (closest & 0xff_ffff) as usize];
        let usual = agreement(*usual);
        let is_better = agreement((closest >> 24) as u8) > CLEAR.max(usual + LOYALTY);
        (if is_better { own } else { whole }, usual.max(0.01).powi(4))
    };
    closest.into_iter().zip(&whole.mismatches).map(of_window).collect()
}

/// The factor that makes the drawing as bright as the probe where that is clear.
fn gain(probe: &[f32], drawing: &[f32], trust: &[f32]) -> f32 {
    let along = |other: &[f32]| -> f32 {
        other.iter().zip(drawing).zip(trust).map(|((a, b), weight)| a * b * weight).sum()
    };
    along(probe) / along(drawing).max(1e-20)
}

//! Decoys: a person's photos, mirrored or moved out of reach. They are as face-like as the photos
//! but lack their detail, so they show what a stranger could score, however few people are enrolled.

use super::matching::{Album, Shifted, agreement};
use crate::picture::Picture;

/// In pixels: well beyond any shift that is searched.
const DISPLACEMENT: usize = 5;
/// The margin is the mean over one window in this many, so that most may be covered.
const WINDOWS_PER_WITNESS: usize = 10;
/// Fewer windows could do well by luck.
const LEAST_WITNESSES: usize = 4;

/// Where a decoy's pixel comes from, given its place and the picture's width.
type Disguise = fn([usize; 2], usize) -> [usize; 2];

pub const DISGUISES: [Disguise; 3] = [
    |[x, y], width| [width - 1 - x, y],
    |[x, y], _| [x + DISPLACEMENT, y],
    |[x, y], _| [x, y + DISPLACEMENT],
];

pub fn of(photos: &[Picture]) -> impl Iterator<Item = Picture> {
    DISGUISES.iter().flat_map(|disguise| photos.iter().map(|photo| disguised(photo, *disguise)))
}

fn disguised(photo: &Picture, disguise: Disguise) -> Picture {
    let (width, height) = (photo.width(), photo.height());
    let mut pixels = Vec::with_capacity(width * height);
    for y in 0..height {
        let places = (0..width).map(|x| disguise([x, y], width));
        pixels.extend(
            places.map(|[x, y]| photo.data()[y.min(height - 1) * width + x.min(width - 1)]),
        );
    }
    Picture::computed(width, height, pixels)
}

/// By how much a person's `agreements` beat those of their decoys, in the windows where they beat
/// them most. The person has `photos` photos.
pub fn margin(
    agreements: impl Iterator<Item = f32>,
    decoys: &Album,
    photos: usize,
    probe: &[Shifted],
) -> f32 {
    let mut levels = Vec::new();
    decoys.search(
        probe,
        |_| true,
        |_, mismatches| {
            let best = mismatches.chunks(photos).filter_map(|disguise| disguise.iter().min());
            levels.push(best.map(|least| agreement(*least)).sum::<f32>() / DISGUISES.len() as f32);
        },
    );
    let mut margins: Vec<f32> = agreements.zip(levels).map(|(own, level)| own - level).collect();
    margins.sort_unstable_by(|a, b| b.total_cmp(a));
    let witnesses = margins.len().div_ceil(WINDOWS_PER_WITNESS).max(LEAST_WITNESSES);
    margins.iter().take(witnesses).sum::<f32>() / witnesses as f32
}

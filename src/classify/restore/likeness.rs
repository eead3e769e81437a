//! What sign agreement tells before any fit: which photos suit the probe, how each must be bent to
//! its pose, and where its face shows.

use crate::classify::classifier::Question;
use crate::classify::gradients::blend::spread;
use crate::classify::gradients::matching::{Shifted, agreement, compare};
use crate::classify::gradients::resolution::Resolution;
use crate::classify::gradients::signs::{SHIFTS, Signs, shifts};
use crate::linalg::vector::{max_abs, unit};
use crate::linalg::{Shape, smooth_down};
use crate::picture::Picture;

/// More photos than this add time, and little else.
const MOST_PHOTOS: usize = 20;
/// A window hears of another's shifts with a weight that falls by this factor a window.
const STIFFNESS: f32 = 0.7;
/// A shift with this share less merit than the best has no say.
const NEAR_TIE: f32 = 0.5;

pub struct Likeness {
    pub photos: Vec<Photo>,
    /// Around each pixel, with the best photo at its best shift.
    pub agreement: Vec<f32>,
}

/// One of the person's photos, in the probe's pose.
pub struct Photo {
    pub atom: usize,
    /// Of unit norm before it was bent.
    pub pixels: Vec<f32>,
    /// How well it suits the probe, as a share of how well the best does.
    pub merit: f32,
}

/// A photo, with each window's mismatch shift by shift.
struct Candidate {
    atom: usize,
    mismatches: Vec<Vec<u8>>,
    merit: f32,
}

impl Likeness {
    pub fn find(Question { gallery, probe, .. }: &Question, class: usize) -> Self {
        let (resolution, shape) = (Resolution::for_restoring(gallery), gallery.dictionary.shape());
        let signs = Shifted::all(&Signs::new(&resolution.scaled(probe), f32::INFINITY));
        let candidate = |&atom: &usize| {
            let words = resolution.photo_words(&resolution.scaled(&gallery.picture(atom)));
            let mismatches = compare(resolution.grid(), &signs, &words);
            let merit = closest(&mismatches).into_iter().map(merit).sum();
            Candidate { atom, mismatches, merit }
        };
        let mut candidates = Vec::from_iter(gallery.classes[class].atoms.iter().map(candidate));
        candidates.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        candidates.truncate(MOST_PHOTOS);

        let photo = |one: &Candidate| {
            let flow = flow(&one.mismatches, resolution, shape);
            let pixels = bent(&gallery.picture(one.atom), &flow);
            Photo { atom: one.atom, pixels, merit: one.merit / candidates[0].merit }
        };
        let best = closest(&Vec::from_iter(candidates.iter().map(|one| closest(&one.mismatches))));
        let best = Vec::from_iter(best.into_iter().map(agreement));
        Self {
            photos: candidates.iter().map(photo).collect(),
            agreement: spread(resolution, shape, &best),
        }
    }
}

/// A first guess, from 0 to 1, at how surely each pixel is clear.
pub fn clarity(agreement: &[f32]) -> Vec<f32> {
    let best = max_abs(agreement).max(0.01);
    agreement.iter().map(|one| (one.max(0.01) / best).powi(6)).collect()
}

/// Each window's least mismatch.
fn closest(mismatches: &[Vec<u8>]) -> Vec<u8> {
    let mut least = mismatches[0].clone();
    for others in mismatches {
        least.iter_mut().zip(others).for_each(|(least, other)| *least = (*least).min(*other));
    }
    least
}

/// A high power, so that the chance agreements of covered windows add up to little.
fn merit(mismatch: u8) -> f32 {
    let agreement = agreement(mismatch);
    let square = if agreement > 0.01 { agreement * agreement } else { 1e-4 };
    square * square
}

/// How far each pixel lies from its place in the photo, right and down. Windows pool their merits,
/// so the flow is smooth, and a covered window follows the clear ones around it.
fn flow(mismatches: &[Vec<u8>], resolution: Resolution, shape: Shape) -> [Vec<f32>; 2] {
    let (windows, row) = (mismatches[0].len(), (resolution.grid().columns - 1) * SHIFTS);
    let mut merits = vec![0.0; windows * SHIFTS];
    for (shift, mismatches) in mismatches.iter().enumerate() {
        let slots = merits[shift..].iter_mut().step_by(SHIFTS);
        slots.zip(mismatches).for_each(|(slot, mismatch)| *slot = merit(*mismatch));
    }
    smooth_down(&mut merits, row, STIFFNESS);
    merits.chunks_exact_mut(row).for_each(|row| smooth_down(row, SHIFTS, STIFFNESS));

    let zoom = [
        shape.width as f32 / resolution.width as f32,
        shape.height as f32 / resolution.height as f32,
    ];
    let shifts = Vec::from_iter(shifts());
    let of_window = |merits: &[f32]| {
        let bar = (1.0 - NEAR_TIE) * max_abs(merits);
        let (mut sum, mut total) = ([0.0; 2], f32::MIN_POSITIVE);
        for (merit, shift) in merits.iter().zip(&shifts).filter(|(merit, _)| **merit > bar) {
            sum = [0, 1].map(|axis| sum[axis] + (merit - bar) * shift[axis] as f32);
            total += merit - bar;
        }
        (sum[0] / total * zoom[0], sum[1] / total * zoom[1])
    };
    let (right, down): (Vec<_>, Vec<_>) = merits.chunks_exact(SHIFTS).map(of_window).unzip();
    [right, down].map(|by| spread(resolution, shape, &by))
}

/// At unit norm, and moved along the flow. The photo's edge stands in for what lies beyond.
fn bent(photo: &Picture, [right, down]: &[Vec<f32>; 2]) -> Vec<f32> {
    let (width, height, pixels) = (photo.width(), photo.height(), unit(photo.data()).0);
    let between = |place: f32, len: usize| {
        let place = place.clamp(0.0, (len - 1) as f32);
        let before = place as i32;
        (before as usize, (before as usize + 1).min(len - 1), place - before as f32)
    };
    let mut moved = Vec::with_capacity(pixels.len());
    for (y, (right, down)) in right.chunks_exact(width).zip(down.chunks_exact(width)).enumerate() {
        moved.extend(right.iter().zip(down).enumerate().map(|(x, (right, down))| {
            let (x0, x1, across) = between(x as f32 - right, width);
            let (y0, y1, below) = between(y as f32 - down, height);
            let [upper, lower] = [y0 * width, y1 * width]
                .map(|row| pixels[row + x0] + across * (pixels[row + x1] - pixels[row + x0]));
            upper + below * (lower - upper)
        }));
    }
    moved
}

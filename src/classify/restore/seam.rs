//! Joining the fitted face to the clear pixels.

use super::fit::Fit;
use crate::linalg::vector::{add_scaled, difference, zip_map};
use crate::linalg::{Shape, smooth};

/// A pixel beside the cover is half replaced when it is this many noise scales from the fit.
const FRINGE: f32 = 5.0;
/// How far the error is carried in each pass, as a share of the picture's side.
const REACHES: [f32; 3] = [0.12, 0.04, 0.012];
/// Where less than this share of the surroundings is clear, the error fades to nothing.
const FADE: f32 = 0.1;

/// The cover, with a fringe where its edge has mixed with the face.
pub fn softened(clear: &[f32], fit: &Fit, Shape { width, height }: Shape) -> Vec<f32> {
    let mut cover = Vec::from_iter(clear.iter().map(|clear| 1.0 - clear));
    for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
        let at = y * width + x;
        let beside = [(x > 0, at.wrapping_sub(1)), (x + 1 < width, at + 1)];
        let over = [(y > 0, at.wrapping_sub(width)), (y + 1 < height, at + width)];
        let is_covered = |(exists, at): &(bool, usize)| *exists && clear[*at] == 0.0;
        if clear[at] > 0.0 && beside.iter().chain(&over).any(is_covered) {
            let excess = (fit.errors[at] / (FRINGE * fit.noise.scales[at])).powi(2);
            cover[at] = excess / (1.0 + excess);
        }
    }
    cover
}

/// What to add to the face so that it meets the clear pixels: their error, carried under the cover,
/// its broad part far and its fine part a little way. Away from the cover it is nothing.
pub fn correction(cover: &[f32], fit: &Fit, shape: Shape) -> Vec<f32> {
    let decay = |reach: f32| (-1.0 / (reach * (shape.area() as f32).sqrt())).exp();
    let weights = Vec::from_iter(cover.iter().map(|share| (1.0 - share).powi(2)));
    let mut correction = vec![0.0; cover.len()];
    for decay in REACHES.map(decay) {
        let left = zip_map(&difference(&fit.errors, &correction), &weights, |a, b| a * b);
        let [left, near] = [left, weights.clone()].map(|values| smooth(values, shape, decay));
        add_scaled(&mut correction, 1.0, &zip_map(&left, &near, |sum, near| sum / (near + FADE)));
    }
    let nearness = smooth(cover.to_vec(), shape, decay(REACHES[1]));
    let nearness = zip_map(&nearness, cover, |near, own| (3.0 * near + own).min(1.0));
    zip_map(&correction, &nearness, |a, b| a * b)
}

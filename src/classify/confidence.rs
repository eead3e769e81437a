//! When a regression classifier can tell. Some class always fits best, so two things are asked: that
//! it stands out from the runner-up, and that the probe looks like it at all.

use super::classifier::Ranked;
use super::rule::Mix;
use crate::linalg::Shape;
use crate::linalg::vector::{dot, max_abs};

/// Most faces keep more than this under a cover; other pictures, and faces painted out, have less.
const LEAST_DETAIL: f32 = 0.1;
/// Nor can noise reach this many standard deviations of chance agreement.
const LEAST_DEVIATIONS: f32 = 6.0;

const LEAST_SHARE_RATIO: f32 = 1.6;

/// How the winner must stand out from the runner-up.
#[derive(Debug, Clone, Copy)]
pub enum Lead {
    /// In how much of the probe their parts of a joint mix make up: `⟨A(x_c), Y⟩`.
    Share,
    /// In their scores, by this ratio.
    Score(f32),
}

impl Lead {
    pub fn holds(self, mix: &Mix, ranking: &[Ranked]) -> bool {
        let [first, second, ..] = ranking else { return true };
        let share = |class: usize| dot(&mix.part(class), mix.probe);
        match self {
            Self::Share => share(first.0) > LEAST_SHARE_RATIO * share(second.0).max(0.0),
            Self::Score(ratio) => second.1 > ratio * first.1,
        }
    }
}

/// Whether two pictures bend the same way in the same places. Only the signs of their second
/// differences count, so an occluder's edges weigh no more than a cheek, and a flat or smooth area
/// earns nothing.
pub fn shares_detail(probe: &[f32], part: &[f32], shape: Shape) -> bool {
    let (ours, theirs) = (bend_signs(probe, shape), bend_signs(part, shape));
    let count = ours.len() as f32;
    dot(&ours, &theirs) > (LEAST_DETAIL * count).max(LEAST_DEVIATIONS * count.sqrt())
}

/// Between pixels two apart, which steadies them against sensor noise.
fn bend_signs(pixels: &[f32], shape: Shape) -> Vec<f32> {
    let flat = 1e-4 * max_abs(pixels) + 1e-30;
    let mut signs = Vec::with_capacity(2 * pixels.len());
    let mut bends = |line: &[f32], reach: usize| {
        let [middle, last] = [reach, 2 * reach].map(|by| line.get(by..).unwrap_or_default());
        let triples = line.iter().zip(middle).zip(last);
        signs.extend(triples.map(|((a, b), c)| (((c - b) - (b - a)) / flat).clamp(-1.0, 1.0)));
    };
    pixels.chunks(shape.width).for_each(|row| bends(row, 2));
    bends(pixels, 2 * shape.width);
    signs
}

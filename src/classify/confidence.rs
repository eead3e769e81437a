//! When a regression classifier can tell. Some class always fits best, so two things are asked: that
//! it stands out from the runner-up, and that the probe looks like it at all.

use super::classifier::Ranked;
use super::rule::Mix;
use crate::linalg::Shape;
use crate::linalg::vector::{dot, max_abs, norm, zip_map};

/// Faces under a cover keep more than this; unrelated pictures have less.
const LEAST_DETAIL: f32 = 0.15;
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

/// Whether two pictures get lighter and darker in the same places. Only the slopes' signs count, so
/// an occluder's edges weigh no more than a cheek.
pub fn shares_detail(probe: &[f32], part: &[f32], shape: Shape) -> bool {
    let (ours, theirs) = (slope_signs(probe, shape), slope_signs(part, shape));
    let least = LEAST_DETAIL.max(LEAST_DEVIATIONS / (ours.len() as f32).sqrt());
    dot(&ours, &theirs) > least * norm(&ours) * norm(&theirs)
}

/// Across two pixels, which steadies them against sensor noise.
fn slope_signs(pixels: &[f32], shape: Shape) -> Vec<f32> {
    let flat = 1e-5 * max_abs(pixels) + 1e-30;
    let signs = |from: &[f32], reach: usize| {
        let to = from.get(reach..).unwrap_or_default();
        zip_map(&from[..to.len()], to, |from, to| ((to - from) / flat).clamp(-1.0, 1.0))
    };
    let across = pixels.chunks(shape.width).flat_map(|row| signs(row, 2));
    across.chain(signs(pixels, 2 * shape.width)).collect()
}

//! When a regression classifier can tell. Some class always fits best, so two things are asked: that
//! it stands out from the runner-up, and that the probe looks like it at all.

use super::classifier::Ranked;
use super::rule::Mix;
use crate::linalg::Shape;
use crate::linalg::vector::{dot, max_abs, norm, zip_map};

/// Faces under a cover keep more than this; unrelated pictures have less.
const LEAST_DETAIL: f32 = 0.12;
/// Nor can noise reach this many standard deviations of chance agreement.
const LEAST_DEVIATIONS: f32 = 6.0;

/// How far the winner must stand out from the runner-up, as a ratio.
#[derive(Debug, Clone, Copy)]
pub enum Lead {
    /// In their parts of a joint mix, `‖A(x_c)‖` along the probe.
    Share(f32),
    /// In their scores, for classes that are fitted apart.
    Score(f32),
}

impl Lead {
    pub fn holds(self, mix: &Mix, ranking: &[Ranked]) -> bool {
        let [first, second, ..] = ranking else { return true };
        let share = |class: usize| dot(&mix.part(class), mix.probe);
        match self {
            Self::Share(ratio) => share(first.0) > ratio * share(second.0).max(0.0),
            Self::Score(ratio) => second.1 > ratio * first.1,
        }
    }
}

fn detail(a: &[f32], b: &[f32], shape: Shape) -> f32 {
    let (a, b) = (slope_signs(a, shape), slope_signs(b, shape));
    dot(&a, &b) / (norm(&a) * norm(&b)).max(1e-20)
}

/// Whether two pictures get lighter and darker in the same places. Only the slopes' signs count, so
/// an occluder's edges weigh no more than a cheek.
pub fn shares_detail(probe: &[f32], part: &[f32], shape: Shape) -> bool {
    detail(probe, part, shape)
        > LEAST_DETAIL.max(LEAST_DEVIATIONS / (2.0 * probe.len() as f32).sqrt())
}

fn slope_signs(pixels: &[f32], shape: Shape) -> Vec<f32> {
    let flat = 1e-5 * max_abs(pixels) + 1e-30;
    let signs = |from: &[f32], reach: usize| {
        let to = from.get(reach..).unwrap_or_default();
        zip_map(&from[..to.len()], to, |from, to| ((to - from) / flat).clamp(-1.0, 1.0))
    };
    let across = pixels.chunks(shape.width).flat_map(|row| signs(row, 2));
    across.chain(signs(pixels, 2 * shape.width)).collect()
}

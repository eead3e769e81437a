//! The constant in `L`, which costs no rank. That is why an offset in `D` changes nothing.

use crate::linalg::orthogonal::remove_along;
use crate::linalg::vector::dot;
use crate::linalg::{Matrix, Svd};
use crate::recover::decomposition::columns;

/// Further out than this, an offset only costs digits.
pub const MOST_OFFSET: f32 = 4.0;
/// Bounds the step where `L`'s directions can make nearly all of a constant.
const DAMPING: f32 = 1e-4;

/// The parts of a constant column, and of a constant row, that `L`'s directions cannot make.
pub struct Constant {
    pub down: Vec<f32>,
    pub across: Vec<f32>,
}

impl Constant {
    pub fn beyond(low_rank: &Svd) -> Self {
        let beyond = |side: &Matrix| {
            let mut rest = vec![1.0; side.nrows()];
            remove_along(&mut rest, &Vec::from_iter(columns(side)));
            rest
        };
        Self { down: beyond(&low_rank.left), across: beyond(&low_rank.right) }
    }

    /// The Gauss-Newton step from `offset`, given `downᵀ · misfit · across`.
    pub fn next_offset(&self, offset: f32, along_misfit: f32) -> f32 {
        let curvature = dot(&self.down, &self.down) * dot(&self.across, &self.across);
        let damping = DAMPING * (self.down.len() * self.across.len()) as f32;
        (offset + along_misfit / (curvature + damping)).clamp(-MOST_OFFSET, MOST_OFFSET)
    }
}

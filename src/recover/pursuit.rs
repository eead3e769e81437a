//! Dictionary pursuit. Robust PCA's `L`, cut at 10⁻³ of its largest singular value and with its
//! columns at unit length, becomes the dictionary `A` of
//!
//! ```text
//! minimise  ‖Z‖_* + λ‖S‖₁   subject to  D = AZ + S
//! ```
//!
//! Under a large offset every such atom would be nearly constant, and all else too dear to write.
//! There the columns first lose their means, and a constant atom joins them.
//!
//! Reference: Liu and Li, *Recovery of Coherent Data via Low-Rank Dictionary Pursuit*, 2014.

use std::sync::Arc;

use super::basis::Basis;
use super::convex::{Convex, Errors};
use super::decomposition::{Decomposition, Stop, columns, columns_mut, size};
use crate::linalg::vector::{norm, sum};
use crate::linalg::{Matrix, MatrixRef, Svd, with_columns_scaled};
use crate::solve::{Iterate, Progress, Status};

/// Columns whose length is this many times their spread are mostly offset.
const LARGE_OFFSET: f32 = 4.0;

pub struct Pursuit {
    /// Until the second stage takes it.
    data: Option<Arc<Matrix>>,
    lambda: f32,
    stop: Stop,
    stage: Convex,
    earlier_steps: usize,
}

impl Pursuit {
    pub fn new(data: Arc<Matrix>, lambda: f32, stop: Stop) -> Self {
        let first = Stop { max_iterations: stop.max_iterations / 2, ..stop };
        let stage = Convex::new(data.clone(), None, Errors::Entries, lambda, first);
        Self { data: Some(data), lambda, stop, stage, earlier_steps: 0 }
    }
}

fn dictionary(low_rank: &Svd) -> Basis {
    // `L` is this times the transpose of `low_rank.right`.
    let whole = with_columns_scaled(low_rank.left.clone(), &low_rank.values);
    let (rows, mut centred) = (whole.nrows(), whole.clone());
    for column in columns_mut(&mut centred) {
        let mean = sum(column) / rows as f32;
        column.iter_mut().for_each(|entry| *entry -= mean);
    }
    let has_offset = size(&centred) < size(&whole) / LARGE_OFFSET;
    let small = Svd::above(if has_offset { &centred } else { &whole }, 0.0, 0);
    // What centring leaves of a constant is rounding, and not at right angles to the constant atom.
    let floor = (1e-3 * small.values.first().unwrap_or(&0.0)).max(1e-4 * size(&whole));
    let kept = small.mapped(floor, |value| value);
    // In the coordinates of `kept.left`, where there are few rows and the lengths are the same.
    let atoms = MatrixRef::of(&with_columns_scaled(kept.right, &kept.values))
        .t()
        .times(MatrixRef::of(&low_rank.right).t());
    let reciprocals: Vec<f32> = columns(&atoms).map(|atom| norm(atom).max(1e-6).recip()).collect();
    let Svd { mut left, mut values, .. } =
        Svd::above(&with_columns_scaled(atoms, &reciprocals), 1e-4, 0).carried_by(&kept.left);
    if has_offset {
        left.extend(vec![(rows as f32).sqrt().recip(); rows]);
        values.push(values.first().copied().unwrap_or(1.0));
    }
    Basis { left: Some(left), values }
}

impl Iterate for Pursuit {
    fn step(&mut self) -> Status {
        if let Some(data) = self.data.take_if(|_| self.stage.status() != Status::Running) {
            self.earlier_steps = self.stage.iteration();
            let basis = dictionary(&self.stage.coefficients());
            let stop = Stop {
                max_iterations: self.stop.max_iterations.saturating_sub(self.earlier_steps),
                ..self.stop
            };
            self.stage = Convex::new(data, Some(basis), Errors::Entries, self.lambda, stop);
        }
        self.stage.step();
        self.status()
    }

    fn status(&self) -> Status {
        if self.data.is_some() { Status::Running } else { self.stage.status() }
    }

    fn progress(&self) -> Progress {
        let progress = self.stage.progress();
        Progress { iteration: self.earlier_steps + progress.iteration, ..progress }
    }
}

impl Decomposition for Pursuit {
    fn low_rank(&self) -> Svd {
        self.stage.low_rank()
    }

    fn sparse(&self) -> Matrix {
        self.stage.sparse()
    }
}

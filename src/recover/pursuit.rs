//! Dictionary pursuit. Robust PCA's `L`, cut at 10⁻³ of its largest singular value and with its
//! columns at unit length, becomes the dictionary `A` of
//!
//! ```text
//! minimise  ‖Z‖_* + λ‖S‖₁   subject to  D = AZ + S
//! ```
//!
//! Reference: Liu and Li, *Recovery of Coherent Data via Low-Rank Dictionary Pursuit*, 2014.

use super::basis::Basis;
use super::convex::{Convex, Errors};
use super::split::{Split, Stop, columns};
use crate::linalg::vector::norm;
use crate::linalg::{Matrix, Svd, with_columns_scaled};
use crate::solve::{Iterate, Progress, Status};

pub struct Pursuit {
    /// Until the second stage takes it.
    data: Option<Matrix>,
    lambda: f32,
    stop: Stop,
    stage: Convex,
    earlier_steps: usize,
}

impl Pursuit {
    pub fn new(data: Matrix, lambda: f32, stop: Stop) -> Self {
        let first = Stop { max_iterations: stop.max_iterations / 2, ..stop };
        let stage = Convex::new(data.clone(), None, Errors::Entries, lambda, first);
        Self { data: Some(data), lambda, stop, stage, earlier_steps: 0 }
    }
}

fn dictionary(low_rank: &Svd) -> Basis {
    let kept = low_rank.mapped(1e-3 * low_rank.values.first().unwrap_or(&0.0), |value| value);
    // In the coordinates of `kept.left`, where there are few rows and the lengths are the same.
    let atoms = with_columns_scaled(kept.right, &kept.values).transpose();
    let reciprocals: Vec<f32> = columns(&atoms).map(|atom| norm(atom).max(1e-6).recip()).collect();
    let Svd { left, values, .. } =
        Svd::above(&with_columns_scaled(atoms, &reciprocals), 1e-4, 0).carried_by(&kept.left);
    Basis { left: Some(left), values }
}

impl Iterate for Pursuit {
    fn step(&mut self) -> Status {
        if let Some(data) = self.data.take_if(|_| self.stage.status() != Status::Running) {
            self.earlier_steps = self.stage.iteration();
            let basis = dictionary(self.stage.coefficients());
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

impl Split for Pursuit {
    fn low_rank(&self) -> Svd {
        self.stage.low_rank()
    }

    fn sparse(&self) -> Matrix {
        self.stage.sparse()
    }
}

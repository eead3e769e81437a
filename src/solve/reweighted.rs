//! Iteratively reweighted regression, which repeats
//!
//! ```text
//! w ← weighting(Y − A(x));   x ← argmin Σ wᵢ (Y − A(x))ᵢ² + penalty(x)
//! ```
//!
//! A weighted Gram matrix would cost more each round than a whole run does. So the weights go into
//! the loss's proximal map, and a round is a few more steps of one [`Admm`] run.
//!
//! Parameters: see [`Reweighting`]. Reference: He, Zheng, Tan and Sun, *Half-Quadratic-Based
//! Iterative Minimization for Robust Sparse Representation*, 2014.

use std::sync::Arc;

use super::{Admm, Iterate, Loss, Penalty, Problem, Progress, Status, Tuning, Weighting};
use crate::gallery::Dictionary;
use crate::linalg::Shape;
use crate::linalg::vector::{add_scaled, distance, dot, norm, unit, zip_map};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reweighting {
    pub weighting: Weighting,
    pub penalty: Penalty,
    /// Subtract the distrusted part of the error from the probe, and keep all weights at 1.
    pub is_additive: bool,
    /// Also shrink the error's singular values by this much.
    pub low_rank: f32,
    /// Take the first weights from the mean face, rather than start with equal ones.
    pub starts_from_mean: bool,
    /// ADMM steps between new weights. Few keep a fit from settling on a cover before it is found.
    pub steps_in_round: usize,
    /// The relative change in the residual, in one round, to stop at.
    pub tolerance: f32,
    pub max_iterations: usize,
}

pub struct Reweighted {
    fit: Admm,
    shape: Shape,
    recipe: Reweighting,
    weights: Vec<f32>,
    residual: Vec<f32>,
    progress: Progress,
    status: Status,
}

impl Reweighted {
    pub fn new(dictionary: Arc<Dictionary>, probe: Vec<f32>, recipe: Reweighting) -> Self {
        let shape = dictionary.shape();
        let weights = if recipe.starts_from_mean {
            let (mean, _) =
                unit(&dictionary.combine((0..dictionary.len()).map(|atom| (atom, 1.0))));
            let mut residual = probe.clone();
            add_scaled(&mut residual, -dot(&mean, &probe), &mean);
            recipe.weighting.weights(&residual, shape)
        } else {
            vec![1.0; probe.len()]
        };
        let problem = Problem { loss: loss(&recipe, &weights, &probe), penalty: recipe.penalty };
        Self {
            residual: probe.clone(),
            fit: Admm::new(dictionary, probe, problem, Tuning::UNJUDGED),
            shape,
            recipe,
            weights,
            progress: Progress::default(),
            status: Status::Running,
        }
    }

    pub fn coefficients(&self) -> &[f32] {
        self.fit.coefficients()
    }

    /// `Y − A(x)`
    pub fn residual(&self) -> &[f32] {
        &self.residual
    }

    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    fn round(&mut self) {
        for _ in 0..self.recipe.steps_in_round {
            self.fit.advance();
        }
        let residual = self.fit.residual().to_vec();
        let weights = self.recipe.weighting.weights(&residual, self.shape);
        let change = |new: &[f32], old: &[f32]| distance(new, old) / norm(new).max(0.02);
        let changes = [change(&residual, &self.residual), change(&weights, &self.weights)];
        self.fit.set_loss(loss(&self.recipe, &weights, &residual));
        (self.residual, self.weights) = (residual, weights);

        let iteration = self.progress.iteration + 1;
        let [primal_residual, dual_residual] = changes.map(Some);
        self.progress =
            Progress { iteration, primal_residual, dual_residual, ..Progress::default() };
        if changes[0] < self.recipe.tolerance {
            self.status = Status::Converged;
        } else if iteration >= self.recipe.max_iterations {
            self.status = Status::IterationLimit;
        }
    }
}

fn loss(recipe: &Reweighting, weights: &[f32], residual: &[f32]) -> Loss {
    let (weights, centre) = if recipe.is_additive {
        (
            vec![1.0; weights.len()],
            zip_map(weights, residual, |weight, error| (1.0 - weight) * error),
        )
    } else {
        (weights.to_vec(), vec![0.0; weights.len()])
    };
    Loss::Squares { weights, centre, low_rank: recipe.low_rank }
}

impl Iterate for Reweighted {
    fn prepare(&self) -> f32 {
        self.fit.prepare()
    }

    fn step(&mut self) -> Status {
        if self.status == Status::Running {
            self.round();
        }
        self.status
    }

    fn status(&self) -> Status {
        self.status
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}

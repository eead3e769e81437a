//! The engines, and what every solver reports.

mod admm;
mod least_squares;
mod loss;
mod penalty;
mod reweighted;
mod ridge;
mod weighting;

use serde::Serialize;

pub(crate) use admm::{Admm, Linearised, Problem, Tuning};
pub(crate) use least_squares::{LeastSquares, Regularised};
pub(crate) use loss::Loss;
pub(crate) use penalty::Penalty;
pub(crate) use reweighted::{Reweighted, Reweighting};
pub(crate) use weighting::Weighting;

/// Whether a solver has stopped, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "StepStatus"))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// There are more steps to take.
    Running,
    /// The answer is within the tolerance.
    Converged,
    /// The steps ran out first.
    IterationLimit,
    /// The iterates grew without bound, and mean nothing.
    Diverged,
}

/// Where a solver stands after a step. A figure is absent where the method has no such thing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Steps taken.
    pub iteration: usize,
    /// The value being minimised, at the present coefficients.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objective: Option<f32>,
    /// How far the constraints are from holding.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub primal_residual: Option<f32>,
    /// How far the last step was from standing still.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dual_residual: Option<f32>,
    /// The duality gap: the objective is certainly no further than this above the optimum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gap: Option<f32>,
}

/// A solver is a value that steps. A whole run, slow motion and cancelling are all loops over it.
pub trait Iterate {
    /// Does a short part of the work that depends on the gallery alone, and returns the share that
    /// is done, up to 1. Calling it is optional: the first step does whatever is left.
    fn prepare(&self) -> f32 {
        1.0
    }

    /// Takes one step, unless the solver has stopped, and returns the new status.
    fn step(&mut self) -> Status;

    /// Whether the solver has stopped, and why.
    fn status(&self) -> Status;

    /// The present figures. They can cost as much as a step.
    fn progress(&self) -> Progress;

    /// Steps until the solver stops.
    fn run(&mut self) -> Status {
        while self.step() == Status::Running {}
        self.status()
    }
}

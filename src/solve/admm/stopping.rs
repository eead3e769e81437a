//! When to stop. At steps 6, 9, 15, 27 and so on, each gap twice the last, a run has converged if
//!
//! 1. the objective has moved by under the tolerance since the last such step, or 0.6 of it under
//!    `‖x‖₁`, which is not strongly convex and can creep; and
//! 2. it is within two tolerances of the Lagrangian, `loss(E) + penalty(x) + ⟨Z, A(x) + E − Y⟩`, or
//!    four at step 9, when that still lags unless the fit is nearly exact.
//!
//! An excess that falls as `1/k` is at most twice the move in the first. The second catches a run that has
//! only paused, or is creeping along a kink. The duality gap would be a proof, but takes ten times as
//! many steps to close. Only linearised steps, which creep by nature, wait for it.
//!
//! The truncated norm has no one optimum to be near, so it stops once both residuals are small.

use super::{Admm, CONVEX_STEPS, SLOW_STEPS};
use crate::gallery::Correlation;
use crate::linalg::vector::{dot, norm};
use crate::solve::{Penalty, Status};

/// The tolerance is a share of the objective, or of this if the objective is smaller.
const SMALL_OBJECTIVE: f32 = 0.1;
/// No useful fit to a probe of norm 1 leaves a residual of this norm.
const BLOWN_UP: f32 = 100.0;

pub struct Checkpoint {
    next_step: usize,
    last_objective: f32,
}

impl Checkpoint {
    pub const FIRST: Self = Self { next_step: 6, last_objective: f32::INFINITY };
}

impl Admm {
    pub(super) fn judge(&mut self) -> Status {
        if !(0.0..BLOWN_UP).contains(&norm(self.residual())) {
            Status::Diverged
        } else if self.has_converged() {
            Status::Converged
        } else if self.iteration >= self.tuning.max_iterations {
            Status::IterationLimit
        } else {
            Status::Running
        }
    }

    fn has_converged(&mut self) -> bool {
        // A large `μ` shortens every move in proportion, and frozen iterates must not pass.
        let stiffness = self.tuning.mu.map_or(1.0, |mu| (mu / self.natural_mu()).max(1.0));
        if !self.problem.loss.is_convex() {
            let (mu, has_its_loss) = (self.now.mu, self.iteration > CONVEX_STEPS + 2);
            let squares = mu * self.primal_residual.powi(2) + self.dual_residual.powi(2) / mu;
            return has_its_loss && stiffness * squares < 0.3 * self.allowance(self.lagrangian());
        }
        if self.iteration < self.checkpoint.next_step {
            return false;
        }
        let (objective, last) = (self.objective(), self.checkpoint.last_objective);
        self.checkpoint =
            Checkpoint { next_step: 2 * self.iteration - 3, last_objective: objective };
        let allowed = self.allowance(objective);
        let share = if matches!(self.problem.penalty, Penalty::Ridge(_)) { 1.0 } else { 0.6 };
        let slack =
            if self.iteration <= SLOW_STEPS && objective > SMALL_OBJECTIVE { 4.0 } else { 2.0 };
        match self.tuning.linearised.and_then(|_| self.gap()) {
            Some(gap) => gap < allowed,
            None => {
                stiffness * (objective - last).abs() < share * allowed
                    && (objective - self.lagrangian()).abs() < slack * allowed
            }
        }
    }

    fn allowance(&self, objective: f32) -> f32 {
        self.tuning.tolerance * objective.max(SMALL_OBJECTIVE)
    }

    /// With the loss's subgradient at `E` as `−Z`. A norm is its product with its subgradient.
    fn lagrangian(&self) -> f32 {
        self.now.mu * dot(&self.now.subgradient, self.residual())
            + self.problem.penalty.value(self.coefficients())
    }

    pub(super) fn objective(&self) -> f32 {
        *self.objective.get_or_init(|| {
            let (shape, accuracy) = (self.dictionary.shape(), self.tuning.tolerance / 4.0);
            self.problem.loss.value(self.residual(), shape, accuracy)
                + self.problem.penalty.value(self.coefficients())
        })
    }

    /// The objective less that of the dual problem, at the multiplier scaled to be feasible.
    pub(super) fn gap(&self) -> Option<f32> {
        let multiplier: Vec<f32> = self.now.u.iter().map(|u| -self.now.mu * u).collect();
        let most = self.problem.loss.dual_norm(&multiplier, self.dictionary.shape())?.recip();
        let mut correlation = Correlation::default();
        if self.tuning.tolerance < 1e-4 {
            correlation.of(&self.dictionary, &multiplier);
        }
        let along_atoms = correlation.of(&self.dictionary, &multiplier);
        let bound =
            self.problem.penalty.dual_value(dot(&multiplier, &self.probe), along_atoms, most);
        Some((self.objective() - bound).max(0.0))
    }
}

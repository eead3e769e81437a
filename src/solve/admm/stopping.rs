//! When to stop, and how far from the optimum that is.
//!
//! The duality gap proves a bound, but takes several times as many steps to close as the objective
//! takes to settle. So the run stops on an estimate of the excess, in two parts. One governs it where
//! the loss is smooth: the last move of the fit, or the residuals if the problem is not convex or the
//! steps are not exact. The other governs it at a kink, as when the probe is one of the atoms: the
//! loss's rise above its tangent at `E`. The weights are fitted to faces, and the tests hold the
//! outcome to the gap of a long run.

use super::Admm;
use crate::linalg::vector::{difference, dot, norm};
use crate::solve::{Loss, Penalty, Status};

/// The tolerance is relative to the objective, or to this if the objective is smaller.
const SMALL_OBJECTIVE: f32 = 0.1;
/// No useful fit to a probe of norm 1 has this norm.
const BLOWN_UP: f32 = 100.0;

#[derive(Default)]
pub struct Residuals {
    /// `‖Y − A(x) − E‖`
    pub primal: f32,
    /// The dual residual of `E`'s update, and of `x`'s.
    pub error: f32,
    pub coefficients: f32,
    /// How far `A(x)` has lately moved in a step.
    pub drift: f32,
}

/// The answer as it stands, worked out at most once a step.
pub struct Answer {
    residual: Vec<f32>,
    loss: f32,
}

impl Admm {
    /// `Y − A(x)`
    pub fn residual(&self) -> &[f32] {
        &self.answer().residual
    }

    pub(super) fn objective(&self) -> f32 {
        self.answer().loss + self.problem.penalty.value(self.coefficients())
    }

    /// The objective less that of the dual problem, at the multiplier scaled to be feasible.
    pub(super) fn gap(&self) -> Option<f32> {
        let multiplier = &self.now.fitted_multiplier;
        let most = self.problem.loss.dual_norm(multiplier, self.dictionary.shape())?.recip();
        let along_atoms = self.correlate(multiplier);
        let bound =
            self.problem.penalty.dual_value(dot(multiplier, &self.probe), &along_atoms, most);
        Some((self.objective() - bound).max(0.0))
    }

    pub(super) fn judge(&self) -> Status {
        if !(0.0..BLOWN_UP).contains(&norm(self.now.coefficients.picture())) {
            Status::Diverged
        } else if self.is_within_tolerance() {
            Status::Converged
        } else if self.iteration >= self.tuning.max_iterations {
            Status::IterationLimit
        } else {
            Status::Running
        }
    }

    fn is_within_tolerance(&self) -> bool {
        let objective = self.now.error_loss + self.problem.penalty.value(self.coefficients());
        let allowed = self.tuning.tolerance * objective.max(SMALL_OBJECTIVE);
        let is_convex = self.problem.loss.is_convex();
        if is_convex && self.tuning.linearised.is_none() {
            // A sum of magnitudes is all kinks, and creeps on after the fit seems to have settled.
            let allowed =
                if self.problem.loss == Loss::Absolute { 0.15 * allowed } else { allowed };
            let smooth = self.excess_by_drift();
            return smooth < allowed && smooth + self.kinkiness() * self.kink_excess() < allowed;
        }
        let has_its_loss = is_convex || self.now.refund.is_some();
        has_its_loss
            && self.excess_by_residuals() < 0.6 * allowed
            && self.kink_excess() < 1.2 * allowed
    }

    /// From 1 up: a run that has needed many steps has more way to go for the same signs.
    fn slowness(&self) -> f32 {
        (self.iteration as f32 / 10.0).clamp(1.0, 2.8)
    }

    /// A large `μ` shortens every move in proportion, so frozen iterates must not pass as converged.
    fn excess_by_drift(&self) -> f32 {
        let mu = self.now.mu.max(self.natural_mu()).powi(2) / self.natural_mu();
        0.3 * self.slowness() * self.iteration as f32 * mu * self.residuals.drift.powi(2)
    }

    /// Weighed at the natural `μ`, so that iterates frozen by a large one do not pass as converged.
    fn excess_by_residuals(&self) -> f32 {
        let Residuals { primal, error, coefficients, .. } = self.residuals;
        let mu = self.natural_mu();
        let curvature = match self.problem.penalty {
            Penalty::Ridge(lambda) | Penalty::Sparse(lambda) => lambda,
            Penalty::NonNegative => mu,
        };
        mu * primal.powi(2) + error.powi(2) / mu + coefficients.powi(2) / curvature
    }

    /// The more of the loss that `E` leaves out, the more of its rise is real excess.
    fn kinkiness(&self) -> f32 {
        (1.0 - self.now.error_loss / self.answer().loss).max(0.13 * self.slowness().powi(2))
    }

    fn kink_excess(&self) -> f32 {
        let tangent =
            self.now.mu * dot(&self.now.dual, &difference(self.residual(), &self.now.error));
        (self.answer().loss - self.now.error_loss - tangent).abs()
    }

    fn answer(&self) -> &Answer {
        self.answer.get_or_init(|| {
            let residual =
                self.now.coefficients.residual(&self.dictionary, &self.probe, self.way());
            let accuracy = self.tuning.tolerance / 4.0;
            Answer {
                loss: self.problem.loss.value(&residual, self.dictionary.shape(), accuracy),
                residual,
            }
        })
    }
}

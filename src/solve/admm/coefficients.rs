//! The update of `x`, which is equation (16) of Chen et al.:
//!
//! ```text
//! minimise  penalty(x) + μ/2 ‖A(x) − h‖²
//! ```

use super::lasso::Lasso;
use crate::gallery::{Combination, Correlation, Dictionary};
use crate::linalg::vector::{difference, distance, zip_map};
use crate::solve::ridge::{Ridge, shift_for};
use crate::solve::{Loss, Penalty, Problem};

/// In a fit as close as this, the dictionary's rounding would show.
const NEARLY_EXACT: f32 = 0.04;

#[derive(Clone)]
enum Update {
    /// With `λ`, and the shift of the kept factor.
    Ridge(Ridge, f32, f32),
    Lasso(Lasso, Correlation),
    /// The paper's own: one proximal gradient step of length `τ`, equation (19).
    Linearised(Option<f32>, Correlation),
}

#[derive(Clone)]
pub struct Coefficients {
    pub now: Combination,
    update: Update,
}

impl Coefficients {
    /// One factor serves a run whose `μ` stays at or above `least_mu`.
    pub fn exact(dictionary: &Dictionary, problem: &Problem, least_mu: f32) -> Self {
        // The next step carries on from this one, so a few passes do. New weights undo more of them.
        let passes = if matches!(problem.loss, Loss::Squares { .. }) { 2 } else { 4 };
        let update = match problem.penalty {
            Penalty::Ridge(lambda) => {
                Update::Ridge(Ridge::default(), lambda, shift_for(dictionary, lambda / least_mu))
            }
            _ => Update::Lasso(Lasso::new(passes), Correlation::default()),
        };
        Self { now: Combination::zero(dictionary), update }
    }

    /// With no `tau`, the step is the longest that is safe.
    pub fn linearised(dictionary: &Dictionary, tau: Option<f32>) -> Self {
        Self {
            now: Combination::zero(dictionary),
            update: Update::Linearised(tau, Correlation::default()),
        }
    }

    /// See [`Iterate::prepare`](crate::Iterate::prepare).
    pub fn prepare(&self, dictionary: &Dictionary) -> f32 {
        match self.update {
            Update::Ridge(_, _, shift) => dictionary.prepare_factor(shift),
            Update::Lasso(..) => dictionary.prepare_gram(),
            Update::Linearised(..) => 1.0,
        }
    }

    pub fn fit(&mut self, dictionary: &Dictionary, h: &[f32], penalty: Penalty, mu: f32) {
        let (now, misfit) = (&self.now, difference(h, self.now.picture()));
        let x = match &mut self.update {
            Update::Ridge(ridge, lambda, shift) => {
                ridge.improve(dictionary, now, &misfit, *lambda / mu, *shift)
            }
            Update::Lasso(lasso, along) => {
                lasso.improve(dictionary, now.x(), along.of(dictionary, &misfit), penalty, mu)
            }
            Update::Linearised(tau, along) => {
                let tau = tau.unwrap_or_else(|| 0.99 / dictionary.top_eigenvalue());
                zip_map(now.x(), along.of(dictionary, &misfit), |x, descent| {
                    penalty.prox(x + tau * descent, tau / mu)
                })
            }
        };
        self.now.set(dictionary, x.clone());
        if distance(h, self.now.picture()) < NEARLY_EXACT {
            self.now.set(dictionary, x);
        }
    }
}

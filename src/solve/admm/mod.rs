//! The alternating direction method of multipliers, for
//!
//! ```text
//! minimise  loss(E) + penalty(x)   subject to  A(x) + E = Y
//! ```
//!
//! with atoms and probe of unit norm. A step fits `x`, takes `E` from the loss's proximal map, and
//! adds what is left over to the multiplier `Z`, which is kept as `U = Z / μ`.
//!
//! Parameters: see [`Tuning`]. Reference: Boyd, Parikh, Chu, Peleato and Eckstein, *Distributed
//! Optimization and Statistical Learning via the Alternating Direction Method of Multipliers*, 2011.

mod coefficients;
mod lasso;
mod split;
mod stopping;

use std::cell::OnceCell;
use std::sync::Arc;

use super::{Iterate, Loss, Penalty, Progress, Status};
use crate::gallery::Dictionary;
use crate::linalg::round_weights;
use crate::linalg::vector::{add_scaled, difference, distance, norm, scale};
use coefficients::{Coefficients, Way};
use stopping::{Answer, Residuals};

/// Steps on the convex loss before one that is not convex takes over.
const CONVEX_STEPS: usize = 5;
const MOST_MU: f32 = 1e6;
/// An `f32` factor of `AᵀA + shift · I` needs a shift above its rounding noise.
const LEAST_SHIFT: f32 = 2e-4;

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub loss: Loss,
    pub penalty: Penalty,
}

/// How to solve a problem. None of this moves a convex problem's optimum.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tuning {
    /// `None` picks one that suits the loss and the picture's size.
    pub mu: Option<f32>,
    /// `None` fits `x` exactly.
    pub linearised: Option<Linearised>,
    /// The excess over the optimum to stop at, as a share of the objective.
    pub tolerance: f32,
    pub max_iterations: usize,
}

impl Tuning {
    /// For a caller that steps with [`Admm::advance`] and decides for itself when to stop.
    pub const UNJUDGED: Self =
        Self { mu: None, linearised: None, tolerance: 1.0, max_iterations: usize::MAX };
}

/// One proximal gradient step on `x`, as in Algorithm 1 of Chen et al. (2015).
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Linearised {
    /// The step's length. `None` picks the longest that is safe.
    pub tau: Option<f32>,
    /// The growth of `μ` in each step.
    pub rho: f32,
}

/// Everything that one step hands to the next.
#[derive(Clone)]
struct Iterates {
    coefficients: Coefficients,
    /// `E`
    error: Vec<f32>,
    error_loss: f32,
    /// See [`Loss::prox`].
    refund: Option<Vec<f32>>,
    /// `U`
    dual: Vec<f32>,
    /// `Z` as the last update of `x` saw it, which is nearly feasible for the dual problem.
    fitted_multiplier: Vec<f32>,
    mu: f32,
}

pub struct Admm {
    dictionary: Arc<Dictionary>,
    problem: Problem,
    tuning: Tuning,
    probe: Vec<f32>,
    now: Iterates,
    residuals: Residuals,
    answer: OnceCell<Answer>,
    iteration: usize,
    status: Status,
}

impl Admm {
    pub fn new(
        dictionary: Arc<Dictionary>,
        probe: Vec<f32>,
        problem: Problem,
        tuning: Tuning,
    ) -> Self {
        let now = Iterates {
            coefficients: Coefficients::zero(&dictionary),
            error: vec![0.0; probe.len()],
            error_loss: 0.0,
            refund: None,
            dual: vec![0.0; probe.len()],
            fitted_multiplier: vec![0.0; probe.len()],
            mu: tuning.mu.unwrap_or(problem.loss.natural_mu(probe.len())),
        };
        Self {
            residuals: Residuals { primal: norm(&probe), ..Residuals::default() },
            dictionary,
            problem,
            tuning,
            probe,
            now,
            answer: OnceCell::new(),
            iteration: 0,
            status: Status::Running,
        }
    }

    /// Starts from where `earlier` stands, if it solves the same problem for another probe.
    pub fn warm_start(&mut self, earlier: &Self) {
        let is_alike = Arc::ptr_eq(&self.dictionary, &earlier.dictionary)
            && (&self.problem, self.tuning) == (&earlier.problem, earlier.tuning);
        let is_sound = matches!(earlier.status, Status::Running | Status::Converged);
        if is_alike && is_sound && self.iteration == 0 && self.tuning.linearised.is_none() {
            let mu = self.now.mu;
            self.now = earlier.now.clone();
            self.set_mu(mu);
            self.answer.take();
        }
    }

    pub fn coefficients(&self) -> &[f32] {
        self.now.coefficients.values()
    }

    /// Takes a step without asking whether to stop.
    pub fn advance(&mut self) {
        match self.tuning.linearised {
            None => self.exact_step(),
            Some(step) => self.linearised_step(step),
        }
        self.iteration += 1;
        self.answer.take();
    }

    /// Carries on from the present iterates with another loss.
    pub fn set_loss(&mut self, loss: Loss) {
        self.problem.loss = loss;
        self.answer.take();
    }

    fn exact_step(&mut self) {
        let descent = self.correlate(&self.shortfall());
        let (dictionary, way) = (&self.dictionary, self.way());
        let Iterates { coefficients, dual, error, fitted_multiplier, mu, .. } = &mut self.now;
        let before = coefficients.picture().to_vec();
        self.residuals.coefficients =
            coefficients.fit(dictionary, &descent, self.problem.penalty, *mu, way);
        // A slow run swings, and stands still for a moment at each turn.
        let memory = (self.iteration as f32 / 20.0).min(0.9) * self.residuals.drift;
        self.residuals.drift = distance(&before, coefficients.picture()).max(memory);

        let (mut aim, relaxation) = (before, self.problem.loss.relaxation());
        let known = self.probe.iter().zip(coefficients.picture()).zip(error.iter().zip(&*dual));
        for ((aim, multiplier), ((probe, fit), (error, dual))) in
            aim.iter_mut().zip(fitted_multiplier).zip(known)
        {
            let leftover = probe - fit - error;
            *multiplier = *mu * (dual + leftover);
            *aim = dual + relaxation * leftover + error;
        }
        self.update_error(&aim);
        self.now.dual = difference(&aim, &self.now.error);
        self.residuals.primal = norm(&self.leftover());

        // Without convexity, the iterates can circle for ever unless μ is large enough.
        if self.now.refund.is_some() && self.residuals.primal * self.now.mu > self.residuals.error {
            self.set_mu((1.2 * self.now.mu).min(16.0 * self.natural_mu()));
        }
    }

    fn linearised_step(&mut self, Linearised { tau, rho }: Linearised) {
        let mut aim = difference(&self.probe, self.now.coefficients.picture());
        add_scaled(&mut aim, 1.0, &self.now.dual);
        self.update_error(&aim);

        let tau = tau.unwrap_or_else(|| 0.99 / self.dictionary.top_eigenvalue());
        let descent = self.correlate(&self.shortfall());
        let Iterates { coefficients, mu, .. } = &mut self.now;
        self.residuals.coefficients =
            coefficients.descend(&self.dictionary, &descent, self.problem.penalty, *mu, tau);

        self.now.dual = self.shortfall();
        self.now.fitted_multiplier = self.now.dual.iter().map(|dual| self.now.mu * dual).collect();
        self.residuals.primal = norm(&self.leftover());
        self.set_mu((rho * self.now.mu).min(MOST_MU));
    }

    fn update_error(&mut self, aim: &[f32]) {
        let (loss, now) = (&self.problem.loss, &mut self.now);
        let next = loss.prox(aim, self.dictionary.shape(), now.mu.recip(), now.refund.as_deref());
        self.residuals.error = now.mu * distance(&next.error, &now.error);
        (now.error, now.error_loss) = (next.error, next.loss);
        if self.iteration + 1 >= CONVEX_STEPS || now.refund.is_some() {
            now.refund = next.refund;
        }
    }

    fn set_mu(&mut self, mu: f32) {
        scale(&mut self.now.dual, self.now.mu / mu);
        self.now.mu = mu;
    }

    fn natural_mu(&self) -> f32 {
        self.problem.loss.natural_mu(self.probe.len())
    }

    fn way(&self) -> Way {
        let (penalty, mu) = (self.problem.penalty, self.natural_mu());
        match (penalty, &self.problem.loss) {
            // A shift above λ/μ only damps the step, so one factor serves a run in which μ grows.
            (Penalty::Ridge(lambda), _) => {
                Way::Ridge { lambda, shift: (lambda / mu.min(self.now.mu)).max(LEAST_SHIFT) }
            }
            (_, Loss::Squares { .. }) => Way::Split(split::stiffness(penalty, mu).max(LEAST_SHIFT)),
            _ => Way::Lasso,
        }
    }

    /// `Aᵀ picture`. The kernel's 15 bits are ample, but a tight tolerance needs a second pass.
    fn correlate(&self, picture: &[f32]) -> Vec<f32> {
        if self.tuning.tolerance >= 1e-4 {
            return self.dictionary.correlate(picture);
        }
        let mut coarse = picture.to_vec();
        round_weights(&mut coarse);
        let mut products = self.dictionary.correlate(&difference(picture, &coarse));
        add_scaled(&mut products, 1.0, &self.dictionary.correlate(&coarse));
        products
    }

    /// `Y − A(x) − E`
    fn leftover(&self) -> Vec<f32> {
        let fitted = self.probe.iter().zip(self.now.coefficients.picture());
        fitted.zip(&self.now.error).map(|((probe, fit), error)| probe - fit - error).collect()
    }

    /// `Y − A(x) − E + U`, which the next `x` tries to make up.
    fn shortfall(&self) -> Vec<f32> {
        let mut shortfall = self.leftover();
        add_scaled(&mut shortfall, 1.0, &self.now.dual);
        shortfall
    }
}

impl Iterate for Admm {
    fn prepare(&self) -> f32 {
        match (self.tuning.linearised, self.way()) {
            (Some(_), _) => 1.0,
            (None, Way::Ridge { shift, .. } | Way::Split(shift)) => {
                self.dictionary.prepare_factor(shift)
            }
            (None, Way::Lasso) => self.dictionary.prepare_gram(),
        }
    }

    fn step(&mut self) -> Status {
        if self.status == Status::Running {
            self.advance();
            self.status = self.judge();
        }
        self.status
    }

    fn status(&self) -> Status {
        self.status
    }

    fn progress(&self) -> Progress {
        Progress {
            iteration: self.iteration,
            objective: Some(self.objective()),
            primal_residual: Some(self.residuals.primal),
            dual_residual: Some(self.residuals.error.hypot(self.residuals.coefficients)),
            gap: self.gap(),
        }
    }
}

//! The alternating direction method of multipliers, for
//!
//! ```text
//! minimise  loss(E) + penalty(x)   subject to  A(x) + E = Y
//! ```
//!
//! with atoms and probe of unit norm. The iteration is [`Admm::advance`].
//!
//! Parameters: see [`Tuning`]. Reference: Chen, Yang, Luo, Qian and Xu, *Matrix Variate
//! Distribution-Induced Sparse Representation for Robust Image Classification*, 2015, whose
//! equation numbers these are.

mod coefficients;
mod lasso;
mod stopping;

use std::cell::OnceCell;
use std::sync::Arc;

use super::{Iterate, Loss, Penalty, Progress, Status};
use crate::gallery::Dictionary;
use crate::linalg::vector::{difference, distance, norm, scale, zip_map};
use coefficients::Coefficients;
use stopping::Checkpoint;

/// Steps on the convex loss before one that is not convex takes over.
const CONVEX_STEPS: usize = 5;
/// A run that has taken this many does not suit the usual `μ`.
const SLOW_STEPS: usize = 9;
const MOST_MU: f32 = 1e6;

#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    pub loss: Loss,
    pub penalty: Penalty,
}

impl Problem {
    /// A ridge fit uses every atom, so it leaves less over as they come to match the pixels in number.
    fn natural_mu(&self, dictionary: &Dictionary) -> f32 {
        let (atoms, pixels) = (dictionary.len(), dictionary.shape().area());
        let is_dense = matches!(self.penalty, Penalty::Ridge(_)) && self.loss.is_convex();
        let squareness =
            if is_dense { atoms.min(pixels) as f32 / atoms.max(pixels) as f32 } else { 0.0 };
        (1.0 + 4.0 * squareness.powi(2)) * self.loss.natural_mu(pixels)
    }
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

/// One proximal gradient step on `x`, as in the paper's Algorithm 1.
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
    x: Coefficients,
    /// `Y − A(x)`
    residual: Vec<f32>,
    /// The multiplier `Z`, over `μ`.
    u: Vec<f32>,
    mu: f32,
    /// See [`Loss::prox`].
    leading: Option<Vec<f32>>,
    /// The loss's subgradient at `E`, over `μ`. It is empty before the first step.
    subgradient: Vec<f32>,
}

pub struct Admm {
    dictionary: Arc<Dictionary>,
    problem: Problem,
    tuning: Tuning,
    probe: Vec<f32>,
    now: Iterates,
    /// `‖A(x) + E − Y‖`, and `μ` times the last move of `A(x)`.
    primal_residual: f32,
    dual_residual: f32,
    checkpoint: Checkpoint,
    objective: OnceCell<f32>,
    iteration: usize,
    status: Status,
}

impl Admm {
    /// Takes a step without asking whether to stop.
    pub fn advance(&mut self) {
        // (11)  E ← argmin loss(E) + μ/2 ‖E − (Y − A(x) − Z/μ)‖²
        let e = self.prox_of_loss(difference(&self.now.residual, &self.now.u));

        // (12)  x ← argmin penalty(x) + μ/2 ‖A(x) − h‖², where h = Y − E − Z/μ
        let h = difference(&difference(&self.probe, &self.over_relaxed(&e)), &self.now.u);
        self.now.x.fit(&self.dictionary, &h, self.problem.penalty, self.now.mu);

        // (13)  Z ← Z + μ(A(x) + E − Y), which is μ(A(x) − h)
        self.now.u = difference(self.now.x.now.picture(), &h);

        self.update_residuals(&e);
    }

    pub fn new(
        dictionary: Arc<Dictionary>,
        probe: Vec<f32>,
        problem: Problem,
        tuning: Tuning,
    ) -> Self {
        let natural_mu = problem.natural_mu(&dictionary);
        let mu = tuning.mu.unwrap_or(natural_mu);
        let x = match tuning.linearised {
            None => Coefficients::exact(&dictionary, &problem, mu.min(natural_mu)),
            Some(step) => Coefficients::linearised(&dictionary, step.tau),
        };
        let (residual, u) = (probe.clone(), vec![0.0; probe.len()]);
        Self {
            now: Iterates { x, residual, u, mu, leading: None, subgradient: Vec::new() },
            primal_residual: norm(&probe),
            dual_residual: 0.0,
            dictionary,
            problem,
            tuning,
            probe,
            checkpoint: Checkpoint::FIRST,
            objective: OnceCell::new(),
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
            self.now.residual = difference(&self.probe, self.now.x.now.picture());
            self.set_mu(mu);
            self.objective.take();
        }
    }

    pub fn coefficients(&self) -> &[f32] {
        self.now.x.now.x()
    }

    /// `Y − A(x)`
    pub fn residual(&self) -> &[f32] {
        &self.now.residual
    }

    /// Carries on from the present iterates with another loss.
    pub fn set_loss(&mut self, loss: Loss) {
        self.problem.loss = loss;
        self.objective.take();
    }

    /// Exact steps start from `E = 0`, which is a plain least-squares fit.
    fn prox_of_loss(&mut self, target: Vec<f32>) -> Vec<f32> {
        let (loss, now) = (&self.problem.loss, &mut self.now);
        if now.subgradient.is_empty() && self.tuning.linearised.is_none() {
            now.subgradient = vec![0.0; target.len()];
            return vec![0.0; target.len()];
        }
        let (e, leading) =
            loss.prox(&target, self.dictionary.shape(), now.mu.recip(), now.leading.as_deref());
        if self.iteration >= CONVEX_STEPS || now.leading.is_some() {
            now.leading = leading;
        }
        now.subgradient = difference(&target, &e);
        e
    }

    /// Going past `E` saves about a third of the steps (Eckstein and Bertsekas, 1992).
    fn over_relaxed(&self, e: &[f32]) -> Vec<f32> {
        let by = match self.problem.loss {
            _ if self.tuning.linearised.is_some() || self.iteration == 0 => 1.0,
            Loss::Squares { .. } => 1.7,
            // Near an exact fit, a long overshoot swings to and fro.
            _ if self.iteration >= SLOW_STEPS => 1.5,
            _ => 1.85,
        };
        zip_map(e, &self.now.residual, |e, residual| residual + by * (e - residual))
    }

    fn update_residuals(&mut self, e: &[f32]) {
        let residual = difference(&self.probe, self.now.x.now.picture());
        self.primal_residual = distance(&residual, e);
        self.dual_residual = self.now.mu * distance(&residual, &self.now.residual);
        self.now.residual = residual;
        self.objective.take();
        self.iteration += 1;
    }

    /// Balances the two residuals, as in section 3.4.1 of Boyd et al. (2011), but only upwards.
    fn update_mu(&mut self) {
        let mu = self.now.mu;
        if let Some(Linearised { rho, .. }) = self.tuning.linearised {
            return self.set_mu((rho * mu).min(MOST_MU));
        }
        let is_slow = self.iteration >= SLOW_STEPS && self.tuning.mu.is_none();
        let (least_imbalance, most_growth) = match self.problem.penalty {
            // Without convexity, the iterates can circle for ever unless μ is large enough.
            _ if self.now.leading.is_some() => (if self.iteration < 30 { 2.0 } else { 0.0 }, 16.0),
            _ if !is_slow => return,
            // The kept factor is for the first μ, and damps the steps of a larger one.
            Penalty::Ridge(_) => (1.0, 4.0),
            _ => (10.0, 16.0),
        };
        if mu * self.primal_residual > least_imbalance * self.dual_residual {
            self.set_mu((1.3 * mu).min(most_growth * self.natural_mu()));
        }
    }

    fn set_mu(&mut self, mu: f32) {
        for scaled in [&mut self.now.subgradient, &mut self.now.u] {
            scale(scaled, self.now.mu / mu);
        }
        self.now.mu = mu;
    }

    fn natural_mu(&self) -> f32 {
        self.problem.natural_mu(&self.dictionary)
    }
}

impl Iterate for Admm {
    fn prepare(&self) -> f32 {
        self.now.x.prepare(&self.dictionary)
    }

    fn step(&mut self) -> Status {
        if self.status == Status::Running {
            self.advance();
            self.status = self.judge();
            self.update_mu();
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
            primal_residual: Some(self.primal_residual),
            dual_residual: Some(self.dual_residual),
            gap: self.gap(),
        }
    }
}

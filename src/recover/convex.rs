//! The convex methods, as one ADMM loop for
//!
//! ```text
//! minimise  ‖W‖_* + λ‖S‖   subject to  D = B(W) + S
//! ```
//!
//! where `‖S‖` sums the entries' magnitudes or the columns' lengths, and `B` is a [`Basis`] or, for
//! robust PCA, nothing. The usual `μ` that only grows can freeze the iterates short of the optimum,
//! so here it follows the balance of the two residuals, and both must be small to stop.
//!
//! Reference: Lin, Chen and Ma, *The Augmented Lagrange Multiplier Method for Exact Recovery of
//! Corrupted Low-Rank Matrices*, 2010.

use super::split::{Split, Stop, combined, minus, size};
use crate::linalg::prox::shrink;
use crate::linalg::vector::{dot, norm, scale, sum_abs};
use crate::linalg::{Matrix, Svd, View};
use crate::solve::{Iterate, Progress, Status};

/// The dual residual may be this many times the primal one: it enters the objective squared.
const DUAL_SLACK: f32 = 100.0;

/// What counts as one error.
#[derive(Debug, Clone, Copy)]
pub enum Errors {
    Entries,
    Columns,
}

/// `B(W) = left · diag(values) · W`. Without `left`, the data is already in its coordinates.
pub struct Basis {
    pub left: Option<Matrix>,
    pub values: Vec<f32>,
}

pub struct Convex {
    data: Matrix,
    lambda: f32,
    errors: Errors,
    stop: Stop,
    /// With the scaled multiplier that ties the fitted `W` to its low-rank copy.
    basis: Option<(Basis, Matrix)>,
    /// Of the last matrix that was shrunk, and the low-rank `W` that this gave.
    directions: Svd,
    shrunk: Svd,
    sparse: Matrix,
    /// The multiplier over `μ`.
    dual: Matrix,
    mu: f32,
    residuals: [f32; 2],
    iteration: usize,
    status: Status,
}

impl Convex {
    /// Robust PCA's usual `λ`.
    pub fn usual_lambda(data: &Matrix) -> f32 {
        (data.nrows().max(data.ncols()) as f32).sqrt().recip()
    }

    pub fn new(
        data: Matrix,
        basis: Option<Basis>,
        errors: Errors,
        lambda: f32,
        stop: Stop,
    ) -> Self {
        let (rows, columns) = data.shape();
        let inner = basis.as_ref().map_or(rows, |basis| basis.values.len());
        Self {
            mu: 2.0 / size(&data).max(1e-6),
            basis: basis.map(|basis| (basis, Matrix::zeros(inner, columns))),
            directions: Svd::empty(inner, columns),
            shrunk: Svd::empty(inner, columns),
            sparse: Matrix::zeros(rows, columns),
            dual: Matrix::zeros(rows, columns),
            data,
            lambda,
            errors,
            stop,
            residuals: [1.0; 2],
            iteration: 0,
            status: Status::Running,
        }
    }

    pub fn iteration(&self) -> usize {
        self.iteration
    }

    /// `W`
    pub fn coefficients(&self) -> &Svd {
        &self.shrunk
    }

    fn advance(&mut self) {
        let goal = combined(&self.data, &self.dual, |data, dual| data + dual);
        let (fit, [tie_primal, tie_dual]) = self.update_low_rank(&minus(&goal, &self.sparse));

        let aim = minus(&goal, &fit);
        let sparse = self.shrink_errors(aim.clone());
        let dual = minus(&aim, &sparse);
        let primal = size(&minus(&dual, &self.dual)).hypot(tie_primal);
        let moved = size(&minus(&sparse, &self.sparse)).hypot(tie_dual);
        self.residuals = [primal / size(&self.data).max(1e-6), moved / size(&dual).max(1e-12)];
        (self.sparse, self.dual) = (sparse, dual);
        self.balance();
    }

    /// Returns `B(W)`, and the primal and dual residuals of the tie between `W` and its copy.
    fn update_low_rank(&mut self, target: &Matrix) -> (Matrix, [f32; 2]) {
        let Some((basis, tie)) = self.basis.take() else {
            self.shrink_values(target, self.mu.recip());
            return (self.shrunk.product(), [0.0; 2]);
        };
        let (copy, weight) = (self.shrunk.product(), basis.typical_value());
        let fitted = basis.fit(target, &minus(&copy, &tie), weight);
        let aim = combined(&fitted, &tie, |fitted, tie| fitted + tie);
        self.shrink_values(&aim, (self.mu * weight * weight).recip());
        let next = self.shrunk.product();
        let residuals = [&fitted, &copy].map(|other| weight * size(&minus(other, &next)));
        let fit = basis.apply(fitted);
        self.basis = Some((basis, minus(&aim, &next)));
        (fit, residuals)
    }

    fn shrink_values(&mut self, matrix: &Matrix, by: f32) {
        self.directions = self.directions.followed(matrix, by);
        self.shrunk = self.directions.mapped(by, |value| value - by);
    }

    fn shrink_errors(&self, mut errors: Matrix) -> Matrix {
        let (by, rows) = (self.lambda / self.mu, errors.nrows());
        let entries = errors.as_mut_slice();
        match self.errors {
            Errors::Entries => entries.iter_mut().for_each(|entry| *entry = shrink(*entry, by)),
            Errors::Columns => entries.chunks_mut(rows).for_each(|column| {
                scale(column, (1.0 - by / norm(column).max(1e-30)).max(0.0));
            }),
        }
        errors
    }

    fn balance(&mut self) {
        let [primal, dual] = self.residuals;
        let ratio = DUAL_SLACK * primal / dual;
        // Changes thin out, since ADMM is sure to converge only once μ stands still.
        let is_due = self.iteration.is_multiple_of(1 + self.iteration / 25);
        let factor = if ratio > 2.0 {
            1.5
        } else if ratio < 0.1 {
            1.0 / 1.5
        } else {
            1.0
        };
        if is_due && (1e-6..1e5).contains(&(self.mu * factor)) {
            self.mu *= factor;
            self.dual /= factor;
            self.basis.iter_mut().for_each(|(_, tie)| *tie /= factor);
        }
    }

    fn fit(&self) -> Matrix {
        let coefficients = self.shrunk.product();
        match &self.basis {
            Some((basis, _)) => basis.apply(coefficients),
            None => coefficients,
        }
    }

    fn objective(&self) -> f32 {
        let errors = minus(&self.data, &self.fit());
        let errors = match self.errors {
            Errors::Entries => sum_abs(errors.as_slice()),
            Errors::Columns => errors.as_slice().chunks(errors.nrows()).map(norm).sum(),
        };
        self.shrunk.values.iter().sum::<f32>() + self.lambda * errors
    }

    /// The dual objective, `⟨Z, D⟩`, with the multiplier `Z` scaled so that `‖Bᵀ(Z)‖₂ ≤ 1`.
    fn lower_bound(&self) -> f32 {
        let spectral = match &self.basis {
            Some((basis, _)) => Svd::largest_value(&basis.adjoint(&self.dual)),
            None => Svd::largest_value(&self.dual),
        };
        self.mu * dot(self.dual.as_slice(), self.data.as_slice()) / (self.mu * spectral).max(1.0)
    }
}

impl Basis {
    fn typical_value(&self) -> f32 {
        (self.values.iter().map(|value| value.ln()).sum::<f32>() / self.values.len().max(1) as f32)
            .exp()
    }

    fn apply(&self, coefficients: Matrix) -> Matrix {
        let scaled = self.rows_scaled(coefficients, |value| value);
        match &self.left {
            Some(left) => View::of(left).times(View::of(&scaled)),
            None => scaled,
        }
    }

    fn adjoint(&self, matrix: &Matrix) -> Matrix {
        let turned = match &self.left {
            Some(left) => View::of(left).t().times(View::of(matrix)),
            None => matrix.clone(),
        };
        self.rows_scaled(turned, |value| value)
    }

    /// The `W` that minimises `‖B(W) − target‖² + weight² ‖W − near‖²`.
    fn fit(&self, target: &Matrix, near: &Matrix, weight: f32) -> Matrix {
        let pulls =
            combined(&self.adjoint(target), near, |pull, near| pull + weight * weight * near);
        self.rows_scaled(pulls, |value| (value * value + weight * weight).recip())
    }

    fn rows_scaled(&self, mut matrix: Matrix, factor: impl Fn(f32) -> f32) -> Matrix {
        let factors: Vec<f32> = self.values.iter().copied().map(factor).collect();
        for column in matrix.as_mut_slice().chunks_mut(factors.len().max(1)) {
            column.iter_mut().zip(&factors).for_each(|(entry, factor)| *entry *= factor);
        }
        matrix
    }
}

impl Iterate for Convex {
    fn step(&mut self) -> Status {
        if self.status == Status::Running {
            self.advance();
            self.iteration += 1;
            let [primal, dual] = self.residuals;
            let is_close = primal < self.stop.tolerance && dual < DUAL_SLACK * self.stop.tolerance;
            self.status = self.stop.judge(self.iteration, is_close, primal);
        }
        self.status
    }

    fn status(&self) -> Status {
        self.status
    }

    fn progress(&self) -> Progress {
        let objective = self.objective();
        Progress {
            iteration: self.iteration,
            objective: Some(objective),
            primal_residual: Some(self.residuals[0]),
            dual_residual: Some(self.residuals[1]),
            gap: Some((objective - self.lower_bound()).max(0.0)),
        }
    }
}

impl Split for Convex {
    fn low_rank(&self) -> Svd {
        match self.basis {
            Some(_) => Svd::above(&self.fit(), 0.0, 0),
            None => self.shrunk.clone(),
        }
    }

    fn sparse(&self) -> Matrix {
        self.sparse.clone()
    }
}

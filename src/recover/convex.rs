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
//! The loop keeps `D − S` and not `S`. That is `D` clamped to a band about the fit, so an entry of
//! 10³⁰ costs no digits, and a missing entry is one whose band has no width.
//!
//! Reference: Lin, Chen and Ma, *The Augmented Lagrange Multiplier Method for Exact Recovery of
//! Corrupted Low-Rank Matrices*, 2010.

use super::basis::Basis;
use super::decomposition::{
    Decomposition, Stop, columns, columns_mut, combined, count_known, first_guess, minus, or_zero,
    size, squared_distance,
};
use crate::linalg::vector::{dot, norm, sum, sum_abs};
use crate::linalg::{Matrix, Svd};
use crate::solve::{Iterate, Progress, Status};

/// The dual residual may be this many times the primal one: it enters the objective squared.
const DUAL_SLACK: f32 = 100.0;
/// The tolerance is a share of `‖D‖`, or of this many times `D`'s spread if an offset makes that less.
const OFFSET_SHARE: f32 = 4.0;

/// What counts as one error.
#[derive(Debug, Clone, Copy)]
pub enum Errors {
    Entries,
    Columns,
}

impl Errors {
    /// `D − S` for one column, where `S` is `D − aim` shrunk by `by`.
    fn clean(self, data: &[f32], aim: &[f32], by: f32, cleaned: &mut [f32]) {
        let entries = cleaned.iter_mut().zip(data.iter().zip(aim));
        match self {
            Self::Entries => entries.for_each(|(cleaned, (entry, aim))| {
                let near = if *entry < aim - by { aim - by } else { *entry };
                let near = if near > aim + by { aim + by } else { near };
                *cleaned = if entry.is_nan() { *aim } else { near };
            }),
            Self::Columns => {
                let taken = (1.0 - by / squared_distance(data, aim).sqrt().max(1e-30)).max(0.0);
                entries
                    .for_each(|(cleaned, (entry, aim))| *cleaned = entry - taken * (entry - aim));
            }
        }
    }
}

pub struct Convex {
    data: Matrix,
    data_size: f32,
    lambda: f32,
    errors: Errors,
    stop: Stop,
    /// With `W`'s low-rank copy, and the scaled multiplier that ties the fitted `W` to it.
    basis: Option<(Basis, [Matrix; 2])>,
    /// Of the last matrix that was shrunk, and the low-rank `W` that this gave.
    directions: Svd,
    shrunk: Svd,
    /// `D − S`
    cleaned: Matrix,
    /// The multiplier over `μ`.
    dual: Matrix,
    mu: f32,
    residuals: [f32; 2],
    iteration: usize,
    status: Status,
}

impl Convex {
    /// Robust PCA's usual `λ`, `1/√(p · max(m, n))` where a share `p` of the entries is known.
    pub fn usual_lambda(data: &Matrix) -> f32 {
        (data.nrows().min(data.ncols()) as f32 / count_known(data).max(1) as f32).sqrt()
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
        let cleaned = match errors {
            Errors::Entries => first_guess(&data),
            Errors::Columns => data.clone(),
        };
        let whole = size(&cleaned).max(1e-6);
        Self {
            data_size: (OFFSET_SHARE * spread(&cleaned)).clamp(whole / 64.0, whole),
            mu: 2.0 / whole,
            basis: basis.map(|basis| (basis, [(); 2].map(|()| Matrix::zeros(inner, columns)))),
            directions: Svd::empty(inner, columns),
            shrunk: Svd::empty(inner, columns),
            cleaned,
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

    /// Takes up a run again, towards another stop.
    pub fn go_on(&mut self, stop: Stop) {
        (self.stop, self.status) = (stop, Status::Running);
    }

    /// `D`
    pub fn data(&self) -> &Matrix {
        &self.data
    }

    /// `D − S`
    pub fn cleaned(&self) -> &Matrix {
        &self.cleaned
    }

    /// `W`
    pub fn coefficients(&self) -> &Svd {
        &self.shrunk
    }

    fn advance(&mut self) {
        let target = combined(&self.cleaned, &self.dual, |cleaned, dual| cleaned + dual);
        let (fit, [tie_primal, tie_dual]) = self.update_low_rank(target);
        let [primal, moved, dual_size] = self.update_errors(fit);
        let low_rank_size = self.basis.is_none().then(|| norm(&self.shrunk.values));
        self.residuals = [
            primal.hypot(tie_primal) / self.data_size.max(low_rank_size.unwrap_or(0.0) / 8.0),
            moved.hypot(tie_dual) / dual_size.max(1e-12),
        ];
        self.balance();
    }

    /// Returns how far the multiplier and `S` moved, and the multiplier's size. It finishes a column
    /// at a time, since a pass over a large matrix costs more than the arithmetic.
    fn update_errors(&mut self, mut fit: Matrix) -> [f32; 3] {
        let (by, mut squares) = (self.lambda / self.mu, [0.0; 3]);
        let mut next = vec![0.0; fit.nrows()];
        let state = columns_mut(&mut self.cleaned).zip(columns_mut(&mut self.dual));
        for ((aim, data), (cleaned, dual)) in
            columns_mut(&mut fit).zip(columns(&self.data)).zip(state)
        {
            aim.iter_mut().zip(&*dual).for_each(|(fit, dual)| *fit -= dual);
            self.errors.clean(data, aim, by, &mut next);
            aim.iter_mut().zip(&next).for_each(|(aim, next)| *aim = next - *aim);
            squares[0] += squared_distance(aim, dual);
            squares[1] += squared_distance(&next, cleaned);
            squares[2] += dot(aim, aim);
            cleaned.copy_from_slice(&next);
            dual.copy_from_slice(aim);
        }
        squares.map(f32::sqrt)
    }

    /// Returns `B(W)`, and the primal and dual residuals of the tie between `W` and its copy.
    fn update_low_rank(&mut self, target: Matrix) -> (Matrix, [f32; 2]) {
        let Some((basis, [copy, tie])) = self.basis.take() else {
            self.shrink_values(&target, self.mu.recip());
            drop(target);
            return (self.shrunk.product(), [0.0; 2]);
        };
        let weight = basis.typical_value();
        let fitted = basis.fit(target, &minus(&copy, &tie), weight);
        let aim = combined(&fitted, &tie, |fitted, tie| fitted + tie);
        self.shrink_values(&aim, (self.mu * weight * weight).recip());
        let next = self.shrunk.product();
        let residuals = [&fitted, &copy]
            .map(|other| weight * squared_distance(other.as_slice(), next.as_slice()).sqrt());
        let (fit, tie) = (basis.apply(fitted), minus(&aim, &next));
        self.basis = Some((basis, [next, tie]));
        (fit, residuals)
    }

    fn shrink_values(&mut self, matrix: &Matrix, by: f32) {
        self.directions = self.directions.followed(matrix, by);
        self.shrunk = self.directions.mapped(by, |value| value - by);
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
        if is_due && factor != 1.0 && (1e-6..1e5).contains(&(self.mu * factor)) {
            self.mu *= factor;
            let ties = self.basis.iter_mut().map(|(_, [_, tie])| tie);
            for multiplier in ties.chain([&mut self.dual]) {
                multiplier.as_mut_slice().iter_mut().for_each(|entry| *entry /= factor);
            }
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
        let errors = combined(&self.data, &self.fit(), |entry, fit| or_zero(entry - fit));
        let errors = match self.errors {
            Errors::Entries => sum_abs(errors.as_slice()),
            Errors::Columns => columns(&errors).map(norm).sum(),
        };
        self.shrunk.values.iter().sum::<f32>() + self.lambda * errors
    }

    /// The dual objective, `⟨Z, D⟩`, with the multiplier `Z` scaled so that `‖Bᵀ(Z)‖₂ ≤ 1`.
    fn lower_bound(&self) -> f32 {
        let spectral = match &self.basis {
            Some((basis, _)) => Svd::largest_value(&basis.adjoint(self.dual.clone())),
            None => Svd::largest_value(&self.dual),
        };
        let terms = self.dual.iter().zip(&self.data).map(|(dual, entry)| or_zero(dual * entry));
        self.mu * terms.map(f64::from).sum::<f64>() as f32 / (self.mu * spectral).max(1.0)
    }
}

/// The Frobenius norm about the mean.
fn spread(matrix: &Matrix) -> f32 {
    let mean = [sum(matrix.as_slice()) / matrix.len().max(1) as f32; 256];
    let squares = |entries: &[f32]| squared_distance(entries, &mean[..entries.len()]);
    matrix.as_slice().chunks(mean.len()).map(squares).sum::<f32>().sqrt()
}

impl Iterate for Convex {
    fn step(&mut self) -> Status {
        if self.status == Status::Running {
            self.advance();
            self.iteration += 1;
            let [primal, dual] = self.residuals;
            let is_close = primal < self.stop.tolerance && dual < DUAL_SLACK * self.stop.tolerance;
            // Well before its squares overflow, on which a decomposition would never end.
            let primal = if primal < 1e9 { primal } else { f32::INFINITY };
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

impl Decomposition for Convex {
    fn low_rank(&self) -> Svd {
        match &self.basis {
            Some((basis, [copy, _])) => basis.svd_of_image(copy.clone()),
            None => self.shrunk.clone(),
        }
    }

    fn sparse(&self) -> Matrix {
        combined(&self.data, &self.cleaned, |entry, cleaned| or_zero(entry - cleaned))
    }
}

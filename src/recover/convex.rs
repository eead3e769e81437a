//! The convex methods, as one ADMM loop for
//!
//! ```text
//! minimise  ‖W‖_* + λ‖S‖   subject to  D = B(W) + S
//! ```
//!
//! where `‖S‖` sums the entries' magnitudes or the columns' lengths, and `B` is a [`Basis`] or, for
//! robust PCA, nothing. The usual `μ` that only grows can freeze the iterates short of the optimum,
//! so here it follows the balance of the two residuals. The run stops when both are small, or when
//! the objective has stopped falling, which on noisy data comes far sooner.
//!
//! The loop keeps `D − S` and not `S`. That is `D` clamped to a band about the fit, so an entry of
//! 10³⁰ costs no digits, and a missing entry is one whose band has no width.
//!
//! Reference: Lin, Chen and Ma, *The Augmented Lagrange Multiplier Method for Exact Recovery of
//! Corrupted Low-Rank Matrices*, 2010.

use std::borrow::Cow;
use std::sync::Arc;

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
/// Overshooting each fit by this factor saves about a quarter of the steps.
const RELAXATION: f32 = 1.4;
/// The objective is watched over this many steps.
const WINDOW: usize = 4;

/// What counts as one error.
#[derive(Debug, Clone, Copy)]
pub enum Errors {
    Entries,
    Columns,
}

impl Errors {
    fn size(self, column: &[f32]) -> f32 {
        match self {
            Self::Entries => sum_abs(column),
            Self::Columns => norm(column),
        }
    }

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
    data: Arc<Matrix>,
    data_size: f32,
    lambda: f32,
    errors: Errors,
    stop: Stop,
    /// With `W`'s low-rank copy, and the scaled multiplier that ties the fitted `W` to it.
    basis: Option<(Basis, [Matrix; 2])>,
    /// Of the last matrix that was shrunk. `W` is this, less `shrinkage` on each value.
    directions: Svd,
    shrinkage: f32,
    /// `D − S`
    cleaned: Matrix,
    /// The multiplier over `μ`.
    dual: Matrix,
    mu: f32,
    residuals: [f32; 2],
    /// The latest objectives, with gross entries pulled in.
    objectives: [f32; WINDOW],
    /// The entries at which `S` is zero.
    inliers: usize,
    known: usize,
    iteration: usize,
    status: Status,
}

impl Convex {
    /// Robust PCA's usual `λ`, `1/√(p · max(m, n))` where a share `p` of the entries is known.
    pub fn usual_lambda(data: &Matrix) -> f32 {
        (data.nrows().min(data.ncols()) as f32 / count_known(data).max(1) as f32).sqrt()
    }

    pub fn new(
        data: Arc<Matrix>,
        basis: Option<Basis>,
        errors: Errors,
        lambda: f32,
        stop: Stop,
    ) -> Self {
        let (rows, columns) = data.shape();
        let inner = basis.as_ref().map_or(rows, |basis| basis.values.len());
        let cleaned = match errors {
            Errors::Entries => first_guess(&data),
            Errors::Columns => Matrix::clone(&data),
        };
        let whole = size(&cleaned).max(1e-6);
        Self {
            data_size: (OFFSET_SHARE * spread(&cleaned)).clamp(whole / 64.0, whole),
            mu: 2.0 / whole,
            basis: basis.map(|basis| (basis, [(); 2].map(|()| Matrix::zeros(inner, columns)))),
            directions: Svd::empty(inner, columns),
            shrinkage: 0.0,
            cleaned,
            known: count_known(&data),
            dual: Matrix::zeros(rows, columns),
            data,
            lambda,
            errors,
            stop,
            residuals: [1.0; 2],
            objectives: [0.0; WINDOW],
            inliers: 0,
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
    pub fn data(&self) -> &Arc<Matrix> {
        &self.data
    }

    /// `D − S`
    pub fn cleaned(&self) -> &Matrix {
        &self.cleaned
    }

    /// `W`
    pub fn coefficients(&self) -> Svd {
        self.directions.mapped(self.shrinkage, |value| value - self.shrinkage)
    }

    /// `W`'s singular values.
    pub fn values(&self) -> Vec<f32> {
        let shrunk = self.directions.values.iter().map(|value| value - self.shrinkage);
        shrunk.take_while(|value| *value > 0.0).collect()
    }

    fn advance(&mut self) {
        let target = combined(&self.cleaned, &self.dual, |cleaned, dual| cleaned + dual);
        let (fit, [tie_primal, tie_dual]) = self.update_low_rank(target);
        let [primal, moved, dual_size] = self.update_errors(fit);
        let low_rank_size = self.basis.is_none().then(|| norm(&self.values()));
        self.residuals = [
            primal.hypot(tie_primal) / self.data_size.max(low_rank_size.unwrap_or(0.0) / 8.0),
            moved.hypot(tie_dual) / dual_size.max(1e-12),
        ];
        self.balance();
    }

    /// Returns how far the constraint is from holding, how far `S` moved, and the multiplier's size.
    /// It finishes a column at a time, since a pass over a large matrix costs more than the arithmetic.
    fn update_errors(&mut self, fit: Matrix) -> [f32; 3] {
        let (by, mut squares, mut errors) = (self.lambda / self.mu, [0.0; 3], 0.0);
        let relaxation = if self.basis.is_none() { RELAXATION } else { 1.0 };
        let [mut aim, mut next] = [(); 2].map(|()| vec![0.0; fit.nrows()]);
        self.inliers = 0;
        let state = columns_mut(&mut self.cleaned).zip(columns_mut(&mut self.dual));
        for ((fit, data), (cleaned, dual)) in columns(&fit).zip(columns(&self.data)).zip(state) {
            for ((aim, fit), (cleaned, dual)) in
                aim.iter_mut().zip(fit).zip(cleaned.iter().zip(&*dual))
            {
                *aim = cleaned + relaxation * (fit - cleaned) - dual;
            }
            self.errors.clean(data, &aim, by, &mut next);
            dual.iter_mut()
                .zip(next.iter().zip(&aim))
                .for_each(|(dual, (next, aim))| *dual = next - aim);
            squares[0] += squared_distance(&next, fit);
            squares[1] += squared_distance(&next, cleaned);
            squares[2] += dot(dual, dual);
            cleaned.copy_from_slice(&next);
            self.inliers +=
                next.iter().zip(data).map(|(next, entry)| u32::from(next == entry)).sum::<u32>()
                    as usize;
            for (error, (entry, fit)) in aim.iter_mut().zip(data.iter().zip(fit)) {
                *error = or_zero(entry.clamp(-2.0, 2.0) - fit);
            }
            errors += f64::from(self.errors.size(&aim));
        }
        self.objectives[self.iteration % WINDOW] =
            sum(&self.values()) + self.lambda * errors as f32;
        squares.map(f32::sqrt)
    }

    /// Returns `B(W)`, and the primal and dual residuals of the tie between `W` and its copy.
    fn update_low_rank(&mut self, target: Matrix) -> (Matrix, [f32; 2]) {
        let Some((basis, [copy, tie])) = self.basis.take() else {
            self.shrink_values(Cow::Owned(target), self.mu.recip());
            return (self.directions.scaled(&self.values()), [0.0; 2]);
        };
        let weight = basis.typical_value();
        let fitted = basis.fit(target, &minus(&copy, &tie), weight);
        let aim = combined(&fitted, &tie, |fitted, tie| fitted + tie);
        self.shrink_values(Cow::Borrowed(&aim), (self.mu * weight * weight).recip());
        let next = self.directions.scaled(&self.values());
        let residuals = [&fitted, &copy]
            .map(|other| weight * squared_distance(other.as_slice(), next.as_slice()).sqrt());
        let (fit, tie) = (basis.apply(fitted), minus(&aim, &next));
        self.basis = Some((basis, [next, tie]));
        (fit, residuals)
    }

    fn shrink_values(&mut self, matrix: Cow<Matrix>, by: f32) {
        self.directions.follow(matrix, by);
        self.shrinkage = by;
    }

    /// Where most entries are fitted exactly, the optimum is sharp:
    /// the objective's excess is the error of `L`, and not its square.
    fn has_stopped_improving(&self) -> bool {
        let values = self.values();
        let is_sharp = 2 * self.inliers > self.known;
        let [least, most] =
            [f32::min, f32::max].map(|pick| self.objectives.into_iter().fold(f32::NAN, pick));
        // The first value is mostly the offset.
        let allowed = self.stop.tolerance * (least - values.first().unwrap_or(&0.0));
        let is_near = self.residuals[0] < self.stop.tolerance.sqrt();
        self.basis.is_none()
            && is_near
            && most - least < allowed * if is_sharp { 0.05 } else { 20.0 }
    }

    fn balance(&mut self) {
        let [primal, dual] = self.residuals;
        let ratio = DUAL_SLACK * primal / dual;
        // Changes thin out, since ADMM is sure to converge only once μ stands still.
        let is_due = self.iteration.is_multiple_of(1 + self.iteration / 25);
        let factor = if ratio > 10.0 && self.basis.is_none() {
            2.0
        } else if ratio > 2.0 {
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
        let coefficients = self.directions.scaled(&self.values());
        match &self.basis {
            Some((basis, _)) => basis.apply(coefficients),
            None => coefficients,
        }
    }

    fn objective(&self) -> f32 {
        let errors = combined(&self.data, &self.fit(), |entry, fit| or_zero(entry - fit));
        sum(&self.values())
            + self.lambda * columns(&errors).map(|column| self.errors.size(column)).sum::<f32>()
    }

    /// The dual objective, `⟨Z, D⟩`, with the multiplier `Z` scaled so that `‖Bᵀ(Z)‖₂ ≤ 1`.
    fn lower_bound(&self) -> f32 {
        let spectral = match &self.basis {
            Some((basis, _)) => Svd::largest_value(&basis.adjoint(self.dual.clone())),
            None => Svd::largest_value(&self.dual),
        };
        let terms =
            self.dual.iter().zip(self.data.iter()).map(|(dual, entry)| or_zero(dual * entry));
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
            self.status =
                self.stop.judge(self.iteration, is_close || self.has_stopped_improving(), primal);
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
            None => self.coefficients(),
        }
    }

    fn sparse(&self) -> Matrix {
        combined(&self.data, &self.cleaned, |entry, cleaned| or_zero(entry - cleaned))
    }
}

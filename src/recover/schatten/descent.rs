//! One descent of the Schatten objective from one start, while `α` grows.

use super::factored::Factors;
use crate::linalg::vector::dot;
use crate::linalg::{Matrix, Svd};
use crate::recover::split::{Stop, columns, columns_mut, minus, squared_distance};
use crate::solve::Status;

/// The paper's growth of `α` by 1.1, as a fall of the cut.
pub const PAPERS_DECAY: f32 = 0.93;
/// A descent is crawling once it has had the steps for its cut to fall by this, twice what it needs.
const MOST_FALL: f32 = 1e-10;

/// A hurrying cut stays this many times above what is left under it, and above the change in `L`.
const CLEARANCE: f32 = 10.0;
/// And falls by no more than this in a step.
const HURRIED_DECAY: f32 = 0.6;

/// How a descent sets its two thresholds.
#[derive(Debug, Clone, Copy)]
pub struct Schedule {
    /// The first cut. Singular values below the cut, `2α^(−¾)`, are dropped.
    pub cut: f32,
    /// The factor by which the cut falls in each step.
    pub decay: f32,
    /// Whether it may fall faster while nothing is near it.
    pub may_hurry: bool,
    pub entries: EntryThreshold,
    pub is_factored: bool,
}

/// Entries of `D − L` beyond this go to `S`.
#[derive(Debug, Clone, Copy)]
pub enum EntryThreshold {
    /// `√(2λ/α)`, for this `λ`.
    Lambda(f32),
    /// This many times `cut / √max(m, n)`, which suits any scale and shape.
    OfCut(f32),
}

pub fn cut_for(alpha: f32) -> f32 {
    2.0 * alpha.powf(-0.75)
}

pub struct Descent {
    schedule: Schedule,
    cut: f32,
    directions: Svd,
    factors: Option<Factors>,
    pub low_rank: Svd,
    product: Matrix,
    pub sparse: Matrix,
    /// Entries of `S` that are not zero.
    outliers: usize,
    /// `‖D − L − S‖`
    misfit: f32,
    /// That and the last change in `L`, over `‖L‖` or over `D`'s largest entry if that is more.
    pub residuals: [f32; 2],
    is_at_floor: bool,
    steps: usize,
    tolerance: f32,
}

impl Descent {
    pub fn new(low_rank: Svd, sparse: Matrix, schedule: Schedule, tolerance: f32) -> Self {
        Self {
            schedule,
            cut: schedule.cut,
            directions: Svd::empty(sparse.nrows(), sparse.ncols()),
            factors: None,
            product: low_rank.product(),
            low_rank,
            outliers: count_outliers(sparse.as_slice()),
            sparse,
            misfit: 1.0,
            residuals: [1.0; 2],
            is_at_floor: false,
            steps: 0,
            tolerance,
        }
    }

    pub fn step(&mut self, data: &Matrix) -> Status {
        self.steps += 1;
        let cleaned = minus(data, &self.sparse);
        if self.schedule.is_factored {
            let factors = Factors::next(self.factors.as_ref(), &cleaned, self.alpha());
            self.low_rank = factors.product();
            self.factors = Some(factors);
        } else {
            self.directions = self.directions.followed(&cleaned, self.cut);
            self.low_rank =
                self.directions.mapped(self.cut, |value| shrink_two_thirds(value, self.cut));
        }
        drop(cleaned);
        let [misfit, change, size] = self.update_errors(data);
        let scale = size.max(1.0);
        (self.misfit, self.residuals) = (misfit, [misfit / scale, change / scale]);

        let floor = self.noise_floor(data).max(3.0 * self.tolerance * scale);
        let lowest = self.lowest_next_cut(change);
        self.is_at_floor = floor >= self.schedule.decay * self.cut;
        self.cut = floor.clamp(lowest, self.cut);
        self.status()
    }

    fn lowest_next_cut(&self, change: f32) -> f32 {
        let usual = self.schedule.decay * self.cut;
        if !self.schedule.may_hurry {
            return usual;
        }
        let under = self.directions.values.get(self.low_rank.values.len()).unwrap_or(&0.0);
        (CLEARANCE * under.max(change)).max(HURRIED_DECAY * self.cut).min(usual)
    }

    /// Returns the sizes of the misfit, of the change in `L`, and of `L`. It finishes a column at a
    /// time, since a pass over a large matrix costs more than the arithmetic.
    fn update_errors(&mut self, data: &Matrix) -> [f32; 3] {
        let (product, threshold) = (self.low_rank.product(), self.entry_threshold());
        let (mut squares, mut errors) = ([0.0; 3], vec![0.0; data.nrows()]);
        self.outliers = 0;
        let state = columns_mut(&mut self.sparse).zip(columns(&self.product));
        for ((data, low), (sparse, before)) in columns(data).zip(columns(&product)).zip(state) {
            for ((error, sparse), (data, low)) in
                errors.iter_mut().zip(&mut *sparse).zip(data.iter().zip(low))
            {
                *error = data - low;
                *sparse = if error.abs() > threshold { *error } else { 0.0 };
            }
            self.outliers += count_outliers(sparse);
            squares[0] += squared_distance(&errors, sparse);
            squares[1] += squared_distance(low, before);
            squares[2] += dot(low, low);
        }
        self.product = product;
        squares.map(f32::sqrt)
    }

    pub fn status(&self) -> Status {
        let stop = Stop {
            tolerance: self.tolerance,
            max_iterations: MOST_FALL.log(self.schedule.decay) as usize,
        };
        // Rounding can keep an exact split from ever standing as still as `has_settled` asks.
        let is_exact =
            self.residuals[0] < 10.0 * self.tolerance && self.residuals[1] < self.tolerance;
        let is_done = self.has_settled() || (is_exact && self.steps >= stop.max_iterations);
        stop.judge(self.steps, is_done, self.residuals[0])
    }

    /// Whether both leave nothing over, with as many degrees of freedom.
    pub fn is_same_exact_split(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.description_length(), other.description_length());
        self.residuals[0].max(other.residuals[0]) < 10.0 * self.tolerance
            && (ours - theirs).abs() < 1e-3 * ours.abs()
    }

    fn has_settled(&self) -> bool {
        // Where there is noise, a change far below it is of no account.
        self.is_at_floor
            && self.residuals[1] < (self.tolerance / 10.0).max(2e-3 * self.residuals[0])
    }

    /// `3/2 Σσᵢ^⅔ + λ‖S‖₀ + α/2 ‖D − L − S‖²`, at the present `λ` and `α`.
    pub fn objective(&self) -> f32 {
        let rank_term: f32 = self.low_rank.values.iter().map(|value| value.powf(2.0 / 3.0)).sum();
        1.5 * rank_term
            + self.alpha() / 2.0
                * (self.entry_threshold().powi(2) * self.outliers as f32 + self.misfit.powi(2))
    }

    /// The nats that it takes to write `D` down this way. Between exact splits, the one with the
    /// fewest degrees of freedom has the least.
    pub fn description_length(&self) -> f32 {
        let left = self.left_over(self.low_rank.values.len(), self.outliers);
        let misfit = self.misfit / left.max(1.0).sqrt();
        left * (4.0 * misfit).max(10.0 * self.tolerance).ln()
    }

    /// The least rank at which even an exact `L = D` takes longer to write down than this split.
    pub fn rank_beaten(&self) -> usize {
        let (most, length) =
            (self.sparse.nrows().min(self.sparse.ncols()), self.description_length());
        let is_longer =
            |rank: &usize| self.left_over(*rank, 0) * (10.0 * self.tolerance).ln() >= length;
        (0..most).find(is_longer).unwrap_or(most)
    }

    /// The entries of `D`, less a split's degrees of freedom.
    fn left_over(&self, rank: usize, outliers: usize) -> f32 {
        let (rows, columns) = self.sparse.shape();
        (rows * columns).saturating_sub(rank * (rows + columns - rank) + outliers) as f32
    }

    /// The largest singular value that the dense noise in `D − L` can have. A lower cut would let
    /// `L` swallow the noise.
    fn noise_floor(&self, data: &Matrix) -> f32 {
        let rank = self.low_rank.values.len();
        let [rows, columns] = [data.nrows(), data.ncols()].map(|side| (side - rank).max(1) as f32);
        let inliers = 1.0 - self.outliers as f32 / data.len() as f32;
        // Fitting `L` has already taken its share of the noise.
        let noise = deviation(data.as_slice(), self.product.as_slice(), inliers)
            * (data.len() as f32 / (rows * columns)).sqrt();
        1.05 * noise * (rows.sqrt() + columns.sqrt())
    }

    fn alpha(&self) -> f32 {
        (2.0 / self.cut).powf(4.0 / 3.0)
    }

    fn entry_threshold(&self) -> f32 {
        match self.schedule.entries {
            EntryThreshold::Lambda(lambda) => (2.0 * lambda / self.alpha()).sqrt(),
            EntryThreshold::OfCut(kappa) => {
                kappa * self.cut / (self.sparse.nrows().max(self.sparse.ncols()) as f32).sqrt()
            }
        }
    }
}

fn count_outliers(sparse: &[f32]) -> usize {
    sparse.iter().filter(|entry| **entry != 0.0).count()
}

/// The root of `σ + σ^(−⅓)/α = value`, for a value above the cut. Each pass cuts the error to a third.
fn shrink_two_thirds(value: f32, cut: f32) -> f32 {
    (0..15).fold(value, |root, _| value - cut / 2.0 * (cut / 2.0 / root).cbrt())
}

/// The standard deviation of the smallest `inliers` share of the errors, from a sample's median.
fn deviation(data: &[f32], fit: &[f32], inliers: f32) -> f32 {
    let count = data.len().min(2048);
    // Golden-ratio steps fall in line with no pattern of rows or columns.
    let place = |at: usize| {
        if count == data.len() {
            at
        } else {
            ((at as f64 * 0.618_033_988_75).fract() * data.len() as f64) as usize
        }
    };
    let mut sample: Vec<f32> = (0..count).map(place).map(|at| (data[at] - fit[at]).abs()).collect();
    *sample
        .select_nth_unstable_by((count as f32 * inliers.max(0.5) / 2.0) as usize, f32::total_cmp)
        .1
        / 0.6745
}

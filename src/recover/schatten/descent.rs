//! One descent of the Schatten objective from one start, while `α` grows.

use std::borrow::Cow;
use std::sync::Arc;

use super::factored::Factors;
use super::offset::Constant;
use crate::linalg::vector::{dot, norm};
use crate::linalg::{Matrix, Svd};
use crate::recover::decomposition::{
    Stop, columns, columns_mut, count_known, degrees_of_freedom, sampled, squared_distance,
};
use crate::solve::{Progress, Status};

/// The paper's growth of `α` by 1.1, as a fall of the cut.
const PAPERS_DECAY: f32 = 0.93;
/// Missing entries settle slowly, so they get a slower fall and more momentum.
const DECAY_WITH_GAPS: f32 = 0.955;
const MOMENTUM: f32 = 0.7;
const MOMENTUM_WITH_GAPS: f32 = 0.9;
/// A descent is crawling after this many steps, several times what its cut needs.
const MOST_STEPS: usize = 800;

/// A hurrying cut stays this many times above what is left under it, and above the change in `L`.
const CLEARANCE: f32 = 10.0;
/// And falls by no more than this in a step.
const HURRIED_DECAY: f32 = 0.6;
/// An entry within this many deviations of the noise is no error, whatever the cut.
const LEAST_DEVIATIONS: f32 = 2.5;

/// How a descent sets its two thresholds.
#[derive(Debug, Clone, Copy)]
pub struct Schedule {
    /// The first cut. Singular values below the cut, `2α^(−¾)`, are dropped.
    pub cut: f32,
    pub entries: EntryThreshold,
    pub steps: Steps,
    pub most_rank: usize,
}

/// Entries of `D − L` beyond this go to `S`.
#[derive(Debug, Clone, Copy)]
pub enum EntryThreshold {
    /// `√(2λ/α)`, for this `λ`.
    Lambda(f32),
    /// This many times `cut / √max(m, n)`, which suits any scale and shape.
    OfCut(f32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steps {
    /// The paper's, on the two factors in turn.
    Factored,
    /// Their exact joint solution.
    Exact,
    /// That with a free offset and momentum, and a cut that falls faster while nothing is near it.
    Accelerated,
}

pub fn cut_for(alpha: f32) -> f32 {
    2.0 * alpha.powf(-0.75)
}

/// Where a descent stands, with no matrix as large as `D`.
#[derive(Clone)]
pub struct Estimate {
    /// `L` is this, plus `offset` on every entry.
    pub low_rank: Svd,
    pub offset: f32,
    /// The two thresholds that made it.
    pub cut: f32,
    pub entry_threshold: f32,
    /// The deviation of the dense noise in `D − L − S`.
    pub noise: f32,
    /// Whether that noise is no more than rounding.
    pub is_exact: bool,
    pub progress: Progress,
    pub status: Status,
}

pub struct Descent {
    /// `D`, with NaN at whatever this descent takes for missing.
    data: Arc<Matrix>,
    known: usize,
    schedule: Schedule,
    tolerance: f32,
    directions: Svd,
    factors: Option<Factors>,
    pub estimate: Estimate,
    /// `L`
    pub product: Matrix,
    /// The next step's cut and offset, and `D − S` less that offset.
    cut: f32,
    offset: f32,
    cleaned: Matrix,
    /// Known entries that are not in `S`.
    inliers: usize,
}

impl Descent {
    /// The first step fits `cleaned`, less `offset`.
    pub fn new(
        data: Arc<Matrix>,
        cleaned: &Matrix,
        offset: f32,
        schedule: Schedule,
        tolerance: f32,
    ) -> Self {
        let (known, empty) = (count_known(&data), Svd::empty(data.nrows(), data.ncols()));
        let estimate = Estimate {
            low_rank: empty.clone(),
            offset,
            cut: schedule.cut,
            entry_threshold: f32::INFINITY,
            noise: 0.0,
            is_exact: false,
            progress: Progress::default(),
            status: Status::Running,
        };
        Self {
            product: Matrix::zeros(data.nrows(), data.ncols()),
            data,
            known,
            schedule,
            tolerance,
            directions: empty,
            factors: None,
            estimate,
            cut: schedule.cut,
            offset,
            cleaned: cleaned.add_scalar(-offset),
            inliers: known,
        }
    }

    pub fn step(&mut self) -> Status {
        let (cut, offset, entry_threshold) = (self.cut, self.offset, self.entry_threshold());
        let low_rank = self.fit_low_rank();
        let [misfit, change, size] = self.update_errors(&low_rank, entry_threshold);
        let size = size.max(norm(&low_rank.values)).max(1.0);
        let (rank, before) = (low_rank.values.len(), self.estimate.progress);
        let progress = Progress {
            iteration: before.iteration + 1,
            objective: Some(self.objective(&low_rank, entry_threshold, misfit)),
            primal_residual: Some(misfit / size),
            dual_residual: Some(change / size),
            gap: None,
        };

        let noise = self.noise(rank);
        let floor = self.noise_floor(noise, rank).max(3.0 * self.tolerance * size);
        self.cut = floor.clamp(self.lowest_next_cut(rank, change, floor), cut);

        // Where there is noise, a change far below it is of no account.
        let is_still = change < (0.1 * self.tolerance * size).max(0.01 * misfit);
        let rounding = before.dual_residual.unwrap_or(1.0)..2.0 * self.tolerance;
        let is_done =
            floor >= self.decay() * cut && (is_still || rounding.contains(&(change / size)));
        let stop = Stop { tolerance: self.tolerance, max_iterations: MOST_STEPS };
        let status = stop.judge(progress.iteration, is_done, misfit);
        let is_exact = misfit < 10.0 * self.tolerance * size;
        self.estimate =
            Estimate { low_rank, offset, cut, entry_threshold, noise, is_exact, progress, status };
        status
    }

    fn fit_low_rank(&mut self) -> Svd {
        if self.schedule.steps == Steps::Factored {
            let factors = Factors::next(self.factors.as_ref(), &self.cleaned, self.alpha());
            return self.factors.insert(factors).product();
        }
        let last_allowed = self.directions.values.get(self.schedule.most_rank);
        // Directions beyond the most that may be kept need not be followed.
        let floor = last_allowed.map_or(self.cut, |value| value.max(self.cut));
        self.directions.follow(Cow::Borrowed(&self.cleaned), floor);
        let mut kept = self
            .directions
            .first(self.directions.rank_above(self.cut).min(self.schedule.most_rank));
        kept.values.iter_mut().for_each(|value| *value = shrink_two_thirds(*value, self.cut));
        kept
    }

    /// Returns the sizes of the misfit, of the change in `L`, and of `L`. It finishes a column at a
    /// time, since a pass over a large matrix costs more than the arithmetic.
    fn update_errors(&mut self, low_rank: &Svd, threshold: f32) -> [f32; 3] {
        let (mut product, constant) = (low_rank.product(), Constant::beyond(low_rank));
        let (momentum, offset) = (self.momentum(), self.offset);
        let (mut squares, mut along_constant) = ([0.0; 3], 0.0);
        let mut misfits = vec![0.0; product.nrows()];
        self.inliers = 0;
        let state = columns_mut(&mut self.cleaned).zip(columns(&self.product));
        for (((data, low), (cleaned, before)), across) in
            columns(&self.data).zip(columns_mut(&mut product)).zip(state).zip(&constant.across)
        {
            low.iter_mut().for_each(|low| *low += offset);
            // False at a missing entry, which so follows `L` as an outlier does.
            let is_inlier = |entry: f32, low: f32| (entry - low).abs() <= threshold;
            let (entries, mut inliers) = (data.iter().copied().zip(low.iter().copied()), 0u32);
            for (misfit, (entry, low)) in misfits.iter_mut().zip(entries.clone()) {
                *misfit = if is_inlier(entry, low) { entry - low } else { 0.0 };
                inliers += u32::from(is_inlier(entry, low));
            }
            for ((cleaned, before), (entry, low)) in cleaned.iter_mut().zip(before).zip(entries) {
                let ahead = low + momentum * (low - before);
                *cleaned = if is_inlier(entry, low) { entry } else { ahead };
            }
            self.inliers += inliers as usize;
            squares[0] += dot(&misfits, &misfits);
            squares[1] += squared_distance(low, before);
            squares[2] += dot(low, low);
            along_constant += dot(&misfits, &constant.down) * across;
        }
        self.product = product;
        if self.schedule.steps == Steps::Accelerated {
            self.offset = constant.next_offset(offset, along_constant);
            self.cleaned.as_mut_slice().iter_mut().for_each(|entry| *entry -= self.offset);
        }
        squares.map(f32::sqrt)
    }

    /// Whether it has come far, to where `L` has the freedom to pass through most inliers or the
    /// errors are no longer the exception.
    pub fn is_overfitting(&self) -> bool {
        let freedom = degrees_of_freedom(self.data.shape(), self.estimate.low_rank.values.len());
        self.cut < self.schedule.cut / 30.0
            && (3 * freedom > self.inliers || 3 * self.inliers < 2 * self.known)
    }

    fn has_gaps(&self) -> bool {
        self.known < self.data.len()
    }

    fn decay(&self) -> f32 {
        if self.has_gaps() { DECAY_WITH_GAPS } else { PAPERS_DECAY }
    }

    fn momentum(&self) -> f32 {
        match self.schedule.steps {
            _ if self.estimate.progress.iteration == 0 => 0.0,
            Steps::Accelerated if self.has_gaps() => MOMENTUM_WITH_GAPS,
            Steps::Accelerated => MOMENTUM,
            Steps::Exact | Steps::Factored => 0.0,
        }
    }

    fn lowest_next_cut(&self, rank: usize, change: f32, floor: f32) -> f32 {
        if self.schedule.steps != Steps::Accelerated {
            return self.decay() * self.cut;
        }
        // Twice the pace far above the noise, and half of it where the two are hard to tell apart.
        let pace = 2.0 - 1.5 * (floor / self.cut).min(1.0);
        let under = self.directions.values.get(rank).unwrap_or(&0.0);
        let hurried = (CLEARANCE * under.max(change)).max(HURRIED_DECAY * self.cut);
        hurried.min(self.decay().powf(pace) * self.cut)
    }

    /// `3/2 Σσᵢ^⅔ + λ‖S‖₀ + α/2 ‖D − L − S‖²`, at the present `λ` and `α`.
    fn objective(&self, low_rank: &Svd, threshold: f32, misfit: f32) -> f32 {
        let rank_term: f32 = low_rank.values.iter().map(|value| value.powf(2.0 / 3.0)).sum();
        let outliers = self.known - self.inliers;
        let errors = if outliers > 0 { threshold.powi(2) * outliers as f32 } else { 0.0 };
        1.5 * rank_term + self.alpha() / 2.0 * (errors + misfit.powi(2))
    }

    /// The standard deviation of the inliers' errors, from a sample's median.
    fn noise(&self, rank: usize) -> f32 {
        let mut errors = sampled_errors(&self.data, &self.product);
        if errors.is_empty() {
            return 0.0;
        }
        let share = (self.inliers as f32 / self.known as f32).max(0.5);
        let middle = (errors.len() as f32 * share / 2.0) as usize;
        let median = *errors.select_nth_unstable_by(middle, f32::total_cmp).1;
        // Fitting `L` has already taken its share of the noise.
        let left_over = self.known.saturating_sub(degrees_of_freedom(self.data.shape(), rank));
        median / 0.6745 * (self.known as f32 / left_over.max(1) as f32).sqrt()
    }

    /// The largest singular value that the noise on the inliers can have. A lower cut would let `L`
    /// swallow it.
    fn noise_floor(&self, noise: f32, rank: usize) -> f32 {
        let [rows, columns] =
            [self.data.nrows(), self.data.ncols()].map(|side| (side - rank).max(1) as f32);
        let share = self.inliers as f32 / self.data.len() as f32;
        1.05 * noise * share.sqrt() * (rows.sqrt() + columns.sqrt())
    }

    fn alpha(&self) -> f32 {
        (2.0 / self.cut).powf(4.0 / 3.0)
    }

    fn entry_threshold(&self) -> f32 {
        match self.schedule.entries {
            EntryThreshold::Lambda(lambda) => (2.0 * lambda / self.alpha()).sqrt(),
            EntryThreshold::OfCut(kappa) => {
                let known_in_a_line =
                    self.known as f32 / self.data.nrows().min(self.data.ncols()) as f32;
                (kappa * self.cut / known_in_a_line.sqrt())
                    .max(LEAST_DEVIATIONS * self.estimate.noise)
            }
        }
    }
}

/// `|D − L|` at a sample of the known entries.
pub fn sampled_errors(data: &Matrix, fit: &Matrix) -> Vec<f32> {
    let errors = sampled(data.len()).map(|at| (data[at] - fit[at]).abs());
    errors.filter(|error| !error.is_nan()).collect()
}

/// The root of `σ + σ^(−⅓)/α = value`, for a value above the cut. Each pass cuts the error to a third.
fn shrink_two_thirds(value: f32, cut: f32) -> f32 {
    (0..15).fold(value, |root, _| value - cut / 2.0 * (cut / 2.0 / root).cbrt())
}

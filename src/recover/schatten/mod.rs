//! Recovery with the Schatten-⅔ quasi-norm, which is nearer to the rank than the nuclear norm is:
//!
//! ```text
//! minimise  3/2 Σσᵢ(L − c)^⅔ + λ‖S‖₀ + α/2 ‖D − L − S‖²,   as α grows
//! ```
//!
//! The problem is not convex, and no one `λ` suits all damage. So each of a few [`Start`]s begins a
//! [`Descent`] from a rough robust PCA, and a [`Judge`] chooses among their ends.
//!
//! Reference: Zhang, Liu, Wu and Liu, on low-rank recovery with a quasi-norm and the zero norm.

mod descent;
mod factored;
mod fill;
mod judge;
mod offset;
mod undamaged;

use std::sync::Arc;

use super::convex::{Convex, Errors};
use super::decomposition::{
    Decomposition, Stop, columns, combined, count_known, degrees_of_freedom,
};
use crate::linalg::{Matrix, Svd};
use crate::solve::{Iterate, Progress, Status};
use descent::{Descent, EntryThreshold, Estimate, Schedule, Steps, cut_for};
use judge::{Judge, Judgement, errors_stand_apart};
use undamaged::LeastSquares;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Start {
    /// For scattered outliers.
    Usual,
    /// The same, with this value taken for missing too.
    Fill(f32),
    /// Slower to call an entry an error, for fine detail in photos.
    Lenient,
    /// Quicker to, for an object that lingers and so is nearly of low rank itself.
    Strict,
    /// For a matrix of a few rows or columns, much of which robust PCA takes for damage.
    Undamaged,
}

impl Start {
    /// Its [`EntryThreshold::OfCut`].
    fn kappa(self) -> f32 {
        match self {
            Self::Strict => 0.5,
            Self::Usual | Self::Fill(_) => 1.3,
            Self::Lenient => 1.9,
            Self::Undamaged => 8.0,
        }
    }
}

/// A wrong fill value does more harm than a missed one. So in noisy data it must save this many
/// nats an entry more than the split without it, or half as much again as that saves.
const FILL_MARGIN: f32 = 3.0;
/// A lenient split that saves this much less an entry than the best has taken outliers for noise.
const LENIENT_MARGIN: f32 = 0.4;
/// One that saves less than this an entry has found nothing but noise.
const LEAST_SAVING: f32 = 0.03;
/// With more rows and columns than this, a descent that ends clear-cut has not stopped too soon.
const NARROW: usize = 100;
/// With no more than this, a rank near the full one is to be expected.
const TABLE: usize = 24;

/// The paper's parameters, where the caller gives them, for `D` scaled to a largest magnitude of 1.
#[derive(Debug, Clone, Copy)]
pub struct Choices {
    pub lambda: Option<f32>,
    /// The first `α`.
    pub alpha: Option<f32>,
    pub is_factored: bool,
}

impl Choices {
    /// If so there is one descent, on the paper's schedule and with no offset.
    pub fn are_the_papers(self) -> bool {
        self.is_factored || self.lambda.or(self.alpha).is_some()
    }
}

/// A robust PCA of `D` with these values taken for missing.
struct Robust {
    solver: Convex,
    fills: Vec<f32>,
}

enum Stage {
    Starting(Start),
    Descending(Start, Box<Descent>),
    /// No descent can be trusted, so robust PCA runs to its end.
    Convex,
    Finished(Box<Estimate>),
}

pub struct Schatten {
    data: Arc<Matrix>,
    choices: Choices,
    stop: Stop,
    stage: Stage,
    /// Last first.
    untried: Vec<Start>,
    robust: Robust,
    /// While a fill value is on trial.
    challenger: Option<Robust>,
    /// Made once the first rough split has shown which values are suspect.
    judge: Option<Judge>,
    best: Option<(Estimate, Judgement)>,
    lenient: Option<(Estimate, Judgement)>,
    iteration: usize,
    status: Status,
}

impl Schatten {
    pub fn new(data: Arc<Matrix>, choices: Choices, stop: Stop) -> Self {
        Self {
            robust: Robust::new(&data, Vec::new(), choices),
            data,
            choices,
            stop,
            stage: Stage::Starting(Start::Usual),
            untried: Vec::new(),
            challenger: None,
            judge: None,
            best: None,
            lenient: None,
            iteration: 0,
            status: Status::Running,
        }
    }

    fn advance(&mut self, stage: Stage) -> Stage {
        match stage {
            Stage::Starting(start) => {
                let robust = self.challenger.as_mut().unwrap_or(&mut self.robust);
                if robust.solver.step() == Status::Running {
                    return stage;
                }
                if start == Start::Usual && !self.choices.are_the_papers() {
                    self.plan();
                }
                self.descent_from_robust(start)
            }
            Stage::Descending(start, mut descent) => {
                if descent.step() != Status::Running {
                    if self.choices.are_the_papers() {
                        return Stage::Finished(Box::new(descent.estimate));
                    }
                    self.weigh(start, *descent);
                } else if self.is_lost_in_detail(&descent) {
                    // Robust PCA removes a rare value unaided.
                    let is_common = |value| 10 * occurrences(&self.data, value) > self.data.len();
                    self.untried.retain(|start| matches!(start, Start::Fill(it) if is_common(*it)));
                    self.weigh(start, *descent);
                } else if self.could_win(&descent.estimate) {
                    return Stage::Descending(start, descent);
                }
                self.challenger = None;
                self.next_start()
            }
            Stage::Convex => {
                self.robust.solver.step();
                stage
            }
            Stage::Finished(_) => stage,
        }
    }

    fn plan(&mut self) {
        let suspects = fill::suspects(&self.data, &self.robust.solver.low_rank().product());
        self.untried = vec![Start::Undamaged, Start::Strict, Start::Lenient];
        self.untried.extend(suspects.iter().rev().copied().map(Start::Fill));
        self.judge = Some(Judge::new(&self.data, suspects, self.stop.tolerance));
    }

    fn next_start(&mut self) -> Stage {
        let (Some(start), Some((best, judgement))) = (self.untried.pop(), &self.best) else {
            return self.conclusion();
        };
        let has_gaps = count_known(self.robust.solver.data()) < self.data.len();
        let is_narrow = self.data.nrows().min(self.data.ncols()) <= NARROW;
        match start {
            Start::Fill(value) => {
                let fills = [self.robust.fills.as_slice(), &[value]].concat();
                self.challenger = Some(Robust::new(&self.data, fills, self.choices));
                Stage::Starting(start)
            }
            Start::Strict if !has_local_direction(&best.low_rank) => self.next_start(),
            _ if has_gaps => self.descent_from_robust(start),
            Start::Lenient if best.is_exact && judgement.is_clear_cut => self.next_start(),
            Start::Undamaged if judgement.is_clear_cut && !is_narrow => self.next_start(),
            Start::Undamaged => self.descent_from_data().unwrap_or_else(|| self.next_start()),
            _ => self.descent_from_robust(start),
        }
    }

    fn descent_from_robust(&self, start: Start) -> Stage {
        let Choices { lambda, alpha, is_factored } = self.choices;
        let robust = &self.challenger.as_ref().unwrap_or(&self.robust).solver;
        let largest = robust.values().first().copied().unwrap_or(1.0);
        // The factored steps cannot win back a value that the first of them drops.
        let cut = if is_factored { cut_for(50.0 / largest) } else { largest / 2.0 };
        let shape = self.data.shape();
        // A lenient descent meets no noise floor in a photo, and would go on to copy it.
        let is_allowed = |rank: &usize| {
            start != Start::Lenient || 2 * degrees_of_freedom(shape, *rank) <= self.data.len()
        };
        let schedule = Schedule {
            cut: alpha.map_or(cut, cut_for),
            entries: lambda.map_or(EntryThreshold::OfCut(start.kappa()), EntryThreshold::Lambda),
            steps: match self.choices.are_the_papers() {
                true if is_factored => Steps::Factored,
                true => Steps::Exact,
                false => Steps::Accelerated,
            },
            most_rank: (1..=shape.0.min(shape.1)).take_while(is_allowed).last().unwrap_or(1),
        };
        let (data, tolerance) = (robust.data().clone(), self.stop.tolerance);
        let descent = Descent::new(data, robust.cleaned(), 0.0, schedule, tolerance);
        Stage::Descending(start, Box::new(descent))
    }

    /// `None` if it could not win.
    fn descent_from_data(&self) -> Option<Stage> {
        // Squares of anything larger could overflow.
        let data = Arc::new(self.data.map(|entry| entry.clamp(-1e12, 1e12)));
        let fit = LeastSquares::best(&data, self.judge.as_ref()?)?;
        let schedule = Schedule {
            cut: fit.least_value / 100.0,
            entries: EntryThreshold::OfCut(f32::INFINITY),
            steps: Steps::Accelerated,
            most_rank: fit.rank,
        };
        // Its saving is only an estimate until the offset has settled.
        (fit.saving > 0.8 * self.best.as_ref()?.1.saving).then(|| {
            let descent =
                Descent::new(data.clone(), &data, fit.offset, schedule, self.stop.tolerance);
            Stage::Descending(Start::Undamaged, Box::new(descent))
        })
    }

    /// A clip or a stack of photos has no noise floor, and a descent that goes on copies walkers
    /// and glints into `L` a pixel at a time. Robust PCA's answer is better there.
    fn is_lost_in_detail(&self, descent: &Descent) -> bool {
        let (rows, columns) = self.data.shape();
        let is_stack = rows.min(columns) > TABLE && rows.max(columns) >= 4 * rows.min(columns);
        let is_open =
            self.judge.is_some() && self.best.as_ref().is_none_or(|(_, best)| !best.is_clear_cut);
        is_stack && is_open && descent.is_overfitting() && !errors_stand_apart(&self.data, descent)
    }

    fn could_win(&self, estimate: &Estimate) -> bool {
        let (Some(judge), Some((_, best))) = (&self.judge, &self.best) else { return true };
        !best.is_clear_cut
            || judge.ceiling(self.data.shape(), &estimate.low_rank.values) > best.saving
    }

    /// Keeps a finished descent if it is the best so far.
    fn weigh(&mut self, start: Start, descent: Descent) {
        let Some(judge) = &self.judge else { return };
        let judgement = judge.judge(&self.data, &descent);
        let estimate = descent.estimate;
        let is_best = self.best.as_ref().is_none_or(|(_, best)| match start {
            Start::Fill(_) if !judgement.is_worthwhile => false,
            Start::Fill(value) if !estimate.is_exact => {
                let count = occurrences(&self.data, value) as f32;
                judgement.saving > best.saving + (best.saving / 2.0).clamp(0.0, FILL_MARGIN * count)
            }
            _ => judgement.saving > best.saving,
        });
        if start == Start::Lenient {
            self.lenient = Some((estimate.clone(), judgement));
        }
        if is_best {
            self.best = Some((estimate, judgement));
            if let Some(challenger) = self.challenger.take() {
                self.robust = challenger;
            }
        }
    }

    /// The best split if it is clear-cut, or else the lenient one if that is sound.
    fn conclusion(&mut self) -> Stage {
        let known = count_known(&self.data) as f32;
        match (self.best.take(), self.lenient.take()) {
            (Some((estimate, best)), _) if best.is_clear_cut => Stage::Finished(Box::new(estimate)),
            (Some((_, best)), Some((estimate, lenient)))
                if lenient.saving
                    > (best.saving - LENIENT_MARGIN * known).max(LEAST_SAVING * known) =>
            {
                Stage::Finished(Box::new(estimate))
            }
            _ => {
                self.robust.solver.go_on(self.stop);
                Stage::Convex
            }
        }
    }

    /// The best descent that has ended, or the first until there is one. `None` means robust PCA.
    fn leader(&self) -> Option<&Estimate> {
        match (&self.stage, &self.best) {
            (Stage::Finished(estimate), _) => Some(estimate),
            (_, Some((estimate, _))) => Some(estimate),
            (Stage::Descending(_, descent), None) if descent.estimate.progress.iteration > 0 => {
                Some(&descent.estimate)
            }
            _ => None,
        }
    }
}

fn occurrences(data: &Matrix, value: f32) -> usize {
    data.as_slice().iter().filter(|entry| **entry == value).count()
}

/// Whether one of `L`'s directions lies on under a twentieth of the entries, as an object's would.
fn has_local_direction(low_rank: &Svd) -> bool {
    let share = |vector: &[f32]| {
        (vector.len() as f32 * vector.iter().map(|entry| entry.powi(4)).sum::<f32>()).recip()
    };
    let mut directions = columns(&low_rank.left).zip(columns(&low_rank.right));
    directions.any(|(left, right)| share(left) * share(right) < 0.05)
}

impl Robust {
    fn new(data: &Arc<Matrix>, fills: Vec<f32>, choices: Choices) -> Self {
        let without = |entry| if fills.contains(&entry) { f32::NAN } else { entry };
        let data = if fills.is_empty() { data.clone() } else { Arc::new(data.map(without)) };
        let tolerance = if choices.are_the_papers() { 1e-3 } else { 0.03 };
        let (lambda, rough) = (Convex::usual_lambda(&data), Stop { tolerance, max_iterations: 60 });
        Self { solver: Convex::new(data, None, Errors::Entries, lambda, rough), fills }
    }
}

impl Iterate for Schatten {
    fn step(&mut self) -> Status {
        if self.status == Status::Running {
            let stage = std::mem::replace(&mut self.stage, Stage::Convex);
            self.stage = self.advance(stage);
            self.iteration += 1;
            self.status = match (&self.stage, self.robust.solver.status()) {
                (Stage::Finished(estimate), _) => estimate.status,
                (Stage::Convex, status) if status != Status::Running => status,
                _ => self.stop.judge(self.iteration, false, 0.0),
            };
        }
        self.status
    }

    fn status(&self) -> Status {
        self.status
    }

    fn progress(&self) -> Progress {
        let progress =
            self.leader().map_or_else(|| self.robust.solver.progress(), |it| it.progress);
        Progress { iteration: self.iteration, ..progress }
    }
}

impl Decomposition for Schatten {
    fn low_rank(&self) -> Svd {
        self.leader().map_or_else(|| self.robust.solver.low_rank(), |it| it.low_rank.clone())
    }

    fn sparse(&self) -> Matrix {
        let (offset, threshold) =
            self.leader().map_or((0.0, 0.0), |it| (it.offset, it.entry_threshold));
        let fit = match self.leader() {
            Some(estimate) => &estimate.low_rank.product(),
            None => self.robust.solver.cleaned(),
        };
        combined(&self.data, fit, |entry, fit| {
            let error = entry - (fit + offset);
            if error.abs() > threshold { error } else { 0.0 }
        })
    }

    fn offset(&self) -> f32 {
        self.leader().map_or(0.0, |estimate| estimate.offset)
    }

    fn resolution(&self) -> f32 {
        // Half the cut is the least that shrinking leaves of a value that is kept.
        self.leader().map_or(0.0, |estimate| (0.45 * estimate.cut).max(4.0 * estimate.noise))
    }

    fn fill_values(&self) -> &[f32] {
        &self.robust.fills
    }

    fn is_convex_answer(&self) -> bool {
        matches!(self.stage, Stage::Convex)
    }
}

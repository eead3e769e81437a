//! Recovery with the Schatten-⅔ quasi-norm, which is nearer to the rank than the nuclear norm is:
//!
//! ```text
//! minimise  3/2 Σσᵢ(L)^⅔ + λ‖S‖₀ + α/2 ‖D − L − S‖²,   as α grows
//! ```
//!
//! The problem is not convex, so the start matters. Each of a few [`STARTS`] begins a
//! [`Descent`], and the split that describes `D` most briefly is kept.
//!
//! Reference: Zhang, Liu, Wu and Liu, on low-rank recovery with a quasi-norm and the zero norm.

mod descent;
mod factored;

use super::convex::{Convex, Errors};
use super::split::{Split, Stop, size};
use crate::linalg::{Matrix, Svd};
use crate::solve::{Iterate, Progress, Status};
use descent::{Descent, EntryThreshold, PAPERS_DECAY, Schedule, cut_for};

/// Where a descent begins.
#[derive(Debug, Clone, Copy)]
enum Start {
    /// From robust PCA at this share of its usual `λ`, with the cut at this share of `σ₁(L)`.
    Afresh { lambda: f32, cut: f32, decay: f32 },
    /// From the best split so far, with the cut at this multiple of `L`'s least singular value, and
    /// this [`EntryThreshold::OfCut`].
    Again { cut: f32, kappa: f32 },
    /// From `L = D`.
    Undamaged,
}

const KAPPA: f32 = 1.3;

const STARTS: [Start; 6] = [
    // For scattered outliers.
    Start::Afresh { lambda: 1.0, cut: 0.5, decay: PAPERS_DECAY },
    // For solid shapes, which are nearly of low rank themselves and so leak into L.
    Start::Afresh { lambda: 0.7, cut: 0.02, decay: PAPERS_DECAY },
    // For rows that are mostly damaged, whose few good entries need longer to pull L to them.
    Start::Afresh { lambda: 1.0, cut: 0.5, decay: 0.975 },
    // These drop L's weakest directions, to see whether they come back.
    Start::Again { cut: 2.0, kappa: 0.7 },
    Start::Again { cut: 1.2, kappa: KAPPA },
    // For a clean matrix of a few rows or columns, much of which robust PCA takes for damage.
    Start::Undamaged,
];

/// The paper's parameters, where the caller gives them, for `D` scaled to a largest magnitude of 1.
#[derive(Debug, Clone, Copy)]
pub struct Choices {
    pub lambda: Option<f32>,
    /// The first `α`.
    pub alpha: Option<f32>,
    pub is_factored: bool,
}

impl Choices {
    fn are_the_papers(self) -> bool {
        self.is_factored || self.lambda.or(self.alpha).is_some()
    }
}

enum Stage {
    /// With the `cut` and `decay` of its [`Start::Afresh`].
    Starting(Box<Convex>, [f32; 2]),
    Descending(Box<Descent>),
}

pub struct Schatten {
    data: Matrix,
    choices: Choices,
    stop: Stop,
    untried: &'static [Start],
    /// `None` once every start has been tried.
    stage: Option<Stage>,
    best: Option<Box<Descent>>,
    iteration: usize,
    status: Status,
}

impl Schatten {
    pub fn new(data: Matrix, choices: Choices, stop: Stop) -> Self {
        let untried = if choices.are_the_papers() { &STARTS[..1] } else { &STARTS };
        let mut solver = Self {
            data,
            choices,
            stop,
            untried,
            stage: None,
            best: None,
            iteration: 0,
            status: Status::Running,
        };
        solver.stage = solver.next_start();
        solver
    }

    fn advance(&mut self, stage: Stage) -> Option<Stage> {
        match stage {
            Stage::Starting(mut rpca, [cut, decay]) => Some(match rpca.step() {
                Status::Running => Stage::Starting(rpca, [cut, decay]),
                _ => Stage::Descending(self.descent_from(&rpca, cut, decay)),
            }),
            Stage::Descending(mut descent) => {
                if descent.step(&self.data) == Status::Running {
                    return Some(Stage::Descending(descent));
                }
                let is_confirmed =
                    self.best.as_ref().is_some_and(|best| best.is_same_exact_split(&descent));
                self.best = Some(match self.best.take() {
                    Some(best) if best.description_length() <= descent.description_length() => best,
                    _ => descent,
                });
                if is_confirmed {
                    // Only the last start, which costs a step or two, is still worth trying.
                    self.untried = &self.untried[self.untried.len().saturating_sub(1)..];
                }
                self.next_start()
            }
        }
    }

    fn next_start(&mut self) -> Option<Stage> {
        Some(match *self.untried.split_off_first()? {
            Start::Afresh { lambda, cut, decay } => {
                let lambda = lambda * Convex::usual_lambda(&self.data);
                let rough = Stop { tolerance: 1e-3, max_iterations: 60 };
                Stage::Starting(
                    Box::new(Convex::new(self.data.clone(), None, Errors::Entries, lambda, rough)),
                    [cut, decay],
                )
            }
            Start::Undamaged => {
                let cut = 3.0 * self.stop.tolerance * size(&self.data);
                // A few columns can show that the rank is too high to compete, far more cheaply.
                let beaten = self.best.as_ref()?.rank_beaten();
                let few = self.data.columns(0, self.data.ncols().min(2 * beaten)).into_owned();
                if Svd::above(&few, 10.0 * cut, 0).values.len() > beaten {
                    return None;
                }
                let entries = EntryThreshold::OfCut(KAPPA);
                let schedule = Schedule {
                    cut,
                    decay: PAPERS_DECAY,
                    may_hurry: false,
                    entries,
                    is_factored: false,
                };
                let (low_rank, sparse) = (Svd::above(&self.data, cut, 0), &self.data * 0.0);
                // Only a saving on the matrix's own size can compete.
                if low_rank.values.len() == self.data.nrows().min(self.data.ncols()) {
                    return None;
                }
                Stage::Descending(Box::new(Descent::new(
                    low_rank,
                    sparse,
                    schedule,
                    self.stop.tolerance,
                )))
            }
            Start::Again { cut, kappa } => {
                let Descent { low_rank, sparse, .. } = self.best.as_deref()?;
                let cut = (cut * low_rank.values.last()?).min(low_rank.values[0] / 2.0);
                let schedule = Schedule {
                    cut,
                    decay: PAPERS_DECAY,
                    may_hurry: true,
                    entries: EntryThreshold::OfCut(kappa),
                    is_factored: false,
                };
                Stage::Descending(Box::new(Descent::new(
                    low_rank.clone(),
                    sparse.clone(),
                    schedule,
                    self.stop.tolerance,
                )))
            }
        })
    }

    fn descent_from(&self, rpca: &Convex, cut: f32, decay: f32) -> Box<Descent> {
        let low_rank = rpca.low_rank();
        let largest = low_rank.values.first().copied().unwrap_or(1.0);
        // The factored steps cannot win back a value that the first of them drops.
        let cut = if self.choices.is_factored { cut_for(50.0 / largest) } else { cut * largest };
        let schedule = Schedule {
            cut: self.choices.alpha.map_or(cut, cut_for),
            decay,
            may_hurry: decay == PAPERS_DECAY && !self.choices.are_the_papers(),
            entries: self
                .choices
                .lambda
                .map_or(EntryThreshold::OfCut(KAPPA), EntryThreshold::Lambda),
            is_factored: self.choices.is_factored,
        };
        Box::new(Descent::new(low_rank, rpca.sparse(), schedule, self.stop.tolerance))
    }

    /// The best descent that has ended, or the first start until there is one.
    fn leader(&self) -> Leader<'_> {
        match (&self.best, &self.stage) {
            (Some(descent), _) | (None, Some(Stage::Descending(descent))) => {
                Leader::Descent(descent)
            }
            (None, Some(Stage::Starting(rpca, _))) => Leader::Rpca(rpca),
            (None, None) => unreachable!("the stages end only after a descent has"),
        }
    }
}

enum Leader<'a> {
    Rpca(&'a Convex),
    Descent(&'a Descent),
}

impl Iterate for Schatten {
    fn step(&mut self) -> Status {
        if self.status == Status::Running {
            self.stage = self.stage.take().and_then(|stage| self.advance(stage));
            self.iteration += 1;
            self.status = match (&self.stage, &self.best) {
                (None, Some(best)) => best.status(),
                _ => self.stop.judge(self.iteration, false, 0.0),
            };
        }
        self.status
    }

    fn status(&self) -> Status {
        self.status
    }

    fn progress(&self) -> Progress {
        let progress = match self.leader() {
            Leader::Rpca(rpca) => rpca.progress(),
            Leader::Descent(descent) => Progress {
                objective: Some(descent.objective()),
                primal_residual: Some(descent.residuals[0]),
                dual_residual: Some(descent.residuals[1]),
                ..Progress::default()
            },
        };
        Progress { iteration: self.iteration, ..progress }
    }
}

impl Split for Schatten {
    fn low_rank(&self) -> Svd {
        match self.leader() {
            Leader::Rpca(rpca) => rpca.low_rank(),
            Leader::Descent(descent) => descent.low_rank.clone(),
        }
    }

    fn sparse(&self) -> Matrix {
        match self.leader() {
            Leader::Rpca(rpca) => rpca.sparse(),
            Leader::Descent(descent) => descent.sparse.clone(),
        }
    }
}

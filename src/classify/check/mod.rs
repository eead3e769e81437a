//! The check behind `confident`, which is the same for every method.
//!
//! Some class always fits best, and a method's own scores say little about whether it is the right
//! one. So the winner is put to a second, local test. It stands in a [cohort] with the people who
//! look most like the probe, and with its own mirror image, and the probe's windows vote among them.
//! A stranger resembles several of these, each in places; the true person takes nearly every vote.
//!
//! The tests run in the order of [`Test`], and stop at the first that fails.

mod cohort;
mod speckle;
mod templates;

use std::sync::Arc;

use cohort::Cohort;
use templates::Templates;

use super::classifier::{Decision, Question};
use super::report::{Check, Test};
use crate::gallery::Gallery;
use crate::linalg::vector::max_abs;
use crate::picture::Picture;
use crate::solve::Status;

/// The defaults of [`Thresholds`].
pub const LEAD: f64 = 4.5;
pub const MARGIN: f64 = 0.11;

/// An edge or two across a blank picture is less than this.
const LEAST_DETAIL: f32 = 0.04;
/// Scores that are closer than this differ by rounding.
const LEAST_GAP: f32 = 1e-6;
/// In pixels: three windows.
const LEAST_SIDE: usize = 16;
/// `lead` holds from this many windows up, which is a picture of 46 × 56.
const AMPLE_WINDOWS: f32 = 143.0;

/// What is asked of the winner, in [`Test::Lead`] and [`Test::Margin`].
#[derive(Clone, Copy)]
pub struct Thresholds {
    pub lead: f32,
    pub margin: f32,
}

pub struct Checker {
    thresholds: Thresholds,
    /// `None` where the pictures are too small.
    templates: Option<Arc<Templates>>,
}

impl Checker {
    pub fn new(gallery: &Gallery, thresholds: Thresholds) -> Self {
        Self { thresholds, templates: size(gallery).passed.then(|| Templates::of(gallery)) }
    }

    /// Does some of the work that depends on the gallery alone, and returns the share that is done.
    pub fn prepare(&self, gallery: &Gallery) -> f32 {
        self.templates.as_ref().map_or(1.0, |templates| templates.prepare(gallery))
    }

    /// The first test that the class fails, or else the last.
    pub fn run(&self, question: &Question, winner: usize) -> Check {
        let Some(templates) = &self.templates else { return size(&question.gallery) };
        let cohort = Cohort::gather(question, templates, winner);
        let votes = cohort.votes();
        let (own, others) = (votes[0], &votes[1..]);
        let times = |other: f32| own / other.max(1e-6);
        let mean = others.iter().sum::<f32>() / others.len() as f32;
        // Few windows agree on a stranger more often, by luck.
        let scarcity = (AMPLE_WINDOWS / cohort.windows() as f32).max(1.0).powf(1.0 / 6.0);
        let lead = Check::of(Test::Lead, times(mean), self.thresholds.lead.powf(scarcity));
        first_failure([
            Check::of(Test::Rival, times(max_abs(others)), 1.0),
            Check::of(Test::Margin, cohort.margin(), self.thresholds.margin),
        ])
        .unwrap_or(lead)
    }
}

/// The failed test, if the verdict rests on nothing. These cost too little to be worth skipping.
pub fn lack_of_evidence(question: &Question, decision: &Decision, status: Status) -> Option<Check> {
    let gap = match decision.ranking[..] {
        [(_, best), (_, next), ..] => (best - next).abs() / best.max(next).max(f32::MIN_POSITIVE),
        _ => 1.0,
    };
    first_failure([
        Check::of(Test::Detail, detail(&question.probe), LEAST_DETAIL),
        Check::of(Test::Fit, f32::from(decision.has_fit && status != Status::Diverged), 1.0),
        Check::of(Test::Tie, gap, LEAST_GAP),
    ])
}

fn first_failure(checks: impl IntoIterator<Item = Check>) -> Option<Check> {
    checks.into_iter().find(|check| !check.passed)
}

fn size(gallery: &Gallery) -> Check {
    Check::of(Test::Size, gallery.width().min(gallery.height()) as f32, LEAST_SIDE as f32)
}

/// The share of pixels that differ from the next one across or down.
fn detail(probe: &Picture) -> f32 {
    let (width, pixels) = (probe.width(), probe.data());
    let rounding = 1e-5 * max_abs(pixels);
    let differ = |a: &f32, b: &f32| (a - b).abs() > rounding;
    let rows = || pixels.chunks(width);
    let in_row = |(row, below): (&[f32], &[f32])| {
        let neighbours = row.iter().zip(&row[1..]).zip(below);
        neighbours.filter(|((here, right), down)| differ(here, right) | differ(here, down)).count()
            + usize::from(differ(&row[width - 1], &below[width - 1]))
    };
    let count: usize = rows().zip(rows().skip(1).chain(rows().last())).map(in_row).sum();
    count as f32 / pixels.len() as f32
}

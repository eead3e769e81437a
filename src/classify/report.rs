//! What a classifier answers.

use serde::Serialize;

use crate::picture::Picture;
use crate::solve::Status;

/// Who a probe shows, and the fit that says so.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Classification {
    /// The best class, even when not confident.
    pub label: String,
    /// False means "can't tell".
    pub confident: bool,
    /// The test that decided `confident`: the first that failed, or else the last. `None` if the
    /// option `verify` is false.
    pub check: Option<Check>,
    /// False when nothing was left to go on, so that `label` is not even a guess.
    pub has_evidence: bool,
    /// The best three classes, or as many as the option `top` asks for; best first.
    pub scores: Vec<Score>,
    /// In the gallery's order, for unit-norm atoms and probe.
    #[serde(skip)]
    pub coefficients: Vec<f32>,
    /// At the working size, in grey levels.
    #[serde(skip)]
    pub reconstruction: Picture,
    /// The probe less the reconstruction.
    #[serde(skip)]
    pub residual: Picture,
    /// What the method made of each pixel, if it judges them.
    #[serde(skip)]
    pub pixel_map: Option<PixelMap>,
    /// Why the solver stopped.
    pub status: Status,
    /// Steps taken.
    pub iterations: usize,
    /// The value that was minimised, where the method has one.
    pub objective: Option<f32>,
    /// The objective is certainly no further than this above the optimum, where that can be proved.
    pub gap: Option<f32>,
}

/// The outcome of one test behind [`Classification::confident`].
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Check {
    /// Which test.
    pub test: Test,
    /// What it measured.
    pub figure: f32,
    /// The least figure that passes.
    pub threshold: f32,
    /// Whether the figure reached the threshold.
    pub passed: bool,
}

impl Check {
    pub(super) fn of(test: Test, figure: f32, threshold: f32) -> Self {
        Self { test, figure, threshold, passed: figure >= threshold }
    }
}

/// The tests in the order in which they run, each with its figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Test {
    /// The probe is not flat: the share of its pixels that differ from a neighbour.
    Detail,
    /// There is a fit: how many photos it uses, or 0 if it diverged.
    Fit,
    /// Somebody won: the gap between the best two scores, as a share of the larger.
    Tie,
    /// The pictures are large enough to check: their shorter side, in pixels.
    Size,
    /// The windows pick the same person: the winner's votes over those of its strongest rival.
    Rival,
    /// The likeness is more than slight: how much better the winner agrees, in its best windows.
    Margin,
    /// The winner stands out: its votes over the mean of its rivals'.
    Lead,
}

/// A figure from 0 to 1 for each pixel, at the working size.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PixelMap {
    /// What the figures mean.
    pub kind: PixelMapKind,
    /// The figures.
    #[serde(skip)]
    pub picture: Picture,
}

/// What a [`PixelMap`] shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PixelMapKind {
    /// How far the fit trusted the pixel.
    Weights,
    /// 1 where the pixel was judged to be covered.
    Occlusion,
    /// How strongly the windows around the pixel voted for the winner.
    Votes,
}

/// How well one class explains the probe.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Score {
    /// The class.
    pub label: String,
    /// The decision rule's figure. [`Method::lowest_wins`](crate::Method) says which way it runs.
    pub score: f32,
}

/// The evidence behind a verdict.
#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    /// The best classes, best first.
    pub classes: Vec<ClassEvidence>,
    /// Of the whole residual, for a unit-norm probe, largest first.
    pub singular_values: Vec<f32>,
}

/// What the decision rule saw of one class.
#[derive(Debug, Clone, PartialEq)]
pub struct ClassEvidence {
    /// The class and its figure.
    pub score: Score,
    /// The class's own part of the reconstruction, in grey levels.
    pub reconstruction: Picture,
    /// What the rule measured.
    pub residual: Picture,
}

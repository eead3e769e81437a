//! What a classifier answers.

use serde::Serialize;

use crate::picture::Picture;
use crate::solve::Status;

/// Who a probe shows, and the fit that says so.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_params = "State = Status"))]
#[serde(rename_all = "camelCase")]
pub struct Classification {
    /// The best class, even when not confident.
    pub label: String,
    /// False means "can't tell".
    pub confident: bool,
    /// The test that decided `confident`: the first that failed, or else the last. Absent if the
    /// option `verify` is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<Check>,
    /// False when nothing was left to go on, so that `label` is not even a guess.
    pub has_evidence: bool,
    /// The best three classes, or as many as the option `top` asks for; best first.
    pub scores: Vec<Score>,
    /// In the gallery's order, for unit-norm atoms and probe.
    #[cfg_attr(
        target_arch = "wasm32",
        serde(serialize_with = "Picture::typed_array"),
        tsify(type = "Float32Array")
    )]
    pub coefficients: Vec<f32>,
    /// At the working size, in grey levels.
    pub reconstruction: Picture,
    /// The probe less the reconstruction.
    pub residual: Picture,
    /// What the method made of each pixel, if it judges them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pixel_map: Option<PixelMap>,
    /// Why the solver stopped.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "State"))]
    pub status: Status,
    /// Steps taken.
    pub iterations: usize,
    /// The value that was minimised, where the method has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub objective: Option<f32>,
    /// The objective is certainly no further than this above the optimum, where that can be proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gap: Option<f32>,
}

/// The outcome of one test behind `confident`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Test {
    /// The probe is not flat: the share of its pixels that differ from a neighbour.
    Detail,
    /// There is a fit: 1 if it uses a photo and has not diverged, and otherwise 0.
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
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct PixelMap {
    /// What the figures mean.
    pub kind: PixelMapKind,
    /// The figures.
    pub picture: Picture,
}

/// What a pixel map shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Score {
    /// The class.
    pub label: String,
    /// The decision rule's figure. The method's row says whether the lowest wins.
    pub score: f32,
}

/// The evidence behind a verdict.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    /// The best classes, best first.
    pub classes: Vec<ClassEvidence>,
    /// The largest magnitude in the best two classes' `measured`, to draw them on one scale.
    pub extent: f32,
    /// Of the whole residual, for a unit-norm probe, largest first.
    #[cfg_attr(
        target_arch = "wasm32",
        serde(serialize_with = "Picture::typed_array"),
        tsify(type = "Float32Array")
    )]
    pub singular_values: Vec<f32>,
}

/// What the decision rule saw of one class.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ClassEvidence {
    /// The class and its figure.
    #[serde(flatten)]
    pub score: Score,
    /// The class's own part of the reconstruction, in grey levels.
    pub reconstruction: Picture,
    /// The probe less that part.
    pub residual: Picture,
    /// What the rule took the norm of, for a unit-norm probe. The score is its nuclear norm under a
    /// nuclear rule, the sum of its squares under `lga`, and otherwise its Euclidean norm.
    pub measured: Picture,
}

//! Results in a form to be drawn.

use serde::Serialize;

use crate::picture::Mark;

/// What all charts have.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Axes {
    /// The chart's caption.
    pub title: String,
    /// The level axis's caption.
    pub x_label: &'static str,
    /// The upright axis's caption.
    pub y_label: &'static str,
    /// Where the values lie along the level axis.
    pub xs: Vec<f64>,
}

/// A value is missing until one of its trials has run.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Chart {
    /// A grid of shades.
    Heat(HeatChart),
    /// A line for each series.
    Lines(LineChart),
}

/// A grid of shades.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HeatChart {
    /// Its captions and columns.
    #[serde(flatten)]
    pub axes: Axes,
    /// Its rows.
    pub ys: Vec<f64>,
    /// Row by row, from 0 to 1.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | null)[][]"))]
    pub values: Vec<Vec<Option<f64>>>,
}

/// A line for each series.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LineChart {
    /// Its captions and points.
    #[serde(flatten)]
    pub axes: Axes,
    /// Whether the level axis is logarithmic.
    pub log_x: bool,
    /// Whether the upright axis is.
    pub log_y: bool,
    /// The lines.
    pub series: Vec<Series>,
}

/// One line of a chart.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// One for each of the chart's `xs`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | null)[]"))]
    pub values: Vec<Option<f64>>,
    /// The counts behind the values, if those are a classifier's accuracy.
    pub points: Vec<MeasuredPoint>,
}

impl Series {
    /// A line of plain values.
    pub fn new(name: impl Into<String>, values: Vec<Option<f64>>) -> Self {
        Self { name: name.into(), values, points: Vec::new() }
    }
}

/// How one method has done at one share.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MeasuredPoint {
    /// An index into the methods that were asked for, and then into the predictions that were added.
    pub series: usize,
    /// That method's name.
    pub method: String,
    /// The share covered.
    pub share: f64,
    /// The successes so far.
    pub right: usize,
    /// The attempts.
    pub trials: usize,
    /// The start of Wilson's 95% interval for the accuracy, which is 0 before any trial.
    pub low: f64,
    /// Its end, which is then 1.
    pub high: f64,
    /// The first few probes that it got wrong.
    pub failures: Vec<Failure>,
}

impl MeasuredPoint {
    pub(super) fn accuracy(&self) -> Option<f64> {
        (self.trials > 0).then(|| self.right as f64 / self.trials as f64)
    }
}

/// A trial that went wrong, in enough detail to repeat it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Failure {
    /// The probe's index in the set that it came from.
    pub probe: usize,
    /// What was painted on it.
    pub marks: Vec<Mark>,
}

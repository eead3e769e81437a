//! Results in a form to be drawn.

use serde::Serialize;

/// What all charts have.
#[derive(Debug, Clone, PartialEq, Serialize)]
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

/// A value is `None` until one of its trials has run.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Chart {
    /// A grid of shades.
    Heat {
        /// Its captions and columns.
        #[serde(flatten)]
        axes: Axes,
        /// Its rows.
        ys: Vec<f64>,
        /// Row by row, from 0 to 1.
        values: Vec<Vec<Option<f64>>>,
    },
    /// A line for each series.
    Lines {
        /// Its captions and points.
        #[serde(flatten)]
        axes: Axes,
        /// Whether the level axis is logarithmic.
        log_x: bool,
        /// Whether the upright axis is.
        log_y: bool,
        /// The lines.
        series: Vec<Series>,
    },
}

/// One line of a chart.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Series {
    /// Its name in the legend.
    pub name: String,
    /// One for each of the chart's `xs`.
    pub values: Vec<Option<f64>>,
}

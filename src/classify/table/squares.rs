//! The methods that fit by plain least squares.

use super::{ClassifierRow, DISTANCE, PALER};
use crate::classify::parameters::lambda;
use crate::classify::regression::{Fit, Regression};
use crate::classify::rule::{Norm, Reference, Rule};
use crate::method::{Method, Row};
use crate::solve::Regularised;

/// Too small to move a fit, but it gives repeated pictures a defined one.
const TRACE_OF_RIDGE: f32 = 2e-5;

pub fn lrc() -> ClassifierRow {
    Row {
        method: Method {
            name: "lrc",
            short: "LRC",
            title: "Linear regression",
            summary: "Fits each person's photos to the face by least squares, and takes the closest.",
            formula: "‖Y − A(x_{c})‖_{2}^{2}",
            score: Some(DISTANCE),
            reading: Some(PALER),
            citation: "Naseem, Togneri and Bennamoun, 2010",
            lowest_wins: true,
            ..Method::default()
        },
        start: |question, _| {
            let fit = Fit::LeastSquares(Regularised { lambda: TRACE_OF_RIDGE, is_by_class: true });
            let rule = Rule { reference: Reference::Probe, norm: Norm::Euclidean };
            Regression::start(question, fit, rule)
        },
    }
}

pub fn crc() -> ClassifierRow {
    Row {
        method: Method {
            name: "crc",
            short: "CRC",
            title: "Collaborative representation",
            summary: "Mixes all the faces by least squares, and asks whose photos did the work.",
            formula: "‖Y − A(x)‖_{2}^{2} + λ‖x‖^{2}",
            score: Some("‖Y − A(x_{c})‖_{2} / ‖x_{c}‖_{2}"),
            reading: Some(
                "What a person’s photos leave over is divided by their weight in the mix; the paler that is, the lower the score.",
            ),
            citation: "Zhang, Yang and Feng, 2011",
            lowest_wins: true,
            parameters: vec![lambda(0.01)],
            ..Method::default()
        },
        start: |question, settings| {
            let fit = Fit::LeastSquares(Regularised {
                lambda: settings.number("lambda"),
                is_by_class: false,
            });
            let rule = Rule { reference: Reference::Probe, norm: Norm::PerCoefficient };
            Regression::start(question, fit, rule)
        },
    }
}

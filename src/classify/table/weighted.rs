//! The methods that weigh each pixel by how well it fits, on the reweighting engine.

use super::{ClassifierRow, DISTANCE, PALER};
use crate::classify::classifier::{Classifier, Question};
use crate::classify::parameters::lambda;
use crate::classify::regression::{Fit, Regression};
use crate::classify::rule::{Norm, Reference, Rule};
use crate::method::{Kind, Method, Parameter, Row, Scale, Settings};
use crate::solve::{Penalty, Reweighting, Weighting};

const WEIGHTED: &str = "‖√w (Y − A(x_{c}))‖_{2}";
const TRUSTED: &str =
    "Pixels that the fit does not trust are faded out; the paler the rest, the lower the score.";

pub fn rsc() -> ClassifierRow {
    Row {
        method: Method {
            name: "rsc",
            short: "RSC",
            title: "Robust sparse coding",
            summary: "Stops trusting the pixels that fit worst, and fits the rest again.",
            formula: "Σ w_{i}e_{i}^{2} + λ‖x‖_{1}",
            score: Some(WEIGHTED),
            reading: Some(TRUSTED),
            citation: "Yang, Zhang, Yang and Zhang, 2011",
            lowest_wins: true,
            parameters: rounds([lambda(0.0005), quantile(0.5), reach(8.0)]),
            ..Method::default()
        },
        start: |question, settings| {
            let weighting = logistic(settings);
            let recipe = recipe(settings, weighting, lasso(settings));
            start(question, Reweighting { steps_in_round: 2, ..recipe }, Norm::Weighted)
        },
    }
}

pub fn cesr() -> ClassifierRow {
    Row {
        method: Method {
            name: "cesr",
            short: "CESR",
            title: "Correntropy sparse representation",
            summary: "Adds faces, never subtracts them, and lets large errors fade out of the fit.",
            formula: "Σ (1 − exp(−e_{i}^{2}/σ^{2})), x ≥ 0",
            score: Some(WEIGHTED),
            reading: Some(TRUSTED),
            citation: "He, Zheng and Hu, 2011",
            lowest_wins: true,
            parameters: rounds([width(2.5)]),
            ..Method::default()
        },
        start: |question, settings| {
            let recipe = recipe(settings, gaussian(settings), Penalty::NonNegative);
            start(question, Reweighting { starts_from_mean: false, ..recipe }, Norm::Weighted)
        },
    }
}

pub fn hq_a() -> ClassifierRow {
    Row {
        method: Method {
            name: "hq-a",
            short: "HQ-A",
            title: "Half-quadratic, additive",
            summary: "Estimates the damage, takes it off the face, and fits again.",
            formula: "‖e − (1 − w)e‖_{2}^{2} + λ‖x‖_{1}",
            score: Some(DISTANCE),
            reading: Some(PALER),
            citation: "He, Zheng, Tan and Sun, 2014",
            lowest_wins: true,
            parameters: rounds([lambda(0.001), width(0.35)]),
            ..Method::default()
        },
        start: |question, settings| {
            let recipe = Reweighting {
                is_additive: true,
                starts_from_mean: false,
                ..recipe(settings, gaussian(settings), lasso(settings))
            };
            start(question, recipe, Norm::Euclidean)
        },
    }
}

pub fn hq_m() -> ClassifierRow {
    Row {
        method: Method {
            name: "hq-m",
            short: "HQ-M",
            title: "Half-quadratic, multiplicative",
            summary: "Weighs each pixel by a bell curve of its error, and fits again.",
            formula: "Σ w_{i}e_{i}^{2} + λ‖x‖_{1}",
            score: Some(DISTANCE),
            reading: Some(PALER),
            citation: "He, Zheng, Tan and Sun, 2014",
            lowest_wins: true,
            parameters: rounds([lambda(0.001), width(0.8)]),
            ..Method::default()
        },
        start: |question, settings| {
            start(question, recipe(settings, gaussian(settings), lasso(settings)), Norm::Euclidean)
        },
    }
}

pub fn ssec() -> ClassifierRow {
    Row {
        method: Method {
            name: "ssec",
            short: "SSEC",
            title: "Structured sparse error coding",
            summary: "Cuts out one compact region of bad pixels, and fits only what is left.",
            formula: "Σ_{clear} w_{i}e_{i}^{2} + λ‖x‖_{1}",
            score: Some(WEIGHTED),
            reading: Some(TRUSTED),
            citation: "Reconstructed after Li, Dai, Zhang and Ren, 2013",
            lowest_wins: true,
            parameters: rounds([lambda(0.001), quantile(0.5), smoothness()]),
            ..Method::default()
        },
        start: |question, settings| {
            let weighting = Weighting::Support {
                quantile: settings.number("quantile"),
                smoothness: settings.number("smoothness"),
            };
            let recipe = recipe(settings, weighting, lasso(settings));
            start(question, Reweighting { steps_in_round: 1, ..recipe }, Norm::Weighted)
        },
    }
}

pub fn irnnls() -> ClassifierRow {
    Row {
        method: Method {
            name: "irnnls",
            short: "IRNNLS",
            title: "Low-rank reweighted non-negative least squares",
            summary: "Weighs pixels as RSC does, adds faces only, and keeps the error's rank low.",
            formula: "Σ w_{i}e_{i}^{2} + γ‖e‖_{*}, x ≥ 0",
            score: Some(WEIGHTED),
            reading: Some(TRUSTED),
            citation: "Iliadis, Wang, Molina and Katsaggelos, 2017",
            lowest_wins: true,
            parameters: rounds([low_rank(), quantile(0.5), reach(1.0)]),
            ..Method::default()
        },
        start: |question, settings| {
            let weighting = logistic(settings);
            let recipe = Reweighting {
                low_rank: settings.number("gamma"),
                ..recipe(settings, weighting, Penalty::NonNegative)
            };
            start(question, recipe, Norm::Weighted)
        },
    }
}

fn quantile(default: f64) -> Parameter {
    let kind = Kind::number(Scale::Linear, 0.1, 0.95, default);
    Parameter::model(
        "quantile",
        "Quantile",
        kind,
        "Which of the sorted squared errors counts as typical.",
    )
}

fn reach(default: f64) -> Parameter {
    let kind = Kind::number(Scale::Log, 0.5, 50.0, default);
    Parameter::model(
        "reach",
        "Reach",
        kind,
        "How many times the typical squared error a trusted pixel may have.",
    )
}

fn width(default: f64) -> Parameter {
    let kind = Kind::number(Scale::Log, 0.02, 10.0, default);
    Parameter::model(
        "width",
        "σ²",
        kind,
        "The width of the weights' bell curve, over the mean squared error.",
    )
}

fn smoothness() -> Parameter {
    let kind = Kind::number(Scale::Linear, 0.0, 3.0, 0.7);
    Parameter::model(
        "smoothness",
        "Compactness",
        kind,
        "The price of the covered region's outline.",
    )
}

fn low_rank() -> Parameter {
    let kind = Kind::number(Scale::Linear, 0.0, 0.2, 0.05);
    Parameter::model("gamma", "γ", kind, "How far each step shrinks the error's singular values.")
}

fn rounds(model: impl IntoIterator<Item = Parameter>) -> Vec<Parameter> {
    let stop = Parameter::stopping(
        0.02,
        "The change in the residual, in one round of new weights, to stop at.",
        50.0,
    );
    model.into_iter().chain(stop).collect()
}

fn lasso(settings: &Settings) -> Penalty {
    Penalty::Sparse(settings.number("lambda"))
}

fn logistic(settings: &Settings) -> Weighting {
    Weighting::Logistic { quantile: settings.number("quantile"), reach: settings.number("reach") }
}

fn gaussian(settings: &Settings) -> Weighting {
    Weighting::Gaussian { width: settings.number("width") }
}

fn recipe(settings: &Settings, weighting: Weighting, penalty: Penalty) -> Reweighting {
    Reweighting {
        weighting,
        penalty,
        is_additive: false,
        low_rank: 0.0,
        starts_from_mean: true,
        steps_in_round: 3,
        tolerance: settings.number("tolerance"),
        max_iterations: settings.count("maxIterations"),
    }
}

fn start(question: &Question, recipe: Reweighting, norm: Norm) -> Box<dyn Classifier> {
    let rule = Rule { reference: Reference::Probe, norm };
    Regression::start(question, Fit::Reweighted(recipe), rule)
}

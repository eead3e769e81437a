//! The recovery methods. A row here is a method in the APIs, the page and the experiments.

use std::sync::LazyLock;

use super::convex::{Convex, Errors};
use super::lrr::Lrr;
use super::pursuit::Pursuit;
use super::schatten::{Choices, Schatten};
use super::split::{Split, Stop};
use crate::linalg::Matrix;
use crate::method::{Choice, Kind, Method, Parameter, Row, Scale, Settings};

type RecoveryRow = Row<fn(Matrix, &Settings) -> Box<dyn Split>>;

pub const DEFAULT_METHOD: &str = "schatten";
pub static TABLE: LazyLock<Vec<RecoveryRow>> =
    LazyLock::new(|| vec![schatten(), rpca(), pursuit(), lrr()]);

fn schatten() -> RecoveryRow {
    let steps = vec![
        Choice { value: "exact", label: "Exact", formula: None },
        Choice { value: "factored", label: "Factored, as in the paper", formula: None },
    ];
    let parameters = [
        lambda(None, "The price of one damaged entry.").starting_at(0.01),
        Parameter::model(
            "alpha",
            "α",
            Kind::number(Scale::Log, 1e-4, 1e4, None),
            "The first price of misfit, which then grows.",
        )
        .starting_at(0.1),
        Parameter::solver(
            "step",
            "Step",
            Kind::Choice { choices: steps, default: "exact" },
            "Solve for L at once, or for its two factors in turn.",
        ),
    ];
    Row {
        method: Method {
            name: "schatten",
            short: "Schatten",
            title: "Schatten-⅔ recovery",
            summary: "Counts damaged entries, and barely shrinks the large singular values.",
            formula: "Σσ_{i}(L)^{2/3} + λ‖S‖_{0}",
            citation: "Zhang, Liu, Wu and Liu",
            featured: true,
            parameters: stepping(parameters),
            ..Method::default()
        },
        start: |data, settings| {
            let (lambda, alpha) = (settings.optional("lambda"), settings.optional("alpha"));
            let choices = Choices { lambda, alpha, is_factored: settings.is("step", "factored") };
            Box::new(Schatten::new(data, choices, stop(settings)))
        },
    }
}

fn rpca() -> RecoveryRow {
    Row {
        method: Method {
            name: "rpca",
            short: "RPCA",
            title: "Robust PCA",
            summary: "The convex stand-in: the nuclear norm for the rank, and the sum of the errors for their count.",
            formula: "‖L‖_{*} + λ‖S‖_{1}",
            citation: "Candès, Li, Ma and Wright, 2011",
            featured: true,
            parameters: stepping([lambda(None, "The price of the errors.").starting_at(0.06)]),
            ..Method::default()
        },
        start: |data, settings| {
            let lambda = lambda_or_usual(&data, settings);
            Box::new(Convex::new(data, None, Errors::Entries, lambda, stop(settings)))
        },
    }
}

fn pursuit() -> RecoveryRow {
    Row {
        method: Method {
            name: "pursuit",
            short: "Pursuit",
            title: "Dictionary pursuit",
            summary: "Runs robust PCA, then rebuilds the matrix from that answer's own columns.",
            formula: "‖Z‖_{*} + λ‖D − AZ‖_{1}",
            citation: "Liu and Li, 2014",
            featured: true,
            parameters: stepping([lambda(None, "The price of the errors.").starting_at(0.06)]),
            ..Method::default()
        },
        start: |data, settings| {
            let lambda = lambda_or_usual(&data, settings);
            Box::new(Pursuit::new(data, lambda, stop(settings)))
        },
    }
}

fn lrr() -> RecoveryRow {
    Row {
        method: Method {
            name: "lrr",
            short: "LRR",
            title: "Low-rank representation",
            summary: "Writes each column as a mix of the others, and takes whole columns to be damaged.",
            formula: "‖Z‖_{*} + λ‖D − DZ‖_{2,1}",
            citation: "Liu, Lin, Yan, Sun, Yu and Ma, 2013",
            parameters: stepping([lambda(Some(0.5), "The price of a damaged column.")]),
            ..Method::default()
        },
        start: |data, settings| {
            Box::new(Lrr::new(&data, settings.number("lambda"), stop(settings)))
        },
    }
}

fn lambda(default: Option<f64>, description: &'static str) -> Parameter {
    Parameter::model("lambda", "λ", Kind::number(Scale::Log, 1e-5, 100.0, default), description)
}

fn lambda_or_usual(data: &Matrix, settings: &Settings) -> f32 {
    settings.optional("lambda").unwrap_or_else(|| Convex::usual_lambda(data))
}

fn stepping(own: impl IntoIterator<Item = Parameter>) -> Vec<Parameter> {
    own.into_iter()
        .chain(Parameter::stopping(1e-5, "The relative error to stop at.", 3000.0))
        .collect()
}

fn stop(settings: &Settings) -> Stop {
    Stop {
        tolerance: settings.number("tolerance"),
        max_iterations: settings.count("maxIterations"),
    }
}

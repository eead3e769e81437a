//! The recovery methods. A row here is a method in the APIs, the page and the experiments.

use std::sync::LazyLock;

use super::convex::{Convex, Errors};
use super::decomposition::{Decomposition, Stop};
use super::lrr::Lrr;
use super::pca::Pca;
use super::pursuit::Pursuit;
use super::schatten::{Choices, Schatten};
use super::units::Units;
use crate::error::{Result, ensure};
use crate::linalg::Matrix;
use crate::method::{Choice, Kind, Method, Parameter, Row, Scale, Settings};

/// A method at work, and the units that it works in.
pub type Started = (Units, Box<dyn Decomposition>);
type RecoveryRow = Row<fn(Matrix, &Settings) -> Result<Started>>;

pub const DEFAULT_METHOD: &str = "schatten";
pub static TABLE: LazyLock<Vec<RecoveryRow>> =
    LazyLock::new(|| vec![schatten(), rpca(), pca(), pursuit(), lrr()]);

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
            let units = match choices.are_the_papers() {
                true => Units::within_precision(&data),
                false => Units::centred(&data),
            };
            Ok((
                units,
                Box::new(Schatten::new(
                    units.applied(data).into(),
                    choices,
                    stop(settings, units, 1e-2),
                )),
            ))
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
            let (units, lambda) =
                (Units::within_precision(&data), lambda_or_usual(&data, settings));
            let data = units.applied(data).into();
            Ok((
                units,
                Box::new(Convex::new(
                    data,
                    None,
                    Errors::Entries,
                    lambda,
                    stop(settings, units, 2e-4),
                )),
            ))
        },
    }
}

fn pca() -> RecoveryRow {
    let rank = Kind::number(Scale::Integer, 1.0, 200.0, None);
    Row {
        method: Method {
            name: "pca",
            short: "PCA",
            title: "Plain PCA",
            summary: "Keeps the largest singular values. It squares its errors, so large ones steer it.",
            formula: "‖D − L‖^{2}, rank L ≤ r",
            citation: "Eckart and Young, 1936",
            featured: true,
            parameters: stepping([Parameter::model(
                "rank",
                "r",
                rank,
                "How many singular values to keep.",
            )
            .starting_at(10.0)]),
            ..Method::default()
        },
        start: |data, settings| {
            let (units, rank) =
                (Units::plain(&data), settings.optional("rank").map(|rank| rank as usize));
            Ok((units, Box::new(Pca::new(units.applied(data), rank, stop(settings, units, 0.0)))))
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
            parameters: stepping([lambda(None, "The price of the errors.").starting_at(0.06)]),
            ..Method::default()
        },
        start: |data, settings| {
            let (units, lambda) =
                (Units::within_precision(&data), lambda_or_usual(&data, settings));
            Ok((
                units,
                Box::new(Pursuit::new(
                    units.applied(data).into(),
                    lambda,
                    stop(settings, units, 2e-4),
                )),
            ))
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
            ensure!(
                !data.iter().any(|entry| entry.is_nan()),
                "lrr takes no missing entries (NaN): fill them in first with schatten or rpca"
            );
            let (units, lambda) = (Units::plain(&data), settings.number("lambda"));
            Ok((
                units,
                Box::new(Lrr::new(&units.applied(data), lambda, stop(settings, units, 2e-4))),
            ))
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

/// Under a large offset the entries are not known to the usual tolerance, so it rises up to `loosest`.
fn stop(settings: &Settings, units: Units, loosest: f32) -> Stop {
    let rounding = 2.0 * f32::EPSILON * units.offset.abs() / units.scale;
    Stop {
        tolerance: settings.number("tolerance").max(rounding.min(loosest)),
        max_iterations: settings.count("maxIterations"),
    }
}

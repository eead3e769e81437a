//! The methods that minimise a norm of the residual, on the ADMM engine.

use super::{ClassifierRow, PALER};
use crate::classify::classifier::{Classifier, Question};
use crate::classify::parameters::{
    admm, algorithm_1_presets, lambda, rule, rule_from, spared, tuning_from,
};
use crate::classify::regression::{Fit, Regression};
use crate::classify::rule::{Norm, Reference};
use crate::method::{Method, Row, Settings};
use crate::solve::{Loss, Penalty, Problem};

const NUCLEAR_RULES: [&str; 2] = ["‖Y − A(x_{c})‖_{*}", "‖A(x) − A(x_{c})‖_{*}"];
const SIMPLER: &str = "The fainter and simpler what a person’s photos leave over, the lower the score: a plain block costs less than a face’s detail.";

pub fn msr() -> ClassifierRow {
    Row {
        method: Method {
            name: "msr",
            short: "MSR",
            title: "Matrix sparse representation",
            summary: "Mixes a few faces so that what is left over has low rank.",
            formula: "‖Y − A(x)‖_{*} + λ‖x‖_{1}",
            score: Some(NUCLEAR_RULES[0]),
            reading: Some(SIMPLER),
            citation: "Chen, Yang, Luo, Qian and Xu, 2015",
            featured: true,
            lowest_wins: true,
            parameters: admm([lambda(0.05), rule(Reference::Probe, NUCLEAR_RULES)], 2e-3),
            presets: algorithm_1_presets(),
            ..Method::default()
        },
        start: |question, settings| {
            nuclear(question, settings, 0, Penalty::Sparse(settings.number("lambda")))
        },
    }
}

pub fn tnmr() -> ClassifierRow {
    let rules = ["‖Y − A(x_{c})‖_{r}", "‖A(x) − A(x_{c})‖_{r}"];
    Row {
        method: Method {
            name: "tnmr",
            short: "TNMR",
            title: "Truncated nuclear norm regression",
            summary: "Lets the residual's few largest singular values go free, since the cover makes them.",
            formula: "‖Y − A(x)‖_{r} + λ/2 ‖x‖^{2}",
            score: Some(rules[1]),
            reading: Some(
                "The r strongest patterns cost nothing and are taken out; the fainter and simpler the rest, the lower the score.",
            ),
            citation: "Matrix Regression Based on Truncated Nuclear Norm and Application in Face Recognition",
            featured: true,
            lowest_wins: true,
            parameters: admm(
                [lambda(0.05), spared(), rule(Reference::Reconstruction, rules)],
                5e-3,
            ),
            ..Method::default()
        },
        start: |question, settings| {
            nuclear(
                question,
                settings,
                settings.count("r"),
                Penalty::Ridge(settings.number("lambda")),
            )
        },
    }
}

pub fn nmr() -> ClassifierRow {
    Row {
        method: Method {
            name: "nmr",
            short: "NMR",
            title: "Nuclear norm regression",
            summary: "Mixes all the faces so that what is left over has low rank.",
            formula: "‖Y − A(x)‖_{*} + λ/2 ‖x‖^{2}",
            score: Some(NUCLEAR_RULES[1]),
            reading: Some(SIMPLER),
            citation: "Yang, Luo, Qian, Tai, Zhang and Xu, 2017",
            lowest_wins: true,
            parameters: admm([lambda(0.05), rule(Reference::Reconstruction, NUCLEAR_RULES)], 2e-3),
            ..Method::default()
        },
        start: |question, settings| {
            nuclear(question, settings, 0, Penalty::Ridge(settings.number("lambda")))
        },
    }
}

pub fn src() -> ClassifierRow {
    let rules = ["‖Y − A(x_{c})‖_{2}", "‖A(x) − A(x_{c})‖_{2}"];
    Row {
        method: Method {
            name: "src",
            short: "SRC",
            title: "Sparse representation",
            summary: "Mixes a few faces so that few pixels are left wrong, wherever they lie.",
            formula: "‖Y − A(x)‖_{1} + λ‖x‖_{1}",
            score: Some(rules[1]),
            reading: Some(PALER),
            citation: "Wright, Yang, Ganesh, Sastry and Ma, 2009",
            featured: true,
            lowest_wins: true,
            parameters: admm([lambda(1.0), rule(Reference::Reconstruction, rules)], 5e-3),
            ..Method::default()
        },
        start: |question, settings| {
            let problem = Problem {
                loss: Loss::Absolute,
                penalty: Penalty::Sparse(settings.number("lambda")),
            };
            let fit = Fit::Admm(problem, tuning_from(settings));
            Regression::start(question, fit, rule_from(settings, Norm::Euclidean))
        },
    }
}

fn nuclear(
    question: &Question,
    settings: &Settings,
    spared: usize,
    penalty: Penalty,
) -> Box<dyn Classifier> {
    let fit = Fit::Admm(Problem { loss: Loss::Nuclear { spared }, penalty }, tuning_from(settings));
    Regression::start(question, fit, rule_from(settings, Norm::Nuclear { spared }))
}

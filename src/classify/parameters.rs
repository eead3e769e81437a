//! The parameters that classifiers share, each beside the code that reads it.

use super::check::{LEAD, MARGIN, Thresholds};
use super::rule::{Norm, Reference, Rule};
use crate::method::{Choice, Kind, Parameter, Preset, Scale, Settings, Value};
use crate::solve::{Linearised, Tuning};

pub fn lambda(default: f64) -> Parameter {
    let kind = Kind::number(Scale::Log, 1e-4, 100.0, default);
    Parameter::model("lambda", "λ", kind, "The price of using the gallery's faces.")
}

pub fn spared() -> Parameter {
    let kind = Kind::number(Scale::Integer, 0.0, 30.0, 3.0);
    Parameter::model("r", "r", kind, "How many of the largest singular values cost nothing.")
}

pub fn top() -> Parameter {
    let kind = Kind::number(Scale::Integer, 1.0, 1e6, 3.0);
    Parameter::model("top", "Top", kind, "How many scores to return.")
}

pub fn verify() -> Parameter {
    let kind = Kind::Flag { default: true };
    Parameter::model("verify", "Verify", kind, "Whether to run the check behind `confident`.")
}

/// The check's thresholds. A method that does not list them is held to their defaults.
pub fn thresholds() -> [Parameter; 2] {
    [
        Parameter::model(
            "lead",
            "Least lead",
            Kind::number(Scale::Linear, 0.0, 20.0, LEAD),
            "It can tell only if the winner gets this many times the votes of its look-alikes, on average.",
        ),
        Parameter::model(
            "margin",
            "Least margin",
            Kind::number(Scale::Linear, 0.0, 0.5, MARGIN),
            "It can tell only if the winner's best windows agree this much better than its look-alikes' do.",
        ),
    ]
}

pub fn thresholds_from(settings: &Settings) -> Thresholds {
    Thresholds {
        lead: settings.optional("lead").unwrap_or(LEAD as f32),
        margin: settings.optional("margin").unwrap_or(MARGIN as f32),
    }
}

/// `formulas` are those of the probe's rule and the reconstruction's.
pub fn rule(default: Reference, formulas: [&'static str; 2]) -> Parameter {
    let choices = vec![
        Choice { value: "probe", label: "Nearest to the probe", formula: Some(formulas[0]) },
        Choice {
            value: "reconstruction",
            label: "Nearest to the reconstruction",
            formula: Some(formulas[1]),
        },
    ];
    let default = choices[usize::from(default == Reference::Reconstruction)].value;
    let description = "What each person's part of the mix is measured against.";
    Parameter::model("rule", "Decision", Kind::Choice { choices, default }, description)
}

pub fn rule_from(settings: &Settings, norm: Norm) -> Rule {
    let reference =
        if settings.is("rule", "probe") { Reference::Probe } else { Reference::Reconstruction };
    Rule { reference, norm }
}

/// The model's parameters, then those of the ADMM engine.
pub fn admm(model: impl IntoIterator<Item = Parameter>, tolerance: f64) -> Vec<Parameter> {
    let steps = vec![
        Choice { value: "exact", label: "Exact", formula: None },
        Choice { value: "linearised", label: "Linearised", formula: None },
    ];
    let solver = [
        Parameter::solver(
            "step",
            "Step",
            Kind::Choice { choices: steps, default: "exact" },
            "Solve for the coefficients in each step, or take one gradient step towards them.",
        ),
        Parameter::solver(
            "mu",
            "μ",
            Kind::number(Scale::Log, 1e-6, 1e4, None),
            "How hard each step pulls reconstruction plus residual towards the probe.",
        )
        .starting_at(20.0),
        Parameter::solver(
            "tau",
            "τ",
            Kind::number(Scale::Log, 1e-5, 1.0, None),
            "The length of the gradient step. Too long a step diverges.",
        )
        .only_when("step", "linearised"),
        Parameter::solver(
            "rho",
            "ρ",
            Kind::number(Scale::Linear, 1.0, 1.5, 1.0),
            "The factor by which μ grows in each step.",
        )
        .only_when("step", "linearised"),
    ];
    let stop = Parameter::stopping(
        tolerance,
        "How far above the optimum to stop, as a share of the objective.",
        1000.0,
    );
    model.into_iter().chain(solver).chain(stop).collect()
}

pub fn tuning_from(settings: &Settings) -> Tuning {
    let linearised = || Linearised { tau: settings.optional("tau"), rho: settings.number("rho") };
    Tuning {
        mu: settings.optional("mu"),
        linearised: settings.is("step", "linearised").then(linearised),
        tolerance: settings.number("tolerance"),
        max_iterations: settings.count("maxIterations"),
    }
}

/// The algorithm as printed, then with one fault mended at a time.
pub fn algorithm_1_presets() -> Vec<Preset> {
    let preset = |name, title, description, numbers: &[(&'static str, f64)]| {
        let numbers = [("mu", 1e-6), ("rho", 1.1)].iter().chain(numbers);
        let numbers = numbers.map(|(name, number)| (*name, Value::from(*number)));
        let options = numbers.chain([("step", "linearised".into())]).collect();
        Preset { name, title, description, options }
    };
    vec![
        preset(
            "algorithm-1",
            "Algorithm 1 as printed",
            "At λ = 60 no face is worth its price: every coefficient stays zero, and nobody is named.",
            &[("lambda", 60.0), ("tau", 0.25)],
        ),
        preset(
            "algorithm-1-small-lambda",
            "Algorithm 1, smaller λ",
            "Once the coefficients move, τ = 0.25 is far too long a step, and they blow up.",
            &[("tau", 0.25)],
        ),
        preset(
            "algorithm-1-safe-step",
            "Algorithm 1, smaller λ and τ",
            "A safe step does not blow up, but the growing μ freezes it short of the optimum.",
            &[],
        ),
    ]
}

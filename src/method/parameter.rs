//! What can be set on a method, with ranges and defaults.

use std::fmt;

use serde::Serialize;

use crate::error::{Result, ensure};

/// A value given for a parameter.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// For a [`Kind::Number`].
    Number(f64),
    /// For a [`Kind::Choice`].
    Text(String),
    /// For a [`Kind::Flag`].
    Flag(bool),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::Flag(flag) => write!(f, "{flag}"),
        }
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
value_from!(f64 => Number, i32 => Number, &str => Text, bool => Flag);

/// One thing that can be set on a method. It applies only `when` that choice has that value. A number
/// with no `default` is derived from the data, and `start` is then a sensible value to try first.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Parameter {
    /// Its name among the options.
    pub name: &'static str,
    /// A short caption.
    pub symbol: &'static str,
    /// What it does, in a sentence.
    pub description: &'static str,
    /// Whether it changes the question, or only the way to the answer.
    pub group: Group,
    /// The choice that it depends on, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<Condition>,
    /// For a number with no default, a sensible value to try first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<f64>,
    /// The values that it takes.
    #[serde(flatten)]
    // Named outright, or the TypeScript would be an interface, which cannot extend a union.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Kind"))]
    pub kind: Kind,
}

/// What a parameter acts on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Group {
    /// The problem, or the decision.
    Model,
    /// The way to the answer.
    Solver,
}

/// Holds while the choice `name` has `value`.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[expect(missing_docs, reason = "the summary names both fields")]
pub struct Condition {
    pub name: &'static str,
    pub value: &'static str,
}

/// The values that a parameter takes.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Kind {
    /// A number in a range.
    Number {
        /// The least value.
        min: f64,
        /// The greatest value.
        max: f64,
        /// Absent where the solver derives it from the gallery.
        #[serde(skip_serializing_if = "Option::is_none")]
        default: Option<f64>,
        /// How a slider should run.
        scale: Scale,
    },
    /// One of a few names.
    Choice {
        /// The names, with captions.
        choices: Vec<Choice>,
        /// The name that holds unless another is given.
        default: &'static str,
    },
    /// True or false. Only options that all methods share are flags, so no row lists one.
    #[serde(skip)]
    Flag {
        /// What holds unless the other is given.
        default: bool,
    },
}

/// How a number's range is divided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    /// By equal differences.
    Linear,
    /// By equal ratios.
    Log,
    /// Into whole numbers, the only ones allowed.
    Integer,
}

/// One value of a choice.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Choice {
    /// Its name among the options.
    pub value: &'static str,
    /// A short caption.
    pub label: &'static str,
    /// What it computes, if a formula says it best.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub formula: Option<&'static str>,
}

impl Kind {
    pub(crate) fn number(
        scale: Scale,
        min: f64,
        max: f64,
        default: impl Into<Option<f64>>,
    ) -> Self {
        Self::Number { min, max, default: default.into(), scale }
    }
}

impl Parameter {
    pub(crate) fn model(
        name: &'static str,
        symbol: &'static str,
        kind: Kind,
        description: &'static str,
    ) -> Self {
        Self { name, symbol, description, group: Group::Model, when: None, start: None, kind }
    }

    pub(crate) fn solver(
        name: &'static str,
        symbol: &'static str,
        kind: Kind,
        description: &'static str,
    ) -> Self {
        Self { group: Group::Solver, ..Self::model(name, symbol, kind, description) }
    }

    /// `tolerance` and `maxIterations`, with their defaults.
    pub(crate) fn stopping(tolerance: f64, meaning: &'static str, most_steps: f64) -> [Self; 2] {
        let steps = Kind::number(Scale::Integer, 1.0, 20_000.0, most_steps);
        [
            Self::solver(
                "tolerance",
                "Tolerance",
                Kind::number(Scale::Log, 1e-9, 0.1, tolerance),
                meaning,
            ),
            Self::solver(
                "maxIterations",
                "Most steps",
                steps,
                "Stop after this many steps, converged or not.",
            ),
        ]
    }

    pub(crate) fn only_when(self, name: &'static str, value: &'static str) -> Self {
        Self { when: Some(Condition { name, value }), ..self }
    }

    pub(crate) fn starting_at(self, start: f64) -> Self {
        Self { start: Some(start), ..self }
    }

    pub(crate) fn default_value(&self) -> Option<Value> {
        match &self.kind {
            Kind::Number { default, .. } => default.map(Value::Number),
            Kind::Choice { default, .. } => Some((*default).into()),
            Kind::Flag { default } => Some((*default).into()),
        }
    }

    pub(crate) fn check(&self, value: &Value) -> Result<()> {
        let name = self.name;
        match &self.kind {
            Kind::Number { min, max, scale, .. } => {
                let is_whole = *scale == Scale::Integer;
                let fits = |number: &f64| {
                    (min..=max).contains(&number) && (!is_whole || number.fract() == 0.0)
                };
                let noun = if is_whole { "a whole number" } else { "a number" };
                ensure!(
                    matches!(value, Value::Number(number) if fits(number)),
                    "{name} must be {noun} from {min} to {max}, not {value}"
                );
            }
            Kind::Choice { choices, .. } => {
                let names: Vec<_> = choices.iter().map(|choice| choice.value).collect();
                ensure!(
                    matches!(value, Value::Text(text) if names.contains(&text.as_str())),
                    "{name} must be one of {}, not {value}",
                    names.join(", ")
                );
            }
            Kind::Flag { .. } => {
                ensure!(
                    matches!(value, Value::Flag(_)),
                    "{name} must be true or false, not {value}"
                );
            }
        }
        Ok(())
    }
}

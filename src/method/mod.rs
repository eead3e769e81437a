//! A method as data. Menus, sliders, validation and experiments all read these rows.

mod options;
mod parameter;

use std::collections::BTreeMap;

use serde::Serialize;

pub use options::Options;
pub(crate) use options::Settings;
pub use parameter::{Choice, Condition, Group, Kind, Parameter, Scale, Value};

/// What a method is called, what it solves, and what can be set on it.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Method {
    /// Its name among the options.
    pub name: &'static str,
    /// The usual abbreviation.
    pub short: &'static str,
    /// Its full name.
    pub title: &'static str,
    /// The idea, in a sentence.
    pub summary: &'static str,
    /// What it minimises. `_{…}` is a subscript and `^{…}` a superscript.
    pub formula: &'static str,
    /// What those of the formula's symbols mean that stand for neither a picture nor a parameter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbols: Option<&'static str>,
    /// A classifier's score for class `c`. The `formula` of the chosen `rule` takes its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<&'static str>,
    /// How to read the `measured` pictures of a classifier's explanation, in a sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<&'static str>,
    /// Where it was published.
    pub citation: &'static str,
    /// What a reader must know to compare it fairly with the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caveat: Option<&'static str>,
    /// Menus show featured methods and fold the others away.
    pub featured: bool,
    /// Whether the best score is the lowest, as a residual's norm is.
    pub lowest_wins: bool,
    /// What can be set.
    pub parameters: Vec<Parameter>,
    /// Named sets of values.
    pub presets: Vec<Preset>,
}

/// A named set of values for a method's parameters.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Preset {
    /// The value of the option `preset` that selects it.
    pub name: &'static str,
    /// A short caption.
    pub title: &'static str,
    /// What to expect of it.
    pub description: &'static str,
    /// The values that it sets.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number | string>"))]
    pub options: BTreeMap<&'static str, Value>,
}

/// A row of a method table: the description, and how to start the solver.
pub(crate) struct Row<Start> {
    pub method: Method,
    pub start: Start,
}

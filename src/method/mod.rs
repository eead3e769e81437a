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
    /// Where it was published.
    pub citation: &'static str,
    /// What a reader must know to compare it fairly with the others.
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
pub struct Preset {
    /// The value of the option `preset` that selects it.
    pub name: &'static str,
    /// A short caption.
    pub title: &'static str,
    /// What to expect of it.
    pub description: &'static str,
    /// The values that it sets.
    pub options: BTreeMap<&'static str, Value>,
}

/// A row of a method table: the description, and how to start the solver.
pub(crate) struct Row<Start> {
    pub method: Method,
    pub start: Start,
}

//! A caller's options, and checking them against a method table.

use std::collections::BTreeMap;

use super::{Condition, Method, Parameter, Row, Value};
use crate::error::{Error, Result, ensure};

/// A method's name and values for any of its parameters.
///
/// ```
/// let options = occlusion_lab::Options::method("msr").with("lambda", 0.1).with("top", 5);
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Options(BTreeMap<String, Value>);

impl Options {
    /// The named method, with its defaults.
    pub fn method(name: &str) -> Self {
        Self::default().with("method", name)
    }

    /// Sets a parameter, or `preset`. Names and ranges are checked when the options are used.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Finds the method's row, and checks the options against its parameters and the `shared` ones.
    pub(crate) fn resolve<'a, Start>(
        &self,
        table: &'a [Row<Start>],
        default: &str,
        shared: &[Parameter],
    ) -> Result<(&'a Row<Start>, Settings)> {
        let mut given = self.0.clone();
        let names = || list(table.iter().map(|row| row.method.name));
        let name = given.remove("method").unwrap_or_else(|| default.into());
        let row = (table.iter().find(|row| name == row.method.name.into()))
            .ok_or_else(|| Error::new(format!("unknown method {name}: choose from {}", names())))?;
        Ok((row, Settings::new(&row.method, shared, given)?))
    }
}

/// Checked values, with the defaults filled in.
#[derive(Debug)]
pub struct Settings(BTreeMap<&'static str, Value>);

impl Settings {
    fn new(
        method: &Method,
        shared: &[Parameter],
        mut given: BTreeMap<String, Value>,
    ) -> Result<Self> {
        let parameters = || method.parameters.iter().chain(shared);
        let defaults = parameters().filter_map(|p| Some((p.name, p.default_value()?)));
        let mut values: BTreeMap<_, _> = defaults.collect();

        if let Some(name) = given.remove("preset") {
            let preset = method.presets.iter().find(|preset| name == preset.name.into());
            let known = list(method.presets.iter().map(|preset| preset.name));
            let unknown =
                || Error::new(format!("unknown preset {name}: {} has {known}", method.name));
            values.extend(preset.ok_or_else(unknown)?.options.clone());
        }
        for (name, value) in &given {
            let parameter =
                parameters().find(|parameter| parameter.name == name).ok_or_else(|| {
                    let known = list(parameters().map(|parameter| parameter.name));
                    Error::new(format!("unknown option {name:?}: {} takes {known}", method.name))
                })?;
            parameter.check(value)?;
            values.insert(parameter.name, value.clone());
        }
        for parameter in parameters().filter(|parameter| given.contains_key(parameter.name)) {
            if let Some(Condition { name, value }) = parameter.when {
                ensure!(
                    values.get(name) == Some(&value.into()),
                    "{} applies only when {name} is {value:?}",
                    parameter.name
                );
            }
        }
        Ok(Self(values))
    }

    /// A number that has no default, if it was given.
    pub fn optional(&self, name: &str) -> Option<f32> {
        match self.0.get(name) {
            Some(Value::Number(number)) => Some(*number as f32),
            _ => None,
        }
    }

    pub fn number(&self, name: &str) -> f32 {
        self.optional(name).expect("a row reads only the numbers that it declares")
    }

    pub fn count(&self, name: &str) -> usize {
        self.number(name) as usize
    }

    pub fn flag(&self, name: &str) -> bool {
        self.0.get(name) == Some(&true.into())
    }

    pub fn is(&self, name: &str, choice: &str) -> bool {
        self.0.get(name) == Some(&choice.into())
    }
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

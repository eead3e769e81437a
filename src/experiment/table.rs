//! Results as rows and columns.

use std::fmt;

use serde::{Serialize, Serializer};

/// One entry of a [`Table`].
#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    /// Words.
    Text(String),
    /// A value, and how many decimals to show. NaN is left blank.
    Number(f64, usize),
    /// A value of any size, shown to two figures. NaN is left blank.
    Scientific(f64),
}

impl Cell {
    /// Its number, rounded as it is shown.
    pub fn shown(&self) -> Option<f64> {
        if let Self::Text(_) = self { None } else { self.to_string().parse().ok() }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Number(count as f64, 0)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Number(value, _) | Self::Scientific(value) if value.is_nan() => Ok(()),
            Self::Scientific(value) => write!(f, "{value:.1e}"),
            Self::Number(value, decimals) => write!(f, "{value:.decimals$}"),
        }
    }
}

/// A number goes as it is shown, and a blank as null.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => text.serialize(serializer),
            _ => self.shown().serialize(serializer),
        }
    }
}

/// Rows of cells under named columns.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ExperimentTable"))]
pub struct Table {
    /// The headings.
    pub columns: Vec<String>,
    /// Each as long as `columns`. In JavaScript, numbers are rounded as shown, and blanks are null.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(string | number | null)[][]"))]
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// A table with no rows yet.
    pub fn new(columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { columns: columns.into_iter().map(Into::into).collect(), rows: Vec::new() }
    }

    /// As CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe.
    pub fn csv(&self) -> String {
        let field = |cell: &Cell| match cell {
            Cell::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
                format!("'{text}")
            }
            _ => cell.to_string(),
        };
        let headings = self.columns.iter().map(|heading| heading.as_str().into()).collect();
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [&headings].into_iter().chain(&self.rows) {
            writer.write_record(row.iter().map(field)).expect("every row fills the columns");
        }
        let bytes = writer.into_inner().expect("writing to memory succeeds");
        String::from_utf8(bytes).expect("the fields are text")
    }
}

//! Arrays as MATLAB, NumPy and spreadsheets save them.

mod matlab;
mod matrix;
mod numpy;
mod spelling;
mod spreadsheet;

use crate::error::{Error, Result, ensure};
use crate::limits::MOST_MEGABYTES;
pub use matrix::read_matrix;
pub(crate) use spreadsheet::Spreadsheet;

const MOST_BYTES: u64 = MOST_MEGABYTES * 1_000_000;

/// A file of arrays, by its name's ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Mat,
    Npy,
    Npz,
}

pub(crate) struct Array {
    pub name: String,
    /// Without those of length 1.
    pub axes: Vec<Axis>,
    pub contents: Contents,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Axis {
    pub length: usize,
    /// How far apart its entries are stored.
    pub stride: usize,
}

pub(crate) enum Contents {
    /// By place in storage. They stay in their own type, which may be an eighth the size.
    Numbers(Box<dyn Fn(usize) -> f64 + Send + Sync>),
    Texts(Vec<String>),
    /// What it is, and how to save it instead.
    Unreadable(&'static str),
}

impl Format {
    pub fn of(path: &str) -> Option<Self> {
        match path.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "mat" => Some(Self::Mat),
            "npy" => Some(Self::Npy),
            "npz" => Some(Self::Npz),
            _ => None,
        }
    }

    pub fn read(self, bytes: &[u8]) -> Result<Vec<Array>> {
        check_bytes(bytes.len() as u64)?;
        match self {
            Self::Mat => matlab::read(bytes),
            Self::Npy => Ok(vec![numpy::read_one("the array", bytes, bytes.len() as u64)?]),
            Self::Npz => numpy::read(bytes),
        }
    }
}

impl Array {
    fn new(name: &str, lengths: &[usize], is_column_major: bool, contents: Contents) -> Self {
        let axis = |(at, &length): (usize, &usize)| {
            let faster = if is_column_major { &lengths[..at] } else { &lengths[at + 1..] };
            Axis { length, stride: faster.iter().fold(1, |all, one| one.saturating_mul(all)) }
        };
        let axes = lengths.iter().enumerate().map(axis).filter(|axis| axis.length != 1).collect();
        Self { name: name.to_owned(), axes, contents }
    }

    fn unreadable(name: &str, what: &'static str) -> Self {
        Self::new(name, &[], false, Contents::Unreadable(what))
    }

    pub fn len(&self) -> usize {
        self.axes.iter().map(|axis| axis.length).product()
    }

    pub fn numbers(&self) -> Option<&(dyn Fn(usize) -> f64 + Send + Sync)> {
        if let Contents::Numbers(numbers) = &self.contents { Some(numbers) } else { None }
    }
}

fn numbers<T: Copy + Send + Sync + 'static>(values: Vec<T>, widen: fn(T) -> f64) -> Contents {
    Contents::Numbers(Box::new(move |at| widen(values[at])))
}

/// Names and sizes, for a message.
pub(crate) fn listed<'a>(arrays: impl IntoIterator<Item = &'a Array>) -> String {
    const MOST_LISTED: usize = 12;
    let describe = |Array { name, axes, contents }: &Array| {
        let lengths: Vec<_> = axes.iter().map(|axis| axis.length.to_string()).collect();
        match contents {
            Contents::Unreadable(what) => format!("{name} ({what})"),
            _ if axes.is_empty() => name.clone(),
            _ => format!("{name} ({})", lengths.join(" × ")),
        }
    };
    let all: Vec<_> = arrays.into_iter().take(MOST_LISTED).map(describe).collect();
    if all.is_empty() { "nothing".into() } else { all.join(", ") }
}

fn check_bytes(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MOST_BYTES,
        "it holds more than the limit of {MOST_MEGABYTES} MB; save less, or a smaller number type"
    );
    Ok(())
}

fn damaged<Cause>(_: Cause) -> Error {
    Error::new("it is damaged, incomplete or not what its name says; save or copy it again")
}

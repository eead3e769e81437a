//! The norms that the losses are made of.

use serde::Serialize;

use super::singular_values;
use crate::error::Result;
use crate::picture::Picture;

/// Three measures of a matrix's size.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Norms {
    /// The sum of the entries' magnitudes.
    pub l1: f64,
    /// The root of the sum of the entries' squares: the Frobenius norm.
    pub l2: f64,
    /// The sum of the singular values.
    pub nuclear: f64,
}

/// The ℓ1, ℓ2 and nuclear norms of a matrix.
pub fn norms(matrix: &Picture) -> Result<Norms> {
    let entries = || matrix.data().iter().map(|entry| f64::from(*entry));
    Ok(Norms {
        l1: entries().map(f64::abs).sum(),
        l2: entries().map(|entry| entry * entry).sum::<f64>().sqrt(),
        nuclear: singular_values(matrix)?.into_iter().fold(0.0, |sum, one| sum + f64::from(one)),
    })
}

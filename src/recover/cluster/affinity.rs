//! Ties between columns, from the `Z` that writes them in terms of each other.

use serde::Deserialize;

use super::spectral::with_unit_rows;
use crate::linalg::{Matrix, MatrixRef, Svd, with_columns_scaled};

/// How `Z` becomes a symmetric matrix of ties.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Affinity {
    /// After Liu et al.: for `Z = UΣVᵀ`, the fourth power of the cosines between rows of `U√Σ`.
    #[default]
    Sharp,
    /// `|Z| + |Z|ᵀ`
    Plain,
}

impl Affinity {
    /// Scaled so that the strongest tie is 1.
    pub(super) fn of(self, z: &Svd) -> Matrix {
        let sizes = z.product().abs();
        let ties = match self {
            Self::Plain => &sizes + sizes.transpose(),
            Self::Sharp => {
                let Svd { left, values, .. } = z.first(z.rank_above(1e-2 * sizes.max()));
                let roots: Vec<f32> = values.iter().map(|value| value.sqrt()).collect();
                let rows = with_unit_rows(with_columns_scaled(left, &roots));
                MatrixRef::of(&rows).times(MatrixRef::of(&rows).t()).map(|cosine| cosine.powi(4))
            }
        };
        let strongest = ties.amax().max(f32::MIN_POSITIVE);
        ties / strongest
    }
}

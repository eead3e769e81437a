//! Splitting a matrix `D` into a low-rank part `L` and sparse errors `S`.

mod basis;
mod cluster;
mod convex;
mod decomposition;
mod lrr;
mod matrices;
mod norms;
mod pca;
mod pursuit;
mod recovery;
mod schatten;
mod table;
mod units;

#[cfg(target_arch = "wasm32")]
pub(crate) use cluster::check_columns;
pub use cluster::{Affinity, ClusterOptions, Clustered, Clustering, cluster, matched_accuracy};
#[cfg(target_arch = "wasm32")]
pub(crate) use matrices::stack_each;
pub use matrices::{relative_error, stack, unstack};
pub use norms::{Norms, norms};
pub use recovery::{Recovered, Recovery};

use crate::error::Result;
use crate::linalg::Svd;
use crate::method::{Method, Options};
use crate::picture::Picture;
use crate::solve::Iterate;

/// Every recovery method, with its parameters.
pub fn recovery_methods() -> Vec<&'static Method> {
    table::TABLE.iter().map(|row| &row.method).collect()
}

/// Fails as [`Recovery::new`] would, before there is a matrix.
pub(crate) fn check_options(options: &Options) -> Result<()> {
    options.resolve(&table::TABLE, table::DEFAULT_METHOD, &[]).map(drop)
}

/// Splits a matrix, in which NaN marks a missing entry. [`Recovery`] does the same step by step.
pub fn recover(matrix: &Picture, options: &Options) -> Result<Recovered> {
    let mut recovery = Recovery::new(matrix, options)?;
    recovery.run();
    Ok(recovery.result())
}

/// The nearest matrix of at most this rank. Its values are neither rounded nor clipped.
pub fn cut_to_rank(matrix: &Picture, rank: usize) -> Result<Picture> {
    let (data, scale) = recovery::scaled(matrix)?;
    Ok(recovery::picture(&Svd::above(&data, 0.0, 0).first(rank).product(), scale, 0.0))
}

/// The singular values that are not mere rounding, largest first.
pub fn singular_values(matrix: &Picture) -> Result<Vec<f32>> {
    let (data, scale) = recovery::scaled(matrix)?;
    Ok(Svd::above(&data, 0.0, 0).values.into_iter().map(|value| value * scale).collect())
}

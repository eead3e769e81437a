//! Normalised spectral clustering, after Ng, Jordan and Weiss.

use super::kmeans;
use crate::linalg::{Eigen, Matrix};

/// Each column's group, numbered in the order of first appearance.
pub fn groups(ties: &Matrix, clusters: usize, seed: u32) -> Vec<usize> {
    let count = ties.ncols();
    if ties.amax() == 0.0 {
        return vec![0; count];
    }
    let weights: Vec<f32> =
        ties.column_iter().map(|column| column.sum().max(1e-12).sqrt().recip()).collect();
    // Adding I moves the eigenvalues to between 0 and 2, as `Eigen` needs.
    let shifted = Matrix::from_fn(count, count, |row, column| {
        ties[(row, column)] * weights[row] * weights[column] + f32::from(row == column)
    });
    let leading = Eigen::above(&shifted, f32::MAX, clusters).vectors(clusters);
    renumbered(kmeans::groups(&with_unit_rows(leading).transpose(), clusters, seed))
}

pub fn with_unit_rows(mut matrix: Matrix) -> Matrix {
    for mut row in matrix.row_iter_mut() {
        row /= row.norm().max(1e-12);
    }
    matrix
}

/// Equal items get equal numbers, from 0 in the order of first appearance.
pub fn renumbered<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<usize> {
    let mut numbers = std::collections::BTreeMap::new();
    let number = |item| {
        let next = numbers.len();
        *numbers.entry(item).or_insert(next)
    };
    items.into_iter().map(number).collect()
}

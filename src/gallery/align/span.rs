//! The looks of one person, as a few pictures to be mixed.

use super::evenly;
use super::grid::Grid;
use crate::gallery::{Class, Gallery};
use crate::linalg::orthogonal::orthonormalise;
use crate::linalg::vector::{add_scaled, dot, unit, zip_map};

const MOST_PICTURES: usize = 32;
/// Nine directions hold nearly all that lighting does to a face.
const MOST_DIRECTIONS: usize = 9;

/// Pictures that are orthonormal under the grid's window.
pub struct Span(pub Vec<Vec<f32>>);

impl Span {
    pub fn of(gallery: &Gallery, class: &Class, grid: &Grid) -> Self {
        let features = evenly(class.atoms.len(), MOST_PICTURES)
            .map(|at| {
                gallery.picture(class.atoms[at]).stretched(grid.shape.width, grid.shape.height)
            })
            .map(|picture| grid.features(&unit(picture.data()).0));
        Self::of_features(features, grid)
    }

    pub fn of_features(features: impl Iterator<Item = Vec<f32>>, grid: &Grid) -> Self {
        let roots: Vec<f32> = grid.window.iter().map(|share| share.sqrt()).collect();
        let pictures: Vec<Vec<f32>> =
            features.map(|values| zip_map(&values, &roots, |value, root| value * root)).collect();
        let some = evenly(pictures.len(), MOST_DIRECTIONS).map(|at| pictures[at].clone());
        let mut directions = orthonormal(some);
        if pictures.len() > MOST_DIRECTIONS {
            // Subspace iteration turns them towards the principal directions.
            for _ in 0..2 {
                directions = orthonormal(directions.iter().map(|old| echo(old, &pictures)));
            }
        }
        let plain = |direction: &Vec<f32>| zip_map(direction, &roots, |value, root| value / root);
        Self(directions.iter().map(plain).collect())
    }

    /// The share of a standardised and windowed picture's variance that no mix explains.
    pub fn unexplained(&self, seen: &[f32]) -> f32 {
        1.0 - self.0.iter().map(|direction| dot(direction, seen).powi(2)).sum::<f32>()
    }
}

/// `AAᵀ direction`, where `A` holds the pictures.
fn echo(direction: &[f32], pictures: &[Vec<f32>]) -> Vec<f32> {
    let mut sum = vec![0.0; direction.len()];
    pictures.iter().for_each(|picture| add_scaled(&mut sum, dot(picture, direction), picture));
    sum
}

/// Leaves out those that add nothing to the ones before.
pub fn orthonormal(vectors: impl Iterator<Item = Vec<f32>>) -> Vec<Vec<f32>> {
    let mut basis: Vec<Vec<f32>> = Vec::new();
    for mut vector in vectors {
        if orthonormalise(&mut vector, &basis) > 1e-3 {
            basis.push(vector);
        }
    }
    basis
}

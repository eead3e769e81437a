//! The looks of one person, as a few pictures to be mixed.

use super::evenly;
use super::grid::Grid;
use crate::gallery::{Class, Gallery};
use crate::linalg::vector::{add_scaled, dot, unit};

const MOST_PICTURES: usize = 32;
/// Nine directions hold nearly all that lighting does to a face.
const MOST_DIRECTIONS: usize = 9;

/// Orthogonal pictures with a mean square of 1, the most telling first.
pub struct Span(pub Vec<Vec<f32>>);

impl Span {
    pub fn of(gallery: &Gallery, class: &Class, grid: &Grid) -> Self {
        let pictures: Vec<Vec<f32>> = evenly(class.atoms.len(), MOST_PICTURES)
            .map(|at| grid.values_of(&gallery.picture(class.atoms[at])))
            .collect();
        let some = evenly(pictures.len(), MOST_DIRECTIONS).map(|at| pictures[at].clone());
        let mut directions = orthonormal(some);
        if pictures.len() > MOST_DIRECTIONS {
            // Subspace iteration turns them towards the principal directions.
            for _ in 0..2 {
                directions = orthonormal(directions.iter().map(|old| echo(old, &pictures)));
            }
        }
        let gain = (grid.shape.area() as f32).sqrt();
        directions.iter_mut().flatten().for_each(|value| *value *= gain);
        Self(directions)
    }
}

/// `AAᵀ direction`, where `A` holds the pictures.
fn echo(direction: &[f32], pictures: &[Vec<f32>]) -> Vec<f32> {
    let mut sum = vec![0.0; direction.len()];
    pictures.iter().for_each(|picture| add_scaled(&mut sum, dot(picture, direction), picture));
    sum
}

/// Leaves out those that add nothing to the ones before.
fn orthonormal(vectors: impl Iterator<Item = Vec<f32>>) -> Vec<Vec<f32>> {
    let mut basis: Vec<Vec<f32>> = Vec::new();
    for vector in vectors {
        let (mut rest, _) = unit(&vector);
        for earlier in &basis {
            let along = dot(&rest, earlier);
            add_scaled(&mut rest, -along, earlier);
        }
        let (direction, length) = unit(&rest);
        if length > 1e-3 {
            basis.push(direction);
        }
    }
    basis
}

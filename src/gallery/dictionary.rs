//! A gallery's pictures as the unit-norm atoms `Aᵢ` of the map `A(x) = Σ xᵢAᵢ`.

use std::sync::OnceLock;

use super::gram::Gram;
use crate::error::Result;
use crate::limits::ensure_room;
use crate::linalg::vector::{add_scaled, dot, max_abs, unit, wide_norm};
use crate::linalg::{ByteMatrix, Shape};

/// Each atom is a weighted sum of rows of bytes. Whole grey levels need one row, which holds them
/// exactly. Other values take more, to about 16 bits, so that one fast kernel serves both.
pub struct Dictionary {
    shape: Shape,
    bytes: ByteMatrix,
    /// The grey levels that one unit in each row stands for.
    levels: Vec<f64>,
    /// The same, over the picture's norm.
    weights: Vec<f32>,
    /// Atom `i` owns the rows from `starts[i]` up to `starts[i + 1]`.
    starts: Vec<usize>,
    pub(super) gram: Gram,
    top_eigenvalue: OnceLock<f32>,
}

impl Dictionary {
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            bytes: ByteMatrix::new(shape.area()),
            levels: Vec::new(),
            weights: Vec::new(),
            starts: vec![0],
            gram: Gram::default(),
            top_eigenvalue: OnceLock::new(),
        }
    }

    /// Makes room for so many rows at once, since growing by doubling can take three times as much.
    pub fn reserve(&mut self, rows: usize) -> Result<()> {
        ensure_room(rows as u64 * self.shape.area().next_multiple_of(16) as u64)?;
        self.bytes.reserve(rows);
        Ok(())
    }

    pub fn push(&mut self, pixels: &[f32]) {
        let norm = wide_norm(pixels);
        let mut push_row = |level: f64, bytes: &mut dyn Iterator<Item = u8>| {
            self.bytes.push_row(bytes);
            self.levels.push(level);
            self.weights.push(if norm > 0.0 { (level / norm) as f32 } else { 0.0 });
        };
        if pixels.iter().all(|pixel| f32::from(*pixel as u8) == *pixel) {
            push_row(1.0, &mut pixels.iter().map(|pixel| *pixel as u8));
        } else {
            let least = f64::from(pixels.iter().copied().fold(0.0, f32::min));
            let step = (f64::from(max_abs(pixels)) - least) / f64::from(u16::MAX);
            let words =
                pixels.iter().map(|pixel| ((f64::from(*pixel) - least) / step).round() as u16);
            push_row(step * 256.0, &mut words.clone().map(|word| (word >> 8) as u8));
            push_row(step, &mut words.map(|word| word as u8));
            if least < 0.0 {
                push_row(least / 255.0, &mut pixels.iter().map(|_| 255));
            }
        }
        self.starts.push(self.levels.len());
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The picture that an atom was made from.
    pub fn pixels(&self, atom: usize) -> Vec<f32> {
        self.sum_of_rows(atom, |row| self.levels[row] as f32)
    }

    /// The same at unit norm.
    pub fn atom(&self, atom: usize) -> Vec<f32> {
        self.sum_of_rows(atom, |row| self.weights[row])
    }

    fn sum_of_rows(&self, atom: usize, weight: impl Fn(usize) -> f32) -> Vec<f32> {
        let mut pixels = vec![0.0; self.shape.area()];
        self.rows_of(atom)
            .for_each(|row| add_scaled(&mut pixels, weight(row), &self.bytes.row(row)));
        pixels
    }

    /// `Aᵀ picture`: its dot product with each atom.
    pub fn correlate(&self, picture: &[f32]) -> Vec<f32> {
        let rows: Vec<usize> = (0..self.levels.len()).collect();
        self.by_atom(0..self.len(), &self.bytes.dot_rows(&rows, picture))
    }

    /// What each row of bytes weighs in `A(x)`.
    pub(super) fn row_weights(&self, x: &[f32]) -> Vec<f32> {
        self.weighted_rows(x.iter().copied().enumerate()).1
    }

    pub(super) fn add_rows(&self, weights: &[f32], sum: &mut [f32]) {
        self.bytes.add_rows(&Vec::from_iter(0..weights.len()), weights, sum);
    }

    /// `A(x)` for the `x` that has these atoms' coefficients and zero elsewhere.
    pub fn combine(&self, terms: impl IntoIterator<Item = (usize, f32)>) -> Vec<f32> {
        let (rows, weights) = self.weighted_rows(terms);
        let mut sum = vec![0.0; self.shape.area()];
        self.bytes.add_rows(&rows, &weights, &mut sum);
        sum
    }

    /// For each of a handful of `others`, its dot products with the atoms.
    pub(super) fn products(&self, atoms: &[usize], others: &[usize]) -> Vec<Vec<f32>> {
        let rows = |atoms: &[usize]| Vec::from_iter(atoms.iter().flat_map(|at| self.rows_of(*at)));
        let mut by_row = self.bytes.dot_rows_with(&rows(atoms), &rows(others)).into_iter();
        let of_other = |other: &usize| {
            let mut sums = vec![0.0; atoms.len()];
            for (row, products) in self.rows_of(*other).zip(&mut by_row) {
                add_scaled(
                    &mut sums,
                    self.weights[row],
                    &self.by_atom(atoms.iter().copied(), &products),
                );
            }
            sums
        };
        others.iter().map(of_other).collect()
    }

    /// The largest eigenvalue of `AᵀA`, by power iteration.
    pub fn top_eigenvalue(&self) -> f32 {
        *self.top_eigenvalue.get_or_init(|| {
            let mut image: Vec<f32> = (0..self.len()).map(|at| 2.0 + (at as f32).sin()).collect();
            let mut value = 0.0;
            for _ in 0..30 {
                let (direction, _) = unit(&image);
                image = self.correlate(&self.combine(direction.iter().copied().enumerate()));
                value = dot(&direction, &image);
            }
            value.max(1.0)
        })
    }

    /// Weighs and adds up the products of these atoms' rows.
    fn by_atom(&self, atoms: impl Iterator<Item = usize>, products: &[f32]) -> Vec<f32> {
        let mut products = products.iter();
        let of_atom = |atom| {
            self.rows_of(atom)
                .zip(&mut products)
                .map(|(row, product)| product * self.weights[row])
                .sum()
        };
        atoms.map(of_atom).collect()
    }

    fn weighted_rows(
        &self,
        terms: impl IntoIterator<Item = (usize, f32)>,
    ) -> (Vec<usize>, Vec<f32>) {
        let rows = |(atom, x)| self.rows_of(atom).map(move |row| (row, x * self.weights[row]));
        terms.into_iter().flat_map(rows).unzip()
    }

    fn rows_of(&self, atom: usize) -> std::ops::Range<usize> {
        self.starts[atom]..self.starts[atom + 1]
    }
}

//! The Gram matrix of the atoms' smaller side, `AᵀA` or `AAᵀ`, and its factors. Each is made a
//! slice at a time, since a large gallery's take seconds.

use std::sync::{Arc, RwLock};

use super::Dictionary;
use super::cache::Cache;
use crate::linalg::vector::add_scaled;
use crate::linalg::{Cholesky, Matrix, MatrixRef};

const FACTOR_CACHE_BYTES: usize = 256 << 20;
/// As many rows as stay in the processor's cache together.
const SLICE: usize = 16;
/// The atoms that are added to `AAᵀ` at a time.
const BATCH: usize = 128;
const UNPOISONED: &str = "nothing panics while it holds the lock";

#[derive(Default)]
pub(super) struct Gram {
    /// The whole square of `AᵀA`, for as many atoms as are known.
    by_atom: RwLock<Vec<Vec<f32>>>,
    /// The lower triangle of `AAᵀ`, for so many atoms.
    by_pixel: RwLock<(usize, Matrix)>,
    factors: Cache<u32, RwLock<Cholesky>>,
}

impl Dictionary {
    /// Whether so many atoms outnumber the pixels, which makes `AAᵀ` the smaller Gram matrix.
    pub fn is_overcomplete(&self, atoms: usize) -> bool {
        atoms > self.shape().area()
    }

    /// Replaces `b` with the solution of `(G + shift · I) x = b`, for the smaller Gram matrix `G`.
    pub fn solve_shifted(&self, shift: f32, values: &mut [f32]) {
        let factor = self.factor(shift);
        while self.extend(&factor, shift) < 1.0 {}
        factor.read().expect(UNPOISONED).solve(values);
    }

    /// Does a slice of the work that [`Self::solve_shifted`] keeps, and returns the share done.
    pub fn prepare_factor(&self, shift: f32) -> f32 {
        self.extend(&self.factor(shift), shift)
    }

    /// The factor for some of the atoms alone, on their smaller side.
    pub fn factor_of(&self, atoms: &[usize], shift: f32) -> Cholesky {
        if self.is_overcomplete(atoms.len()) {
            let mut sum = Matrix::default();
            atoms.chunks(BATCH).for_each(|batch| self.add_outer_products(batch, &mut sum));
            return Cholesky::new(&lower_rows(&sum, 0..sum.nrows()), shift);
        }
        let slices = (0..atoms.len()).step_by(SLICE);
        Cholesky::new(
            &Vec::from_iter(slices.flat_map(|first| self.gram_slice(atoms, first))),
            shift,
        )
    }

    /// `AᵀA x`, for the `x` that has these atoms' coefficients and zero elsewhere.
    pub fn gram_times(&self, terms: &[(usize, f32)]) -> Vec<f32> {
        if self.is_overcomplete(self.len()) {
            return self.correlate(&self.combine(terms.iter().copied()));
        }
        while self.prepare_gram() < 1.0 {}
        let (rows, mut sum) = (self.gram.by_atom.read().expect(UNPOISONED), vec![0.0; self.len()]);
        terms.iter().for_each(|(atom, x)| add_scaled(&mut sum, *x, &rows[*atom]));
        sum
    }

    /// For each of `others`, its entries of `AᵀA` with these atoms.
    pub fn gram_entries(&self, atoms: &[usize], others: &[usize]) -> Vec<Vec<f32>> {
        if self.is_overcomplete(self.len()) {
            return self.products(atoms, others);
        }
        while self.prepare_gram() < 1.0 {}
        let rows = self.gram.by_atom.read().expect(UNPOISONED);
        others.iter().map(|other| atoms.iter().map(|atom| rows[*other][*atom]).collect()).collect()
    }

    /// Does a slice of the work that those two keep, and returns the share done.
    pub fn prepare_gram(&self) -> f32 {
        let known = self.gram.by_atom.read().expect(UNPOISONED).len();
        if known == self.len() || self.is_overcomplete(self.len()) {
            1.0
        } else {
            self.extend_by_atom(known)
        }
    }

    fn side(&self) -> usize {
        self.len().min(self.shape().area())
    }

    fn factor(&self, shift: f32) -> Arc<RwLock<Cholesky>> {
        let room = (FACTOR_CACHE_BYTES / (2 * self.side().pow(2))).clamp(2, 16);
        self.gram.factors.get(shift.to_bits(), room, Arc::default)
    }

    fn extend(&self, factor: &RwLock<Cholesky>, shift: f32) -> f32 {
        if factor.read().expect(UNPOISONED).rows() >= self.side() {
            return 1.0;
        }
        let mut factor = factor.write().expect(UNPOISONED);
        let first = factor.rows().min(self.side());
        let slice = first..self.side().min(first + SLICE);
        if !self.is_overcomplete(self.len()) {
            let share = self.extend_by_atom(first);
            factor.extend(&self.gram.by_atom.read().expect(UNPOISONED)[slice], shift);
            return share;
        }
        let (known, sum) = &mut *self.gram.by_pixel.write().expect(UNPOISONED);
        if *known < self.len() {
            let batch = Vec::from_iter((*known..self.len()).take(BATCH));
            self.add_outer_products(&batch, sum);
            *known += batch.len();
            return 0.75 * *known as f32 / self.len() as f32;
        }
        factor.extend(&lower_rows(sum, slice.clone()), shift);
        0.75 + 0.25 * (slice.end as f32 / self.side() as f32).powi(2)
    }

    fn add_outer_products(&self, atoms: &[usize], sum: &mut Matrix) {
        let area = self.shape().area();
        if sum.is_empty() {
            *sum = Matrix::zeros(area, area);
        }
        let columns = Vec::from_iter(atoms.iter().flat_map(|atom| self.atom(*atom)));
        MatrixRef::new(&columns, area, atoms.len()).add_gram(sum);
    }

    /// Makes sure of the slice that starts at `first`, and returns the share that ends with it.
    fn extend_by_atom(&self, first: usize) -> f32 {
        let end = self.len().min(first + SLICE);
        let mut rows = self.gram.by_atom.write().expect(UNPOISONED);
        if rows.len() < end {
            let slice = self.gram_slice(&Vec::from_iter(0..end), first);
            for (atom, row) in rows.iter_mut().enumerate() {
                row.extend(slice.iter().map(|later| later[atom]));
            }
            for mut row in slice {
                row.reserve_exact(self.len() - row.len());
                rows.push(row);
            }
        }
        (end as f32 / self.len() as f32).powi(2)
    }

    /// The products of a slice of these atoms with all of them up to its end.
    fn gram_slice(&self, atoms: &[usize], first: usize) -> Vec<Vec<f32>> {
        let atoms = &atoms[..atoms.len().min(first + SLICE)];
        self.products(atoms, &atoms[first..])
    }
}

fn lower_rows(matrix: &Matrix, rows: std::ops::Range<usize>) -> Vec<Vec<f32>> {
    rows.map(|row| (0..=row).map(|column| matrix[(row, column)]).collect()).collect()
}

//! `AᵀA` and its factors. Each is made a slice at a time, since a large gallery's take seconds.

use std::sync::{Arc, RwLock};

use super::Dictionary;
use super::cache::Cache;
use crate::linalg::Cholesky;

const FACTOR_CACHE_BYTES: usize = 256 << 20;
/// As many rows as stay in the processor's cache together.
const SLICE: usize = 16;
const UNPOISONED: &str = "nothing panics while it holds the lock";

#[derive(Default)]
pub(super) struct Gram {
    /// The lower triangle, as far as it is known.
    rows: RwLock<Vec<Vec<f32>>>,
    factors: Cache<u32, RwLock<Cholesky>>,
}

impl Dictionary {
    /// Replaces `b` with the solution of `(AᵀA + shift · I) x = b`.
    pub fn solve_shifted(&self, shift: f32, values: &mut [f32]) {
        let factor = self.factor(shift);
        while self.extend(&factor, shift) < 1.0 {}
        factor.read().expect(UNPOISONED).solve(values);
    }

    /// Does a slice of the work that [`Self::solve_shifted`] keeps, and returns the share done.
    pub fn prepare(&self, shift: f32) -> f32 {
        self.extend(&self.factor(shift), shift)
    }

    /// The factor for some of the atoms alone.
    pub fn factor_of(&self, atoms: &[usize], shift: f32) -> Cholesky {
        let slices = (0..atoms.len()).step_by(SLICE);
        Cholesky::new(
            &Vec::from_iter(slices.flat_map(|first| self.gram_slice(atoms, first))),
            shift,
        )
    }

    fn factor(&self, shift: f32) -> Arc<RwLock<Cholesky>> {
        let room = (FACTOR_CACHE_BYTES / (2 * self.len().pow(2))).clamp(2, 16);
        self.gram.factors.get(shift.to_bits(), room, Arc::default)
    }

    fn extend(&self, factor: &RwLock<Cholesky>, shift: f32) -> f32 {
        if factor.read().expect(UNPOISONED).rows() >= self.len() {
            return 1.0;
        }
        let mut factor = factor.write().expect(UNPOISONED);
        let mut rows = self.gram.rows.write().expect(UNPOISONED);
        let first = factor.rows().min(self.len());
        let end = self.len().min(first + SLICE);
        if rows.len() < end {
            rows.extend(self.gram_slice(&Vec::from_iter(0..end), first));
        }
        factor.extend(&rows[first..end], shift);
        (end as f32 / self.len() as f32).powi(2)
    }

    /// A slice of the lower triangle of these atoms' products.
    fn gram_slice(&self, atoms: &[usize], first: usize) -> Vec<Vec<f32>> {
        let atoms = &atoms[..atoms.len().min(first + SLICE)];
        let mut rows = self.products(atoms, &atoms[first..]);
        rows.iter_mut().zip(first + 1..).for_each(|(row, length)| row.truncate(length));
        rows
    }
}

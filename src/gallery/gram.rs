//! `AᵀA` and its factors. Each is made a slice at a time, since a large gallery's take seconds.

use std::sync::{Arc, RwLock, RwLockReadGuard};

use super::Dictionary;
use super::cache::Cache;
use crate::linalg::Cholesky;

const FACTOR_CACHE_BYTES: usize = 256 << 20;
/// As many rows as stay in the processor's cache together.
const SLICE: usize = 16;
const UNPOISONED: &str = "nothing panics while it holds the lock";

#[derive(Default)]
pub(super) struct Gram {
    /// The whole square, for as many atoms as are known.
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

    /// `AᵀA`, row by row.
    pub fn gram(&self) -> RwLockReadGuard<'_, Vec<Vec<f32>>> {
        while self.prepare_gram() < 1.0 {}
        self.gram.rows.read().expect(UNPOISONED)
    }

    /// Does a slice of the work that [`Self::gram`] keeps, and returns the share done.
    pub fn prepare_gram(&self) -> f32 {
        let known = self.gram.rows.read().expect(UNPOISONED).len();
        if known < self.len() { self.extend_gram(known) } else { 1.0 }
    }

    /// The same for [`Self::solve_shifted`].
    pub fn prepare_factor(&self, shift: f32) -> f32 {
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
        let first = factor.rows().min(self.len());
        let share = self.extend_gram(first);
        let rows = self.gram.rows.read().expect(UNPOISONED);
        factor.extend(&rows[first..self.len().min(first + SLICE)], shift);
        share
    }

    /// Makes sure of the slice that starts at `first`, and returns the share that ends with it.
    fn extend_gram(&self, first: usize) -> f32 {
        let end = self.len().min(first + SLICE);
        let mut rows = self.gram.rows.write().expect(UNPOISONED);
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

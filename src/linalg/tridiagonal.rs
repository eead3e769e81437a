//! Eigenpairs of a symmetric tridiagonal matrix whose eigenvalues lie between 0 and 1.
//!
//! Bisection finds values and inverse iteration finds vectors (Golub and Van Loan, *Matrix
//! Computations*, section 8.4). Both treat each eigenvalue alone, so unwanted ones cost nothing
//! and each SIMD lane can take one of its own.

use std::array::from_fn;

use bytemuck::cast;
use rand::{RngExt, SeedableRng};
use wide::{f32x4, f32x16, i32x16};

use super::orthogonal::orthonormalise;

const LANES: usize = 16;
/// Bisection settles this many bits of a float: the mantissa, and 64 octaves down from 2.
const BITS: u32 = 29;
const LEAST_BITS: i32 = 2f32.to_bits() as i32 - (1 << BITS);
/// Vectors with values this close can come out of one solve nearly parallel.
const CLUSTER: f32 = 1e-5;
/// How far above a value to aim, in units of its last place. From beyond a cluster's width, all of
/// its directions are magnified alike, and so its vectors stay apart.
const MARGINS: [f32; 5] = [4.0, 32.0, 256.0, 2048.0, 16384.0];

pub struct Tridiagonal {
    pub diagonal: Vec<f32>,
    /// Entry `i` joins rows `i` and `i + 1`, and the last is zero.
    pub beside: Vec<f32>,
}

impl Tridiagonal {
    pub fn count_above(&self, floor: f32) -> usize {
        let below = count_below(&self.squared(), f32x16::splat(floor.next_up()));
        self.diagonal.len() - below.to_array()[0] as usize
    }

    /// The `count` largest, largest first.
    pub fn values(&self, count: usize) -> Vec<f32> {
        let rows = self.squared();
        let batch = |first: usize| {
            let ranks: [i32; LANES] = from_fn(|lane| rows.len() as i32 - (first + lane) as i32);
            let mut bits = i32x16::splat(LEAST_BITS);
            for bit in (0..BITS).rev() {
                let step = i32x16::splat(1 << bit);
                bits += step & count_below(&rows, cast(bits + step)).simd_lt(i32x16::from(ranks));
            }
            cast::<_, [f32; LANES]>(bits & bits.simd_gt(i32x16::splat(LEAST_BITS)))
        };
        (0..count).step_by(LANES).flat_map(batch).take(count).collect()
    }

    /// Orthonormal eigenvectors for a leading part of [`Self::values`].
    pub fn vectors(&self, values: &[f32]) -> Vec<Vec<f32>> {
        let size = self.diagonal.len();
        let mut rng = rand_pcg::Pcg32::seed_from_u64(0);
        let noise: Vec<f32> =
            (0..size + values.len()).map(|_| rng.random_range(-1.0..1.0)).collect();
        let mut vectors: Vec<Vec<f32>> = Vec::new();
        for own in values.chunks(4) {
            vectors.extend(noise.windows(size).skip(vectors.len()).take(own.len()).map(Vec::from));
            let near = values.partition_point(|larger| larger - own[0] > CLUSTER);
            self.refine(own, MARGINS[0], &mut vectors[near..]);
            for margin in MARGINS {
                if self.refine(own, margin, &mut vectors) {
                    break;
                }
            }
        }
        vectors
    }

    /// Improves the last few vectors, and tells whether they came out nearly orthogonal unaided.
    fn refine(&self, values: &[f32], margin: f32, vectors: &mut [Vec<f32>]) -> bool {
        let first = vectors.len() - values.len();
        let mut entries = vec![f32x4::ZERO; self.diagonal.len()];
        for (lane, vector) in vectors[first..].iter().enumerate() {
            entries
                .iter_mut()
                .zip(vector)
                .for_each(|(lanes, entry)| lanes.as_mut_array()[lane] = *entry);
        }
        self.iterate(values, margin, &mut entries);
        let mut is_settled = true;
        for lane in 0..values.len() {
            let (basis, rest) = vectors.split_at_mut(first + lane);
            rest[0]
                .iter_mut()
                .zip(&entries)
                .for_each(|(entry, lanes)| *entry = lanes.as_array()[lane]);
            is_settled &= orthonormalise(&mut rest[0], basis) > 0.7;
        }
        is_settled
    }

    /// The diagonal, with the squares beside it. Those are never zero, which rules out 0 / 0.
    fn squared(&self) -> Vec<[f32x4; 2]> {
        let rows = self.diagonal.iter().zip(&self.beside);
        rows.map(|(diagonal, beside)| [*diagonal, beside * beside + 1e-30].map(f32x4::splat))
            .collect()
    }

    /// Multiplies up to four vectors by `(T − value · I)⁻¹`, by elimination with row swaps.
    fn iterate(&self, values: &[f32], margin: f32, entries: &mut [f32x4]) {
        let size = self.diagonal.len();
        let values = f32x4::from_array(from_fn(|lane| values[lane.min(values.len() - 1)]));
        let least_pivot = values * f32::EPSILON + 1e-12;
        let shifts = values + least_pivot * margin;
        let invert = |pivot: f32x4| 1.0 / pivot.abs().fast_max(least_pivot).copysign(pivot);

        // A row is its three entries from the diagonal on, and its right-hand side.
        let row = |at: usize| [self.diagonal[at] - shifts, self.beside[at].into(), entries[at]];
        let [first, second, side] = row(0);
        let mut open = [first, second, f32x4::ZERO, side];
        let mut upper = Vec::with_capacity(size);
        for at in 1..size {
            let [second, third, side] = row(at);
            let next = [self.beside[at - 1].into(), second, third, side];
            let swap = next[0].abs().simd_gt(open[0].abs());
            let [pivot, second, third, side] = from_fn(|i| swap.select(next[i], open[i]));
            let other: [f32x4; 4] = from_fn(|i| swap.select(open[i], next[i]));
            let inverse = invert(pivot);
            let [second, third, side] = [second * inverse, third * inverse, side * inverse];
            upper.push([second, third, side]);
            let less = |i: usize, entry: f32x4| other[i] - other[0] * entry;
            open = [less(1, second), less(2, third), f32x4::ZERO, less(3, side)];
        }
        upper.push([f32x4::ZERO, f32x4::ZERO, open[3] * invert(open[0])]);

        let mut below = [f32x4::ZERO; 2];
        for (entry, [second, third, side]) in entries.iter_mut().zip(upper).rev() {
            *entry = side - third * below[1] - second * below[0];
            below = [*entry, below[0]];
        }
    }
}

/// By Sylvester's law of inertia, one eigenvalue is below a bound for each negative pivot.
#[inline(never)]
fn count_below(rows: &[[f32x4; 2]], bounds: f32x16) -> i32x16 {
    let (mut counts, mut carried) = (i32x16::ZERO, f32x16::ZERO);
    for [diagonal, square] in rows {
        let pivots = cast::<_, f32x16>([*diagonal; 4]) - bounds - carried;
        counts -= cast::<_, i32x16>(pivots) >> 31u32;
        carried = cast::<_, f32x16>([*square; 4]) / pivots;
    }
    counts
}

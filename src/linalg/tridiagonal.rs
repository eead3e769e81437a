//! Eigenpairs of a symmetric tridiagonal matrix whose eigenvalues lie between 0 and 1.
//!
//! Bisection finds values and inverse iteration finds vectors (Golub and Van Loan, *Matrix
//! Computations*, section 8.4). Both treat each eigenvalue alone, so unwanted ones cost nothing
//! and each SIMD lane can take one of its own.

use std::array::from_fn;

use bytemuck::cast;
use rand::{RngExt, SeedableRng};
use wide::{f32x4, f32x16, i32x16};

use super::block::{self, Block, dot_band, floats, floats_mut, padded, subtract_band};
use super::vector::{norm, scale};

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

    /// Orthonormal eigenvectors for a leading part of [`Self::values`], as the rows of bands.
    pub fn vectors(&self, values: &[f32]) -> Vec<Vec<Block>> {
        let size = self.diagonal.len();
        let mut rng = rand_pcg::Pcg32::seed_from_u64(0);
        let noise: Vec<f32> =
            (0..size + values.len() + 4).map(|_| rng.random_range(-1.0..1.0)).collect();
        let mut bands: Vec<Vec<Block>> = Vec::new();
        for (index, own) in values.chunks(4).enumerate() {
            let starts: [_; 4] =
                from_fn(|row| padded(&noise[4 * index + row..][..size], size.div_ceil(4)));
            bands.push((0..size.div_ceil(4)).map(|at| from_fn(|row| starts[row][at])).collect());
            let near = values.partition_point(|larger| larger - own[0] > CLUSTER) / 4;
            self.refine(own, MARGINS[0], &mut bands[near..]);
            for margin in MARGINS {
                if self.refine(own, margin, &mut bands) {
                    break;
                }
            }
        }
        bands
    }

    /// Improves the last band, and tells whether its vectors came out nearly orthogonal unaided.
    fn refine(&self, values: &[f32], margin: f32, bands: &mut [Vec<Block>]) -> bool {
        let last = bands.len() - 1;
        let solved = self.iterate(values, margin, &bands[last]);
        bands[last].fill(block::ZERO);
        let mut is_settled = true;
        let mut vector = vec![f32x4::ZERO; solved.len()];
        for row in 0..values.len() {
            vector.iter_mut().zip(&solved).for_each(|(lanes, block)| *lanes = block[row]);
            if !orthonormalise(&mut vector, bands) {
                is_settled = false;
                orthonormalise(&mut vector, bands);
            }
            bands[last].iter_mut().zip(&vector).for_each(|(block, lanes)| block[row] = *lanes);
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
    fn iterate(&self, values: &[f32], margin: f32, band: &[Block]) -> Vec<Block> {
        let size = self.diagonal.len();
        let mut band: Vec<Block> = band.iter().map(|block| f32x4::transpose(*block)).collect();
        let entries = &mut band.as_flattened_mut()[..size];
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
        band.into_iter().map(f32x4::transpose).collect()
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

/// Gram–Schmidt. Returns false if so much cancelled that rounding is a large part of what is left.
fn orthonormalise(vector: &mut [f32x4], others: &[Vec<Block>]) -> bool {
    let length = norm(floats(vector));
    others.iter().for_each(|band| subtract_band(band, dot_band(band, vector), vector));
    let left = norm(floats(vector));
    scale(floats_mut(vector), left.max(1e-18).recip());
    left > 0.7 * length
}

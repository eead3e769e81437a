//! A matrix of bytes, multiplied with vectors through 16-bit integer dot products.
//!
//! These two products are bound by memory, so bytes make them about four times as fast as `f32`.
//! Vectors are rounded to 15 bits and a sign; the sums are then exact.

use std::array::from_fn;
use std::hint::black_box;

use wide::{f32x4, f32x8, i16x8, i32x4, i32x8};

use super::block::row_sums;
use super::vector::{max_abs, sum_abs};

/// Rows read side by side, so that they share the loads of the vector or of the sums.
const ROWS_IN_DOT: usize = 4;
const ROWS_IN_SUM: usize = 8;
/// An `i32` lane holds 256 products of a byte and an `i16`, and takes four from each block.
const BLOCKS_BEFORE_OVERFLOW: usize = 64;
const WEIGHT_BEFORE_OVERFLOW: f32 = 8e6;
/// High bytes are stored less this, which makes a whole word a signed sum of its two bytes.
const BIAS: i16 = 128;
/// The kernel hides this from the compiler, which would rebuild a constant in every pass of a loop.
const LOW_BYTE: i16x8 = i16x8::splat(0xff);

/// A vector as the kernel takes it.
struct Rounded {
    blocks: Vec<[i16x8; 2]>,
    /// What [`BIAS`] takes from each stretch of [`BLOCKS_BEFORE_OVERFLOW`].
    biases: Vec<i32x4>,
    unit: f32,
}

#[derive(Debug)]
pub struct ByteMatrix {
    columns: usize,
    /// Sixteen columns each: the first eight in the words' low bytes, the rest in their high bytes.
    /// A mask and a shift then widen them, where wasm's byte shuffles are several times slower.
    blocks: Vec<i16x8>,
}

impl ByteMatrix {
    pub fn new(columns: usize) -> Self {
        Self { columns, blocks: Vec::new() }
    }

    pub fn reserve(&mut self, rows: usize) {
        self.blocks.reserve_exact(rows * self.blocks_in_row());
    }

    pub fn push_row(&mut self, bytes: impl Iterator<Item = u8>) {
        let start = self.blocks.len();
        self.blocks.resize(start + self.blocks_in_row(), i16x8::splat(-BIAS << 8));
        for (column, byte) in bytes.enumerate() {
            let word = &mut self.blocks[start + column / 16].as_mut_array()[column % 8];
            *word ^= i16::from(byte) << (column & 8);
        }
    }

    pub fn row(&self, row: usize) -> Vec<f32> {
        let mut values = vec![0.0; 16 * self.blocks_in_row()];
        for (values, block) in values.as_chunks_mut::<16>().0.iter_mut().zip(self.row_blocks(row)) {
            let [low, high] = widen(*block, LOW_BYTE);
            *values =
                bytemuck::cast([low, high + BIAS].map(|half| i32x8::from(half).round_float()));
        }
        values.truncate(self.columns);
        values
    }

    /// The dot product of each of the rows with the vector.
    pub fn dot_rows(&self, rows: &[usize], vector: &[f32]) -> Vec<f32> {
        let (vector, mut products) = (self.rounded(vector), Vec::with_capacity(rows.len()));
        rows.chunks(ROWS_IN_DOT).for_each(|few| self.dot_few(few, &vector, &mut products));
        products
    }

    /// For each of a handful of `others`, its products with the rows. These are exact, and each row
    /// comes from memory once for the whole handful.
    pub fn dot_rows_with(&self, rows: &[usize], others: &[usize]) -> Vec<Vec<f32>> {
        let vectors: Vec<_> = others.iter().map(|other| self.rounded(&self.row(*other))).collect();
        let mut products = vec![Vec::with_capacity(rows.len()); others.len()];
        for few in rows.chunks(ROWS_IN_DOT) {
            for (vector, products) in vectors.iter().zip(&mut products) {
                self.dot_few(few, vector, products);
            }
        }
        products
    }

    /// Adds the weighted rows to `sum`. Rows of weight zero cost nothing.
    pub fn add_rows(&self, rows: &[usize], weights: &[f32], sum: &mut [f32]) {
        let unit = weight_unit(weights);
        let terms: Vec<(usize, i16)> = (rows.iter().zip(weights))
            .map(|(row, weight)| (*row, (weight / unit).round_ties_even() as i16))
            .filter(|(_, weight)| *weight != 0)
            .collect();
        if terms.is_empty() {
            return;
        }
        let mut totals = vec![[i32x4::ZERO; 4]; self.blocks_in_row()];
        for group in terms.chunks(ROWS_IN_SUM) {
            let term = |at: usize| group.get(at).copied().unwrap_or((group[0].0, 0));
            let weights =
                from_fn(|pair| i16x8::from_array(from_fn(|lane| term(2 * pair + lane % 2).1)));
            add_group(from_fn(|at| self.row_blocks(term(at).0)), weights, &mut totals);
        }
        let bias =
            i32::from(BIAS) * terms.iter().map(|(_, weight)| i32::from(*weight)).sum::<i32>();
        for total in &mut totals {
            // The words' totals wrap around, but the differences fit.
            let [a, b, high_a, high_b] = *total;
            *total = [a - (high_a << 8u32), b - (high_b << 8u32), high_a + bias, high_b + bias];
        }
        let totals: &[i32] = bytemuck::cast_slice(&totals);
        sum.iter_mut().zip(totals).for_each(|(sum, total)| *sum += *total as f32 * unit);
    }

    fn blocks_in_row(&self) -> usize {
        self.columns.div_ceil(16)
    }

    fn row_blocks(&self, row: usize) -> &[i16x8] {
        &self.blocks[row * self.blocks_in_row()..][..self.blocks_in_row()]
    }

    fn rounded(&self, vector: &[f32]) -> Rounded {
        let unit = grid_unit(max_abs(vector) / f32::from(i16::MAX));
        let factor = f32x8::splat(unit.recip());
        let round = |lane: f32x8| i16x8::from_i32x8_saturate((lane * factor).round_int());
        let mut rounded = vec![[i16x8::ZERO; 2]; self.blocks_in_row()];
        let (lanes, rest) = vector.as_chunks();
        let last = from_fn(|at| rest.get(at).copied().unwrap_or(0.0));
        for (slot, lane) in rounded.as_flattened_mut().iter_mut().zip(lanes.iter().chain([&last])) {
            *slot = round(f32x8::from_array(*lane));
        }
        let bias_of =
            |part: &[[i16x8; 2]]| part.iter().map(|[_, high]| high.dot(BIAS.into())).sum();
        let biases = rounded.chunks(BLOCKS_BEFORE_OVERFLOW).map(bias_of).collect();
        Rounded { blocks: rounded, biases, unit }
    }

    /// Appends the products of up to [`ROWS_IN_DOT`] rows with the vector.
    fn dot_few(&self, rows: &[usize], vector: &Rounded, products: &mut Vec<f32>) {
        let group: [_; ROWS_IN_DOT] = from_fn(|at| self.row_blocks(rows[at.min(rows.len() - 1)]));
        let parts = vector.blocks.chunks(BLOCKS_BEFORE_OVERFLOW).zip(&vector.biases);
        let mut totals = f32x4::ZERO;
        for (index, (part, bias)) in parts.enumerate() {
            totals +=
                dot_group(from_fn(|at| &group[at][index * BLOCKS_BEFORE_OVERFLOW..]), part, *bias);
        }
        products.extend(&(totals * vector.unit).as_array()[..rows.len()]);
    }
}

/// Rounds weights as [`ByteMatrix::add_rows`] would, for a caller that must know what was added.
pub fn round_weights(weights: &mut [f32]) {
    let unit = weight_unit(weights);
    weights.iter_mut().for_each(|weight| *weight = (*weight / unit).round_ties_even() * unit);
}

fn weight_unit(weights: &[f32]) -> f32 {
    let for_largest = max_abs(weights) / f32::from(i16::MAX);
    grid_unit(for_largest.max(sum_abs(weights) / WEIGHT_BEFORE_OVERFLOW))
}

/// The next power of two. On such a grid, whole grey levels and values rounded before stay exact.
fn grid_unit(least: f32) -> f32 {
    const MANTISSA: u32 = (1 << 23) - 1;
    f32::from_bits((least.max(1e-30).to_bits() + MANTISSA) & !MANTISSA)
}

/// The low bytes, and the high bytes less [`BIAS`].
fn widen(block: i16x8, low_byte: i16x8) -> [i16x8; 2] {
    [block & low_byte, block >> 8u32]
}

/// Each row's sums begin at `start`. Kernels stay out of line so that V8 gives them every register.
#[inline(never)]
fn dot_group(rows: [&[i16x8]; ROWS_IN_DOT], vector: &[[i16x8; 2]], start: i32x4) -> f32x4 {
    let low_byte = black_box(LOW_BYTE);
    let [a, b, c, d] = rows;
    let mut sums = [start; ROWS_IN_DOT];
    for ((((a, b), c), d), [low, high]) in a.iter().zip(b).zip(c).zip(d).zip(vector) {
        for (sum, block) in sums.iter_mut().zip([a, b, c, d]) {
            let [row_low, row_high] = widen(*block, low_byte);
            *sum += row_low.dot(*low) + row_high.dot(*high);
        }
    }
    row_sums(sums.map(i32x4::round_float))
}

/// Totals whole words, then their high bytes; the low bytes follow from those, which saves a mask.
/// Interleaving two rows lets one dot product weigh and add them.
#[inline(never)]
fn add_group(
    rows: [&[i16x8]; ROWS_IN_SUM],
    weights: [i16x8; ROWS_IN_SUM / 2],
    totals: &mut [[i32x4; 4]],
) {
    let count = totals.len();
    let rows: [_; ROWS_IN_SUM] = from_fn(|at| &rows[at][..count]);
    for block in 0..count {
        let blocks: [_; ROWS_IN_SUM] = from_fn(|at| rows[at][block]);
        for (half, interleave) in [i16x8::interleave_low, i16x8::interleave_high].iter().enumerate()
        {
            let (mut whole, mut high) = (i32x4::ZERO, i32x4::ZERO);
            for (pair, weight) in weights.into_iter().enumerate() {
                let words = interleave(blocks[2 * pair], blocks[2 * pair + 1]);
                whole += words.dot(weight);
                high += (words >> 8u32).dot(weight);
            }
            totals[block][half] += whole;
            totals[block][half + 2] += high;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::linalg::testing::{seeded_cases, uniform};

    fn check_products(matrix: &ByteMatrix, across: &[f32], down: &[f32]) {
        let rows: Vec<_> = (0..down.len()).map(|row| matrix.row(row)).collect();
        let entry = |row: usize, column: usize| f64::from(rows[row][column]);
        let check = |found: f32, terms: Vec<f64>| {
            let error = (f64::from(found) - terms.iter().sum::<f64>()).abs();
            assert!(error < 255.0 * 1e-4 * terms.len() as f64, "off by {error}");
        };
        for (row, found) in
            matrix.dot_rows(&Vec::from_iter(0..down.len()), across).into_iter().enumerate()
        {
            check(
                found,
                (0..across.len()).map(|at| entry(row, at) * f64::from(across[at])).collect(),
            );
        }
        let mut sum = vec![0.0; across.len()];
        matrix.add_rows(&Vec::from_iter(0..down.len()), down, &mut sum);
        for (column, found) in sum.into_iter().enumerate() {
            check(
                found,
                (0..down.len()).map(|at| entry(at, column) * f64::from(down[at])).collect(),
            );
        }
    }

    proptest! {
        #![proptest_config(seeded_cases())]
        #[test]
        fn products_match_plain_sums(rows in 1..30usize, columns in 1..1200usize, seed in 0..999u64) {
            let mut matrix = ByteMatrix::new(columns);
            for row in uniform(rows * columns, seed).chunks(columns) {
                matrix.push_row(row.iter().map(|value| (value * 128.0 + 128.0) as u8));
            }
            check_products(&matrix, &uniform(columns, seed + 1), &uniform(rows, seed + 2));
        }
    }

    #[test]
    fn the_largest_values_do_not_overflow() {
        let mut matrix = ByteMatrix::new(3000);
        (0..600).for_each(|_| matrix.push_row(std::iter::repeat_n(255, 3000)));
        check_products(&matrix, &[32767.0 / 32768.0; 3000], &[1.0; 600]);
    }
}

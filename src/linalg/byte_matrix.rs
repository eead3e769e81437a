//! A matrix of bytes, multiplied with vectors through 16-bit integer dot products.
//!
//! These two products are bound by memory, so bytes make them about four times as fast as `f32`.
//! Vectors are rounded to 15 bits and a sign; the sums are then exact.

use std::array::from_fn;
use std::hint::black_box;
use std::ops::Range;

use wide::{f32x4, f32x8, i16x8, i32x4, u16x8};

use super::vector::{max_abs, sum_abs};

/// Rows read side by side, so that they share the loads of the vector or of the sums.
const ROWS_IN_DOT: usize = 4;
const ROWS_IN_SUM: usize = 8;
/// An `i32` lane holds 256 products of a byte and an `i16`, and takes four from each block.
const BLOCKS_BEFORE_OVERFLOW: usize = 64;
const WEIGHT_BEFORE_OVERFLOW: f32 = 8e6;
/// The kernels hide this from the compiler, which would rebuild a constant in every pass of a loop.
const LOW_BYTE: u16x8 = u16x8::splat(0xff);

#[derive(Debug)]
pub struct ByteMatrix {
    columns: usize,
    /// Sixteen columns each: the first eight in the words' low bytes, the rest in their high bytes.
    /// A mask and a shift then widen them, where wasm's byte shuffles are several times slower.
    blocks: Vec<u16x8>,
}

impl ByteMatrix {
    pub fn new(columns: usize) -> Self {
        Self { columns, blocks: Vec::new() }
    }

    pub fn push_row(&mut self, bytes: impl Iterator<Item = u8>) {
        let start = self.blocks.len();
        self.blocks.resize(start + self.blocks_in_row(), u16x8::ZERO);
        for (column, byte) in bytes.enumerate() {
            let word = &mut self.blocks[start + column / 16].as_mut_array()[column % 8];
            *word |= u16::from(byte) << (column & 8);
        }
    }

    pub fn row(&self, row: usize) -> Vec<f32> {
        let halves = self.row_blocks(row).iter().flat_map(|block| widen(*block, LOW_BYTE));
        halves.flat_map(i16x8::to_array).take(self.columns).map(f32::from).collect()
    }

    /// The dot product of each of the rows with the vector.
    pub fn dot_rows(&self, rows: Range<usize>, vector: &[f32]) -> Vec<f32> {
        let unit = grid_unit(max_abs(vector) / f32::from(i16::MAX));
        let rounded = self.round_vector(vector, unit);
        let mut products = Vec::with_capacity(rows.len() + ROWS_IN_DOT);
        for first in rows.clone().step_by(ROWS_IN_DOT) {
            let group = from_fn(|offset| self.row_blocks((first + offset).min(rows.end - 1)));
            products.extend(dot_group(group, &rounded).map(|product| product * unit));
        }
        products.truncate(rows.len());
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
        let totals: &[i32] = bytemuck::cast_slice(&totals);
        sum.iter_mut().zip(totals).for_each(|(sum, total)| *sum += *total as f32 * unit);
    }

    fn blocks_in_row(&self) -> usize {
        self.columns.div_ceil(16)
    }

    fn row_blocks(&self, row: usize) -> &[u16x8] {
        &self.blocks[row * self.blocks_in_row()..][..self.blocks_in_row()]
    }

    fn round_vector(&self, vector: &[f32], unit: f32) -> Vec<[i16x8; 2]> {
        let factor = f32x8::splat(unit.recip());
        let round = |lane: f32x8| i16x8::from_i32x8_saturate((lane * factor).round_int());
        let mut rounded = vec![[i16x8::ZERO; 2]; self.blocks_in_row()];
        let (lanes, rest) = vector.as_chunks();
        let last = from_fn(|at| rest.get(at).copied().unwrap_or(0.0));
        for (slot, lane) in rounded.as_flattened_mut().iter_mut().zip(lanes.iter().chain([&last])) {
            *slot = round(f32x8::from_array(*lane));
        }
        rounded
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

fn widen(block: u16x8, low_byte: u16x8) -> [i16x8; 2] {
    [(block & low_byte).cast_signed(), (block >> 8u32).cast_signed()]
}

#[inline(never)]
fn dot_group(rows: [&[u16x8]; ROWS_IN_DOT], vector: &[[i16x8; 2]]) -> [f32; ROWS_IN_DOT] {
    let low_byte = black_box(LOW_BYTE);
    let mut totals = [f32x4::ZERO; ROWS_IN_DOT];
    for (index, part) in vector.chunks(BLOCKS_BEFORE_OVERFLOW).enumerate() {
        let rows = rows.map(|row| &row[index * BLOCKS_BEFORE_OVERFLOW..][..part.len()]);
        let mut sums = [i32x4::ZERO; ROWS_IN_DOT];
        for (block, [low, high]) in part.iter().enumerate() {
            for (sum, row) in sums.iter_mut().zip(rows) {
                let [row_low, row_high] = widen(row[block], low_byte);
                *sum += row_low.dot(*low) + row_high.dot(*high);
            }
        }
        totals.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum.round_float());
    }
    totals.map(f32x4::reduce_add)
}

/// Interleaving two rows lets one dot product weigh and add them.
#[inline(never)]
fn add_group(
    rows: [&[u16x8]; ROWS_IN_SUM],
    weights: [i16x8; ROWS_IN_SUM / 2],
    totals: &mut [[i32x4; 4]],
) {
    let low_byte = black_box(LOW_BYTE);
    let rows = rows.map(|row| &row[..totals.len()]);
    for (block, total) in totals.iter_mut().enumerate() {
        let mut sums = *total;
        for (pair, weight) in weights.into_iter().enumerate() {
            let (a, b) = (rows[2 * pair][block], rows[2 * pair + 1][block]);
            for (half, words) in [a.interleave_low(b), a.interleave_high(b)].into_iter().enumerate()
            {
                let [low, high] = widen(words, low_byte);
                sums[half] += low.dot(weight);
                sums[half + 2] += high.dot(weight);
            }
        }
        *total = sums;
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
        for (row, found) in matrix.dot_rows(0..down.len(), across).into_iter().enumerate() {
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

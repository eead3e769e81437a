//! Four-by-four blocks: as much of a matrix as a loop can hold in registers with its operands.

use wide::f32x4;

/// Row by row.
pub type Block = [f32x4; 4];

pub const ZERO: Block = [f32x4::ZERO; 4];

/// The sum of the rows, each multiplied by its weight.
pub fn weigh(block: &Block, weights: &Block) -> f32x4 {
    (block[0] * weights[0] + block[1] * weights[1])
        + (block[2] * weights[2] + block[3] * weights[3])
}

/// Each lane as a row of its own.
pub fn spread(lanes: f32x4) -> Block {
    lanes.to_array().map(f32x4::splat)
}

pub fn row_sums(block: Block) -> f32x4 {
    let [a, b, c, d] = f32x4::transpose(block);
    (a + b) + (c + d)
}

/// The dot product with `vector` of each of the four rows of a band of blocks.
pub fn dot_band(band: &[Block], vector: &[f32x4]) -> f32x4 {
    let add = |sums: Block, (block, lanes): (&Block, &f32x4)| {
        std::array::from_fn(|row| sums[row] + block[row] * *lanes)
    };
    row_sums(band.iter().zip(vector).fold(ZERO, add))
}

/// Subtracts the weighted rows of a band of blocks from `vector`.
pub fn subtract_band(band: &[Block], weights: f32x4, vector: &mut [f32x4]) {
    let weights = spread(weights);
    band.iter().zip(vector).for_each(|(block, lanes)| *lanes -= weigh(block, &weights));
}

/// The values and then zeros, in `count` groups of four.
pub fn padded(values: &[f32], count: usize) -> Vec<f32x4> {
    let mut lanes = vec![f32x4::ZERO; count];
    floats_mut(&mut lanes)[..values.len()].copy_from_slice(values);
    lanes
}

pub fn floats(lanes: &[f32x4]) -> &[f32] {
    bytemuck::cast_slice(lanes)
}

pub fn floats_mut(lanes: &mut [f32x4]) -> &mut [f32] {
    bytemuck::cast_slice_mut(lanes)
}

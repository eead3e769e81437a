//! Blurs with exponential tails, which take the same time at any reach.

use super::Shape;

/// Blurs across and down. A pixel's weight falls by `decay` with each pixel of distance, and zero
/// lies beyond the edge.
pub fn smooth(mut values: Vec<f32>, Shape { width, height }: Shape, decay: f32) -> Vec<f32> {
    for (width, height) in [(width, height), (height, width)] {
        smooth_down(&mut values, width, decay);
        let mut turned = vec![0.0; values.len()];
        for (x, column) in turned.chunks_exact_mut(height).enumerate() {
            column.iter_mut().zip(values.chunks_exact(width)).for_each(|(to, row)| *to = row[x]);
        }
        values = turned;
    }
    values
}

/// The same down the columns alone, for rows of this width.
pub fn smooth_down(values: &mut [f32], width: usize, decay: f32) {
    /// Keeps the tails out of the subnormal floats, which are slow.
    const TRACE: f32 = 1e-30;
    let rest = 1.0 - decay;
    let mut carried = vec![0.0; width];
    let pass = |row: &mut [f32], carried: &mut [f32]| {
        for (value, carried) in row.iter_mut().zip(carried) {
            *carried = decay * *carried + rest * *value + TRACE;
            *value = *carried;
        }
    };
    values.chunks_exact_mut(width).for_each(|row| pass(row, &mut carried));
    // What the way back would have gathered from the tail beyond the last row.
    carried.iter_mut().for_each(|carried| *carried *= decay / (1.0 + decay));
    values.chunks_exact_mut(width).rev().for_each(|row| pass(row, &mut carried));
}

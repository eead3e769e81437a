//! From windows back to pixels.

use super::resolution::Resolution;
use super::signs::CELL;
use crate::linalg::Shape;

/// Shows `visit` each pixel of a picture of this size with each of its four nearest windows, and
/// their weights, which add up to 1.
pub fn blend(
    resolution: Resolution,
    size: [usize; 2],
    mut visit: impl FnMut(usize, [usize; 2], f32),
) {
    let grid = resolution.grid();
    let across = nearest(size[0], resolution.width, grid.columns - 1);
    for (y, rows) in nearest(size[1], resolution.height, grid.rows - 1).iter().enumerate() {
        for (x, columns) in across.iter().enumerate() {
            for (row, row_weight) in rows {
                for (column, weight) in columns {
                    visit(row * (grid.columns - 1) + column, [x, y], row_weight * weight);
                }
            }
        }
    }
}

/// A value for each pixel from one for each window, with the weights of [`blend`].
pub fn spread(resolution: Resolution, shape: Shape, values: &[f32]) -> Vec<f32> {
    let grid = resolution.grid();
    let across = nearest(shape.width, resolution.width, grid.columns - 1);
    let widened = |row: &[f32]| {
        Vec::from_iter(
            across.iter().map(|[(a, left), (b, right)]| left * row[*a] + right * row[*b]),
        )
    };
    let rows = Vec::from_iter(values.chunks_exact(grid.columns - 1).map(widened));
    let mut pixels = Vec::with_capacity(shape.area());
    for [(a, upper), (b, lower)] in nearest(shape.height, resolution.height, grid.rows - 1) {
        pixels.extend(rows[a].iter().zip(&rows[b]).map(|(a, b)| upper * a + lower * b));
    }
    pixels
}

/// Along one axis, each pixel's two nearest windows and their weights.
fn nearest(pixels: usize, in_resolution: usize, windows: usize) -> Vec<[(usize, f32); 2]> {
    let of_pixel = |pixel: usize| {
        let cells = (pixel as f32 + 0.5) * in_resolution as f32 / (pixels * CELL) as f32;
        let place = (cells - 1.0).clamp(0.0, (windows - 1) as f32);
        let (before, part) = (place as usize, place.fract());
        [(before, 1.0 - part), ((before + 1).min(windows - 1), part)]
    };
    (0..pixels).map(of_pixel).collect()
}

//! From windows back to pixels.

use crate::classify::gradients::resolution::Resolution;
use crate::classify::gradients::signs::CELL;

/// Shows `visit` each pixel of a picture of this size with each of its four nearest windows, and
/// their weights, which add up to 1.
pub fn blend(
    resolution: Resolution,
    size: [usize; 2],
    mut visit: impl FnMut(usize, [usize; 2], f32),
) {
    let nearest = |pixels: usize, in_resolution: usize, windows: usize| -> Vec<[(usize, f32); 2]> {
        let of_pixel = |pixel: usize| {
            let cells = (pixel as f32 + 0.5) * in_resolution as f32 / (pixels * CELL) as f32;
            let place = (cells - 1.0).clamp(0.0, (windows - 1) as f32);
            let (before, part) = (place as usize, place.fract());
            [(before, 1.0 - part), ((before + 1).min(windows - 1), part)]
        };
        (0..pixels).map(of_pixel).collect()
    };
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

//! The size at which a gallery compares pictures.

use serde::Deserialize;

use crate::error::{Result, ensure};
use crate::linalg::Shape;

/// The papers work at 84 × 96.
pub(super) const DEFAULT_MOST_PIXELS: usize = 84 * 96;
pub(super) const MOST_PIXELS: usize = 256 * 256;

/// The size at which a gallery compares pictures.
///
/// A side left out follows the pictures' shape. With both left out, the most common picture size is
/// divided by the least whole number that brings it to 8,064 pixels or fewer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WorkingSize {
    /// Pixels in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<usize>,
    /// Pixels in a column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<usize>,
}

impl WorkingSize {
    /// Exactly this size.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width: Some(width), height: Some(height) }
    }

    pub(super) fn for_picture(self, full: Shape) -> Result<Shape> {
        let Shape { width: full_width, height: full_height } = full;
        let (width, height) = match (self.width, self.height) {
            (Some(width), Some(height)) => (width, height),
            (Some(width), None) => (width, scaled(full_height, width as f64 / full_width as f64)),
            (None, Some(height)) => {
                (scaled(full_width, height as f64 / full_height as f64), height)
            }
            (None, None) => (1..)
                .map(|divisor| 1.0 / f64::from(divisor))
                .map(|by| (scaled(full_width, by), scaled(full_height, by)))
                .find(|(width, height)| width * height <= DEFAULT_MOST_PIXELS)
                .unwrap_or((1, 1)),
        };
        ensure!(width > 0 && height > 0, "a working size of {width} × {height} has no pixels");
        ensure!(
            width.saturating_mul(height) <= MOST_PIXELS,
            "a working size of {width} × {height} is over the limit of {MOST_PIXELS} pixels"
        );
        Ok(Shape { width, height })
    }
}

/// The same shape with neither side over `longest_side`.
pub(super) fn within(full: Shape, longest_side: usize) -> Shape {
    let by = (longest_side as f64 / full.width.max(full.height) as f64).min(1.0);
    Shape { width: scaled(full.width, by), height: scaled(full.height, by) }
}

fn scaled(side: usize, by: f64) -> usize {
    ((side as f64 * by).round() as usize).max(1)
}

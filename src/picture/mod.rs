//! Grey pictures: reading, resizing and covering them.

mod block;
mod channels;
mod depth;
mod format;
mod intact;
mod levels;
mod marks;
mod read;
mod rearrange;
mod refusal;
mod resample;
mod samples;
mod tiff;
pub(crate) mod warp;

pub(crate) use format::looks_like_picture;
pub(crate) use levels::Levels;
#[cfg(target_arch = "wasm32")]
pub(crate) use marks::Coat;
pub use marks::{Mark, Painting, Point};
pub use rearrange::Pieces;
pub use refusal::MOST_MEGABYTES;
#[cfg(target_arch = "wasm32")]
pub(crate) use refusal::check_file_length;
pub use samples::samples;
pub use warp::Eyes;

use crate::error::{Result, ensure};

pub(crate) const MAX_MEGAPIXELS: u64 = 100;

/// A grey picture or a matrix, row by row. Photographs run from 0 to 255.
#[derive(Debug, Clone, PartialEq)]
pub struct Picture {
    width: usize,
    height: usize,
    data: Vec<f32>,
}

impl Picture {
    /// Wraps `width × height` finite values.
    pub fn new(width: usize, height: usize, data: Vec<f32>) -> Result<Self> {
        ensure!(width > 0 && height > 0, "a size of {width} × {height} has no pixels");
        ensure!(
            width.checked_mul(height) == Some(data.len()),
            "data has length {}, which does not match a size of {width} × {height}",
            data.len()
        );
        if let Some(at) = data.iter().position(|value| !value.is_finite()) {
            return Err(crate::Error::new(format!(
                "data holds {} at row {}, column {}; every value must be finite",
                data[at],
                at / width,
                at % width
            )));
        }
        Ok(Self { width, height, data })
    }

    /// For values that the crate computed, whose size is right by construction.
    pub(crate) fn computed(width: usize, height: usize, data: Vec<f32>) -> Self {
        debug_assert_eq!(width * height, data.len());
        Self { width, height, data }
    }

    /// Pixels in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Pixels in a column.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The values, row by row.
    pub fn data(&self) -> &[f32] {
        &self.data
    }

    /// Whether every value is a whole grey level from 0 to 255.
    pub(crate) fn has_whole_levels(&self) -> bool {
        self.data.iter().all(|&value| value == f32::from(value as u8))
    }
}

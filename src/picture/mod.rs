//! Grey pictures: reading, resizing, lighting and covering them.

mod block;
mod channels;
mod clip;
mod cover;
mod depth;
mod format;
mod intact;
mod levels;
mod light;
mod marks;
#[cfg(target_arch = "wasm32")]
pub(crate) mod palette;
mod read;
mod rearrange;
mod refusal;
mod resample;
mod samples;
mod tiff;
pub(crate) mod warp;

pub(crate) use channels::rgba_to_grey;
pub use clip::sample_clip;
pub use cover::cover_photo;
pub(crate) use depth::Scale;
pub(crate) use format::looks_like_picture;
pub(crate) use levels::Levels;
pub use light::{Lamp, Relief};
#[cfg(target_arch = "wasm32")]
pub(crate) use marks::{Coat, unwritable};
pub use marks::{Mark, Painting, Point};
pub use rearrange::Pieces;
#[cfg(target_arch = "wasm32")]
pub(crate) use refusal::check_file_length;
pub use samples::samples;
pub use warp::Eyes;

use serde::Serialize;

use crate::error::{Error, Result, ensure};
use crate::limits;

/// A grey picture or a matrix, row by row. Photographs run from 0 to 255.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Picture {
    width: usize,
    height: usize,
    #[cfg_attr(
        target_arch = "wasm32",
        serde(serialize_with = "Picture::typed_array"),
        tsify(type = "Uint8Array | Float32Array")
    )]
    data: Vec<f32>,
}

impl Picture {
    /// Wraps `width × height` finite values, up to 100 million of them.
    pub fn new(width: usize, height: usize, data: Vec<f32>) -> Result<Self> {
        Self::check_length(width, height, data.len())?;
        let picture = Self { width, height, data };
        picture.check_finite()?;
        Ok(picture)
    }

    /// As [`Picture::new`], but NaN may mark a missing entry, for recovery to fill in.
    ///
    /// Stacking and rearranging move the gaps, and resampling spreads them to the pixels nearby.
    /// All else that can fail refuses them.
    pub fn with_gaps(width: usize, height: usize, data: Vec<f32>) -> Result<Self> {
        Self::check_length(width, height, data.len())?;
        let matrix = Self { width, height, data };
        matrix.refuse_any(f32::is_infinite, "every value must be finite, or NaN if missing")?;
        Ok(matrix)
    }

    pub(crate) fn check_length(width: usize, height: usize, length: usize) -> Result<()> {
        limits::check_matrix(width, height)?;
        ensure!(
            width * height == length,
            "data has length {length}, which does not match a size of {width} × {height}"
        );
        Ok(())
    }

    pub(crate) fn check_finite(&self) -> Result<()> {
        self.refuse_any(|value| !value.is_finite(), "every value must be finite")
    }

    /// Fails if this can only serve as a matrix, since it has gaps or too long a side.
    pub(crate) fn check_picture(&self, name: &str) -> Result<()> {
        limits::check_picture(self.width, self.height)
            .and_then(|()| self.check_finite())
            .map_err(|error| error.about(name))
    }

    fn refuse_any(&self, is_bad: impl Fn(f32) -> bool, rule: &str) -> Result<()> {
        let Some(at) = self.data.iter().position(|value| is_bad(*value)) else { return Ok(()) };
        let (value, row, column) = (self.data[at], at / self.width, at % self.width);
        Err(Error::new(format!("data holds {value} at row {row}, column {column}; {rule}")))
    }

    /// For values that the crate computed, whose size is right by construction.
    pub(crate) fn computed(width: usize, height: usize, data: Vec<f32>) -> Self {
        assert_eq!(width * height, data.len());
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

//! A picture that waits for its gallery's working size to be known.

use super::{Dictionary, WorkingSize};
use crate::error::Result;
use crate::limits::ensure_room;
use crate::linalg::Shape;
use crate::picture::{Levels, Picture};

/// It takes at most four bytes for each pixel of `own_size`.
#[derive(Debug)]
pub(super) struct Kept {
    /// The working size that this picture would have alone.
    pub own_size: Shape,
    pixels: Pixels,
}

#[derive(Debug)]
enum Pixels {
    Whole(Levels),
    Fractional(Picture),
}

impl Kept {
    pub fn of(picture: &Picture, size: WorkingSize) -> Result<Self> {
        if picture.has_whole_levels() {
            ensure_room(picture.data().len() as u64)?;
            return Self::of_levels(Levels::rounded(picture, 1.0), size);
        }
        make_room();
        let own_size = size.for_picture(picture.shape())?;
        let pixels = Pixels::Fractional(picture.try_resized(own_size.width, own_size.height)?);
        Ok(Self { own_size, pixels })
    }

    pub fn of_levels(levels: Levels, size: WorkingSize) -> Result<Self> {
        let full = levels.shape();
        let own_size = size.for_picture(full)?;
        let kept = shape_of_levels(full, own_size, size);
        // Rows are narrowed first, into two arrays of floats, and every line has its weights.
        let (across, down) = (kept.width.max(kept.height), full.width.max(full.height));
        let narrowed = (across as u64 * down as u64).min(4 * full.area() as u64);
        ensure_room(8 * narrowed + 128 * down as u64)?;
        make_room();
        let levels = if kept == full { levels.upright() } else { levels.resized(kept) };
        Ok(Self { own_size, pixels: Pixels::Whole(levels) })
    }

    /// What [`Self::bytes`] will be for a picture of this shape.
    pub fn bytes_for(full: Shape, has_whole_levels: bool, size: WorkingSize) -> Result<u64> {
        let own_size = size.for_picture(full)?;
        Ok(match has_whole_levels {
            true => shape_of_levels(full, own_size, size).area() as u64,
            false => 4 * own_size.area() as u64,
        })
    }

    pub fn bytes(&self) -> u64 {
        match &self.pixels {
            Pixels::Whole(levels) => levels.shape().area() as u64,
            Pixels::Fractional(picture) => size_of_val(picture.data()) as u64,
        }
    }

    /// The most rows that it takes in a [`Dictionary`].
    pub fn rows(&self) -> usize {
        match &self.pixels {
            Pixels::Whole(_) => 1,
            Pixels::Fractional(picture) => 2 + usize::from(picture.data().iter().any(|v| *v < 0.0)),
        }
    }

    /// Not inlined, since a wasm engine optimises a function only for its next call.
    #[inline(never)]
    pub fn enrol(&self, dictionary: &mut Dictionary) {
        let size = dictionary.shape();
        let picture = match &self.pixels {
            Pixels::Whole(levels) => levels.resized(size).to_picture(),
            Pixels::Fractional(picture) => picture.resized(size.width, size.height),
        };
        dictionary.push(picture.data());
    }
}

/// While another size may yet prove the most common, twice the detail is kept, so that the picture
/// is not reduced only to be enlarged.
fn shape_of_levels(full: Shape, own_size: Shape, size: WorkingSize) -> Shape {
    let detail = if size.width.and(size.height).is_some() { 1 } else { 2 };
    let room = Shape { width: detail * own_size.width, height: detail * own_size.height };
    if full.area() <= room.area() { full } else { room }
}

/// Left to itself, a wasm heap grows by 64 KB at a time, and the steps take longer than decoding.
fn make_room() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

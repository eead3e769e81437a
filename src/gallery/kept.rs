//! A picture that waits for its gallery's working size to be known.

use super::{Dictionary, WorkingSize};
use crate::error::Result;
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
            return Self::of_levels(Levels::rounded(picture, 1.0), size);
        }
        make_room();
        let own_size =
            size.for_picture(Shape { width: picture.width(), height: picture.height() })?;
        let pixels = Pixels::Fractional(picture.resized(own_size.width, own_size.height));
        Ok(Self { own_size, pixels })
    }

    /// While another size may yet prove the most common, twice the detail is kept, so that the
    /// picture is not reduced only to be enlarged.
    pub fn of_levels(levels: Levels, size: WorkingSize) -> Result<Self> {
        make_room();
        let own_size = size.for_picture(levels.shape())?;
        let detail = if size.width.and(size.height).is_some() { 1 } else { 2 };
        let room = Shape { width: detail * own_size.width, height: detail * own_size.height };
        let fits = levels.shape().area() <= room.area();
        let levels = if fits { levels.upright() } else { levels.resized(room) };
        Ok(Self { own_size, pixels: Pixels::Whole(levels) })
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

/// Left to itself, a wasm heap grows by 64 KB at a time, and the steps take longer than decoding.
fn make_room() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

//! Guesses whether a set of pictures needs framing by the eyes.

use std::collections::HashMap;

use super::{evenly, eyes};
use crate::error::Result;
use crate::picture::Picture;

/// No camera's pictures are as small as this.
const LONGEST_THUMBNAIL_SIDE: usize = 300;
const CAMERA_SHAPES: [f32; 3] = [4.0 / 3.0, 3.0 / 2.0, 16.0 / 9.0];

/// Whether pictures seem to be cropped alike already, so that they can skip [`Picture::framed`].
///
/// `sizes` holds each one's width and height as it was in its file. `picture` gives the one at an
/// index, at any size, and is asked for few of them or none.
pub fn looks_aligned(
    sizes: &[[usize; 2]],
    picture: impl FnMut(usize) -> Result<Picture>,
) -> Result<bool> {
    let is_nearly_all = |count: usize| 10 * count >= 9 * sizes.len();
    let is_small = |[width, height]: [usize; 2]| width.max(height) <= LONGEST_THUMBNAIL_SIDE;
    let is_crop = |size: &&[usize; 2]| is_small(**size) && 10 * size[0] <= 11 * size[1];
    if is_nearly_all(sizes.iter().filter(is_crop).count()) {
        return Ok(true);
    }

    let mut counts = HashMap::new();
    sizes.iter().for_each(|size| *counts.entry(*size).or_insert(0) += 1);
    let Some((size, _)) = counts.into_iter().find(|(_, count)| is_nearly_all(*count)) else {
        return Ok(false);
    };
    if is_small(size) {
        return Ok(sizes.len() > 1);
    }

    // Large pictures of one size must have been cropped, and to a face that fills them.
    let [width, height] = size.map(|side| side as f32);
    let shape = width.max(height) / width.min(height);
    if width > 1.1 * height || CAMERA_SHAPES.iter().any(|camera| (shape - camera).abs() < 0.01) {
        return Ok(false);
    }
    let some: Vec<Picture> = evenly(sizes.len(), 32).map(picture).collect::<Result<_>>()?;
    some.iter().try_for_each(|picture| picture.check_picture("a picture"))?;
    let shape = some[0].shape();
    Ok(eyes::find(some.into_iter(), shape).is_some())
}

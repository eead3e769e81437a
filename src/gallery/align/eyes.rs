//! Finds where a set of aligned faces has its eyes.

use crate::linalg::Shape;
use crate::picture::{Eyes, Picture};

/// The framing of the built-in faces.
pub const ORL: Eyes = [[0.31, 0.46], [0.68, 0.46]];

pub fn find(_pictures: impl Iterator<Item = Picture>, _shape: Shape) -> Option<Eyes> {
    None
}

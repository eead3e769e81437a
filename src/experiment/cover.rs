//! What a sweep puts over its probes.

use rand_pcg::Pcg64;

use super::Occluder;
use crate::error::{Result, ensure};
use crate::picture::{Mark, Picture};

/// What goes over a probe.
#[derive(Debug, Clone)]
pub enum Cover {
    /// The same marks, or none, at any share.
    Fixed(Vec<Mark>),
    /// Random marks.
    Drawn(&'static Occluder),
    /// A square of each photo in turn, as in the published experiments.
    Photos(Vec<Picture>),
}

impl Cover {
    /// Leaves probes as they are.
    pub const NONE: Self = Self::Fixed(Vec::new());

    /// The covered picture, and the marks on it. `turn` picks among photos.
    pub(super) fn over(
        &self,
        picture: &Picture,
        share: f32,
        turn: usize,
        rng: &mut Pcg64,
    ) -> Result<(Picture, Vec<Mark>)> {
        let marks = match self {
            Self::Fixed(marks) => marks.clone(),
            Self::Drawn(occluder) => occluder.marks(picture, share, rng),
            Self::Photos(photos) => {
                ensure!(!photos.is_empty(), "there are no photos to cover probes with");
                let photo = &photos[turn % photos.len()];
                return Ok((picture.under_block(photo, share, rng), Vec::new()));
            }
        };
        Ok((picture.painted(&marks)?.picture, marks))
    }
}

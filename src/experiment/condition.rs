//! What is done to probes before a method sees them.

use std::fmt;
use std::sync::Arc;

use rand::Rng;
use rand_pcg::Pcg64;

use super::Occluder;
use crate::error::{Result, ensure};
use crate::limits::{MOST_SHARES, check_count};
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
    /// The caller's own.
    Own(OwnCover),
}

/// Takes a probe, the share to cover and a seed, and returns the covered probe.
#[derive(Clone)]
pub struct OwnCover(pub Arc<Covering>);

type Covering = dyn Fn(&Picture, f32, u32) -> Result<Picture> + Send + Sync;

impl fmt::Debug for OwnCover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("OwnCover")
    }
}

/// How probes are put to the methods.
#[derive(Debug, Clone)]
pub struct Condition {
    /// Pixels to the right, before the cover goes on.
    pub shift: isize,
    /// What goes over them.
    pub cover: Cover,
    /// What photo marks show, in place of the built-in photo.
    pub photo: Option<Picture>,
    /// How much of them it covers, from 0 to 1. Each probe is tried at each.
    pub shares: Vec<f64>,
    /// Applied over the cover.
    pub finish: fn(Picture) -> Picture,
    /// Whether to run the check behind `confident`.
    pub verify: bool,
    /// Whether each probe meets only [`others`](super::others), so that "can't tell" is right.
    pub strangers: bool,
}

impl Condition {
    /// Leaves probes as they are.
    pub fn clean() -> Self {
        Self::under(Cover::Fixed(Vec::new()), 0.0)
    }

    /// One share of a cover, and nothing else.
    pub fn under(cover: Cover, share: f32) -> Self {
        let (shares, finish) = (vec![share.into()], |picture| picture);
        Self { shift: 0, cover, photo: None, shares, finish, verify: false, strangers: false }
    }

    pub(super) fn check(&self) -> Result<()> {
        ensure!(!self.shares.is_empty(), "shares must hold at least one share");
        check_count(self.shares.len(), MOST_SHARES, "shares")?;
        for (at, share) in self.shares.iter().enumerate() {
            ensure!((0.0..=1.0).contains(share), "shares[{at}] must be from 0 to 1, not {share}");
        }
        Ok(())
    }

    /// The pixels that a method sees, and the marks on them. `turn` picks among photos.
    pub(super) fn applied(
        &self,
        probe: &Picture,
        share: f32,
        turn: usize,
        rng: &mut Pcg64,
    ) -> Result<(Picture, Vec<Mark>)> {
        let moved = probe.shifted(self.shift);
        let painted = |marks: Vec<Mark>| {
            moved.painted_with(&marks, self.photo.as_ref()).map(|done| (done.picture, marks))
        };
        let (picture, marks) = match &self.cover {
            Cover::Fixed(marks) => painted(marks.clone())?,
            Cover::Drawn(occluder) => painted(occluder.marks(&moved, share, rng))?,
            Cover::Own(OwnCover(cover)) => (cover(&moved, share, rng.next_u32())?, Vec::new()),
            Cover::Photos(photos) => {
                ensure!(!photos.is_empty(), "there are no photos to cover probes with");
                (moved.under_block(&photos[turn % photos.len()], share, rng), Vec::new())
            }
        };
        Ok(((self.finish)(picture), marks))
    }
}

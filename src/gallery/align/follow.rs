//! Following one face through a video. `docs/alignment.md` has the method.

use super::track::Track;
use super::{Aligned, Grid};
use crate::error::Result;
use crate::gallery::Gallery;
use crate::gallery::find::search;
use crate::linalg::Shape;
use crate::picture::Picture;

/// The size at which a face is compared from frame to frame.
const PIXELS: usize = 36 * 42;
/// While nobody is there, successive frames are scanned at these lengths in turn. Fine scans are
/// rare, so that an empty room costs no more than a face.
const SCANS: [&[f32]; 8] = [&[128.0, 256.0], &[], &[128.0], &[], &[80.0], &[], &[128.0], &[]];
/// The hints in one frame that may come to nothing.
const MOST_MISSES: usize = 2;

/// Follows one face from frame to frame, and frames it as a gallery's pictures are framed.
pub struct Follower {
    gallery: Gallery,
    grid: Grid,
    /// With the size of the frames that it is in.
    track: Option<(Track, Shape)>,
    /// Frames since a face was last seen.
    waited: usize,
}

impl Gallery {
    /// A follower that has seen no frame yet.
    pub fn follow(&self) -> Result<Follower> {
        self.check_alignable()?;
        let grid = Grid::new(self.dictionary.shape(), self.eyes(), PIXELS);
        Ok(Follower { gallery: self.clone(), grid, track: None, waited: 0 })
    }
}

impl Follower {
    /// The face in the video's next frame, or `None` if nobody is there.
    pub fn next(&mut self, frame: &Picture) -> Result<Option<Aligned>> {
        frame.check_picture("frame")?;
        let last = self.track.take().filter(|(_, shape)| *shape == frame.shape());
        let followed = last.and_then(|(track, _)| track.follow(&self.gallery, &self.grid, frame));
        let Some(track) = followed.or_else(|| self.find(frame)) else { return Ok(None) };
        let aligned = self.gallery.cut_by(frame, track.eyes);
        (self.track, self.waited) = (Some((track, frame.shape())), 0);
        Ok(Some(aligned))
    }

    /// Takes the largest face, which is the nearest to the camera.
    fn find(&mut self, frame: &Picture) -> Option<Track> {
        let faces = search(frame, SCANS[self.waited], MOST_MISSES);
        self.waited = (self.waited + 1) % SCANS.len();
        let face = faces.iter().max_by(|a, b| a.side.total_cmp(&b.side))?;
        Some(Track::start(&self.gallery, &self.grid, frame, face.eyes))
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn gallery(&self) -> &Gallery {
        &self.gallery
    }
}

//! The sizes and sharpnesses at which pictures are compared.

use super::signs::{Grid, Signs, rows_around, with_edges};
use crate::gallery::Gallery;
use crate::linalg::vector::max_abs;
use crate::picture::Picture;

/// A trace of blur lets a photo's level places take their signs from their surroundings.
const SHARP: f32 = 0.025;
const SOFT: f32 = 0.25;
/// Serves sharp and blurred probes alike, where there is no time for both.
const HALF_SOFT: f32 = 0.12;
/// Beyond this, a window holds more grain than face, so the size is divided by a whole number.
const MOST_PIXELS: usize = 84 * 96;
/// At about this many pixels, the shifts that are searched can follow a turning head.
const COARSE_PIXELS: f32 = 46.0 * 56.0;
/// A lone photo must stand for every pose, so its shifts must reach further.
const LONE_PHOTO_PIXELS: f32 = 30.0 * 36.0;
/// The check's coarse resolution has at most this many pixels, and this share of the fine one's width.
const CHECKING_PIXELS: f32 = 40.0 * 50.0;
const CHECKING_ZOOM: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct Resolution {
    pub width: usize,
    pub height: usize,
    /// Photos are blurred by `[s, 1 − 2s, s]`, across and down. The probe never is.
    softness: f32,
    /// Smoother pictures agree better with anything, so their scores count for less.
    pub weight: f32,
}

impl Resolution {
    /// The photos as they are, softened for a blurred probe, and reduced if they are large or few.
    pub fn all(gallery: &Gallery) -> Vec<Self> {
        let sharp = Self::full(gallery, SHARP);
        let mut resolutions = vec![sharp, Self { softness: SOFT, weight: 0.6, ..sharp }];
        resolutions.extend(sharp.reduced(COARSE_PIXELS, 0.4));
        if gallery.len() < 2 * gallery.classes.len() {
            resolutions.extend(sharp.reduced(LONE_PHOTO_PIXELS, 0.7));
        }
        resolutions
    }

    /// A fine resolution for the skin's texture, and a coarse one whose shifts can follow a turning head.
    pub fn for_checking(gallery: &Gallery) -> [Self; 2] {
        let fine = Self::full(gallery, HALF_SOFT);
        [fine, fine.zoomed(fine.zoom_to(CHECKING_PIXELS).min(CHECKING_ZOOM))]
    }

    /// Coarse enough for the shifts to follow a turning head.
    pub fn for_restoring(gallery: &Gallery) -> Self {
        let fine = Self::full(gallery, HALF_SOFT);
        fine.reduced(COARSE_PIXELS, 1.0).unwrap_or(fine)
    }

    fn full(gallery: &Gallery, softness: f32) -> Self {
        let divided = |by: usize| [gallery.width(), gallery.height()].map(|side| side.div_ceil(by));
        let fitting = (1..).map(divided).find(|[width, height]| width * height <= MOST_PIXELS);
        let [width, height] = fitting.unwrap_or([1, 1]);
        Self { width, height, softness, weight: 1.0 }
    }

    /// `None` where it would be much the same resolution.
    fn reduced(self, pixels: f32, weight: f32) -> Option<Self> {
        let zoom = self.zoom_to(pixels);
        (zoom < 0.8).then(|| Self { weight, ..self.zoomed(zoom) })
    }

    fn zoom_to(self, pixels: f32) -> f32 {
        (pixels / (self.width * self.height) as f32).sqrt()
    }

    fn zoomed(self, zoom: f32) -> Self {
        let [width, height] =
            [self.width, self.height].map(|side| (side as f32 * zoom).round().max(1.0) as usize);
        Self { width, height, ..self }
    }

    pub fn grid(self) -> Grid {
        Grid::over(self.width, self.height)
    }

    /// At this size, with the brightest pixel just under 1, since whole levels would be rounded.
    pub fn scaled(self, picture: &Picture) -> Picture {
        let brightest = max_abs(picture.data()).max(f32::MIN_POSITIVE);
        let data = picture.data().iter().map(|value| value / brightest * 0.999).collect();
        Picture::computed(picture.width(), picture.height(), data)
            .stretched(self.width, self.height)
    }

    /// The positive signs in each cell of a photo that has been [scaled](Self::scaled).
    pub fn photo_words(self, photo: &Picture) -> Vec<u64> {
        let (width, height) = (self.width, self.height);
        let mix =
            |[before, here, after]: [f32; 3]| here + self.softness * (before + after - 2.0 * here);
        let mut data = Vec::with_capacity(width * height);
        for y in 0..height {
            let [above, here, below] = rows_around(photo, y);
            let columns = above.iter().zip(here).zip(below);
            let line = Vec::from_iter(columns.map(|((up, here), down)| mix([*up, *here, *down])));
            data.extend(with_edges(&line).windows(3).map(|x| mix([x[0], x[1], x[2]])));
        }
        let signs = Signs::new(&Picture::computed(width, height, data), f32::INFINITY);
        signs.cells([0, 0]).iter().map(|cell| cell.positive).collect()
    }
}

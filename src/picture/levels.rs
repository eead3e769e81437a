//! Pictures of a byte a pixel, as files hold them.

use image::codecs::png::PngEncoder;
use image::metadata::Orientation::{self, *};
use image::{DynamicImage, GrayImage};

use super::Picture;
use super::resample::{part_shaped_like, resample_bytes};
use crate::linalg::Shape;

/// Whole grey levels, in a quarter of a [`Picture`]'s memory. A photo stays on its side until it is
/// reduced, since turning it whole is slow.
#[derive(Debug)]
pub(crate) struct Levels {
    stored: GrayImage,
    orientation: Orientation,
}

impl Levels {
    pub(super) fn new(stored: GrayImage, orientation: Orientation) -> Self {
        Self { stored, orientation }
    }

    /// The nearest levels to `gain` times the picture's values.
    pub fn rounded(picture: &Picture, gain: f64) -> Self {
        let level = |&value: &f32| (f64::from(value) * gain + 0.5) as u8;
        let bytes = picture.data.iter().map(level).collect();
        Self::new(grey_image([picture.width, picture.height], bytes), NoTransforms)
    }

    /// The size when upright.
    pub fn shape(&self) -> Shape {
        let [width, height] = self.turned(self.stored_size());
        Shape { width, height }
    }

    pub fn upright(self) -> Self {
        let mut image = DynamicImage::ImageLuma8(self.stored);
        image.apply_orientation(self.orientation);
        Self::new(image.into_luma8(), NoTransforms)
    }

    /// The rows of an upright picture.
    pub fn bytes(&self) -> &[u8] {
        assert_eq!(self.orientation, NoTransforms);
        &self.stored
    }

    pub fn to_picture(&self) -> Picture {
        let Shape { width, height } = self.shape();
        Picture::computed(width, height, self.bytes().iter().map(|&level| level.into()).collect())
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        self.stored.write_with_encoder(PngEncoder::new(&mut file)).expect("PNG takes grey bytes");
        file
    }

    /// As [`Picture::resized`], and upright.
    pub fn resized(&self, Shape { width, height }: Shape) -> Self {
        let whole = self.turned(self.stored_size());
        self.centre_resampled(part_shaped_like(whole, [width, height]), [width, height])
    }

    /// As [`Picture::stretched`], and upright.
    pub fn stretched(&self, Shape { width, height }: Shape) -> Self {
        self.centre_resampled(self.turned(self.stored_size()), [width, height])
    }

    fn centre_resampled(&self, part: [usize; 2], size: [usize; 2]) -> Self {
        let (whole, part, size) = (self.stored_size(), self.turned(part), self.turned(size));
        if size == whole {
            return Self::new(self.stored.clone(), self.orientation).upright();
        }
        // An odd margin leaves its spare pixel on the upright picture's right or bottom.
        let reversed = [
            matches!(self.orientation, FlipHorizontal | Rotate180 | Rotate270 | Rotate270FlipH),
            matches!(self.orientation, FlipVertical | Rotate180 | Rotate90 | Rotate270FlipH),
        ];
        let [left, top] = [0, 1].map(|at| (whole[at] - part[at] + usize::from(reversed[at])) / 2);
        let rows = &self.stored.as_raw()[top * whole[0] + left..];
        let bytes = resample_bytes(rows, whole[0], part, size);
        Self::new(grey_image(size, bytes), self.orientation).upright()
    }

    fn stored_size(&self) -> [usize; 2] {
        [self.stored.width() as usize, self.stored.height() as usize]
    }

    /// An upright size as stored, or the reverse.
    fn turned(&self, [width, height]: [usize; 2]) -> [usize; 2] {
        match self.orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => [height, width],
            _ => [width, height],
        }
    }
}

fn grey_image([width, height]: [usize; 2], bytes: Vec<u8>) -> GrayImage {
    GrayImage::from_raw(width as u32, height as u32, bytes).expect("there is a level a pixel")
}

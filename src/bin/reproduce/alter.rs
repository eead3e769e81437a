//! Ways to spoil a picture other than by covering it.

use image::{GrayImage, imageops};
use occlusion_lab::Picture;
use rand::{Rng, RngExt};

pub fn grey_image(picture: &Picture) -> GrayImage {
    let levels = picture.data().iter().map(|level| level.round() as u8).collect();
    GrayImage::from_vec(picture.width() as u32, picture.height() as u32, levels)
        .expect("a picture has a level for each pixel")
}

fn picture(image: &GrayImage) -> Picture {
    let levels = image.iter().map(|level| f32::from(*level)).collect();
    Picture::new(image.width() as usize, image.height() as usize, levels)
        .expect("the image has pixels")
}

/// By a Gaussian of σ = 1 pixel.
pub fn blurred(sharp: &Picture) -> Picture {
    picture(&imageops::blur(&grey_image(sharp), 1.0))
}

/// Moved by `pixels` across, down or both, as `turn` picks among the eight ways. The edge repeats.
pub fn shifted(still: &Picture, pixels: i32, turn: usize) -> Picture {
    const WAYS: [[i32; 2]; 8] =
        [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];
    let ([across, down], image) = (WAYS[turn % WAYS.len()], grey_image(still));
    let source =
        |at: u32, way: i32, length: u32| at.saturating_add_signed(-way * pixels).min(length - 1);
    let (width, height) = image.dimensions();
    let pixel = |x, y| image[(source(x, across, width), source(y, down, height))];
    picture(&GrayImage::from_fn(width, height, pixel))
}

/// A part of the photo, from a third of its sides to all of them.
pub fn random_crop(photo: &Picture, rng: &mut impl Rng) -> Picture {
    let (image, scale) = (grey_image(photo), rng.random_range(0.33..1.0));
    let [(left, wide), (top, tall)] = [image.width(), image.height()].map(|length| {
        let part = (f64::from(length) * scale).ceil() as u32;
        (rng.random_range(0..=length - part), part)
    });
    picture(&imageops::crop_imm(&image, left, top, wide, tall).to_image())
}

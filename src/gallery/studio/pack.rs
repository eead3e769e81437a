//! Reading the Studio's zip, which has a folder a person with `depth.png` and `photo.png`.

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{ColorType, ImageDecoder};

use super::SHAPE;
use crate::error::{Error, Result, ensure};
use crate::gallery::PictureFile;
use crate::picture::Picture;

const DEPTH_LEVELS_A_PIXEL: f32 = 64.0;
const MOST_PEOPLE: usize = 1000;
/// Twice what the largest picture takes with no compression.
const MOST_BYTES: usize = 8 * SHAPE.width * SHAPE.height;
const NOT_A_PACK: &str = "it is not a Studio pack, as faces/studio.zip is";

/// One person's files.
#[derive(Debug, Clone)]
pub struct Sitter {
    pub label: String,
    photo: Vec<u8>,
    depth: Vec<u8>,
}

pub fn read(bytes: &[u8]) -> Result<Vec<Sitter>> {
    let mut zip = PictureFile::open("bytes", bytes)?;
    let paths = zip.paths();
    let (pairs, unpaired) = paths.as_chunks();
    ensure!((1..=MOST_PEOPLE).contains(&pairs.len()) && unpaired.is_empty(), "bytes: {NOT_A_PACK}");
    let mut file = |index: usize| {
        let bytes = zip.bytes(index).map_err(|error| error.about(&paths[index]))?;
        ensure!(bytes.len() <= MOST_BYTES, "bytes: {NOT_A_PACK}");
        Ok(bytes.into_owned())
    };
    let sitter = |(at, [depth, photo]): (usize, &[String; 2])| {
        let folder = depth.strip_suffix("/depth.png");
        let label = (folder.filter(|_| folder == photo.strip_suffix("/photo.png")))
            .and_then(|folder| folder.strip_prefix("bytes/"))
            .ok_or_else(|| Error::new(NOT_A_PACK).about("bytes"))?;
        Ok(Sitter { label: label.into(), depth: file(2 * at)?, photo: file(2 * at + 1)? })
    };
    pairs.iter().enumerate().map(sitter).collect()
}

impl Sitter {
    /// At twice the working size.
    pub fn photo(&self) -> Result<Picture> {
        let bytes = self.decoded("photo", &self.photo, 2, ColorType::L8)?;
        let levels = bytes.into_iter().map(f32::from).collect();
        Ok(Picture::computed(2 * SHAPE.width, 2 * SHAPE.height, levels))
    }

    /// At the working size, and in its pixels. [`Picture::read`] would keep only 8 of its 16 bits.
    pub fn depth(&self) -> Result<Picture> {
        let bytes = self.decoded("depth", &self.depth, 1, ColorType::L16)?;
        let depth = |pair: &[u8; 2]| f32::from(u16::from_ne_bytes(*pair)) / DEPTH_LEVELS_A_PIXEL;
        let depths = bytes.as_chunks().0.iter().map(depth).collect();
        Ok(Picture::computed(SHAPE.width, SHAPE.height, depths))
    }

    fn decoded(&self, name: &str, png: &[u8], zoom: usize, kind: ColorType) -> Result<Vec<u8>> {
        let (width, height) = ((zoom * SHAPE.width) as u32, (zoom * SHAPE.height) as u32);
        let samples = || {
            let decoder = PngDecoder::new(Cursor::new(png)).ok()?;
            let fits = decoder.dimensions() == (width, height) && decoder.color_type() == kind;
            let mut samples = fits.then(|| vec![0; decoder.total_bytes() as usize])?;
            decoder.read_image(&mut samples).ok().map(|()| samples)
        };
        samples().ok_or_else(|| {
            let (label, bits) = (&self.label, kind.bits_per_pixel());
            Error::new(format!(
                "{label}/{name}.png must be a grey PNG of {width} × {height}, with {bits} bits a pixel"
            ))
        })
    }
}

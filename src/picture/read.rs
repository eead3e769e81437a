//! Decoding picture files to grey levels.

use std::io::Cursor;

use bytemuck::allocation::try_zeroed_vec;
use image::codecs::pnm::PnmDecoder;
use image::{ColorType, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::channels::{Alpha, Channels, Colours};
use super::format::format_of;
use super::refusal::{self, check_dimensions, check_file_length, damaged, too_large};
use super::{Levels, Picture, intact, tiff};
use crate::error::{Error, Result};
use crate::limits::ensure_room;

impl Picture {
    /// Decodes a JPEG, PNG, GIF, WebP, BMP, TIFF or PNM file to whole grey levels from 0 to 255.
    ///
    /// The format comes from the content. The picture is turned as its EXIF tag says, colour is
    /// weighted as in ITU-R BT.601, and transparency goes on white. Of several frames, the first is
    /// read. A deeper picture gives the top 8 of the bits that it uses.
    ///
    /// # Errors
    ///
    /// If the file is of another format, is damaged, or is over 500 MB or 100 megapixels.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Ok(Levels::read(bytes)?.upright().to_picture())
    }
}

impl Levels {
    /// Decodes as [`Picture::read`] does.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        check_file_length(bytes.len() as u64)?;
        let format = format_of(bytes)?;
        if format == ImageFormat::Tiff {
            return tiff::decode(bytes);
        }
        let mut unread = Cursor::new(bytes);
        let levels = decode(&mut unread, format);
        match format {
            ImageFormat::Jpeg => intact::check_jpeg(bytes)?,
            ImageFormat::Pnm if levels.is_ok() => {
                intact::check_pnm(bytes, unread.position() as usize)?;
            }
            _ => {}
        }
        levels
    }
}

fn decode(file: &mut Cursor<&[u8]>, format: ImageFormat) -> Result<Levels> {
    let bytes = *file.get_ref();
    let mut decoder = ImageReader::with_format(file, format).into_decoder().map_err(why)?;
    let (width, height) = decoder.dimensions();
    check_dimensions(width, height)?;
    // Beside the samples: the grey levels, and a progressive JPEG's or a WebP's own planes.
    ensure_room(decoder.total_bytes() + 8 * u64::from(width) * u64::from(height))?;
    let orientation = decoder.orientation().map_err(why)?;
    let levels = match (format == ImageFormat::Jpeg).then(|| luma_decoder(bytes)).flatten() {
        Some(mut luma) => luma.decode().map_err(|_| damaged())?,
        None => grey_levels(decoder, states_white(bytes))?,
    };
    let grey = GrayImage::from_raw(width, height, levels).ok_or_else(damaged)?;
    Ok(Levels::new(grey, orientation))
}

/// A camera's JPEG holds its grey levels apart from its colour. `image` cannot ask its decoder for
/// them alone, which takes a quarter of the memory and far less time.
fn luma_decoder(bytes: &[u8]) -> Option<JpegDecoder<ZCursor<&[u8]>>> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::Luma);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok()?;
    (decoder.input_colorspace() == Some(ColorSpace::YCbCr)).then_some(decoder)
}

/// A PNM's maximum of 1000 is a chosen white, where 4095 or 65535 is only a depth.
fn states_white(bytes: &[u8]) -> bool {
    PnmDecoder::new(bytes).is_ok_and(|pnm| !(pnm.header().maximal_sample() + 1).is_power_of_two())
}

fn grey_levels(decoder: impl ImageDecoder, states_white: bool) -> Result<Vec<u8>> {
    let colour = decoder.color_type();
    let channels = Channels {
        count: colour.channel_count().into(),
        colours: if colour.has_color() { Colours::Rgb } else { Colours::Grey },
        alpha: if colour.has_alpha() { Alpha::Straight } else { Alpha::None },
        planar: false,
    };
    if colour == ColorType::L8 {
        samples(decoder)
    } else if colour.bytes_per_pixel() == colour.channel_count() {
        Ok(channels.bytes_to_grey(&samples(decoder)?))
    } else {
        channels.deep_to_grey(&samples::<u16>(decoder)?, u16::MAX.into(), !states_white)
    }
}

fn samples<T: bytemuck::Pod>(decoder: impl ImageDecoder) -> Result<Vec<T>> {
    let count = decoder.total_bytes() as usize / size_of::<T>();
    let mut samples = try_zeroed_vec(count).map_err(|()| too_large())?;
    decoder.read_image(bytemuck::cast_slice_mut(&mut samples)).map_err(why)?;
    Ok(samples)
}

fn why(error: ImageError) -> Error {
    match error {
        ImageError::IoError(cause) => refusal::cut_or_damaged(&cause),
        ImageError::Unsupported(_) => refusal::unsupported("pictures of this rare kind"),
        ImageError::Limits(_) => too_large(),
        _ => damaged(),
    }
}

//! Decoding picture files to grey levels.

use std::fmt::Display;
use std::io::{Cursor, ErrorKind};

use image::metadata::Orientation;
use image::{ColorType, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::format::format_of;
use super::{Levels, MAX_MEGAPIXELS, Picture, intact};
use crate::error::{Error, Result, ensure};

/// Resampling keeps weights for every row and column.
const MAX_SIDE: u32 = 1_000_000;

impl Picture {
    /// Decodes a JPEG, PNG, GIF, WebP, BMP, TIFF or PNM file to whole grey levels from 0 to 255.
    ///
    /// The format comes from the content. The picture is turned as its EXIF tag says, colour is
    /// weighted as in ITU-R BT.601, and transparency goes on white. Of several frames, the first is
    /// read.
    ///
    /// # Errors
    ///
    /// If the file is of another format, is damaged, or has more than 100 megapixels.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Ok(Levels::read(bytes)?.upright().to_picture())
    }
}

impl Levels {
    /// Decodes as [`Picture::read`] does.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let format = format_of(bytes)?;
        let mut unread = Cursor::new(bytes);
        let (grey, orientation) = decode(&mut unread, format)?;
        match format {
            ImageFormat::Jpeg => intact::check_jpeg(bytes)?,
            ImageFormat::Pnm => intact::check_pnm(bytes, unread.position() as usize)?,
            _ => {}
        }
        Ok(Self::new(grey, orientation))
    }
}

fn decode(file: &mut Cursor<&[u8]>, format: ImageFormat) -> Result<(GrayImage, Orientation)> {
    let bytes = *file.get_ref();
    let reader = ImageReader::with_format(file, format);
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    ensure!(pixels > 0, "a size of {width} × {height} has no pixels");
    ensure!(
        pixels <= MAX_MEGAPIXELS * 1_000_000,
        "a size of {width} × {height} is over the limit of {MAX_MEGAPIXELS} megapixels; \
         save a smaller copy"
    );
    ensure!(
        width.max(height) <= MAX_SIDE,
        "a size of {width} × {height} is over the limit of {MAX_SIDE} pixels a side; crop it"
    );
    let (colour, length) = (decoder.color_type(), decoder.total_bytes());
    ensure!(
        colour.bytes_per_pixel() <= 2 * colour.channel_count(),
        "floating-point pictures have no fixed white; save it with 8 or 16 bits"
    );
    Limits::default().reserve(length).map_err(refusal)?;
    let orientation = decoder.orientation().map_err(refusal)?;
    let levels = match (format == ImageFormat::Jpeg).then(|| luma_decoder(bytes)).flatten() {
        Some(mut luma) => luma.decode().map_err(damaged)?,
        None => {
            let mut samples = vec![0; length as usize];
            decoder.read_image(&mut samples).map_err(refusal)?;
            grey_levels(samples, colour)
        }
    };
    let grey = GrayImage::from_raw(width, height, levels);
    Ok((grey.ok_or_else(|| damaged("it has fewer pixels than its header says"))?, orientation))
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

fn refusal(error: ImageError) -> Error {
    Error::new(match error {
        ImageError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => {
            "the picture is truncated: the file ends before its last pixel; copy or download it again".to_owned()
        }
        ImageError::Unsupported(cause) => format!("{cause}; save it as JPEG or PNG"),
        ImageError::Limits(cause) => format!("the picture is too large: {cause}; save a smaller copy"),
        cause => return damaged(cause),
    })
}

fn damaged(cause: impl Display) -> Error {
    Error::new(format!("the picture is damaged: {cause}; copy it again, or save it anew"))
}

/// `image` would drop transparency, and weights colours unlike JPEG, Pillow and MATLAB.
fn grey_levels(samples: Vec<u8>, colour: ColorType) -> Vec<u8> {
    if colour == ColorType::L8 {
        return samples;
    }
    let is_16_bit = colour.bytes_per_pixel() > colour.channel_count();
    let (has_colour, has_alpha) = (colour.has_color(), colour.has_alpha());
    let last_channel = usize::from(colour.channel_count()) - 1;
    let level_of = |pixel: &[u8]| {
        let channel = |at: usize| match is_16_bit {
            true => f32::from(u16::from_ne_bytes([pixel[2 * at], pixel[2 * at + 1]])) / 257.0,
            false => f32::from(pixel[at]),
        };
        let grey = match has_colour {
            true => 0.299 * channel(0) + 0.587 * channel(1) + 0.114 * channel(2),
            false => channel(0),
        };
        let opacity = if has_alpha { channel(last_channel) / 255.0 } else { 1.0 };
        (grey * opacity + 255.0 * (1.0 - opacity) + 0.5) as u8
    };
    let pixels = samples.chunks_exact(colour.bytes_per_pixel().into());
    pixels.map(level_of).collect()
}

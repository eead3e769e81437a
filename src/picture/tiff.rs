//! Decoding TIFF. `image` wraps the same decoder, but passes on few of its kinds of sample.

use std::io::Cursor;

use image::GrayImage;
use image::metadata::Orientation;
use tiff::decoder::{ChunkType, Decoder, DecodingResult, Limits};
use tiff::tags::{CompressionMethod, PhotometricInterpretation, Tag};
use tiff::{ColorType, TiffError, TiffUnsupportedError};

use super::Levels;
use super::channels::{Alpha, Channels, Colours};
use super::refusal::{self, MOST_DECODED_BYTES, check_dimensions, unsupported};
use crate::error::{Error, Result};
use crate::limits::{MOST_MEGABYTES, ensure_room};

const OTHER_COLOURS: &str = "TIFFs with this kind of colour";

pub(super) fn decode(bytes: &[u8]) -> Result<Levels> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MOST_DECODED_BYTES as usize;
    limits.intermediate_buffer_size = MOST_MEGABYTES as usize * 1_000_000;
    let mut decoder = Decoder::new(Cursor::new(bytes)).map_err(why)?.with_limits(limits);
    let (width, height) = decoder.dimensions().map_err(why)?;
    check_dimensions(width, height)?;
    let colour = decoder.colortype().map_err(why)?;
    let layout = decoder.image_buffer_layout().map_err(why)?;
    if layout.complete_len as u64 > MOST_DECODED_BYTES {
        return Err(refusal::too_large());
    }
    // The decoder panics on the part-filled last tiles of any plane but the first.
    let is_tiled = decoder.get_chunk_type() == ChunkType::Tile;
    if layout.planes > 1 && is_tiled && !height.is_multiple_of(decoder.chunk_dimensions().1) {
        return Err(unsupported("TIFFs that tile each channel apart"));
    }
    let extra = decoder.find_tag_unsigned_vec(Tag::ExtraSamples).map_err(why)?;
    let channels = channels_of(colour, &extra.unwrap_or_default(), layout.planes > 1)?;
    let turn = decoder.find_tag_unsigned(Tag::Orientation).ok().flatten();
    let orientation = turn.and_then(Orientation::from_exif).unwrap_or(Orientation::NoTransforms);

    let (length, pixels) = (layout.complete_len as u64, u64::from(width) * u64::from(height));
    // A JPEG strip, which can be the whole picture, is copied and then decoded apart.
    let compression = decoder.find_tag_unsigned(Tag::Compression).map_err(why)?;
    let is_jpeg = compression == Some(CompressionMethod::ModernJPEG.to_u16());
    let strip = if is_jpeg { 3 * (bytes.len() as u64 + length) } else { 0 };
    // The grey levels of packed rows grow by doubling.
    ensure_room(length + strip + 4 * pixels)?;

    let mut samples = DecodingResult::U8(Vec::new());
    decoder.read_image_to_buffer(&mut samples).map_err(why)?;
    let levels = match (samples, colour.bit_depth()) {
        (DecodingResult::U8(rows), bits @ (1 | 2 | 4)) if channels.count == 1 => {
            unpacked(&rows, width as usize, bits.into())
        }
        (samples, 8 | 16 | 32 | 64) => grey_levels(samples, channels)?,
        (_, bits) => return Err(unsupported(&format!("TIFFs of {bits} bits a channel"))),
    };
    let grey = GrayImage::from_raw(width, height, levels).ok_or_else(refusal::damaged)?;
    Ok(Levels::new(grey, orientation))
}

fn channels_of(colour: ColorType, extra: &[u16], planar: bool) -> Result<Channels> {
    let alpha = match extra.first() {
        Some(1) => Alpha::Premultiplied,
        _ => Alpha::Straight,
    };
    let (colours, alpha) = match colour {
        ColorType::Multiband { num_samples: 2.., .. } if matches!(extra, [1 | 2, ..]) => {
            (Colours::Grey, alpha)
        }
        // The Y of YCbCr is the grey level.
        ColorType::Gray(_)
        | ColorType::Multiband { num_samples: 1.., .. }
        | ColorType::YCbCr(_) => (Colours::Grey, Alpha::None),
        ColorType::RGB(_) => (Colours::Rgb, Alpha::None),
        ColorType::RGBA(_) => (Colours::Rgb, alpha),
        ColorType::CMYK(_) => (Colours::Cmyk, Alpha::None),
        ColorType::CMYKA(_) => (Colours::Cmyk, Alpha::Straight),
        _ => return Err(unsupported(OTHER_COLOURS)),
    };
    Ok(Channels { count: colour.num_samples().into(), colours, alpha, planar })
}

fn grey_levels(samples: DecodingResult, channels: Channels) -> Result<Vec<u8>> {
    use DecodingResult::*;
    let as_floats = |floats: Vec<f64>, full| channels.deep_to_grey(&floats, full, true);
    match samples {
        U8(samples) => Ok(channels.bytes_to_grey(&samples)),
        U16(samples) => channels.deep_to_grey(&samples, u16::MAX.into(), true),
        U32(samples) => channels.deep_to_grey(&samples, u32::MAX.into(), true),
        I8(samples) => channels.deep_to_grey(&samples, i8::MAX.into(), true),
        I16(samples) => channels.deep_to_grey(&samples, i16::MAX.into(), true),
        I32(samples) => channels.deep_to_grey(&samples, i32::MAX.into(), true),
        F16(samples) => channels.deep_to_grey(&samples, 1.0, true),
        F32(samples) => channels.deep_to_grey(&samples, 1.0, true),
        F64(samples) => as_floats(samples, 1.0),
        U64(samples) => as_floats(samples.into_iter().map(|n| n as f64).collect(), u64::MAX as f64),
        I64(samples) => as_floats(samples.into_iter().map(|n| n as f64).collect(), i64::MAX as f64),
    }
}

/// The levels of rows that hold several pixels a byte.
fn unpacked(rows: &[u8], width: usize, bits: usize) -> Vec<u8> {
    let white = (1 << bits) - 1;
    let level =
        |row: &[u8], bit: usize| ((row[bit / 8] >> (8 - bits - bit % 8)) & white) * (255 / white);
    let rows = rows.chunks_exact((width * bits).div_ceil(8));
    rows.flat_map(|row| (0..width).map(move |x| level(row, x * bits))).collect()
}

fn why(error: TiffError) -> Error {
    use TiffUnsupportedError::*;
    match error {
        TiffError::UnsupportedError(kind) => match kind {
            InterpretationWithBits(PhotometricInterpretation::RGBPalette, _) => {
                unsupported("TIFFs with a palette (indexed colour)")
            }
            InterpretationWithBits(..) | UnknownInterpretation => unsupported(OTHER_COLOURS),
            UnsupportedColorType(colour) => {
                unsupported(&format!("TIFFs of {} bits a channel", colour.bit_depth()))
            }
            UnknownCompressionMethod | UnsupportedCompressionMethod(_) => {
                unsupported("TIFFs with this kind of compression")
            }
            _ => unsupported("TIFFs of this kind"),
        },
        TiffError::IoError(cause) => refusal::cut_or_damaged(&cause),
        // The picture's size has been checked, so it is some other length that is absurd.
        _ => refusal::damaged(),
    }
}

//! Pictures of more or fewer than 8 bits.

use image::{Rgb, Rgba};
use tiff::encoder::{TiffEncoder, TiffValue, colortype};

use super::*;

fn plain() -> Vec<f32> {
    levels(&encoded(ramp(), ImageFormat::Png))
}

fn deepened<T>(deepen: impl Fn(u8) -> T) -> Vec<T> {
    ramp().iter().copied().map(deepen).collect()
}

fn tiff_levels<C: colortype::ColorType>(deepen: impl Fn(u8) -> C::Inner) -> Vec<f32>
where
    [C::Inner]: TiffValue,
{
    let mut file = Cursor::new(Vec::new());
    TiffEncoder::new(&mut file).unwrap().write_image::<C>(24, 16, &deepened(deepen)).unwrap();
    levels(file.get_ref())
}

/// The samples as grey and as colour, in each format of 16 bits.
fn spellings(samples: &[u16]) -> Vec<Vec<u8>> {
    let grey = DynamicImage::ImageLuma16(ImageBuffer::from_raw(24, 16, samples.into()).unwrap());
    let pnm = |header: &str, channels: usize| {
        let pixels = samples.iter().flat_map(|sample| sample.to_be_bytes().repeat(channels));
        header.bytes().chain(pixels).collect()
    };
    let mut files = vec![pnm("P5 24 16 65535 ", 1), pnm("P6 24 16 65535 ", 3)];
    for image in [grey.to_rgb16().into(), grey.to_rgba16().into(), grey] {
        files.extend([ImageFormat::Png, ImageFormat::Tiff].map(|it| encoded(image.clone(), it)));
    }
    files
}

#[test]
fn any_depth_in_16_bits_reads_as_the_8_bit_picture() {
    for bits in 8..=16 {
        let shifted = deepened(|level| u16::from(level) << (bits - 8));
        let gain = f64::from((1 << bits) - 1) / 255.0;
        let scaled = deepened(|level| (f64::from(level) * gain).round() as u16);
        for file in [spellings(&shifted), spellings(&scaled)].concat() {
            assert_eq!(levels(&file), plain(), "{bits} bits in {}", file[..4].escape_ascii());
        }
    }
}

#[test]
fn a_dark_deep_picture_is_brightened_unless_it_had_only_8_bits() {
    let dark = deepened(|level| u16::from(level) * 8 + u16::from(level) % 7);
    assert!(spellings(&dark).iter().all(|file| levels(file) == plain()));
    let widened = deepened(|level| u16::from(level / 8) * 257);
    let expected = deepened(|level| f32::from(level / 8));
    assert!(spellings(&widened).iter().all(|file| levels(file) == expected));
}

#[test]
fn channels_share_a_scale_that_hidden_pixels_do_not_set() {
    let colours = ImageBuffer::<Rgb<u16>, _>::from_raw(2, 1, vec![4080, 0, 0, 0, 1600, 0]).unwrap();
    assert_eq!(levels(&encoded(colours, ImageFormat::Png)), [76.0, 59.0]);
    let pixels = [[3200, 3200, 3200, 65535], [65535, 65535, 65535, 0]].concat();
    let cut_out = ImageBuffer::<Rgba<u16>, _>::from_raw(2, 1, pixels).unwrap();
    assert_eq!(levels(&encoded(cut_out, ImageFormat::Png)), [200.0, 255.0]);
}

#[test]
fn opacity_has_as_few_bits_as_the_colours() {
    let pixels = [[3200, 3200, 3200, 4095], [160, 160, 160, 4095], [0, 0, 0, 0]].concat();
    let cut_out = ImageBuffer::<Rgba<u16>, _>::from_raw(3, 1, pixels).unwrap();
    assert_eq!(levels(&encoded(cut_out, ImageFormat::Png)), [200.0, 10.0, 255.0]);
}

#[test]
fn a_tiff_of_any_number_type_keeps_its_levels() {
    assert_eq!(tiff_levels::<colortype::Gray32Float>(f32::from), plain());
    assert_eq!(tiff_levels::<colortype::Gray32Float>(|it| f32::from(it) / 255.0), plain());
    assert_eq!(tiff_levels::<colortype::Gray64Float>(|it| f64::from(it) + 0.25), plain());
    assert_eq!(tiff_levels::<colortype::Gray32>(|it| u32::from(it) << 24), plain());
    assert_eq!(tiff_levels::<colortype::GrayI16>(|it| i16::from(it) << 4), plain());
    assert_eq!(tiff_levels::<colortype::GrayI64>(i64::from), plain());

    let brightest = plain().into_iter().fold(0.0, f32::max);
    let stretched = deepened(|level| f32::from(level) * 255.0 / brightest);
    for read in [
        tiff_levels::<colortype::Gray32Float>(|it| f32::from(it) * 1e-6),
        tiff_levels::<colortype::Gray32Float>(|it| f32::from(it) / 200.0),
        tiff_levels::<colortype::Gray16>(|it| u16::from(it) * 2 + 30_000),
        tiff_levels::<colortype::GrayI16>(|it| i16::from(it) * 10 - 1000),
    ] {
        assert!(read.iter().zip(&stretched).all(|(a, b)| (a - b).abs() < 0.51), "{read:?}");
    }
}

#[test]
fn a_tiff_of_one_bit_is_black_and_white() {
    let level = |at: usize| if (at % 11 + at / 11).is_multiple_of(3) { 255.0 } else { 0.0 };
    let expected = Vec::from_iter((0..33).map(level));
    assert_eq!(levels(include_bytes!("../fixtures/bilevel.tif")), expected);
}

//! Reading and resizing pictures.

mod common;
#[path = "pictures/depth.rs"]
mod depth;

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageBuffer, ImageFormat, Luma, RgbaImage};
use occlusion_lab::{Gallery, Picture, WorkingSize};
use proptest::prelude::*;

const FORMATS: [ImageFormat; 7] = {
    use ImageFormat::*;
    [Bmp, Gif, Jpeg, Png, Pnm, Tiff, WebP]
};

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn ramp() -> GrayImage {
    GrayImage::from_fn(24, 16, |x, y| Luma([(7 * x + 5 * y) as u8]))
}

fn ramp_file(format: ImageFormat) -> Vec<u8> {
    encoded(DynamicImage::from(ramp()).into_rgb8(), format)
}

/// A JPEG with an EXIF segment, which holds an orientation and then `thumbnail`.
fn with_exif(jpeg: &[u8], orientation: u8, thumbnail: &[u8]) -> Vec<u8> {
    let tag = b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
    let exif = [tag, &[orientation, 0, 0, 0, 0, 0, 0][..], thumbnail].concat();
    let length = (exif.len() as u16 + 2).to_be_bytes();
    [&jpeg[..2], &[0xFF, 0xE1], &length, &exif, &jpeg[2..]].concat()
}

fn levels(file: &[u8]) -> Vec<f32> {
    Picture::read(file).unwrap().data().to_vec()
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let message = Picture::read(file).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

fn picture(width: usize, data: &[f32]) -> Picture {
    Picture::new(width, data.len() / width, data.to_vec()).unwrap()
}

#[test]
fn every_format_reads_to_the_levels_that_were_written() {
    for format in FORMATS {
        let read = Picture::read(&ramp_file(format)).unwrap();
        let slack = if format == ImageFormat::Jpeg { 4.0 } else { 0.0 };
        assert_eq!((read.width(), read.height()), (24, 16));
        for (&level, &written) in read.data().iter().zip(ramp().as_raw()) {
            assert!((level - f32::from(written)).abs() <= slack, "{format:?}");
        }
    }
}

#[test]
fn colour_is_weighted_and_transparency_goes_on_white() {
    let pixels = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0; 4], [0, 0, 0, 51]];
    let image = DynamicImage::from(RgbaImage::from_raw(5, 1, pixels.concat()).unwrap());
    let expected = [76.0, 150.0, 29.0, 255.0, 204.0];
    assert_eq!(levels(&encoded(image.to_rgba16(), ImageFormat::Png)), expected);
    assert_eq!(levels(&encoded(image, ImageFormat::Png)), expected);
}

#[test]
fn every_spelling_of_a_picture_reads_alike() {
    let deep = ImageBuffer::<Luma<u16>, _>::from_raw(3, 1, vec![2570, 13107, 65535]).unwrap();
    let files: [&[u8]; 8] = [
        b"P5\n3 1\n255\n\n\x33\xff",
        b"P5\r3 1\r255\r\n\x33\xff",
        b"P5\n# a comment\n3 1\n255\n\n\x33\xff\n",
        b"P2\r\n3 1\r\n255\r\n10 51 255\r\n",
        b"P5 3 1 100 \x04\x14\x64",
        b"P2 3 1 1000 39 200 1000",
        b"P5 3 1 65535 \x0a\x00\x33\x40\xff\xff",
        &encoded(deep, ImageFormat::Png),
    ];
    for file in files {
        assert_eq!(levels(file), [10.0, 51.0, 255.0], "{}", file.escape_ascii());
    }
}

#[test]
fn a_sideways_photo_is_turned_upright() {
    let jpeg = ramp_file(ImageFormat::Jpeg);
    let stored = levels(&jpeg);
    let clockwise: Vec<_> = (0..24 * 16).map(|at| stored[(15 - at % 16) * 24 + at / 16]).collect();
    assert_eq!(Picture::read(&with_exif(&jpeg, 6, &[])).unwrap(), picture(16, &clockwise));
}

#[test]
fn a_truncated_jpeg_is_refused_though_its_thumbnail_is_whole() {
    let jpeg = ramp_file(ImageFormat::Jpeg);
    let photo = with_exif(&jpeg, 1, &jpeg);
    assert_refused(&photo[..photo.len() - 20], "truncated");
    assert_eq!(levels(&[&photo[..], b"a phone's trailer"].concat()), levels(&jpeg));
}

#[test]
fn no_truncated_file_is_misread() {
    for format in FORMATS {
        let file = ramp_file(format);
        let whole = Picture::read(&file).unwrap();
        for length in 0..file.len() {
            let misread = Picture::read(&file[..length]).is_ok_and(|read| read != whole);
            assert!(!misread, "{format:?} cut to {length} of {} bytes", file.len());
        }
    }
}

#[test]
fn refusals_name_their_cause_and_cure() {
    let jpeg = ramp_file(ImageFormat::Jpeg);
    let gaps =
        encoded(image::Rgb32FImage::from_pixel(2, 2, [f32::NAN; 3].into()), ImageFormat::Tiff);
    let palette = include_bytes!("fixtures/palette.tif");
    let tar = [&[b'a'; 257][..], b"ustar"].concat();
    let cases: [(&[u8], &str, &str); 17] = [
        (b"", "empty", "again"),
        (b"plain words", "not a JPEG", "save it as JPEG"),
        (b"P5\r\n3 1\r\n255\r\nab\r\n", "line ends", "binary mode"),
        (b"P5 3 1 255 a\r\nb", "line ends", "binary mode"),
        (b"P5 3 1 255 ab", "truncated", "again"),
        (&jpeg[..jpeg.len() - 9], "truncated", "again"),
        (b"P5 10001 10000 255 ", "100 megapixels", "smaller"),
        (b"P5 1 2000000 255 ", "pixels a side", "crop"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC", "export it as JPEG"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "AVIF", "save it as JPEG"),
        (&gaps, "not numbers", "give them values"),
        (include_bytes!("fixtures/tiled-planes.tif"), "tile each channel", "save it as JPEG"),
        (palette, "with a palette", "save it as JPEG or PNG"),
        (b"\x1f\x8b\x08\0", ".tar.gz", "unpack"),
        (b"Rar!\x1a\x07\x01\0", "RAR", "unpack"),
        (b"7z\xbc\xaf\x27\x1c", "7z", "unpack"),
        (&tar, "tar", "unpack"),
    ];
    for (file, cause, cure) in cases {
        assert_refused(file, cause);
        assert_refused(file, cure);
    }
}

#[test]
fn reducing_a_file_matches_resizing_its_upright_picture() {
    let grain = GrayImage::from_fn(37, 22, |x, y| Luma([(x * x * 31 + y * y * 57 + x * y) as u8]));
    let jpeg = encoded(grain, ImageFormat::Jpeg);
    for (orientation, (width, height)) in (1..=8).flat_map(|tag| [(tag, (7, 7)), (tag, (41, 12))]) {
        let photo = with_exif(&jpeg, orientation, &[]);
        let gallery = Gallery::from_files([("a", &photo)], WorkingSize::new(width, height));
        let resized = Picture::read(&photo).unwrap().resized(width, height);
        for (got, wanted) in gallery.unwrap().picture(0).data().iter().zip(resized.data()) {
            assert!((got - wanted).abs() <= 1.0, "orientation {orientation}: {got} for {wanted}");
        }
    }
}

#[test]
fn resizing_crops_the_centre_and_stretching_does_not() {
    let data = [90.0, 10.0, 20.0, 90.0];
    assert_eq!(picture(4, &data).resized(2, 1).data(), [10.0, 20.0]);
    assert_eq!(picture(1, &data).resized(1, 2).data(), [10.0, 20.0]);
    assert_eq!(picture(4, &data).stretched(2, 1).data(), [50.0, 55.0]);
}

#[test]
fn enlarging_interpolates_and_rounds_only_whole_levels() {
    assert_eq!(picture(2, &[0.0, 101.0]).stretched(4, 1).data(), [0.0, 25.0, 76.0, 101.0]);
    assert_eq!(picture(2, &[0.0, -1.0]).stretched(4, 1).data(), [0.0, -0.25, -0.75, -1.0]);
}

fn pictures(values: impl Strategy<Value = f32> + Clone) -> impl Strategy<Value = Picture> {
    (1..14_usize, 1..14_usize).prop_flat_map(move |(width, height)| {
        prop::collection::vec(values.clone(), width * height)
            .prop_map(move |data| picture(width, &data))
    })
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn damaged_files_give_whole_levels_or_an_error(
        format in prop::sample::select(&FORMATS[..]),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut file = ramp_file(format);
        for (at, byte) in damage {
            *at.get_mut(&mut file) = byte;
        }
        match Picture::read(&file) {
            Ok(read) => {
                prop_assert_eq!(read.data().len(), read.width() * read.height());
                prop_assert!(read.data().iter().all(|&level| level == f32::from(level as u8)));
            }
            Err(why) => {
                let why = why.to_string().to_lowercase();
                prop_assert!(!["error", "decoder", "i/o", "`"].iter().any(|it| why.contains(it)), "{why}");
            }
        }
    }

    #[test]
    fn reducing_averages_over_areas(old in pictures(-1.0..1.0_f32), wide in 1..14_usize, tall in 1..14_usize) {
        let (width, height) = (old.width(), old.height());
        let (wide, tall) = (wide.min(width), tall.min(height));
        // On a grid that both sizes divide, an area's mean is a plain mean.
        let mut means = vec![0.0; wide * tall];
        for y in 0..height * tall {
            for x in 0..width * wide {
                let value = old.data()[y / tall * width + x / wide];
                means[y / height * wide + x / width] += value / (width * height) as f32;
            }
        }
        for (value, mean) in old.stretched(wide, tall).data().iter().zip(means) {
            prop_assert!((value - mean).abs() < 1e-4, "{value} is not {mean}");
        }
    }

    #[test]
    fn extreme_values_stay_finite_and_copy_exactly(
        old in pictures(prop::sample::select(&[f32::MAX, f32::MAX, f32::MIN, 1e-45][..])),
        width in 1..30_usize,
        height in 1..30_usize,
    ) {
        prop_assert_eq!(&old.resized(old.width(), old.height()), &old);
        for new in [old.resized(width, height), old.stretched(width, height)] {
            prop_assert_eq!(Picture::new(width, height, new.data().to_vec()), Ok(new));
        }
    }
}

//! Galleries from users' files and zips.

mod common;
#[path = "files/labels.rs"]
mod labels;
#[path = "files/saved.rs"]
mod saved;

use std::io::{Cursor, Write};

use occlusion_lab::gallery::{PictureFile, hold_out, is_litter};
use occlusion_lab::{Gallery, GalleryBuilder, Picture, Result, WorkingSize};
use proptest::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const FACE: &[u8] = b"P5 2 2 255 abcd";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(*path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn faces<'a>(paths: &[&'a str]) -> Vec<(&'a str, &'static [u8])> {
    paths.iter().map(|&path| (path, FACE)).collect()
}

/// Overwrites a field of the first entry in the zip's directory.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let entry = zip.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[entry + offset..][..value.len()].copy_from_slice(value);
    zip
}

fn with_declared_size(zip: Vec<u8>, size: u32) -> Vec<u8> {
    with_field(zip, 24, &size.to_le_bytes())
}

fn load(files: &[(&str, &[u8])]) -> Result<Gallery> {
    Gallery::from_files(files.iter().copied(), WorkingSize::default())
}

fn load_zip(zip: &[u8]) -> Result<Gallery> {
    load(&[("set.zip", zip)])
}

#[track_caller]
fn assert_skipped(gallery: &Gallery, expected: &[(&str, &str)]) {
    assert_eq!(gallery.skipped().len(), expected.len(), "{:?}", gallery.skipped());
    for (skipped, (path, cause)) in gallery.skipped().iter().zip(expected) {
        assert!(skipped.path == *path && skipped.reason.contains(cause), "{skipped:?}");
    }
}

#[test]
fn a_zip_is_read_in_natural_order() {
    let dark: &[u8] = b"P5 2 2 255 \x01\x01\x01\x01";
    let files = [("s10/1", FACE), ("s2/10", FACE), ("s2/9", dark)];
    let gallery = load_zip(&zipped(&files)).unwrap();
    assert_eq!(gallery.labels(), ["s2", "s10"]);
    assert_eq!(gallery.picture(0).data()[0], 1.0);
}

#[test]
fn an_accent_is_the_same_however_it_is_spelt() {
    let files = faces(&["Zo\u{eb}/1", "Zoe\u{308}/2"]);
    assert_eq!(load(&files).unwrap().labels(), ["Zoë"]);
    assert_eq!(load_zip(&zipped(&files)).unwrap().labels(), ["Zoë"]);

    // Windows writes names in the DOS code page.
    let mut zip = zipped(&faces(&["Zo#/1"]));
    while let Some(at) = zip.windows(3).position(|bytes| bytes == b"Zo#") {
        zip[at + 2] = 0x89;
    }
    assert_eq!(load_zip(&zip).unwrap().labels(), ["Zoë"]);
}

/// A zip whose names are these bytes, as Windows writes them in its code page.
fn zip_named(names: &[Vec<u8>]) -> Vec<u8> {
    let stand_in = |(at, name): (usize, &Vec<u8>)| format!("{at:#<0$}", name.len());
    let stand_ins = Vec::from_iter(names.iter().enumerate().map(stand_in));
    let mut zip = zipped(&faces(&Vec::from_iter(stand_ins.iter().map(String::as_str))));
    for (name, stand_in) in names.iter().zip(&stand_ins) {
        while let Some(at) = zip.windows(name.len()).position(|it| it == stand_in.as_bytes()) {
            zip[at..][..name.len()].copy_from_slice(name);
        }
    }
    zip
}

#[test]
fn a_letter_that_ends_in_the_byte_of_a_backslash_is_not_split() {
    let big5: [&[u8]; 2] = [b"\xb3\\\xa7\xd3\xa6w", b"\xbb\\\xa7\xd3\xa6w"];
    let shift_jis: [&[u8]; 2] = [b"\x94\\\x93c", b"\x8f\\\x93c"];
    let gbk: [&[u8]; 2] = [b"\xcd\xf5\xd5\\", b"\xcd\xf5\xab\\"];
    for people in [big5, shift_jis, gbk] {
        for ends in [["/1.png", "/2.png"], ["_1.png", "_2.png"]] {
            let names = people.map(|who| ends.map(|end| [who, end.as_bytes()].concat())).concat();
            let gallery = load_zip(&zip_named(&names)).unwrap();
            assert_eq!((gallery.len(), gallery.labels().len()), (4, 2), "{:?}", gallery.labels());
        }
    }
    let parted = zip_named(&[b"Zo\x89\\1.png".to_vec(), b"Ann\\1.png".to_vec()]);
    assert_eq!(load_zip(&parted).unwrap().labels(), ["Ann", "Zoë"]);
}

#[test]
fn the_format_comes_from_the_content() {
    let gif = include_bytes!("fixtures/formats/grey.gif");
    let names = ["a/subject01.happy", "a/1.JPG", "a/1", "a/1.zip"];
    let gallery = load(&names.map(|name| (name, &gif[..]))).unwrap();
    assert!((0..names.len()).all(|at| gallery.picture(at) == Picture::read(gif).unwrap()));
    assert_eq!(load(&[("download", &zipped(&faces(&["a/1", "b/1"])))]).unwrap().len(), 2);
}

fn stripes(width: usize, height: usize) -> Picture {
    let level = |at: usize| [20.0, 220.0][(at % width / 2 + at / width / 6) % 2];
    Picture::new(width, height, (0..width * height).map(level).collect()).unwrap()
}

#[test]
fn a_picture_of_an_odd_size_is_cropped_and_resized_once() {
    // Alone, the odd one would be reduced to 65 × 55.
    let (usual, odd) = (stripes(168, 192), stripes(130, 110));
    let images = [("odd", odd.clone()), ("a", usual.clone()), ("a", usual.clone())];
    let gallery = Gallery::from_images(images, WorkingSize::default()).unwrap();
    for (at, picture) in [odd, usual].iter().enumerate() {
        let resized = picture.resized(84, 96);
        let kept = gallery.picture(at);
        assert!(kept.data().iter().zip(resized.data()).all(|(a, b)| (a - b).abs() <= 1.0));
    }
}

#[test]
fn an_open_zip_is_read_in_any_order_and_at_any_size() {
    let photo = [&b"P5 400 100 255 "[..], &[7; 40_000]].concat();
    let inner = zipped(&[("1.pgm", &photo)]);
    let zip = zipped(&[("b.zip", &inner), ("a/2", b"junk"), ("a/1", FACE), ("README", b"")]);
    let mut file = PictureFile::open("set.zip", &zip).unwrap();
    assert_eq!(file.paths(), ["set.zip/a/1", "set.zip/a/2", "set.zip/b.zip/1.pgm"]);
    assert_eq!(file.saved(), None);
    for (longest_side, size) in [(None, (133, 33)), (Some(40), (40, 10)), (Some(999), (400, 100))] {
        let read = file.read(2, longest_side).unwrap();
        assert_eq!((read.picture.width(), read.picture.height()), size);
        assert_eq!((read.source_width, read.source_height), (400, 100));
    }
    assert!(file.read(1, None).unwrap_err().to_string().contains("not a JPEG"));
    assert_eq!(file.read(0, None).unwrap().picture, Picture::read(FACE).unwrap());
}

#[test]
fn too_many_pictures_are_refused_and_nothing_is_lost() {
    let paths: Vec<_> = (0..100).map(|at| format!("b/{at}")).collect();
    let hundred = zipped(&faces(&paths.iter().map(String::as_str).collect::<Vec<_>>()));
    let full = zipped(&paths.iter().map(|path| (&path[..], &hundred[..])).collect::<Vec<_>>());
    let over = zipped(&[("full.zip", &full), ("one", FACE)]);
    assert!(PictureFile::open("full.zip", &full).is_ok());
    assert!(PictureFile::open("over.zip", &over).is_err());

    let mut builder = GalleryBuilder::default();
    builder.add_file("a/1", FACE).unwrap();
    let message = builder.add_file("full.zip", &full).unwrap_err().to_string();
    assert!(message.contains("at most 10000"), "{message}");
    assert_eq!(builder.build().unwrap().len(), 1);
}

#[test]
fn a_fifth_is_held_out_evenly_up_to_five() {
    let held = |count: usize| {
        // Another person's pictures lie in between.
        let held = hold_out(&["ann", "bo"].repeat(count));
        (0..count).filter(|at| held[2 * at]).collect::<Vec<_>>()
    };
    assert_eq!(held(2), [0; 0]);
    assert_eq!(held(3), [1]);
    assert_eq!(held(10), [2, 7]);
    assert_eq!(held(64), [6, 19, 32, 44, 57]);
}

#[test]
fn utf8_names_are_read_without_their_flag() {
    let zip = with_field(zipped(&faces(&["Zoë/1"])), 8, &[0, 0]);
    assert_eq!(load_zip(&zip).unwrap().labels(), ["Zoë"]);
}

#[test]
fn litter_is_passed_over_in_silence() {
    let mut files = faces(&[
        "top/ann/1.pgm",
        "__MACOSX/top/ann/1.pgm",
        "top/ann/._1.pgm",
        "top/.DS_Store",
        "top\\ann\\Thumbs.db",
        "top/README",
        "top/ann/ann.info",
    ]);
    assert!(files[1..].iter().all(|(path, _)| is_litter(path)) && is_litter("top/.git/HEAD"));
    assert!(!is_litter(files[0].0) && !is_litter(".faces/ann/1.pgm"));
    let loose = load(&files).unwrap();
    files.extend([("top/.thumbnails/1.pgm", FACE), ("top\\bo\\", b"")]);
    for gallery in [loose, load_zip(&zipped(&files)).unwrap()] {
        assert_eq!(gallery.len(), 1);
        assert_skipped(&gallery, &[]);
    }
}

#[test]
fn what_cannot_be_used_is_listed_with_its_reason() {
    let zip = zipped(&[
        ("a/1.pgm", FACE),
        ("a/2.pgm", &FACE[..13]),
        ("a/3.pgm.bad", FACE),
        ("a/4_Ambient.pgm", FACE),
        ("a/5.zip", b"PK\x03\x04"),
    ]);
    let expected = [
        ("set.zip/a/2.pgm", "truncated"),
        ("set.zip/a/3.pgm.bad", ".bad"),
        ("set.zip/a/4_Ambient.pgm", "Ambient"),
        ("set.zip/a/5.zip", "zip cannot be read"),
    ];
    assert_skipped(&load_zip(&zip).unwrap(), &expected);
}

#[test]
fn an_entry_with_a_wrong_checksum_or_size_is_skipped() {
    let zip = zipped(&faces(&["a/1", "a/2"]));
    for damaged in [with_field(zip.clone(), 16, &[0; 4]), with_declared_size(zip, 3)] {
        assert_skipped(&load_zip(&damaged).unwrap(), &[("set.zip/a/1", "zip")]);
    }
}

#[test]
fn zips_may_hold_zips() {
    let person = zipped(&faces(&["1.pgm", "2.pgm"]));
    let gallery = load_zip(&zipped(&[("ann.zip", &person), ("bo.zip", &person)])).unwrap();
    assert_eq!(gallery.labels(), ["ann", "bo"]);
    assert_eq!(gallery.len(), 4);
}

#[test]
fn an_unreadable_or_oversized_zip_is_an_error() {
    let zip = zipped(&faces(&["a/1", "a/2"]));
    let large = with_declared_size(zip.clone(), 300_000_000);
    let deep = (0..8).fold(zip.clone(), |inner, _| zipped(&[("in.zip", &inner)]));
    let cases = [
        (
            zip[..zip.len() / 2].to_vec(),
            "set.zip: the zip cannot be read: it is damaged or incomplete;",
        ),
        (with_field(zip.clone(), 8, &[1, 0]), "needs a password; unpack it"),
        (with_declared_size(zip, 500_000_001), "500 MB"),
        (zipped(&[("1.zip", &large), ("2.zip", &large)]), "500 MB"),
        (deep, "nested"),
    ];
    for (zip, cause) in cases {
        let message = load_zip(&zip).expect_err(cause).to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_published_sets_load_as_distributed() {
    let sets = [("att_faces.zip", (400, 40, 0)), ("CroppedYale.zip", (2414, 38, 38 + 18))];
    for (name, counts) in sets {
        if let Some(zip) = common::data_file(name) {
            let gallery = load_zip(&zip).unwrap();
            assert_eq!((gallery.len(), gallery.labels().len(), gallery.skipped().len()), counts);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn a_damaged_zip_never_gives_a_wrong_picture(
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        let mut zip = zipped(&faces(&["ann/1.pgm", "bo/1.pgm"]));
        let intact = load_zip(&zip).unwrap();
        for (at, byte) in damage {
            *at.get_mut(&mut zip) = byte;
        }
        if let Ok(gallery) = load_zip(&zip) {
            prop_assert!((0..gallery.len()).all(|at| gallery.picture(at) == intact.picture(0)));
        }
    }

    #[test]
    fn a_cut_or_altered_saved_zip_never_gives_a_wrong_picture(
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..4),
        cut in prop::option::weighted(0.3, any::<prop::sample::Index>()),
        is_nested: bool,
    ) {
        let intact = load_zip(saved::VERSION_1).unwrap();
        let mut zip = saved::VERSION_1.to_vec();
        for (at, byte) in damage {
            *at.get_mut(&mut zip) = byte;
        }
        zip.truncate(cut.map_or(zip.len(), |cut| cut.index(zip.len())));
        if is_nested {
            zip = zipped(&[("inner.zip", &zip)]);
        }
        if let Ok(gallery) = load_zip(&zip) {
            let written = saved::version_1_pictures();
            prop_assert_eq!(gallery.width(), intact.width());
            prop_assert!((0..gallery.len()).all(|at| written.contains(&gallery.picture(at))));
        }
    }
}

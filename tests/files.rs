//! Galleries from users' files and zips.

mod common;

use std::io::{Cursor, Write};

use occlusion_lab::{Gallery, Result, WorkingSize};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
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
fn the_label_is_the_folder_or_else_the_name() {
    let cases = [
        ("top/Ann Lee/bo_1.jpg", "Ann Lee"),
        ("top\\Zoë\\1", "Zoë"),
        ("./ann_03.JPG", "ann"),
        ("J. Smith (2).png", "J. Smith"),
        ("bo.12.png", "bo"),
        ("subject01.happy", "subject01"),
        ("subject01.glasses.gif", "subject01"),
        ("李", "李"),
    ];
    for (path, label) in cases {
        let files = faces(&[path]);
        assert_eq!(load(&files).unwrap().labels(), [label]);
        assert_eq!(load_zip(&zipped(&files)).unwrap().labels(), [label]);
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
fn a_top_folder_is_a_person_only_if_the_names_are_not() {
    let labels = |paths| load_zip(&zipped(&faces(paths))).unwrap().labels();
    assert_eq!(labels(&["top/ann_1", "top/ann_2", "top/bo_1", "top/bo_2"]), ["ann", "bo"]);
    assert_eq!(labels(&["ann/front", "ann/left", "ann/right", "ann/smile"]), ["ann"]);
    assert_eq!(labels(&["ann/IMG_1", "ann/IMG_2", "ann/IMG_3", "ann/IMG_4"]), ["ann"]);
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
        (zip[..zip.len() / 2].to_vec(), "set.zip: the zip cannot be read"),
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
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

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
}

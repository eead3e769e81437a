//! Zips that were saved, loaded back.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use occlusion_lab::gallery::{PictureFile, zip_pictures};
use occlusion_lab::{Gallery, Picture, WorkingSize};

use super::{FACE, assert_skipped, load_zip, stripes, zipped};

pub const VERSION_1: &[u8] = include_bytes!("../fixtures/saved-v1.zip");

fn flat(level: usize) -> Picture {
    Picture::new(2, 2, vec![level as f32; 4]).unwrap()
}

pub fn version_1_pictures() -> [Picture; 5] {
    [10, 20, 30, 40, 50].map(flat)
}

fn unpacked(zip: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let indices = 0..zip.len();
    let entry = |at| {
        let (mut file, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    indices.map(entry).collect()
}

fn repacked(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    zipped(&files.iter().map(|(path, bytes)| (&path[..], &bytes[..])).collect::<Vec<_>>())
}

fn contents(zip: &[u8]) -> Vec<(String, bool, Picture)> {
    let mut file = PictureFile::open("set.zip", zip).unwrap();
    let saved = file.saved().unwrap().into_iter().enumerate();
    saved.map(|(at, it)| (it.label, it.probe, file.read(at, None).unwrap().picture)).collect()
}

#[test]
fn version_1_still_loads() {
    let labels = ["bo", "<b>Ann</b>", "bo", "bo", ""];
    let expected = (0..5).map(|at| (labels[at].into(), at >= 3, version_1_pictures()[at].clone()));
    assert_eq!(contents(VERSION_1), expected.collect::<Vec<_>>());

    let gallery = load_zip(VERSION_1).unwrap();
    assert_eq!(gallery.labels(), labels[..2]);
    let probes = ["set.zip/probes/bo/0004.png", "set.zip/probes/unnamed/0005.png"];
    assert_skipped(&gallery, &probes.map(|path| (path, "probe")));
}

#[test]
fn any_label_comes_back_from_a_folder_that_any_system_accepts() {
    let long = "李".repeat(300);
    let labels = "a/b|a\\b|..|.hidden|<b>|b|=1+1|__MACOSX||unnamed|ann|Ann|ann (2)|Zo\u{eb}|\
        Zoe\u{308}|CON|com1|end. |x.zip|a:b*?\"\n|probes";
    let labels: Vec<_> = labels.split('|').chain([&long[..]]).collect();
    let twice = labels.iter().chain(&labels).enumerate();
    let pictures: Vec<_> = twice.map(|(at, label)| (label.to_string(), flat(at))).collect();
    let zip = zip_pictures(&pictures, &[] as &[(&str, Picture)]).unwrap();
    let loaded = contents(&zip).into_iter().map(|(label, _, picture)| (label, picture));
    assert_eq!(loaded.collect::<Vec<_>>(), pictures);
    assert_eq!(load_zip(&zip).unwrap().labels(), labels);

    let files = unpacked(&zip);
    let folders = files.iter().filter_map(|(path, _)| path.strip_prefix("gallery/"));
    let folders: HashSet<_> =
        folders.map(|path| path.rsplit_once('/').unwrap().0.to_lowercase()).collect();
    assert_eq!(folders.len(), labels.len());
    for folder in folders {
        let is_plain = !folder.contains(|letter| "<>:\"/\\|?*.=\n\u{308}".contains(letter));
        let is_device = ["con", "com1"].contains(&&folder[..]);
        assert!(is_plain && !is_device && !folder.ends_with(' ') && folder.len() < 255, "{folder}");
    }
}

#[test]
fn a_gallery_comes_back_at_its_working_size() {
    let images = [("b", stripes(300, 200)), ("a", stripes(50, 70))];
    let gallery = Gallery::from_images(images, WorkingSize::new(120, 130)).unwrap();
    let zip = gallery.to_zip().unwrap();
    let loaded = load_zip(&zip).unwrap();
    assert_eq!(loaded.labels(), ["b", "a"]);
    assert!((0..2).all(|at| loaded.picture(at) == gallery.picture(at)));
    assert_eq!(contents(&zip)[1].2, gallery.picture(1));
    let smaller = Gallery::from_files([("set.zip", zip)], WorkingSize::new(12, 13)).unwrap();
    assert_eq!(smaller.width(), 12);
}

#[test]
fn other_scales_are_brought_to_grey_levels() {
    let saved = |values: [f32; 2]| {
        let pictures = [("a", Picture::new(2, 1, values.into()).unwrap())];
        zip_pictures(&pictures, &pictures).map(|zip| contents(&zip)[0].2.data().to_vec())
    };
    assert_eq!(saved([10.4, 99.6]).unwrap(), [10.0, 100.0]);
    assert_eq!(saved([0.1, 0.5]).unwrap(), [51.0, 255.0]);
    assert_eq!(saved([200.0, 1000.0]).unwrap(), [51.0, 255.0]);
    assert!(saved([-3.0, -1.0]).unwrap_err().to_string().contains("negative"));
}

#[test]
fn a_zip_that_was_unpacked_and_edited_goes_by_its_folders() {
    let mut files = unpacked(VERSION_1);
    files.retain(|(path, _)| !path.ends_with("0005.png"));
    files.push(("gallery/cy/IMG_1.pgm".into(), FACE.into()));
    for (path, _) in &mut files {
        let moved = path.replace("bo/0003", "b_Ann__b/0003").replace("probes/bo", "gallery/di");
        *path = format!("my class/{moved}");
    }
    let gallery = load_zip(&repacked(&files)).unwrap();
    let labels: Vec<_> = (0..gallery.len()).map(|at| gallery.label_of(at)).collect();
    assert_eq!(labels, ["bo", "<b>Ann</b>", "<b>Ann</b>", "di", "cy"]);

    files.retain(|(path, _)| !path.ends_with(".json"));
    assert_eq!(load_zip(&repacked(&files)).unwrap().labels(), ["b_Ann__b", "bo", "cy", "di"]);
}

#[test]
fn a_newer_or_damaged_manifest_is_refused() {
    for (manifest, cause) in [(r#"{"version": 2, "labels": 7}"#, "newer"), ("{", "delete it")] {
        let zip = zipped(&[("occlusion-lab.json", manifest.as_bytes()), ("gallery/a/1", FACE)]);
        let message = load_zip(&zip).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_saved_zip_loads_the_same_when_unpacked() {
    let whole = load_zip(VERSION_1).unwrap();
    let loose = Gallery::from_files(unpacked(VERSION_1), WorkingSize::default()).unwrap();
    assert_eq!((loose.labels(), loose.len()), (whole.labels(), whole.len()));
}

//! Whose picture each file is.

use std::collections::BTreeSet;

use occlusion_lab::gallery::{LabelBy, labels_by, labels_of};

use super::*;

/// Every path with one choice from each part, where `|` parts the choices.
fn crossed(parts: &[&str]) -> Vec<String> {
    parts.iter().fold(vec![String::new()], |starts, part| {
        let longer = |start| part.split('|').map(move |choice| format!("{start}{choice}"));
        starts.iter().flat_map(longer).collect()
    })
}

/// Checks them loose, zipped, and under a top folder.
#[track_caller]
fn assert_people(paths: &[impl AsRef<str>], people: &str) {
    let paths = Vec::from_iter(paths.iter().map(AsRef::as_ref));
    let deeper = Vec::from_iter(paths.iter().map(|path| format!("Bilder/{path}")));
    let loose = load(&faces(&paths)).unwrap().labels();
    let packed = load_zip(&zipped(&faces(&paths))).unwrap().labels();
    for labels in [loose, packed, labels_of(&deeper)] {
        let labels = BTreeSet::from_iter(labels.iter().map(String::as_str));
        assert_eq!(labels, people.split('|').collect(), "{paths:?}");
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
        ("<b>Ann/1", "<b>Ann"),
        ("=1+1/1", "=1+1"),
    ];
    for (path, label) in cases {
        let files = faces(&[path]);
        assert_eq!(load(&files).unwrap().labels(), [label]);
        assert_eq!(load_zip(&zipped(&files)).unwrap().labels(), [label]);
    }
}

#[test]
fn people_are_found_above_or_below_the_folders_that_they_share() {
    let others = ["day1|day2", "train|test", "Übung|Prüfung", "写真"];
    for people in ["ann|bo|cy", "s1|s2|s3", "001|002|003"] {
        for other in others {
            assert_people(&crossed(&[people, "/", other, "/1.png"]), people);
            assert_people(&crossed(&[other, "/", people, "/1.png"]), people);
            assert_people(&crossed(&["a|b", "/", people, "/", other, "/1.png"]), people);
        }
    }
    assert_people(&crossed(&["ann|bo", "/", "day1|day2", "/1.png"]), "ann|bo");
    assert_people(&crossed(&["train|test", "/", "ann|bo", "/1.png"]), "ann|bo");
    assert_people(&crossed(&["ann|bo", "/", "front|left|right", "_1.png"]), "ann|bo");
}

#[test]
fn folders_need_not_be_alike() {
    assert_people(&["7a/ann/1", "7a/bo/1", "7b/cy/1"], "ann|bo|cy");
    assert_people(&["ann/1", "ann/old/2", "bo/1", "bo/alt/2", "cy/1"], "ann|bo|cy");
    assert_people(&["ann/day1/1", "ann/day2/1", "bo/day1/1", "cy/1"], "ann|bo|cy");
    assert_people(&["ann/2025-01-31/1", "ann/2025-02-01/1", "bo/3.2.2025/1"], "ann|bo");
    assert_eq!(labels_of(&["a.zip/top/ann/1", "a.zip/top/bo/1", "cy/1"]), ["ann", "bo", "cy"]);
    assert_eq!(labels_of(&["ann.zip/IMG_1.jpg", "top/bo.ZIP/IMG_1.jpg"]), ["ann", "bo"]);
    let poses = crossed(&["ann.zip/ann|bo.zip/bo", "/", "front|left"]);
    assert_eq!(labels_of(&poses), ["ann", "ann", "bo", "bo"]);
    let flat = crossed(&["gallery|probes", ".zip/", "ann|bo", "_1.png"]);
    assert_eq!(labels_of(&flat), ["ann", "bo", "ann", "bo"]);
}

#[test]
fn a_lone_folder_is_read_by_its_files_whatever_it_is_called() {
    for folder in ["class/", "Klasse/", "班级/", ""] {
        assert_people(&crossed(&[folder, "ann|bo|cy", ".png"]), "ann|bo|cy");
        assert_people(&crossed(&[folder, "Ann Lee|Bo", "_0001|_0002", ".png"]), "Ann Lee|Bo");
        assert_people(&crossed(&[folder, "s01|s02", ".happy|.sad"]), "s01|s02");
        let copies = "Ann (1)|Ann (2)|bo|bo - Copy|bo - Kopie";
        assert_people(&crossed(&[folder, copies, ".jpg"]), "Ann|bo");
    }
    assert_eq!(labels_of(&["Ann (1).jpg", "ann (2).jpg"]), ["Ann", "Ann"]);
}

#[test]
fn a_lone_folder_is_a_person_if_its_files_name_nobody_else() {
    for names in [
        "1|2",
        "IMG_1|IMG_2",
        "Foto1|Foto2",
        "DSC_0001|DSC00002|IMG_4101|P1010004",
        "20250101_120000|20250102_130000",
        "Bildschirmfoto 2025-01-02 um 10.11.12|Bildschirmfoto 2025-01-03 um 09.00.00",
        "ann_left_1|ann_right_1",
    ] {
        assert_people(&crossed(&["ann/", names, ".jpg"]), "ann");
    }
}

#[test]
fn a_camera_is_not_a_person() {
    let names = Vec::from_iter((4100..4110).map(|count| format!("IMG_{count}")));
    assert_eq!(labels_of(&Vec::from_iter(names.iter().map(|name| format!("{name}.jpg")))), names);
}

#[test]
fn the_part_that_names_the_person_can_be_chosen() {
    let paths = ["set.zip/ann/day1/left_2.png", "set.zip/bo/IMG_4101.png"];
    let level = |level: usize| LabelBy::Folder(level.try_into().unwrap());
    for (label_by, labels) in [
        (LabelBy::File, ["left", "IMG_4101"]),
        (level(1), ["day1", "bo"]),
        (level(2), ["ann", "bo"]),
        (level(9), ["set", "set"]),
    ] {
        assert_eq!(labels_by(&paths, label_by), labels);
        let gallery = Gallery::from_files_by(faces(&paths), WorkingSize::default(), label_by);
        assert_eq!(gallery.unwrap().label_of(0), labels[0]);
    }
    assert_eq!(labels_by(&["ann_1.png"], level(1)), ["ann"]);
}

//! Splits, occluders, rates and tables.

mod common;

use occlusion_lab::Picture;
use occlusion_lab::experiment::{
    Cell, Face, OCCLUDERS, Partition, Rate, Table, ar, read_faces, seeded, yale,
};

fn face(label: &str, file: String) -> Face {
    Face { label: label.into(), file, picture: Picture::new(2, 2, vec![1.0; 4]).unwrap() }
}

#[test]
fn occluders_cover_the_share_asked_for() {
    for (width, height) in [(46, 56), (90, 40), (40, 90)] {
        let grey = Picture::new(width, height, vec![100.0; width * height]).unwrap();
        for occluder in &OCCLUDERS {
            for (seed, share) in (0..).zip([0.0, 0.02, 0.1, 0.23, 0.5, 0.77, 0.9, 1.0]) {
                let marks = occluder.marks(&grey, share, &mut seeded(seed, [0, 0]));
                let covered = grey.painted(&marks).unwrap().covered;
                let name = occluder.name;
                assert!((covered - share).abs() < 0.025, "{name} covers {covered}, not {share}");
            }
        }
    }
}

#[test]
fn intervals_are_wilsons() {
    for (right, trials, expected) in [
        (0, 0, [0.0, 1.0]),
        (0, 10, [0.0, 0.2775]),
        (10, 10, [0.7225, 1.0]),
        (81, 263, [0.2553, 0.3662]),
    ] {
        let interval = Rate { right, trials }.interval();
        assert!((0..2).all(|end| (interval[end] - expected[end]).abs() < 1e-4), "{interval:?}");
    }
}

#[test]
fn text_stays_text_in_a_spreadsheet() {
    let mut table = Table::new(["=name", "lead"]);
    table.rows.push(vec!["@ann, \"b\"".into(), Cell::Number(-1.5, 1)]);
    assert_eq!(table.csv(), "'=name,lead\n\"'@ann, \"\"b\"\"\",-1.5\n");
}

#[test]
fn random_splits_part_each_person_and_follow_the_seed() {
    let faces: Vec<_> = (0..30).map(|at| face(["a", "b", "c"][at % 3], at.to_string())).collect();
    let asked = |seed| {
        let Partition { gallery, probes } = Partition::random(&faces, 7, seed).unwrap();
        assert_eq!((gallery.len(), probes.len()), (21, 9));
        assert_eq!(probes.iter().filter(|(_, face)| face.label == "b").count(), 3);
        probes.into_iter().map(|(index, _)| index).collect::<Vec<_>>()
    };
    assert_eq!(asked(1), asked(1));
    assert_ne!(asked(1), asked(2));
}

#[test]
fn ar_splits_take_both_sessions_of_those_who_came_to_both() {
    let mut faces: Vec<_> =
        (1..=26).map(|shot| face("m", format!("M-001-{shot:02}.bmp"))).collect();
    faces.extend((1..=13).map(|shot| face("w", format!("w-012-{shot}.bmp"))));
    for (known, enrolled, asked, shots) in [
        (ar::EXPRESSIONS, 8, ar::LIGHTS, [5, 6, 7, 18, 19, 20]),
        (ar::EXPRESSIONS, 8, ar::SUNGLASSES, [8, 9, 10, 21, 22, 23]),
        (ar::UNDISGUISED, 14, ar::SCARF, [11, 12, 13, 24, 25, 26]),
    ] {
        let Partition { gallery, probes } = ar::partition(&faces, &known, &asked).unwrap();
        assert_eq!(gallery.len(), enrolled);
        assert_eq!(probes.iter().map(|(index, _)| index + 1).collect::<Vec<_>>(), shots);
    }
    assert_eq!(ar::shot("m-001-1"), ar::shot("M-001-01.bmp"));
    assert_eq!([ar::shot("m-001-27.bmp"), ar::shot("x-001-01.bmp")], [None, None]);
}

#[test]
fn yale_b_has_its_published_subsets() {
    let Some(zip) = common::data_file("CroppedYale.zip") else { return };
    let mut sizes = [0; 5];
    for face in read_faces("CroppedYale.zip", &zip).unwrap() {
        sizes[yale::subset(&face.file).unwrap() - 1] += 1;
    }
    assert_eq!(sizes, [263, 456, 455, 526, 714]);
}

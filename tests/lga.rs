//! What local gradient agreement computes, and what it withstands.

mod common;
#[path = "lga/formula.rs"]
mod formula;

use common::faces::{Faces, orl};
use formula::scores;
use occlusion_lab::{Classification, Gallery, Iterate, Mark, Options, Picture, WorkingSize};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

type Face = (String, Picture);

fn drawn(width: usize, height: usize, mut pixel: impl FnMut(isize, isize) -> f32) -> Picture {
    let data = (0..width * height).map(|at| pixel((at % width) as isize, (at / width) as isize));
    Picture::new(width, height, data.collect()).unwrap()
}

/// `pixel` is given a way to read the pixels around each one.
fn filtered(picture: &Picture, pixel: impl Fn(&dyn Fn(isize, isize) -> f32) -> f32) -> Picture {
    let (width, height) = (picture.width(), picture.height());
    let held = |at: isize, len: usize| at.clamp(0, len as isize - 1) as usize;
    drawn(width, height, |x, y| {
        pixel(&|right, down| {
            picture.data()[held(y + down, height) * width + held(x + right, width)]
        })
    })
}

/// The binomial blur of σ = 1.
fn blurred(picture: &Picture) -> Picture {
    let taps = || (-2..=2).zip([1.0, 4.0, 6.0, 4.0, 1.0]);
    let across = filtered(picture, |at| taps().map(|(by, tap)| tap * at(by, 0)).sum());
    filtered(&across, |at| (taps().map(|(by, tap)| tap * at(0, by)).sum::<f32>() / 256.0).round())
}

fn covered(faces: &[Face], share: f32) -> Vec<Face> {
    let fur = Mark::Texture { from: [0.0, 0.0], to: [1.0, 1.0], seed: 1 };
    let fur = faces[0].1.painted(&[fur]).unwrap().picture;
    let mut rng = Pcg64::seed_from_u64(7);
    faces
        .iter()
        .map(|(label, face)| (label.clone(), face.under_block(&fur, share, &mut rng)))
        .collect()
}

fn each(faces: &[Face], change: impl Fn(&Picture) -> Picture) -> Vec<Face> {
    faces.iter().map(|(label, face)| (label.clone(), change(face))).collect()
}

fn photos(gallery: &Gallery) -> Vec<Face> {
    (0..gallery.len()).map(|at| (gallery.label_of(at).to_owned(), gallery.picture(at))).collect()
}

fn enrolled(faces: Vec<Face>) -> Gallery {
    let size = WorkingSize::new(faces[0].1.width(), faces[0].1.height());
    Gallery::from_images(faces, size).unwrap()
}

fn classify(gallery: &Gallery, probe: &Picture) -> Classification {
    gallery.classify(probe, &Options::method("lga")).unwrap()
}

#[track_caller]
fn assert_named(gallery: &Gallery, probes: &[Face], least: f32) {
    let right = probes.iter().filter(|(label, probe)| classify(gallery, probe).label == *label);
    let rate = right.count() as f32 / probes.len() as f32;
    assert!(rate >= least, "{rate} is under {least}");
}

#[test]
fn the_scores_are_those_of_the_formula() {
    let mut rng = Pcg64::seed_from_u64(1);
    // Sizes that do and do not fill their cells, and more photos than one vector holds.
    for (width, height) in [(16, 12), (13, 18), (5, 3)] {
        let mut noise = || drawn(width, height, |_, _| rng.random_range(200.0..255.0));
        let gallery = enrolled((0..19).map(|at| ((at % 5).to_string(), noise())).collect());
        let probe = filtered(&gallery.picture(17), |at| at(1, -2).round());
        let options = Options::method("lga").with("top", 5);
        // Before any step, only the sharp view has voted.
        let found = gallery.start(&probe, &options).unwrap().result().scores;
        let (expected, labels) = (scores(&gallery, &probe), gallery.labels());
        assert!(found.len() == 5 && found[0].score > 0.0);
        for score in found {
            let expected = expected[labels.iter().position(|label| *label == score.label).unwrap()];
            assert!((score.score - expected).abs() <= 1e-3 * expected, "{score:?} for {expected}");
        }
    }
}

#[test]
fn it_is_the_default() {
    let Faces { gallery, probes } = orl();
    let result = gallery.classify(&probes[0].1, &Options::default()).unwrap();
    assert_eq!(result, classify(&gallery, &probes[0].1));
}

#[test]
fn covered_faces_are_named_even_when_blurred_or_out_of_line() {
    let Faces { gallery, probes } = orl();
    let probes = covered(&probes, 0.6);
    assert_named(&gallery, &probes, 0.9);
    assert_named(&gallery, &each(&probes, blurred), 0.8);
    assert_named(&gallery, &each(&probes, |face| filtered(face, |at| at(2, -1))), 0.8);
}

#[test]
fn one_photo_a_person_names_most_faces() {
    let Faces { gallery, probes } = orl();
    assert_named(&enrolled(photos(&gallery).into_iter().step_by(7).collect()), &probes, 0.62);
}

#[test]
fn large_pictures_do_as_well() {
    let Faces { gallery, probes } = orl();
    let enlarged = |faces: &[Face]| each(faces, |face| face.resized(115, 140));
    let probes: Vec<_> = probes.into_iter().step_by(3).collect();
    assert_named(&enrolled(enlarged(&photos(&gallery))), &covered(&enlarged(&probes), 0.6), 0.9);
}

#[test]
fn strangers_are_turned_away_however_few_are_enrolled() {
    let Faces { gallery, probes } = orl();
    let (labels, photos, hidden) = (gallery.labels(), photos(&gallery), covered(&probes, 0.4));
    for count in [1, 3, 10, 30] {
        let (mut accepted, mut mistaken) = (Vec::new(), Vec::new());
        for first in (0..labels.len()).step_by(count) {
            let people: Vec<_> = labels.iter().cycle().skip(first).take(count).collect();
            let is_known = |face: &&Face| people.contains(&&face.0);
            let gallery = enrolled(photos.iter().filter(is_known).cloned().collect());
            for (label, probe) in hidden.iter().filter(is_known) {
                let result = classify(&gallery, probe);
                accepted.push(result.confident && result.label == *label);
            }
            let strangers = probes.iter().filter(|face| !is_known(face));
            for (_, probe) in strangers.skip(first % 7).step_by((30 / count).min(12)) {
                mistaken.push(classify(&gallery, probe).confident);
            }
        }
        let [accepted, mistaken] = [accepted, mistaken]
            .map(|cases| cases.iter().filter(|case| **case).count() as f32 / cases.len() as f32);
        assert!(accepted >= 0.85, "{count} enrolled: {accepted} accepted");
        assert!(mistaken <= 0.08, "{count} enrolled: {mistaken}");
    }
}

#[test]
fn flat_and_noisy_probes_are_never_confident() {
    let (photos, mut rng) = (photos(&orl().gallery), Pcg64::seed_from_u64(2));
    for (count, width, height) in [(1, 46, 56), (7, 46, 56), (21, 46, 56), (1, 8, 8), (7, 12, 14)] {
        let gallery = enrolled(each(&photos[..count], |face| face.resized(width, height)));
        for range in [0_u8, 2, 20, 255].repeat(20) {
            let probe = drawn(width, height, |_, _| f32::from(255 - rng.random_range(0..=range)));
            assert!(!classify(&gallery, &probe).confident, "range {range} on {gallery:?}");
        }
    }
}

#[test]
fn the_scale_of_the_pictures_does_not_matter() {
    let Faces { gallery, probes } = orl();
    for factor in [1.0 / 255.0, 1e20, 1e-20] {
        let scale = |face: &Picture| filtered(face, |at| at(0, 0) * factor);
        let scaled = enrolled(each(&photos(&gallery), scale));
        for (_, probe) in covered(&probes, 0.4).iter().step_by(12) {
            let (expected, found) = (classify(&gallery, probe), classify(&scaled, &scale(probe)));
            assert_eq!((&found.label, found.confident), (&expected.label, expected.confident));
            assert!((found.scores[0].score / expected.scores[0].score - 1.0).abs() < 0.03);
        }
    }
}

#[test]
fn a_moved_and_covered_photo_is_redrawn_whole() {
    let gallery = orl().gallery;
    let face = filtered(&gallery.picture(30), |at| 0.5 * at(-1, 2));
    let scarf = Mark::Block { from: [0.0, 0.5], to: [1.0, 1.0], shade: 100.0 };
    let result = classify(&gallery, &face.painted(&[scarf]).unwrap().picture);
    for (found, expected) in result.reconstruction.data().iter().zip(face.data()) {
        assert!((found - expected).abs() < 2.0, "{found} for {expected}");
    }
    let own = result.coefficients[30];
    assert!(
        (0..gallery.len()).all(|atom| atom == 30 || result.coefficients[atom].abs() < 0.02 * own)
    );
    let votes = result.pixel_map.unwrap().picture;
    let mean = |rows: &[f32]| rows.iter().sum::<f32>() / rows.len() as f32;
    assert!(mean(&votes.data()[..46 * 20]) > 0.5 && mean(&votes.data()[46 * 38..]) < 0.01);
}

#[test]
fn a_warm_start_changes_no_answer() {
    let Faces { gallery, probes } = orl();
    let elsewhere = enrolled(photos(&gallery).split_off(7));
    let options = Options::method("lga");
    let under_brush = |reach: f32| {
        let stroke = Mark::Stroke { points: vec![[0.1, 0.2], [reach, 0.5]], size: 0.1, shade: 0.0 };
        probes[0].1.painted(&[stroke]).unwrap().picture
    };
    let mut earlier = elsewhere.start(&under_brush(0.2), &options).unwrap();
    earlier.run();
    for (turn, reach) in [0.2, 0.3, 0.3, 0.5, 0.9, 0.4].into_iter().enumerate() {
        let mut warm = gallery.start(&under_brush(reach), &options).unwrap();
        warm.warm_start(&earlier);
        // Every third is dropped before it has voted, as a draft may be.
        if turn % 3 != 1 {
            warm.run();
            assert_eq!(warm.result(), classify(&gallery, &under_brush(reach)));
        }
        earlier = warm;
    }
}

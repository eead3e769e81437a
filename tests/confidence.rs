//! What the check behind `confident` promises, whatever the method.

mod common;

use common::faces::{Faces, orl};
use occlusion_lab::classify::Test;
use occlusion_lab::experiment::Occluder;
use occlusion_lab::{Classification, Gallery, Mark, Options, Picture, WorkingSize, methods};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// The photos of `count` people from the `first` on, at the gallery's own size.
fn some_of(gallery: &Gallery, first: usize, count: usize) -> Gallery {
    let atoms = (7 * first..7 * (first + count)).map(|at| at % gallery.len());
    let photos = atoms.map(|at| (gallery.label_of(at), gallery.picture(at)));
    Gallery::from_images(photos, WorkingSize::default()).unwrap()
}

fn classify(gallery: &Gallery, probe: &Picture, method: &str) -> Classification {
    gallery.classify(probe, &Options::method(method)).unwrap()
}

fn covered(face: &Picture, occluder: &str, rng: &mut Pcg64) -> Picture {
    face.painted(&Occluder::named(occluder).unwrap().marks(face, 0.4, rng)).unwrap().picture
}

fn share(cases: &[bool]) -> f32 {
    cases.iter().filter(|case| **case).count() as f32 / cases.len() as f32
}

#[track_caller]
fn assert_fails(result: &Classification, test: Test) {
    let check = result.check.unwrap();
    assert_eq!((check.test, check.passed, result.confident), (test, false, false));
    assert!(check.figure < check.threshold);
}

/// Each person is enrolled in at least one of the galleries.
fn assert_strangers_are_told_apart(count: usize) {
    let (Faces { gallery, probes }, mut rng) = (orl(), Pcg64::seed_from_u64(1));
    let hidden = Vec::from_iter(probes.iter().map(|(_, face)| covered(face, "texture", &mut rng)));
    let galleries = Vec::from_iter((0..40).step_by(count).map(|at| some_of(&gallery, at, count)));
    for method in methods().iter().map(|method| method.name) {
        let (mut kept, mut named) = (Vec::new(), Vec::new());
        for (at, (label, face)) in probes.iter().enumerate() {
            let (with, without): (Vec<_>, Vec<_>) =
                galleries.iter().partition(|gallery| gallery.labels().contains(label));
            let result = classify(with[0], &hidden[at], method);
            kept.extend((result.label == *label).then_some(result.confident));
            if !without.is_empty() {
                named.push(classify(without[at % without.len()], face, method).confident);
            }
        }
        let (kept, named) = (share(&kept), share(&named));
        assert!(kept >= 0.8 && named <= 0.08, "{method}: keeps {kept}, and names {named}");
    }
}

#[test]
fn strangers_are_told_from_three_people() {
    assert_strangers_are_told_apart(3);
}

#[test]
fn strangers_are_told_from_ten_people() {
    assert_strangers_are_told_apart(10);
}

#[test]
fn strangers_are_told_from_thirty_people() {
    assert_strangers_are_told_apart(30);
}

#[test]
fn right_answers_are_kept_and_wrong_ones_dropped_under_any_cover() {
    let (Faces { gallery, probes }, mut rng) = (orl(), Pcg64::seed_from_u64(2));
    for occluder in ["noise", "strokes", "scarf"] {
        let (mut right, mut wrong) = (Vec::new(), 0);
        for (label, face) in &probes {
            let result = classify(&gallery, &covered(face, occluder, &mut rng), "src");
            right.extend((result.label == *label).then_some(result.confident));
            wrong += usize::from(result.label != *label && result.confident);
        }
        assert!(share(&right) >= 0.8 && wrong <= 1, "{occluder}: {}, {wrong}", share(&right));
    }
}

#[test]
fn the_check_changes_nothing_else() {
    let Faces { gallery, probes } = orl();
    for method in methods() {
        let checked = classify(&gallery, &probes[3].1, method.name);
        let check = checked.check.unwrap();
        assert!(checked.confident && check.test == Test::Lead && check.figure > check.threshold);
        let options = Options::method(method.name).with("verify", false);
        let expected = Classification { confident: false, check: None, ..checked };
        assert_eq!(gallery.classify(&probes[3].1, &options).unwrap(), expected);
    }
}

#[test]
fn lga_takes_other_thresholds() {
    let Faces { gallery, probes } = orl();
    let face = covered(&probes[3].1, "texture", &mut Pcg64::seed_from_u64(3));
    let with =
        |name, value| gallery.classify(&face, &Options::default().with(name, value)).unwrap();
    assert!(with("lead", 1.0).confident);
    assert_eq!(with("lead", 20.0).check.unwrap().threshold, 20.0);
    assert_fails(&with("margin", 0.5), Test::Margin);
}

#[test]
fn with_nothing_to_go_on_there_is_no_evidence() {
    let Faces { gallery, probes } = orl();
    let twins = ["ann", "bo"].into_iter().flat_map(|name| (0..7).map(move |at| (name, at)));
    let twins = twins.map(|(name, at)| (name, gallery.picture(at)));
    let twins = Gallery::from_images(twins, WorkingSize::default()).unwrap();
    let face = &probes[0].1;
    let lacks = |result: Classification, test| {
        assert_fails(&result, test);
        assert!(!result.has_evidence);
    };
    for shade in [0.0, 128.0, 255.0] {
        let flat = face.painted(&[Mark::Block { from: [0.0; 2], to: [1.0; 2], shade }]).unwrap();
        for method in methods() {
            lacks(classify(&gallery, &flat.picture, method.name), Test::Detail);
        }
    }
    lacks(classify(&twins, face, "lga"), Test::Tie);
    lacks(classify(&twins, face, "lrc"), Test::Tie);
    for preset in ["algorithm-1", "algorithm-1-small-lambda"] {
        let options = Options::method("msr").with("preset", preset);
        lacks(gallery.classify(face, &options).unwrap(), Test::Fit);
    }
    assert!(classify(&some_of(&gallery, 5, 3), face, "msr").has_evidence, "a stranger has a guess");
}

/// Each class has as many pictures as pixels, or nearly, so `lrc` fits any probe with any of them.
#[test]
fn nobody_is_named_where_a_class_spans_everything() {
    let mut rng = Pcg64::seed_from_u64(4);
    for (side, each) in [(8, 50), (16, 256)] {
        let mut noise = || {
            let pixels = (0..side * side).map(|_| f32::from(rng.random::<u8>()));
            Picture::new(side, side, pixels.collect()).unwrap()
        };
        let images = Vec::from_iter((0..3 * each).map(|at| ((at % 3).to_string(), noise())));
        let gallery = Gallery::from_images(images, WorkingSize::new(side, side)).unwrap();
        for _ in 0..20 {
            let result = classify(&gallery, &noise(), "lrc");
            assert!(!result.confident);
            if side == 8 {
                assert_fails(&result, Test::Size);
            }
        }
    }
}

//! Framing photos by the eyes, and refining the frame against a gallery.

mod common;
#[path = "align/finding.rs"]
mod finding;
#[path = "align/scene.rs"]
mod scene;

use occlusion_lab::experiment::{Face, read_faces};
use occlusion_lab::gallery::looks_aligned;
use occlusion_lab::picture::{Eyes, samples};
use occlusion_lab::{Gallery, Mark, Options, Picture, WorkingSize};
use scene::{Scene, numbers, with_eyes};

const EYES: &str = include_str!("align/eyes.csv");
const METHODS: [&str; 2] = ["msr", "lga"];
const ORL_EYES: Eyes = [[0.315, 0.46], [0.685, 0.46]];

fn built_in(name: &str) -> Vec<Face> {
    read_faces(name, &std::fs::read(format!("faces/{name}")).unwrap()).unwrap()
}

fn probes() -> Vec<(Face, Eyes)> {
    with_eyes(&built_in("probes.zip"), EYES)
}

fn gallery_of(faces: impl IntoIterator<Item = Face>) -> Gallery {
    let images = faces.into_iter().map(|face| (face.label, face.picture));
    Gallery::from_images(images, WorkingSize::default()).unwrap()
}

fn drawn(width: usize, height: usize, level: impl Fn(usize, usize) -> usize) -> Picture {
    let levels = (0..width * height).map(|at| level(at % width, at / width) as f32);
    Picture::new(width, height, levels.collect()).unwrap()
}

fn assert_near(found: Eyes, expected: Eyes, tolerance: f32) {
    let mut pairs = found.as_flattened().iter().zip(expected.as_flattened());
    assert!(pairs.all(|(a, b)| (a - b).abs() <= tolerance), "{found:?} is not {expected:?}");
}

/// For each method, the percentage named of the originals, of the photos framed by the clicks
/// alone, and of the aligned photos.
fn rates(gallery: &Gallery, probes: &[(Face, Eyes)], seeds: &[u32]) -> [[f32; 3]; 2] {
    let mut rates = [[0.0; 3]; 2];
    let share = 100.0 / (probes.len() * seeds.len()) as f32;
    for seed in seeds {
        for (index, (face, eyes)) in probes.iter().enumerate() {
            let Scene { photo, clicks, .. } = Scene::new(&face.picture, *eyes, *seed, index);
            let pictures = [
                face.picture.clone(),
                photo.framed(clicks, gallery.width(), gallery.height(), gallery.eyes()).unwrap(),
                gallery.align(&photo, clicks).unwrap().picture,
            ];
            for (method, rates) in METHODS.iter().zip(&mut rates) {
                for (picture, rate) in pictures.iter().zip(rates) {
                    let named = gallery.classify(picture, &Options::method(method)).unwrap();
                    *rate += if named.label == face.label { share } else { 0.0 };
                }
            }
        }
    }
    rates
}

/// Alternately under sunglasses and a scarf.
fn covered(probes: &[(Face, Eyes)]) -> Vec<(Face, Eyes)> {
    let cover = |(index, (face, eyes)): (usize, &(Face, Eyes))| {
        let bridge = [0, 1].map(|axis| (eyes[0][axis] + eyes[1][axis]) / 2.0);
        let marks = [Mark::Sunglasses { at: bridge }, Mark::Scarf { at: [0.5, 0.65] }];
        (face.altered(|picture| picture.painted(&marks[index % 2..][..1]).unwrap().picture), *eyes)
    };
    probes.iter().enumerate().map(cover).collect()
}

#[test]
fn pasted_faces_are_recognised_within_five_points_of_the_originals() {
    let rates = rates(&gallery_of(built_in("gallery.zip")), &probes(), &[1]);
    for (method, [original, clicked, aligned]) in METHODS.iter().zip(rates) {
        assert!(aligned >= original - 5.0, "{method}: {aligned}% against {original}%");
        assert!(aligned > clicked + 5.0, "{method}: {aligned}% against {clicked}% unrefined");
    }
}

#[test]
#[ignore = "prints the figures of docs/alignment.md"]
fn figures() {
    let (gallery, probes) = (gallery_of(built_in("gallery.zip")), probes());
    println!("{METHODS:?}, each as [original, clicks alone, aligned]");
    println!("built-in {:.1?}", rates(&gallery, &probes, &[1, 2, 3]));
    println!("covered {:.1?}", rates(&gallery, &covered(&probes), &[1]));
    let Some(bytes) = common::data_file("att_faces.zip") else { return };
    let faces = read_faces("att_faces.zip", &bytes).unwrap();
    let known = faces.iter().filter(|face| numbers(face)[1] <= 7);
    let known = known.map(|face| (&face.label, face.picture.clone()));
    let gallery = Gallery::from_images(known, WorkingSize::new(92, 112)).unwrap();
    println!("92 × 112 {:.1?}", rates(&gallery, &with_eyes(&faces, EYES), &[1]));
}

#[test]
fn a_covered_face_comes_nearer_to_its_own_framing() {
    let gallery = gallery_of(built_in("gallery.zip"));
    let (mut before, mut after) = (0.0, 0.0);
    for (index, (face, eyes)) in covered(&probes()).iter().enumerate().step_by(7) {
        let scene = Scene::new(&face.picture, *eyes, 1, index);
        let own = gallery.eyes().map(|eye| scene.in_photo(eye));
        before += scene.gap(scene.clicks, own);
        after += scene.gap(gallery.align(&scene.photo, scene.clicks).unwrap().eyes, own);
    }
    assert!(after < 0.7 * before, "{after} against {before}");
}

#[test]
fn a_new_person_stays_near_the_clicks_and_is_then_framed_alike() {
    let is_new = |face: &Face| numbers(face)[0] > 30;
    let known: Vec<_> = built_in("gallery.zip").into_iter().filter(|face| !is_new(face)).collect();
    let gallery = gallery_of(known.clone());
    for (index, (face, eyes)) in
        probes().iter().filter(|(face, _)| is_new(face)).enumerate().step_by(3)
    {
        let [first, second] = [1, 2].map(|seed| Scene::new(&face.picture, *eyes, seed, index));
        let enrolled = gallery.align(&first.photo, first.clicks).unwrap();
        let drift = first.gap(enrolled.eyes, first.clicks);
        assert!(drift < 0.2, "{} drifted by {drift} of the width", face.label);

        let with_them =
            gallery_of(known.iter().cloned().chain([face.altered(|_| enrolled.picture)]));
        let again = with_them.align(&second.photo, second.clicks).unwrap();
        let same = enrolled.eyes.map(|eye| second.in_photo(first.in_face(eye)));
        assert!(second.gap(again.eyes, same) < 0.015, "{} is framed anew", face.label);
    }
}

#[test]
fn a_gallery_of_one_picture_gives_that_picture_s_framing() {
    let (face, eyes) = probes().swap_remove(7);
    let gallery = gallery_of([face.clone()]);
    let scene = Scene::new(&face.picture, eyes, 1, 0);
    let aligned = gallery.align(&scene.photo, scene.clicks).unwrap();
    assert!(scene.gap(aligned.eyes, gallery.eyes().map(|eye| scene.in_photo(eye))) < 0.01);
    assert_eq!(aligned.picture, scene.photo.framed(aligned.eyes, 46, 56, gallery.eyes()).unwrap());
}

#[test]
fn with_nothing_to_match_the_clicks_stand() {
    let clicks = [[0.4, 0.5], [0.6, 0.45]];
    let (flat, tartan) = (drawn(90, 70, |_, _| 80), samples().swap_remove(2).1);
    let faces = gallery_of(built_in("probes.zip"));
    assert_near(faces.align(&flat, clicks).unwrap().eyes, clicks, 1e-3);
    for (width, height) in [(1, 1), (1, 90), (90, 1), (30, 30)] {
        let blank = [("blank", drawn(width, height, |_, _| 0))];
        let gallery = Gallery::from_images(blank, WorkingSize::default()).unwrap();
        let aligned = gallery.align(&tartan, clicks).unwrap();
        assert_eq!((aligned.picture.width(), aligned.picture.height()), (width, height));
        assert_near(aligned.eyes, clicks, 0.03);
    }
}

#[test]
fn a_gallery_s_eyes_are_found_in_its_pictures() {
    assert_eq!(gallery_of(built_in("gallery.zip")).eyes(), ORL_EYES);
    for frame in [[[0.38, 0.35], [0.62, 0.35]], [[0.23, 0.28], [0.77, 0.28]]] {
        let reframed = |(face, eyes): (Face, Eyes)| {
            face.altered(|picture| picture.framed(eyes, 64, 64, frame).unwrap())
        };
        assert_near(gallery_of(probes().into_iter().map(reframed)).eyes(), frame, 0.035);
    }
    assert_eq!(Gallery::from_images(samples(), WorkingSize::default()).unwrap().eyes(), ORL_EYES);
}

#[test]
fn yale_b_s_eyes_are_high_and_wide() {
    let Some(yale) = common::faces::yale_b() else { return };
    assert_near(yale.gallery.eyes(), [[0.21, 0.24], [0.78, 0.24]], 0.025);
}

#[test]
fn the_frame_copies_turns_and_averages() {
    let ramp = drawn(8, 8, |x, y| 10 * x + y);
    let level = [[0.25, 0.5], [0.75, 0.5]];
    assert_eq!(ramp.framed(level, 8, 8, level).unwrap(), ramp);
    assert_eq!(ramp.framed([level[1], level[0]], 8, 8, level).unwrap(), ramp);
    let turned = ramp.framed([[0.5, 0.25], [0.5, 0.75]], 8, 8, level).unwrap();
    assert_eq!(turned, drawn(8, 8, |x, y| 10 * (7 - y) + x));
    let past_the_edge = ramp.framed([[0.5, 0.5], [1.0, 0.5]], 8, 8, level).unwrap();
    assert_eq!(past_the_edge, drawn(8, 8, |x, y| 10 * (x + 2).min(7) + y));

    let stripes = drawn(1600, 1200, |x, _| 200 * (x % 2));
    let reduced = stripes.framed([[0.41, 0.5], [0.59, 0.52]], 46, 56, ORL_EYES).unwrap();
    assert!(reduced.data().iter().all(|level| level.fract() == 0.0 && (level - 100.0).abs() < 8.0));
}

#[test]
fn crops_and_thumbnails_look_aligned_and_photos_do_not() {
    let faces = built_in("probes.zip");
    let of_faces = |sizes: &[[usize; 2]]| looks_aligned(sizes, |at| Ok(faces[at].picture.clone()));
    let crops: [&[[usize; 2]]; 5] = [
        &[[92, 112]],
        &[[168, 192]; 9],
        &[[128, 96]; 9],
        &[[90, 110], [120, 120]],
        &[[460, 560]; 99],
    ];
    for sizes in crops {
        assert_eq!(of_faces(sizes), Ok(true), "{sizes:?}");
    }
    let photos: [&[[usize; 2]]; 5] = [
        &[[640, 480]; 9],
        &[[3024, 4032]; 9],
        &[[320, 240]],
        &[[240, 160]],
        &[[900, 1100], [700, 800]],
    ];
    for sizes in photos {
        assert_eq!(of_faces(sizes), Ok(false), "{sizes:?}");
    }
    assert_eq!(looks_aligned(&[[1080, 1080]; 3], |at| Ok(samples().swap_remove(at).1)), Ok(false));
}

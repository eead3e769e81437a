//! What every classifier promises.

mod common;

use common::faces::{Faces, baboon, orl, yale_b};
use common::truth::{mix, truncated_norm, unit};
use occlusion_lab::{Gallery, Iterate, Mark, Options, Picture, Status, WorkingSize, methods};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

fn noise(width: usize, height: usize, rng: &mut Pcg64) -> Picture {
    let data = (0..width * height).map(|_| f32::from(rng.random::<u8>())).collect();
    Picture::new(width, height, data).unwrap()
}

fn mapped(picture: &Picture, f: impl Fn(f32) -> f32) -> Picture {
    Picture::new(picture.width(), picture.height(), picture.data().iter().copied().map(f).collect())
        .unwrap()
}

#[test]
fn a_planted_mix_comes_back_from_under_a_bar() {
    let mut rng = Pcg64::seed_from_u64(1);
    let images = (0..30).map(|atom| ((atom / 3).to_string(), noise(40, 48, &mut rng)));
    let gallery = Gallery::from_images(images, WorkingSize::default()).unwrap();
    let mut planted = vec![0.0; 30];
    (planted[12], planted[14]) = (0.7, 0.3);
    let mut probe = mix(&gallery, &planted, |_| true);
    probe.rows_mut(10, 3).add_scalar_mut(0.05);
    let scale = probe.norm() as f32;
    let probe = Picture::new(40, 48, probe.transpose().iter().map(|value| *value as f32).collect())
        .unwrap();

    for method in ["msr", "nmr", "tnmr", "src"] {
        let result =
            gallery.classify(&probe, &Options::method(method).with("tolerance", 1e-4)).unwrap();
        assert_eq!(result.label, "4");
        for (found, planted) in result.coefficients.iter().zip(&planted) {
            assert!((found * scale - planted).abs() < 2e-3, "{method}: {found} for {planted}");
        }
    }
}

#[test]
fn pruned_rankings_match_an_exhaustive_one() {
    let Faces { gallery, probes } = orl();
    for (index, (_, face)) in probes.iter().enumerate().step_by(30) {
        let mark = Mark::Texture { from: [0.0, 0.3], to: [0.8, 0.8], seed: index as u32 };
        let probe = face.painted(&[mark]).unwrap().picture;
        for (method, spared) in [("msr", 0), ("nmr", 0), ("tnmr", 3)] {
            for rule in ["probe", "reconstruction"] {
                let result =
                    gallery.classify(&probe, &Options::method(method).with("rule", rule)).unwrap();
                let x = &result.coefficients;
                let reference =
                    if rule == "probe" { unit(&probe) } else { mix(&gallery, x, |_| true) };
                let score = |label: &str| {
                    truncated_norm(
                        &(&reference - mix(&gallery, x, |atom| gallery.label_of(atom) == label)),
                        spared,
                    )
                };
                let mut expected: Vec<f64> =
                    gallery.labels().iter().map(|label| score(label)).collect();
                expected.sort_by(f64::total_cmp);
                assert_eq!(result.scores.len(), 3);
                for (found, expected) in result.scores.iter().zip(expected) {
                    assert!((f64::from(found.score) - expected).abs() < 1e-3, "{method}, {rule}");
                    assert!((score(&found.label) - expected).abs() < 1e-3, "{method}, {rule}");
                }
            }
        }
    }
}

#[test]
fn the_scale_of_the_pictures_does_not_matter() {
    let Faces { gallery, probes } = orl();
    let options = Options::method("msr").with("tolerance", 1e-5);
    let expected = gallery.classify(&probes[20].1, &options).unwrap();
    for factor in [1.0 / 255.0, -1.0, 1e20, 1e-20] {
        let scaled =
            |at| (gallery.label_of(at), mapped(&gallery.picture(at), |pixel| pixel * factor));
        let scaled =
            Gallery::from_images((0..gallery.len()).map(scaled), WorkingSize::default()).unwrap();
        let found =
            scaled.classify(&mapped(&probes[20].1, |pixel| pixel * factor), &options).unwrap();
        assert_eq!(found.label, expected.label);
        assert!(
            (found.objective.unwrap() - expected.objective.unwrap()).abs() < 2e-4,
            "× {factor}"
        );
    }
}

#[test]
fn a_warm_start_saves_steps_and_reaches_the_same_objective() {
    let Faces { gallery, probes } = orl();
    let stroke = |x| {
        let mark = Mark::Stroke { points: vec![[0.1, 0.4], [x, 0.4]], size: 0.2, shade: 0.0 };
        probes[0].1.painted(&[mark]).unwrap().picture
    };
    let start = |x| gallery.start(&stroke(x), &Options::method("msr")).unwrap();
    let (mut earlier, mut cold, mut warm) = (start(0.6), start(0.62), start(0.62));
    earlier.run();
    warm.warm_start(&earlier);
    assert_eq!((cold.run(), warm.run()), (Status::Converged, Status::Converged));
    let (cold, warm) = (cold.progress(), warm.progress());
    assert!(warm.iteration < cold.iteration);
    assert!((warm.objective.unwrap() / cold.objective.unwrap() - 1.0).abs() < 2e-3);
}

#[test]
fn degenerate_galleries_and_probes_get_a_finite_answer() {
    let mut rng = Pcg64::seed_from_u64(2);
    for (width, height) in [(1, 1), (1, 9), (9, 1), (5, 3), (12, 14)] {
        let (face, other) = (noise(width, height, &mut rng), noise(width, height, &mut rng));
        let (black, grey) = (mapped(&face, |_| 0.0), mapped(&face, |_| 128.0));
        let galleries = [
            vec![("a", face.clone())],
            vec![("a", black.clone())],
            vec![
                ("a", face.clone()),
                ("b", face.clone()),
                ("c", black.clone()),
                ("d", other.clone()),
            ],
        ];
        for images in galleries {
            let gallery = Gallery::from_images(images, WorkingSize::default()).unwrap();
            for (method, probe) in
                methods().into_iter().flat_map(|m| [&face, &black, &grey].map(|p| (m.name, p)))
            {
                let result = gallery.classify(probe, &Options::method(method)).unwrap();
                let case = format!("{method} on {gallery:?}");
                let scores = result.scores.iter().map(|score| &score.score);
                let mut figures = result
                    .coefficients
                    .iter()
                    .chain(&result.objective)
                    .chain(&result.gap)
                    .chain(scores);
                assert!(figures.all(|figure| figure.is_finite()), "{case}");
                assert_ne!(result.status, Status::Diverged, "{case}");
                assert!(!result.confident || probe == &face, "{case}");
                for (at, pixel) in probe.data().iter().enumerate() {
                    assert!(
                        (result.reconstruction.data()[at] + result.residual.data()[at] - pixel)
                            .abs()
                            < 1e-2,
                        "{case}"
                    );
                }
            }
        }
    }
}

#[test]
fn no_method_is_confident_about_a_picture_with_no_face_in_it() {
    let Faces { gallery, probes } = orl();
    let few = (0..21).map(|at| (gallery.label_of(at), gallery.picture(at)));
    let few = Gallery::from_images(few, WorkingSize::default()).unwrap();
    let mut rng = Pcg64::seed_from_u64(7);
    let flat = [0.0, 1.0, 128.0, 255.0].map(|shade| mapped(&probes[0].1, |_| shade));
    let white = Mark::Block { from: [0.07, 0.055], to: [0.93, 0.945], shade: 255.0 };
    let painted_out = probes
        .iter()
        .step_by(12)
        .map(|(_, face)| face.painted(std::slice::from_ref(&white)).unwrap().picture);
    let bump = |at: i32| {
        (220.0 * (((at % 46 - 23).pow(2) + (at / 46 - 26).pow(2)) as f32 / -600.0).exp()).round()
    };
    let blob = Picture::new(46, 56, (0..46 * 56).map(bump).collect()).unwrap();
    let noises = (0..6).map(|_| noise(46, 56, &mut rng));
    let junk: Vec<_> = flat.into_iter().chain(noises).chain(painted_out).chain([blob]).collect();
    let one = (7..14).map(|at| (gallery.label_of(at), gallery.picture(at)));
    let one = Gallery::from_images(one, WorkingSize::default()).unwrap();
    for (method, gallery) in
        methods().into_iter().flat_map(|m| [(m.name, &gallery), (m.name, &few), (m.name, &one)])
    {
        let is_confident =
            |probe| gallery.classify(probe, &Options::method(method)).unwrap().confident;
        assert!(!junk.iter().any(is_confident), "{method} on {gallery:?}");
        assert!(is_confident(&probes[3].1), "{method} on {gallery:?}");
    }
}

#[test]
fn yale_b_is_recognised_under_half_a_baboon() {
    let Some((Faces { gallery, probes }, baboon)) = yale_b().zip(baboon()) else { return };
    let mut rng = Pcg64::seed_from_u64(50);
    let covered: Vec<_> = probes
        .iter()
        .map(|(label, face)| (label, face.under_block(&baboon, 0.5, &mut rng)))
        .collect();
    for method in ["msr", "tnmr", "nmr"] {
        let options = Options::method(method);
        let is_right = |(label, probe): &&(&String, Picture)| {
            gallery.classify(probe, &options).unwrap().label == **label
        };
        let rate = covered.iter().filter(is_right).count() as f32 / covered.len() as f32;
        println!("{method}: {:.1}%", 100.0 * rate);
        assert!(rate >= 0.93, "{method}: {rate}");
    }
}

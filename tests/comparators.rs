//! The least-squares and reweighting methods, against closed forms and optimality conditions.

mod common;

use common::faces::{Faces, orl};
use common::truth::{mix, unit};
use nalgebra::{DMatrix, DVector};
use occlusion_lab::classify::PixelMapKind;
use occlusion_lab::{Gallery, Mark, Options, Picture, Status, WorkingSize};

const BLOCK: Mark = Mark::Block { from: [0.0, 0.5], to: [0.5, 0.75], shade: 255.0 };

fn column(picture: &DMatrix<f64>) -> DVector<f64> {
    DVector::from_column_slice(picture.transpose().as_slice())
}

fn atoms(gallery: &Gallery, keep: impl Fn(usize) -> bool) -> DMatrix<f64> {
    let kept = (0..gallery.len()).filter(|atom| keep(*atom));
    DMatrix::from_columns(
        &kept.map(|atom| column(&unit(&gallery.picture(atom)))).collect::<Vec<_>>(),
    )
}

fn ridge(atoms: &DMatrix<f64>, probe: &DVector<f64>, lambda: f64) -> DVector<f64> {
    let shift = DMatrix::identity(atoms.ncols(), atoms.ncols()) * lambda;
    (atoms.transpose() * atoms + shift).cholesky().unwrap().solve(&atoms.tr_mul(probe))
}

fn covered(face: &Picture) -> Picture {
    face.painted(&[BLOCK]).unwrap().picture
}

#[test]
fn lrc_scores_are_least_squares_residuals() {
    let Faces { gallery, probes } = orl();
    let probe = covered(&probes[17].1);
    let result = gallery.classify(&probe, &Options::method("lrc").with("top", 40)).unwrap();
    let target = column(&unit(&probe));
    assert_eq!(result.scores.len(), 40);
    for score in &result.scores {
        let own = atoms(&gallery, |atom| gallery.label_of(atom) == score.label);
        let least = (&target - &own * ridge(&own, &target, 0.0)).norm();
        assert!((f64::from(score.score) - least).abs() < 1e-4, "{}", score.label);
    }
    let residual = (unit(&probe) - mix(&gallery, &result.coefficients, |_| true)).norm();
    assert!((residual - f64::from(result.scores[0].score)).abs() < 1e-4);
}

#[test]
fn crc_finds_the_ridge_solution() {
    let Faces { gallery, probes } = orl();
    let probe = covered(&probes[17].1);
    let result = gallery.classify(&probe, &Options::method("crc")).unwrap();
    let expected = ridge(&atoms(&gallery, |_| true), &column(&unit(&probe)), 0.01);
    assert!((DVector::from_vec(result.coefficients).cast() - expected).amax() < 1e-4);
}

#[test]
fn least_squares_is_as_right_with_more_atoms_than_pixels() {
    let Faces { gallery: faces, probes } = orl();
    let images = (0..faces.len()).map(|at| ((at / 140).to_string(), faces.picture(at)));
    let gallery = Gallery::from_images(images, WorkingSize::new(9, 11)).unwrap();
    let probe = covered(&probes[17].1).resized(9, 11);
    let target = column(&unit(&probe));
    for lambda in [1e-4, 0.01, 1.0] {
        let result =
            gallery.classify(&probe, &Options::method("crc").with("lambda", lambda)).unwrap();
        let expected = ridge(&atoms(&gallery, |_| true), &target, lambda);
        let error =
            (DVector::from_vec(result.coefficients).cast() - &expected).norm() / expected.norm();
        assert!(error < 2e-3, "λ = {lambda}: {error}");
    }
    for score in gallery.classify(&probe, &Options::method("lrc")).unwrap().scores {
        let own = atoms(&gallery, |atom| gallery.label_of(atom) == score.label);
        let least = (&target - &own * ridge(&own, &target, 2e-5)).norm();
        assert!((f64::from(score.score) - least).abs() < 1e-3, "{} for {least}", score.score);
    }
}

#[test]
fn reweighted_fits_are_stationary_under_their_own_weights() {
    let Faces { gallery, probes } = orl();
    let (probe, atoms) = (covered(&probes[30].1), atoms(&gallery, |_| true));
    for (method, lambda) in [("rsc", 5e-4), ("hq-m", 1e-3), ("hq-a", 1e-3), ("cesr", 0.0)] {
        let options = Options::method(method).with("tolerance", 1e-6).with("maxIterations", 1800);
        let result = gallery.classify(&probe, &options).unwrap();
        let weights = DVector::from_column_slice(result.pixel_map.unwrap().picture.data()).cast();
        let residual = column(&(unit(&probe) - mix(&gallery, &result.coefficients, |_| true)));
        let pulls = atoms.tr_mul(&residual.component_mul(&weights)) * 2.0;
        for (x, pull) in result.coefficients.iter().map(|x| f64::from(*x)).zip(&pulls) {
            let unspent = match (method, x) {
                ("cesr", 0.0) => pull.max(0.0),
                (_, 0.0) => (pull.abs() - lambda).max(0.0),
                _ => pull - lambda.copysign(x),
            };
            assert!(unspent.abs() < 1e-4, "{method}: {unspent} at {x}");
            assert!(method != "cesr" || x >= 0.0);
        }
    }
}

#[test]
fn reweighting_finds_a_planted_block() {
    let Faces { gallery, probes } = orl();
    let (label, face) = &probes[3];
    let probe = covered(face);
    for method in ["rsc", "cesr", "hq-a", "hq-m", "ssec", "irnnls"] {
        let result = gallery.classify(&probe, &Options::method(method)).unwrap();
        assert_eq!((&result.label, result.status), (label, Status::Converged), "{method}");
        let map = result.pixel_map.unwrap();
        let mean_trust = |inside: bool| {
            let pixels = map.picture.data().iter().zip(probe.data());
            let values: Vec<f32> = pixels
                .filter(|(_, pixel)| (**pixel == 255.0) == inside)
                .map(|(value, _)| *value)
                .collect();
            let mean = values.iter().sum::<f32>() / values.len() as f32;
            if map.kind == PixelMapKind::Occlusion { 1.0 - mean } else { mean }
        };
        let (inside, outside) = (mean_trust(true), mean_trust(false));
        assert!(inside < 0.15 && outside > 0.5, "{method}: {inside} inside, {outside} outside");
    }
}

//! Default runs against lower bounds that the duality gap of a long run certifies.

mod common;

use common::faces::{Faces, baboon, orl, yale_b};
use common::truth::objective;
use occlusion_lab::{Gallery, Iterate, Mark, Options, Picture, Status, WorkingSize};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const LAMBDAS: [f64; 3] = [0.01, 0.05, 0.5];

/// Steps until the gap is under what `gap` allows for the objective.
fn lower_bound(
    gallery: &Gallery,
    probe: &Picture,
    options: &Options,
    gap: impl Fn(f32) -> f32,
) -> f64 {
    let long = options.clone().with("tolerance", 1e-9).with("maxIterations", 3000);
    let mut solver = gallery.start(probe, &long).unwrap();
    loop {
        let is_running = (0..20).all(|_| solver.step() == Status::Running);
        let progress = solver.progress();
        let objective = progress.objective.unwrap();
        if progress.gap.unwrap() < gap(objective) || !is_running {
            return f64::from(objective - progress.gap.unwrap());
        }
    }
}

/// The default run's objective, recomputed from its coefficients.
fn reached(gallery: &Gallery, probe: &Picture, method: &str, lambda: f64) -> f64 {
    let result = gallery.classify(probe, &Options::method(method).with("lambda", lambda)).unwrap();
    assert_eq!(result.status, Status::Converged, "{method} at λ = {lambda}");
    let recomputed = objective(gallery, probe, method, lambda, &result.coefficients);
    let reported = f64::from(result.objective.unwrap());
    assert!(
        (reported - recomputed).abs() < 1e-3 * recomputed + 1e-4,
        "{method} at λ = {lambda}: {reported} for {recomputed}"
    );
    recomputed
}

fn check_optimum(faces: &Faces, probes: &[Picture]) {
    let gallery = &faces.gallery;
    for (method, lambda) in ["msr", "nmr"].into_iter().flat_map(|m| LAMBDAS.map(|l| (m, l))) {
        let options = Options::method(method).with("lambda", lambda);
        for (index, probe) in probes.iter().enumerate() {
            let bound = lower_bound(gallery, probe, &options, |objective| 3e-4 * objective);
            let excess = reached(gallery, probe, method, lambda) / bound - 1.0;
            assert!(
                (-1e-4..2e-3).contains(&excess),
                "{method}, λ = {lambda}, probe {index}: {excess}"
            );
        }
        let atom = gallery.picture(100);
        let bound = lower_bound(gallery, &atom, &options, |_| 5e-4);
        let excess = reached(gallery, &atom, method, lambda) - bound;
        assert!((-1e-4..2e-3).contains(&excess), "{method}, λ = {lambda}, an atom: {excess}");
    }
}

fn covered(probe: &(String, Picture), mark: Mark) -> Picture {
    probe.1.painted(&[mark]).unwrap().picture
}

#[test]
fn orl_comes_within_tolerance_of_the_optimum() {
    let faces = orl();
    let probes = [
        faces.probes[11].1.clone(),
        covered(&faces.probes[40], Mark::Scarf { at: [0.5, 0.62] }),
        covered(&faces.probes[57], Mark::Block { from: [0.0, 0.1], to: [1.0, 1.0], shade: 0.0 }),
        covered(
            &faces.probes[71],
            Mark::Bar { from: [0.0, 0.4], to: [1.0, 0.4], size: 0.3, shade: 0.0 },
        ),
        covered(&faces.probes[93], Mark::Texture { from: [0.1, 0.2], to: [0.9, 0.8], seed: 4 }),
        covered(
            &faces.probes[112],
            Mark::Noise { from: [0.0, 0.0], to: [1.0, 1.0], share: 0.3, seed: 4 },
        ),
    ];
    check_optimum(&faces, &probes);
}

#[test]
fn yale_b_comes_within_tolerance_of_the_optimum() {
    let Some((faces, baboon)) = yale_b().zip(baboon()) else { return };
    let mut rng = Pcg64::seed_from_u64(3);
    let probes =
        [faces.probes[30].1.clone(), faces.probes[300].1.under_block(&baboon, 0.5, &mut rng)];
    check_optimum(&faces, &probes);
}

/// Pictures of one kind that is unlike faces.
fn drawn(kind: &str, rng: &mut Pcg64) -> Picture {
    let [a, b, c, d] = [(); 4].map(|()| rng.random_range(0.0..1.0f32));
    let level = |at: usize| {
        let [x, y] = [at % 8, at / 8].map(|place| place as f32 / 7.0);
        let line = |x: f32, y: f32| (255.0 - 1500.0 * (y - a - (b - a) * x).abs()).max(0.0);
        match kind {
            "strokes" => line(x, y).max(line(y * c, x + d - 0.5)).round(),
            "waves" => {
                (128.0 + 90.0 * (20.0 * (a * x + b * y + c)).sin() * (9.0 * d * y).cos()).round()
            }
            _ => rng.random_range(-1.0..1.0),
        }
    };
    Picture::new(8, 8, (0..64).map(level).collect()).unwrap()
}

#[test]
fn the_stop_holds_on_other_data_with_fewer_or_more_atoms_than_pixels() {
    let mut rng = Pcg64::seed_from_u64(17);
    for (kind, atoms) in
        ["strokes", "waves", "noise"].into_iter().flat_map(|kind| [(kind, 25), (kind, 300)])
    {
        let images = (0..atoms).map(|at| ((at % 5).to_string(), drawn(kind, &mut rng)));
        let gallery = Gallery::from_images(images, WorkingSize::new(8, 8)).unwrap();
        for (method, lambda) in
            ["msr", "nmr"].into_iter().flat_map(|m| [1e-4, 1e-2, 0.3, 10.0].map(|l| (m, l)))
        {
            let (probe, options) =
                (drawn(kind, &mut rng), Options::method(method).with("lambda", lambda));
            // At λ = 10⁻⁴ rounding keeps the gap from closing further, so the long run's end is the mark.
            let long = options.with("tolerance", 1e-9).with("maxIterations", 1500);
            let long = gallery.classify(&probe, &long).unwrap();
            let least = objective(&gallery, &probe, method, lambda, &long.coefficients);
            assert!(f64::from(long.gap.unwrap()) < 0.05 * least.max(0.1));
            let excess = (reached(&gallery, &probe, method, lambda) - least) / least.max(0.1);
            assert!(excess < 4e-3, "{method}, λ = {lambda}, {atoms} of {kind}: {excess}");
        }
    }
}

#[test]
fn src_comes_within_one_percent_of_the_optimum() {
    let faces = orl();
    let probe = covered(&faces.probes[5], Mark::Sunglasses { at: [0.5, 0.45] });
    let bound =
        lower_bound(&faces.gallery, &probe, &Options::method("src"), |objective| 2e-3 * objective);
    let excess = reached(&faces.gallery, &probe, "src", 1.0) / bound - 1.0;
    assert!((0.0..1e-2).contains(&excess), "{excess}");
}

#[test]
fn tnmr_lowers_its_objective_below_the_convex_answer() {
    let Faces { gallery, probes } = orl();
    for probe in probes.iter().step_by(20) {
        let probe = covered(probe, Mark::Block { from: [0.2, 0.3], to: [0.8, 0.7], shade: 255.0 });
        let convex = gallery.classify(&probe, &Options::method("nmr")).unwrap().coefficients;
        let start = objective(&gallery, &probe, "tnmr", 0.05, &convex);
        assert!(reached(&gallery, &probe, "tnmr", 0.05) < 0.97 * start);
    }
    reached(&gallery, &gallery.picture(9), "tnmr", 0.05);
}

#[test]
fn no_step_claims_a_bound_above_any_objective() {
    let Faces { gallery, probes } = orl();
    for method in ["msr", "nmr", "src"] {
        let mut solver =
            gallery.start(&probes[0].1, &Options::method(method).with("tolerance", 1e-6)).unwrap();
        let steps = (0..80).map(|_| (solver.step(), solver.progress()).1);
        let (objectives, bounds): (Vec<_>, Vec<_>) = steps
            .map(|at| (at.objective.unwrap(), at.objective.unwrap() - at.gap.unwrap()))
            .unzip();
        let least = objectives.into_iter().fold(f32::INFINITY, f32::min);
        let best_bound = bounds.into_iter().fold(0.0, f32::max);
        assert!(
            (0.97 * least..1.0001 * least).contains(&best_bound),
            "{method}: {best_bound}, {least}"
        );
    }
}

#[test]
fn algorithm_1_reports_how_it_ends() {
    let Faces { gallery, probes } = orl();
    let probe = covered(&probes[8], Mark::Scarf { at: [0.5, 0.62] });
    let run =
        |preset| gallery.classify(&probe, &Options::method("msr").with("preset", preset)).unwrap();

    let printed = run("algorithm-1");
    assert!(printed.coefficients.iter().all(|x| *x == 0.0));
    assert_eq!((printed.status, printed.confident), (Status::Converged, false));

    let long_step = run("algorithm-1-small-lambda");
    assert_eq!((long_step.status, long_step.confident), (Status::Diverged, false));
    assert!(long_step.residual.data().iter().all(|pixel| pixel.is_finite()));

    let frozen = run("algorithm-1-safe-step");
    assert_eq!(frozen.status, Status::IterationLimit);
    assert!(f64::from(frozen.objective.unwrap()) > 1.02 * reached(&gallery, &probe, "msr", 0.05));
}

#[test]
fn iterates_frozen_by_a_large_mu_do_not_pass_as_converged() {
    let Faces { gallery, probes } = orl();
    let probe = covered(&probes[3], Mark::Sunglasses { at: [0.5, 0.45] });
    let options = Options::method("nmr").with("mu", 1e4).with("maxIterations", 100);
    assert_eq!(gallery.classify(&probe, &options).unwrap().status, Status::IterationLimit);
}

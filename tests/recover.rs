//! Recovery, against planted solutions and optimality conditions.

use nalgebra::DMatrix;
use occlusion_lab::picture::sample_clip;
use occlusion_lab::recover::stack;
use occlusion_lab::{
    Iterate, Options, Picture, Recovered, Recovery, Status, recover, recovery_methods,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

type Matrix = DMatrix<f64>;

fn gaussian(rows: usize, columns: usize, rng: &mut Pcg64) -> Matrix {
    Matrix::from_fn(rows, columns, |_, _| (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0)
}

/// `L`, and `L` with outliers.
fn planted(
    (rows, columns, rank, share): (usize, usize, usize, f64),
    rng: &mut Pcg64,
) -> (Matrix, Matrix) {
    let low_rank = gaussian(rows, rank, rng) * gaussian(rank, columns, rng);
    let most = low_rank.amax();
    let damaged = low_rank.map(|entry| {
        if rng.random_bool(share) { entry + rng.random_range(-most..most) } else { entry }
    });
    (low_rank, damaged)
}

fn picture(matrix: &Matrix) -> Picture {
    Picture::new(
        matrix.ncols(),
        matrix.nrows(),
        matrix.transpose().iter().map(|entry| *entry as f32).collect(),
    )
    .unwrap()
}

fn matrix(picture: &Picture) -> Matrix {
    Matrix::from_row_iterator(
        picture.height(),
        picture.width(),
        picture.data().iter().map(|entry| f64::from(*entry)),
    )
}

fn run(data: &Matrix, method: &str) -> Recovered {
    recover(&picture(data), &Options::method(method)).unwrap()
}

fn error(found: &Recovered, truth: &Matrix) -> f64 {
    (matrix(&found.low_rank) - truth).norm() / truth.norm()
}

fn nuclear_norm(matrix: &Matrix) -> f64 {
    (matrix.transpose() * matrix)
        .symmetric_eigenvalues()
        .iter()
        .map(|square| square.max(0.0).sqrt())
        .sum()
}

#[test]
fn schatten_recovers_planted_matrices_at_any_scale() {
    let mut rng = Pcg64::seed_from_u64(41);
    let cases = [
        (100, 100, 10, 0.3),
        (100, 100, 15, 0.3),
        (100, 100, 20, 0.2),
        (300, 60, 6, 0.25),
        (60, 300, 6, 0.25),
    ];
    for (case, scale) in
        cases.into_iter().flat_map(|case| [1e-3, 1.0, 1e4].map(|scale| (case, scale)))
    {
        let (truth, data) = planted(case, &mut rng);
        let found = recover(&picture(&(&data * scale)), &Options::default()).unwrap();
        assert_eq!((found.rank, found.status), (case.2, Status::Converged), "{case:?}");
        assert!(error(&found, &(truth * scale)) < 1e-4, "{case:?} × {scale}");
        let sum = matrix(&found.low_rank) + matrix(&found.sparse);
        assert!((sum / scale - &data).norm() < 1e-4 * data.norm());
    }
}

#[test]
fn schatten_finds_the_rank_under_dense_noise_and_beats_rpca() {
    let mut rng = Pcg64::seed_from_u64(42);
    for case in [
        (100, 100, 10, 0.0),
        (100, 100, 10, 0.1),
        (100, 100, 10, 0.3),
        (100, 100, 20, 0.2),
        (60, 300, 6, 0.25),
    ] {
        let (truth, data) = planted(case, &mut rng);
        let deviation = 0.01 * truth.norm() / (truth.len() as f64).sqrt();
        let data = data + gaussian(case.0, case.1, &mut rng) * deviation;
        let found = run(&data, "schatten");
        assert_eq!(found.rank, case.2, "{case:?}");
        assert!(error(&found, &truth) < error(&run(&data, "rpca"), &truth), "{case:?}");
    }
}

#[test]
fn gross_entries_do_not_set_the_scale() {
    let (truth, mut data) = planted((60, 60, 3, 0.1), &mut Pcg64::seed_from_u64(48));
    (data[7], data[500], data[2000]) = (999_999.0, -1e7, 1e30);
    for method in ["schatten", "rpca", "pursuit"] {
        let found = run(&data, method);
        assert!(
            found.rank == 3 && error(&found, &truth) < 5e-4,
            "{method}: {}",
            error(&found, &truth)
        );
        assert!((matrix(&found.sparse)[500] / data[500] - 1.0).abs() < 1e-5);
    }
}

#[test]
fn schatten_leaves_a_clean_matrix_alone() {
    let mut rng = Pcg64::seed_from_u64(49);
    for case in [(200, 5, 2, 0.0), (200, 10, 3, 0.0), (10, 200, 3, 0.0), (80, 80, 30, 0.0)] {
        let (truth, data) = planted(case, &mut rng);
        let found = run(&data, "schatten");
        assert_eq!((found.rank, found.status), (case.2, Status::Converged), "{case:?}");
        assert!(error(&found, &truth) < 1e-4, "{case:?}: {}", error(&found, &truth));
    }
}

#[test]
fn every_entrywise_solver_is_exact_on_an_easy_matrix() {
    let (truth, data) = planted((100, 100, 8, 0.08), &mut Pcg64::seed_from_u64(43));
    let solvers = [
        Options::method("rpca"),
        Options::method("pursuit"),
        Options::method("schatten").with("step", "factored"),
    ];
    for options in solvers {
        let found = recover(&picture(&data), &options).unwrap();

        assert!(error(&found, &truth) < 1e-4, "{options:?}: {}", error(&found, &truth));
        assert_eq!((found.rank, found.status), (8, Status::Converged), "{options:?}");
    }
    // A fixed λ lets the smallest outliers into L, so its rank is not held to the planted one.
    let papers = Options::method("schatten").with("lambda", 0.01).with("alpha", 1.0);
    assert!(error(&recover(&picture(&data), &papers).unwrap(), &truth) < 1e-4);
}

#[test]
fn rpca_reaches_its_own_optimum_where_that_is_not_the_planted_matrix() {
    let (_, data) = planted((60, 60, 12, 0.3), &mut Pcg64::seed_from_u64(44));
    let data = &data / data.amax();
    let objective = |low: &Matrix| nuclear_norm(low) + (&data - low).abs().sum() / 60f64.sqrt();

    // Plain ADMM in double precision, with a fixed μ and many steps.
    let (mut low, mut sparse, mut dual) =
        (data.clone() * 0.0, data.clone() * 0.0, data.clone() * 0.0);
    for _ in 0..400 {
        let aim = &data - &sparse + &dual;
        let mut eigen = (aim.transpose() * &aim).symmetric_eigen();
        eigen.eigenvalues.apply(|square| *square = 1.0 - 0.1 / square.max(0.01).sqrt());
        low = aim * eigen.recompose();
        let by = 0.1 / 60f64.sqrt();
        let aim = &data - &low + &dual;
        dual = aim.map(|entry| entry.clamp(-by, by));
        sparse = aim - &dual;
    }

    let usual = objective(&matrix(&run(&data, "rpca").low_rank));
    assert!((usual / objective(&low) - 1.0).abs() < 1e-3);

    let tight = Options::method("rpca").with("tolerance", 1e-7);
    let mut recovery = Recovery::new(&picture(&data), &tight).unwrap();
    assert_eq!(recovery.run(), Status::Converged);
    let (reached, progress) =
        (objective(&matrix(&recovery.result().low_rank)), recovery.progress());
    assert!((reached / objective(&low) - 1.0).abs() < 1e-4);
    assert!(
        (0.99 * reached..reached)
            .contains(&f64::from(progress.objective.unwrap() - progress.gap.unwrap()))
    );
}

#[test]
fn pca_is_the_nearest_matrix_of_its_rank_and_finds_that_rank_under_noise() {
    let mut rng = Pcg64::seed_from_u64(50);
    let (truth, _) = planted((120, 40, 4, 0.0), &mut rng);
    let data = &truth + gaussian(120, 40, &mut rng) * 0.1;
    let (found, values) = (run(&data, "pca"), data.singular_values());
    assert_eq!(found.rank, 4);
    let least = values.rows(4, 36).norm();
    assert!(((matrix(&found.low_rank) - &data).norm() / least - 1.0).abs() < 1e-4);

    let with_gaps = picture(&truth)
        .data()
        .iter()
        .map(|entry| if rng.random_bool(0.3) { f32::NAN } else { *entry })
        .collect();
    let options = Options::method("pca").with("rank", 4);
    let filled = recover(&Picture::with_gaps(40, 120, with_gaps).unwrap(), &options).unwrap();
    assert!(error(&filled, &truth) < 1e-3, "{}", error(&filled, &truth));
}

#[test]
fn a_clip_gives_its_background_in_a_few_dozen_steps() {
    let frames = sample_clip().into_iter().map(|frame| frame.resized(64, 48));
    let clip = stack(&Vec::from_iter(frames)).unwrap();
    let data = matrix(&clip);
    for method in ["rpca", "schatten"] {
        let found = recover(&clip, &Options::method(method)).unwrap();
        assert_eq!(found.status, Status::Converged);
        assert!(method != "rpca" || found.iterations < 40, "{}", found.iterations);
        // The daylight changes slowly, so a jump from one frame to the next is a walker.
        let jumps = |all: &Matrix| {
            (all.columns(1, 71) - all.columns(0, 71))
                .iter()
                .filter(|jump| jump.abs() > 20.0)
                .count()
        };
        assert!(100 * jumps(&matrix(&found.low_rank)) < jumps(&data), "{method}");
    }
}

#[test]
fn lrr_separates_subspaces_and_sets_stray_columns_aside() {
    let mut rng = Pcg64::seed_from_u64(45);
    let mut data = Matrix::zeros(50, 63);
    for group in 0..3 {
        data.columns_mut(20 * group, 20)
            .copy_from(&(gaussian(50, 2, &mut rng) * gaussian(2, 20, &mut rng)));
    }
    data.columns_mut(60, 3).copy_from(&gaussian(50, 3, &mut rng));
    let mut recovery = Recovery::new(&picture(&data), &Options::method("lrr")).unwrap();
    assert_eq!(recovery.run(), Status::Converged);
    let (found, mix) = (recovery.result(), matrix(&recovery.representation().unwrap()));
    let sparse = matrix(&found.sparse);

    assert_eq!(found.rank, 6);
    assert!((&data * &mix + &sparse - &data).norm() < 1e-3 * data.norm());
    assert!(sparse.columns(0, 60).norm() < 1e-3 * data.norm());
    assert!(sparse.columns(60, 3).norm() > 0.8 * data.columns(60, 3).norm());
    assert!(mix.view((0, 20), (20, 40)).norm() < 0.1 * mix.view((0, 0), (20, 20)).norm());
}

#[test]
fn a_matrix_of_rank_one_or_none_comes_back_as_it_is() {
    let mut rng = Pcg64::seed_from_u64(46);
    let rank_one = gaussian(9, 1, &mut rng) * gaussian(1, 14, &mut rng);
    let cases = [
        (Matrix::zeros(6, 4), 0),
        (Matrix::repeat(6, 4, -7.5), 1),
        (Matrix::repeat(1, 1, 3.0), 1),
        (rank_one, 1),
        (gaussian(1, 30, &mut rng), 1),
        (gaussian(30, 1, &mut rng), 1),
    ];
    for ((data, rank), method) in
        cases.iter().flat_map(|case| recovery_methods().into_iter().map(move |m| (case, m.name)))
    {
        let found = run(data, method);
        assert_eq!((found.rank, found.status), (*rank, Status::Converged));
        assert!((matrix(&found.low_rank) - data).norm() <= 1e-5 * data.norm());
        assert_eq!(matrix(&found.sparse).norm(), 0.0);
    }
}

#[test]
fn small_and_awkward_matrices_get_a_finite_answer_after_every_step() {
    let mut rng = Pcg64::seed_from_u64(47);
    for round in 0..60 {
        let (rows, columns) = (rng.random_range(1..9), rng.random_range(1..9));
        let data = match round % 3 {
            0 => Matrix::identity(rows, columns),
            1 => gaussian(rows, columns, &mut rng).map(f64::trunc),
            _ => gaussian(rows, columns, &mut rng).map(|entry| entry.powi(15)),
        };
        for method in recovery_methods() {
            let mut options = Options::method(method.name).with("maxIterations", 200);
            if round % 2 == 1 && method.name != "pca" {
                options = options.with("lambda", [1e-5, 0.3, 100.0][round / 6 % 3]);
            }
            if round % 5 == 0 && method.name == "schatten" {
                options = options.with("step", "factored");
            }
            let mut recovery = Recovery::new(&picture(&data), &options).unwrap();
            loop {
                let (found, progress) = (recovery.result(), recovery.progress());
                let mut figures = found
                    .low_rank
                    .data()
                    .iter()
                    .chain(found.sparse.data())
                    .chain(&progress.objective);
                assert!(figures.all(|figure| figure.is_finite()), "{options:?} on {data}");
                if recovery.step() != Status::Running {
                    break;
                }
            }
            assert_ne!(recovery.status(), Status::Diverged, "{options:?} on {data}");
        }
    }
}

//! Recovery of matrices as users bring them: narrow, offset, with gaps, inked or filmed.

mod common;

use nalgebra::DMatrix;
use occlusion_lab::experiment::recovery::Awkward;
use occlusion_lab::experiment::seeded;
use occlusion_lab::recover::stack;
use occlusion_lab::{Options, Picture, Recovered, Status, recover};
use rand::RngExt;

const ENTRYWISE: [&str; 3] = ["schatten", "rpca", "pursuit"];

/// Of rank 3 and 80 rows of 60, and the same with 5% outliers. A column here is a row there.
fn planted(seed: u32) -> [DMatrix<f32>; 2] {
    let mut rng = seeded(seed, [0, 0]);
    let [left, right] =
        [60, 80].map(|side| DMatrix::from_fn(side, 3, |_, _| rng.random_range(-1.0..1.0f32)));
    let truth = left * right.transpose();
    let spike = |entry: f32| entry + f32::from(rng.random_bool(0.05)) * rng.random_range(-5.0..5.0);
    let damaged = truth.map(spike);
    [truth, damaged]
}

fn run(data: &DMatrix<f32>, method: &str) -> (DMatrix<f32>, Recovered) {
    let matrix = Picture::with_gaps(60, 80, data.as_slice().to_vec()).unwrap();
    let found = recover(&matrix, &Options::method(method)).unwrap();
    (DMatrix::from_column_slice(60, 80, found.low_rank.data()), found)
}

#[test]
fn every_awkward_kind_is_within_its_bound() {
    let gallery = common::faces::orl().gallery;
    let faces = stack(&Vec::from_iter((0..24).map(|at| gallery.picture(at)))).unwrap();
    let cases = Awkward::drawn(77, &[gallery.picture(30)], &[("faces", faces)]).unwrap();
    assert_eq!(cases.len(), 43);
    for case in cases {
        let outcome = case.outcome().unwrap();
        assert!(outcome.error <= outcome.bound, "{}: {outcome:?}", case.kind);
        assert_eq!(outcome.status, Status::Converged, "{}", case.kind);
    }
}

#[test]
fn missing_entries_are_filled_in() {
    let ([truth, damaged], mut rng) = (planted(1), seeded(1, [1, 0]));
    let data = damaged.map(|entry| if rng.random_bool(0.25) { f32::NAN } else { entry });
    for method in ENTRYWISE {
        let (low_rank, found) = run(&data, method);
        assert!((low_rank - &truth).norm() < 1e-3 * truth.norm(), "{method}");
        let mut entries = data.iter().zip(found.sparse.data());
        assert!(entries.all(|(entry, error)| !entry.is_nan() || *error == 0.0), "{method}");
    }
}

#[test]
fn a_line_with_nothing_in_it_is_named_and_stays_missing() {
    let [truth, mut data] = planted(2);
    data.column_mut(7).fill(f32::NAN);
    data.row_mut(11).fill(f32::NAN);
    for method in ENTRYWISE {
        let (low_rank, found) = run(&data, method);
        assert_eq!((found.empty_rows, found.empty_columns), (vec![7], vec![11]));
        assert_eq!(low_rank.map(f32::is_nan), data.map(f32::is_nan));
        let errors = (low_rank - &truth).remove_column(7).remove_row(11);
        assert!(errors.norm() < 1e-3 * truth.norm(), "{method}");
    }
}

#[test]
fn gaps_that_a_method_cannot_take_are_refused() {
    let refusal = |entries: [f32; 4], method| {
        let matrix = Picture::with_gaps(2, 2, entries.into()).unwrap();
        recover(&matrix, &Options::method(method)).unwrap_err().to_string()
    };
    assert!(refusal([f32::NAN; 4], "schatten").contains("every entry"));
    assert!(refusal([1.0, 2.0, 5.0, f32::NAN], "lrr").contains("no missing entries"));
}

#[test]
fn a_fill_value_is_found_from_the_data_and_named() {
    let ([truth, damaged], mut rng) = (planted(3), seeded(3, [1, 0]));
    let data = damaged.map(|entry| if rng.random_bool(0.45) { -9.0 } else { entry });
    let (low_rank, found) = run(&data, "schatten");
    assert_eq!(found.fill_values, [-9.0]);
    assert!((low_rank - &truth).norm() < 1e-3 * truth.norm());
    assert!(run(&damaged, "schatten").1.fill_values.is_empty());
}

#[test]
fn an_offset_costs_no_accuracy() {
    let [truth, damaged] = planted(4);
    for (method, offset) in ENTRYWISE.into_iter().flat_map(|name| [20.0, -1e4].map(|by| (name, by)))
    {
        let (low_rank, found) = run(&damaged.add_scalar(offset), method);
        let error = (low_rank.add_scalar(-offset) - &truth).norm() / truth.norm();
        assert!(error < 2e-3, "{method} at {offset}: {error}");
        assert_eq!(found.status, Status::Converged, "{method} at {offset}");
    }
}

#[test]
fn a_constant_with_gaps_comes_back_whole() {
    let mut rng = seeded(5, [0, 0]);
    let data = DMatrix::from_fn(60, 80, |_, _| if rng.random_bool(0.1) { f32::NAN } else { 7.0 });
    for method in ENTRYWISE {
        let (low_rank, found) = run(&data, method);
        assert_eq!((found.rank, found.status), (1, Status::Converged), "{method}");
        assert!(low_rank.add_scalar(-7.0).amax() < 1e-2, "{method}");
    }
}

#[test]
fn an_offset_that_leaves_few_digits_does_not_pass_for_rank_one() {
    let data = (planted(6)[0].clone() * 3.0).add_scalar(1e7);
    let (low_rank, _) = run(&data, "schatten");
    assert!((low_rank - data).amax() <= 2.0);
}

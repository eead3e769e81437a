//! Subspace clustering, and its score.

use nalgebra::DMatrix;
use occlusion_lab::experiment::seeded;
use occlusion_lab::recover::{Affinity, ClusterOptions, cluster, matched_accuracy};
use occlusion_lab::{Options, Picture, Status};
use rand::RngExt;

const ROWS: usize = 120;
const GROUPS: usize = 5;
const COLUMNS: usize = 16 * GROUPS;

/// Columns taken in turn from subspaces of three dimensions, with a share of large outliers.
fn planted(seed: u32, outliers: f64) -> (Picture, Vec<usize>) {
    let mut rng = seeded(seed, [0, 0]);
    let labels: Vec<_> = (0..COLUMNS).map(|column| column % GROUPS).collect();
    let bases = DMatrix::<f32>::from_fn(ROWS, 3 * GROUPS, |_, _| rng.random_range(-1.0..1.0));
    let weights = DMatrix::from_fn(3 * GROUPS, COLUMNS, |row, column| {
        f32::from(row / 3 == labels[column]) * rng.random_range(-1.0..1.0)
    });
    let damaged =
        |entry: &f32| entry + f32::from(rng.random_bool(outliers)) * rng.random_range(-20.0..20.0);
    let entries = (bases * weights).transpose().iter().map(damaged).collect();
    (Picture::new(COLUMNS, ROWS, entries).unwrap(), labels)
}

#[test]
fn independent_subspaces_are_told_apart_by_either_affinity() {
    for (seed, affinity) in
        (0..3).flat_map(|seed| [(seed, Affinity::Sharp), (seed, Affinity::Plain)])
    {
        let (matrix, labels) = planted(seed, 0.0);
        let found =
            cluster(&matrix, &ClusterOptions { affinity, ..ClusterOptions::new(GROUPS) }).unwrap();
        assert_eq!((found.assignments, found.status), (labels, Status::Converged));
        let across = found.affinity.data()[1];
        assert!(across < 0.01, "{across}");
    }
}

#[test]
fn cleaning_undoes_outliers_that_defeat_lrr() {
    let (matrix, labels) = planted(7, 0.08);
    let accuracy = |clean| {
        let found =
            cluster(&matrix, &ClusterOptions { clean, ..ClusterOptions::new(GROUPS) }).unwrap();
        matched_accuracy(&found.assignments, &labels)
    };
    assert!(accuracy(None) < 0.6);
    assert_eq!(accuracy(Some(Options::method("schatten"))), 1.0);
}

#[test]
fn matrices_with_nothing_to_tell_apart_still_get_groups() {
    for (width, height, level) in [(6, 4, 0.0), (6, 4, 3.0), (1, 5, 1.0), (5, 1, 1.0)] {
        let matrix = Picture::new(width, height, vec![level; width * height]).unwrap();
        for (clusters, clean) in [(1, None), (width, Some(Options::method("rpca")))] {
            let found =
                cluster(&matrix, &ClusterOptions { clean, ..ClusterOptions::new(clusters) })
                    .unwrap();
            assert_eq!(found.assignments.len(), width);
            assert!(found.assignments.iter().all(|group| *group < clusters));
            assert!(found.affinity.data().iter().all(|tie| (0.0..=1.0).contains(tie)));
        }
    }
}

#[test]
fn the_matching_is_the_best_of_all_pairings() {
    let pairings: Vec<[usize; 4]> = (0..256)
        .map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3))
        .filter(|pairing| (0..4).all(|label| pairing.contains(&label)))
        .collect();
    let mut rng = seeded(0, [0, 0]);
    for _ in 0..200 {
        let [groups, labels] = [(); 2].map(|()| {
            let kinds = rng.random_range(1..=4);
            [(); 12].map(|()| rng.random_range(0..kinds))
        });
        let right =
            |pairing: &[usize; 4]| (0..12).filter(|at| pairing[groups[*at]] == labels[*at]).count();
        let best = pairings.iter().map(right).max().unwrap();
        assert_eq!(matched_accuracy(&groups, &labels), best as f64 / 12.0);
    }
}

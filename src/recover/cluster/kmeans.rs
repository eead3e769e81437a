//! Seeded k-means on the columns of a matrix.

use rand::RngExt;
use rand_pcg::Pcg64;

use crate::linalg::{Matrix, MatrixRef};
use crate::random::seeded;

const STARTS: u32 = 10;
const MOST_ROUNDS: usize = 50;
/// Draws for each first centre, of which the best is kept. With many groups, one often misses.
const CANDIDATES: usize = 5;

/// The tightest of several runs.
pub fn groups(points: &Matrix, clusters: usize, seed: u32) -> Vec<usize> {
    let between = squared_distances(points, points);
    let run = |start| {
        let first = first_centres(&between, clusters, &mut seeded(seed, [start, 0]));
        settle(points, points.select_columns(&first))
    };
    let runs = (0..STARTS).map(run);
    runs.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a start").0
}

/// A row for each centre, and a column for each point.
fn squared_distances(centres: &Matrix, points: &Matrix) -> Matrix {
    let [of_centres, of_points] = [centres, points]
        .map(|side| side.column_iter().map(|column| column.norm_squared()).collect::<Vec<_>>());
    let products = MatrixRef::of(centres).t().times(MatrixRef::of(points));
    products.map_with_location(|centre, point, product| {
        (of_centres[centre] + of_points[point] - 2.0 * product).max(0.0)
    })
}

/// Greedy k-means++: points far from the centres so far are the likeliest to be drawn.
fn first_centres(between: &Matrix, clusters: usize, rng: &mut Pcg64) -> Vec<usize> {
    let mut chosen = vec![rng.random_range(0..between.ncols())];
    let mut nearest = between.column(chosen[0]).into_owned();
    while chosen.len() < clusters {
        let candidate = |_| {
            let mut left = rng.random::<f32>() * nearest.sum();
            let drawn = nearest.iter().position(|distance| {
                left -= distance;
                left < 0.0
            });
            let drawn = drawn.unwrap_or(0);
            (drawn, nearest.zip_map(&between.column(drawn), f32::min))
        };
        let best = (0..CANDIDATES).map(candidate).min_by(|a, b| a.1.sum().total_cmp(&b.1.sum()));
        let (centre, with_it) = best.expect("there is a candidate");
        chosen.push(centre);
        nearest = with_it;
    }
    chosen
}

/// Lloyd's rounds. Returns the groups, and the sum of squared distances to their centres.
fn settle(points: &Matrix, mut centres: Matrix) -> (Vec<usize>, f32) {
    let (mut groups, mut spread) = (Vec::new(), 0.0);
    for _ in 0..MOST_ROUNDS {
        let distances = squared_distances(&centres, points);
        let (next, least): (Vec<usize>, Vec<f32>) =
            distances.column_iter().map(|column| column.argmin()).unzip();
        spread = least.iter().sum();
        if next == groups {
            break;
        }
        groups = next;
        for (group, mut centre) in centres.column_iter_mut().enumerate() {
            let members: Vec<_> = (0..groups.len()).filter(|at| groups[*at] == group).collect();
            if !members.is_empty() {
                centre.copy_from(&points.select_columns(&members).column_mean());
            }
        }
    }
    (groups, spread)
}

//! Fill values: solid paint, burnt-in text, 999999, or zeros for gaps.

use crate::linalg::Matrix;
use crate::recover::decomposition::sampled;

/// A fill value is repeated this many times as often as any value near it.
const TIMES_NEIGHBOURS: usize = 4;
/// Values are near within this distance, which is two levels of a photo.
const NEAR: f32 = 0.02;
/// A value matters if it holds this share of the entries, or of the misfit.
const LARGE_SHARE: f32 = 0.03;
const MOST_SUSPECTS: usize = 3;

/// Values that are repeated far more often than their neighbours, and that either cover much or
/// suit `fit` worse than the rest do. A picture's own flat areas repeat too, so a split must
/// confirm each.
pub fn suspects(data: &Matrix, fit: &Matrix) -> Vec<f32> {
    let entries = sampled(data.len()).map(|at| (data[at], (data[at] - fit[at]).abs().min(1.0)));
    let mut entries: Vec<(f32, f32)> = entries.filter(|(value, _)| !value.is_nan()).collect();
    entries.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let runs: Vec<&[(f32, f32)]> = entries.chunk_by(|a, b| a.0 == b.0).collect();
    let stands_out = |at: usize| {
        let is_neighbour = |other: &usize| {
            other.abs_diff(at) == 1
                || (*other != at && (runs[*other][0].0 - runs[at][0].0).abs() < NEAR)
        };
        let mut neighbours = (0..runs.len()).filter(is_neighbour);
        neighbours.all(|other| TIMES_NEIGHBOURS * runs[other].len() <= runs[at].len())
    };
    let misfit = |run: &[(f32, f32)]| run.iter().map(|(_, error)| error).sum::<f32>();
    let whole = misfit(&entries).max(f32::MIN_POSITIVE);
    let shares =
        |at: usize| [runs[at].len() as f32 / entries.len() as f32, misfit(runs[at]) / whole];
    let is_suspect = |at: &usize| {
        let [of_entries, of_misfit] = shares(*at);
        let matters = of_entries > LARGE_SHARE || of_misfit > of_entries.max(LARGE_SHARE);
        runs[*at].len() >= 8 && matters && stands_out(*at)
    };
    let mut found: Vec<usize> = (0..runs.len()).filter(is_suspect).collect();
    found.sort_by(|a, b| shares(*b)[1].total_cmp(&shares(*a)[1]));
    found.into_iter().take(MOST_SUSPECTS).map(|at| runs[at][0].0).collect()
}

//! Scoring groups against labels.

use pathfinding::prelude::{Matrix, kuhn_munkres};

use super::spectral::renumbered;

/// The share of items that are right, when each group stands for a different label and the pairing
/// is the best there is. An item without both a group and a label counts as wrong.
pub fn matched_accuracy(assignments: &[usize], labels: &[impl Ord]) -> f64 {
    let (groups, labels) = (renumbered(assignments), renumbered(labels));
    let Some(last) = groups.iter().chain(&labels).max() else { return 1.0 };
    let mut shared = Matrix::new(last + 1, last + 1, 0i32);
    for (group, label) in groups.iter().zip(&labels) {
        shared[(*group, *label)] += 1;
    }
    f64::from(kuhn_munkres(&shared).0) / groups.len().max(labels.len()) as f64
}

//! Where each person's search begins.
//!
//! A gallery need not be aligned by the eyes: the built-in faces are centred on the head, which can
//! be further from the clicks than Gauss-Newton steps reach.

use super::fit::{Fit, Surroundings};
use super::span::Span;

const ACROSS: [f32; 7] = [-0.45, -0.3, -0.15, 0.0, 0.15, 0.3, 0.45];
const DOWN: [f32; 5] = [-0.3, -0.15, 0.0, 0.15, 0.3];
const GROWTH: [f32; 3] = [-0.12, 0.0, 0.12];
const TURN: [f32; 3] = [-0.14, 0.0, 0.14];
/// Cuts the corners off the lattice.
const MOST_STRAIN: f32 = 6.0;

/// Frames on a lattice about the clicks, and what each shows.
pub struct Starts(Vec<(Fit, Vec<f32>)>);

impl Starts {
    pub fn new(around: &Surroundings) -> Self {
        let shifts = ACROSS.into_iter().flat_map(|x| DOWN.map(|y| (x, y)));
        let shapes = || GROWTH.into_iter().flat_map(|growth| TURN.map(|turn| (growth, turn)));
        let fits =
            shifts.flat_map(|(x, y)| shapes().map(move |(growth, turn)| [x, y, growth, turn]));
        let likely = fits.map(Fit::at).filter(|fit| fit.strain() < MOST_STRAIN);
        Self(likely.map(|fit| (fit, around.grid.windowed(&around.seen_by(&fit)))).collect())
    }

    /// The frame that leaves least unexplained by this person's looks.
    pub fn best_for(&self, span: &Span) -> Fit {
        let rated = self.0.iter().map(|(fit, seen)| fit.rated(span.unexplained(seen)));
        rated.min_by(|a, b| a.cost.total_cmp(&b.cost)).unwrap_or_default()
    }
}

//! Judging splits by minimum description length: how many nats each saves on writing `D` down
//! entry by entry. A split pays for `L`'s factors, for the places of its errors and for its noise.

use super::descent::{Descent, Estimate, sampled_errors};
use crate::linalg::Matrix;
use crate::recover::decomposition::{columns, degrees_of_freedom};

/// The most that an error saves by being like the error beside it, as in a moving object.
const MOST_LIKENESS: f32 = 1.5;

pub struct Judge {
    /// The deviation of the entries, by which each is written down when there is no model.
    spread: f32,
    /// No split is credited with less noise than this.
    finest: f32,
    /// The saving if every entry were predicted that finely, for nothing.
    ideal: f32,
    /// Values that may stand for gaps.
    suspects: Vec<f32>,
}

#[derive(Debug, Clone, Copy)]
pub struct Judgement {
    pub saving: f32,
    /// Whether `L` saves more on the entries that it fits than its own factors cost.
    pub is_worthwhile: bool,
    /// Whether the errors stand apart from a small noise. In a photo they shade into one another,
    /// and the shortest description then takes real detail for damage.
    pub is_clear_cut: bool,
}

impl Judge {
    pub fn new(data: &Matrix, suspects: Vec<f32>, tolerance: f32) -> Self {
        let known = || data.as_slice().iter().filter(|entry| !entry.is_nan());
        let others = known().filter(|entry| !suspects.contains(entry));
        let [count, sum, squares] = others.fold([0.0; 3], |[count, sum, squares], entry| {
            let entry = f64::from(entry.clamp(-1.0, 1.0));
            [count + 1.0, sum + entry, squares + entry * entry]
        });
        let spread = (((squares - sum * sum / count) / count).sqrt() as f32).max(tolerance);
        let fineness = (50.0 * tolerance).min(0.05);
        let gain = |entry: &f32| f64::from(surcharge(*entry) - fineness.ln());
        let ideal = known().map(gain).sum::<f64>() as f32;
        Self { spread, finest: fineness * spread, ideal, suspects }
    }

    pub fn judge(&self, data: &Matrix, descent: &Descent) -> Judgement {
        let ([others, suspects], places) = self.tally(data, descent);
        let (shape, values) = (data.shape(), &descent.estimate.low_rank.values);
        let noise = others.noise(degrees_of_freedom(shape, values.len()) + 1);
        let noise = noise.map_or(self.spread, |noise| noise.max(self.finest));
        let (gain, factors) = (others.gain(self.spread, noise), factors(shape, values, noise));

        // To reproduce one value many times proves little, or L = 0 would explain zeros for gaps.
        let most_credit =
            2.0 * gain.max(0.0) * suspects.inliers as f32 / others.count.max(1) as f32;
        let credit = suspects.gain(self.spread, suspects.noise(0).unwrap_or(0.0).max(self.finest));
        let likeness = others.likeness(self.spread);
        Judgement {
            saving: gain + credit.min(most_credit) + likeness - factors - places.cost(),
            is_worthwhile: gain > factors,
            is_clear_cut: noise < self.spread / 2.0 && errors_stand_apart(data, descent),
        }
    }

    /// The most that a split with these singular values could save.
    pub fn ceiling(&self, shape: (usize, usize), values: &[f32]) -> f32 {
        self.ideal - factors(shape, values, self.finest)
    }

    /// The saving of a split with no errors, whose misfit has this sum of squares.
    pub fn saving_without_errors(
        &self,
        shape: (usize, usize),
        values: &[f32],
        squares: f32,
    ) -> f32 {
        let entries = shape.0 * shape.1;
        let left_over = entries.saturating_sub(degrees_of_freedom(shape, values.len()) + 1).max(1);
        let noise = (squares.max(0.0) / left_over as f32).sqrt().max(self.finest);
        self.ideal - entries as f32 * (noise / self.finest).ln() - factors(shape, values, noise)
    }

    /// Of the ordinary entries and of the suspects.
    fn tally(&self, data: &Matrix, descent: &Descent) -> ([Tally; 2], Places) {
        let (mut tallies, mut places) = (<[Tally; 2]>::default(), Places::default());
        let mut errors_to_the_left = vec![false; data.nrows()];
        for (entries, fits) in columns(data).zip(columns(&descent.product)) {
            let mut error_above = None;
            let cells = entries.iter().zip(fits).zip(&mut errors_to_the_left);
            for ((&entry, fit), left) in cells.filter(|((entry, _), _)| !entry.is_nan()) {
                let is_error = (entry - fit).abs() > descent.estimate.entry_threshold;
                let tally = &mut tallies[usize::from(self.suspects.contains(&entry))];
                tally.count += 1;
                match (is_error, error_above) {
                    (false, _) => tally.add_inlier(entry, entry - fit),
                    (true, Some(above)) => tally.add_adjacent_error(entry - above),
                    (true, None) => {}
                }
                places.add([error_above.is_some(), *left], is_error);
                (error_above, *left) = (is_error.then_some(entry), is_error);
            }
        }
        (tallies, places)
    }
}

/// True errors spread about evenly over their range. The tail of a noise crowds its small end, both
/// just beyond the noise and on the scale of the largest errors.
pub fn errors_stand_apart(data: &Matrix, descent: &Descent) -> bool {
    let mut errors = sampled_errors(data, &descent.product);
    let (few, Estimate { entry_threshold, noise, .. }) = (errors.len() / 200, &descent.estimate);
    let least = entry_threshold.max(4.0 * noise);
    errors.retain(|error| *error > least);
    errors.sort_unstable_by(f32::total_cmp);
    let large = errors.get(errors.len() * 9 / 10).map_or(0.0, |error| error.min(2.0));
    let under = |size: f32| errors.partition_point(|error| *error < size);
    let (first_octave, second_octave) =
        (under(2.0 * least), under(4.0 * least) - under(2.0 * least));
    first_octave <= few + second_octave * 3 / 5 && under(large / 10.0) <= few + errors.len() / 4
}

/// What a gross entry costs beyond an ordinary one.
fn surcharge(entry: f32) -> f32 {
    if entry.abs() > 1.0 { entry.abs().ln() } else { 0.0 }
}

/// How well a split reproduces some of the entries.
#[derive(Default)]
struct Tally {
    count: usize,
    inliers: usize,
    squares: f64,
    surcharges: f32,
    /// Errors just below another, and the squares of the steps between them.
    adjacent: usize,
    adjacent_squares: f64,
}

impl Tally {
    fn add_inlier(&mut self, entry: f32, misfit: f32) {
        self.inliers += 1;
        self.squares += f64::from(misfit).powi(2);
        self.surcharges += surcharge(entry);
    }

    fn add_adjacent_error(&mut self, step: f32) {
        self.adjacent += 1;
        self.adjacent_squares += f64::from(step).powi(2);
    }

    /// `None` if the fit has the freedom to pass through every inlier.
    fn noise(&self, freedom: usize) -> Option<f32> {
        (self.inliers > freedom)
            .then(|| (self.squares / (self.inliers - freedom) as f64).sqrt() as f32)
    }

    fn gain(&self, spread: f32, noise: f32) -> f32 {
        self.inliers as f32 * (spread / noise).ln() + self.surcharges
    }

    fn likeness(&self, spread: f32) -> f32 {
        let step = (self.adjacent_squares / self.adjacent.max(1) as f64).sqrt() as f32;
        self.adjacent as f32 * (spread / step).ln().clamp(0.0, MOST_LIKENESS)
    }
}

/// Which entries are errors, each given its neighbours above and to the left. A moving object or a
/// stroke is so far cheaper to point out than as many scattered entries.
#[derive(Default)]
struct Places([[usize; 2]; 4]);

impl Places {
    fn add(&mut self, [above, left]: [bool; 2], is_error: bool) {
        self.0[2 * usize::from(above) + usize::from(left)][usize::from(is_error)] += 1;
    }

    fn cost(&self) -> f32 {
        let entropy = |counts: &[usize; 2]| {
            let all = (counts[0] + counts[1]).max(1) as f32;
            counts.map(|count| count as f32 * (all / count.max(1) as f32).ln())
        };
        self.0.iter().flat_map(entropy).sum()
    }
}

/// The cost of `L`: each free entry of a singular vector, as finely as the noise lets it be known.
fn factors((rows, columns): (usize, usize), values: &[f32], noise: f32) -> f32 {
    let cost = |(before, value): (usize, &f32)| {
        let vector = |length: f32| (length - 0.5) * (value / noise / length.sqrt()).hypot(1.0).ln();
        vector((rows - before) as f32) + vector((columns - before) as f32)
    };
    values.iter().enumerate().map(cost).sum()
}

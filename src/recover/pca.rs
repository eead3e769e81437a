//! Plain PCA, which is not robust:
//!
//! ```text
//! minimise  ‖D − L‖²   subject to  rank L ≤ r
//! ```
//!
//! The answer is `D`'s first `r` singular triplets, and `S` is all that they leave. Missing entries
//! take `L`'s values, again and again.
//!
//! Reference: Eckart and Young, 1936. For the usual `r`: Gavish and Donoho, *The Optimal Hard
//! Threshold for Singular Values is 4/√3*, 2014.

use std::borrow::Cow;

use super::decomposition::{
    Decomposition, Stop, combined, count_known, or_zero, size, squared_distance,
};
use crate::linalg::{Matrix, Svd};
use crate::solve::{Iterate, Progress, Status};

pub struct Pca {
    data: Matrix,
    /// `D`, with the last `L` in its gaps.
    filled: Matrix,
    rank: Option<usize>,
    stop: Stop,
    directions: Svd,
    progress: Progress,
    status: Status,
}

impl Pca {
    pub fn new(data: Matrix, rank: Option<usize>, stop: Stop) -> Self {
        let total: f64 = data.iter().map(|entry| f64::from(or_zero(*entry))).sum();
        let mean = (total / count_known(&data) as f64) as f32;
        Self {
            filled: data.map(|entry| if entry.is_nan() { mean } else { entry }),
            directions: Svd::empty(data.nrows(), data.ncols()),
            data,
            rank,
            stop,
            progress: Progress::default(),
            status: Status::Running,
        }
    }

    fn fit(&self) -> Matrix {
        let values = &self.directions.values;
        self.directions.scaled(&values[..values.len().min(self.rank.unwrap_or(0))])
    }

    fn advance(&mut self) {
        match self.rank.and_then(|rank| self.directions.values.get(rank)) {
            Some(&first_dropped) => {
                self.directions.follow(Cow::Borrowed(&self.filled), first_dropped)
            }
            None => self.directions = Svd::above(&self.filled, 0.0, 0),
        }
        self.rank
            .get_or_insert_with(|| rank_above_noise(&self.directions.values, self.data.shape()));
        let fit = self.fit();
        let filled =
            combined(&self.data, &fit, |entry, fit| if entry.is_nan() { fit } else { entry });
        let [misfit, change] =
            [&fit, &self.filled].map(|other| squared_distance(filled.as_slice(), other.as_slice()));
        // Where `L` cannot fit, a change far below the misfit is of no account.
        let is_still = change.sqrt()
            <= (5.0 * self.stop.tolerance * size(&filled))
                .max(self.stop.tolerance.sqrt() * misfit.sqrt());
        self.filled = filled;
        self.progress = Progress {
            iteration: self.progress.iteration + 1,
            objective: Some(misfit),
            ..Progress::default()
        };
        self.status = self.stop.judge(self.progress.iteration, is_still, misfit);
    }
}

/// The median value is taken for noise, unless it is zero or a narrow table has an exact rank.
fn rank_above_noise(values: &[f32], (rows, columns): (usize, usize)) -> usize {
    let (short, long) = (rows.min(columns), rows.max(columns));
    let is_table = short <= 24 && values.len() < short;
    if is_table || values.len() <= short / 2 {
        return values.len();
    }
    let shape = short as f32 / long as f32;
    let factor = ((0.56 * shape - 0.95) * shape + 1.82) * shape + 1.43;
    values.partition_point(|value| *value > factor * values[short / 2]).max(1)
}

impl Iterate for Pca {
    fn step(&mut self) -> Status {
        if self.status == Status::Running {
            self.advance();
        }
        self.status
    }

    fn status(&self) -> Status {
        self.status
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}

impl Decomposition for Pca {
    fn low_rank(&self) -> Svd {
        self.directions.first(self.rank.unwrap_or(0))
    }

    fn sparse(&self) -> Matrix {
        combined(&self.data, &self.fit(), |entry, fit| or_zero(entry - fit))
    }
}

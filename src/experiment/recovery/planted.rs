//! Random low-rank matrices under outliers.

use rand::RngExt;
use rand::seq::index::sample;
use rand_pcg::Pcg64;

use crate::error::Result;
use crate::experiment::{Trial, seeded};
use crate::linalg::{Matrix, MatrixRef};
use crate::method::Options;
use crate::picture::Picture;
use crate::random::gaussian;
use crate::recover::relative_error;

/// Places among a trial's figures: the relative error of `L`, and the rank found.
pub const ERROR: usize = 0;
pub const RANK: usize = 1;

/// A product of two Gaussian factors, with outliers added that are uniform within `±max|L|`.
#[derive(Debug, Clone, Copy)]
pub struct Planted {
    pub rows: usize,
    pub columns: usize,
    pub rank: usize,
    pub outlier_percent: usize,
    pub missing_percent: usize,
    /// Gaussian noise on every entry, as a share of `L`'s root mean square.
    pub noise: f32,
}

impl Planted {
    pub const fn new([rows, columns]: [usize; 2], rank: usize, outlier_percent: usize) -> Self {
        Self { rows, columns, rank, outlier_percent, missing_percent: 0, noise: 0.0 }
    }

    /// As in the phase diagrams.
    pub fn square(rank: usize, outlier_percent: usize, missing_percent: usize) -> Self {
        Self { missing_percent, ..Self::new([100, 100], rank, outlier_percent) }
    }

    /// Every method gets the same matrix for the same seed and draw.
    pub fn trial(self, options: &Options, seed: u32, draw: usize) -> Result<Trial> {
        let [truth, damaged] = self.matrices(seed, draw);
        Trial::recovering(&damaged, options, move |found| {
            // A line with nothing in it comes back as NaN, and so has not been recovered.
            Ok(vec![relative_error(&found.low_rank, &truth).unwrap_or(1.0), found.rank as f64])
        })
    }

    /// The truth, and what is seen of it.
    pub fn matrices(self, seed: u32, draw: usize) -> [Picture; 2] {
        let case = (self.rows * 100 + self.rank) * 100 + self.outlier_percent;
        self.drawn(&mut seeded(seed, [draw as u32, case as u32]))
    }

    fn drawn(self, rng: &mut Pcg64) -> [Picture; 2] {
        let [left, right] = [self.columns, self.rows]
            .map(|side| Matrix::from_fn(side, self.rank, |_, _| gaussian(rng)));
        // The transpose, whose entries lie in a picture's order.
        let truth = MatrixRef::of(&left).times(MatrixRef::of(&right).t());
        let (count, largest) = (truth.len(), truth.amax());
        let deviation = self.noise * truth.norm() / (count as f32).sqrt();
        let mut damaged = truth.map(|entry| entry + deviation * gaussian(rng));
        for at in sample(rng, count, count * self.outlier_percent / 100) {
            damaged[at] += rng.random_range(-largest..=largest);
        }
        for at in sample(rng, count, count * self.missing_percent / 100) {
            damaged[at] = f32::NAN;
        }
        [truth, damaged]
            .map(|matrix| Picture::computed(self.columns, self.rows, matrix.data.into()))
    }
}

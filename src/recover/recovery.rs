//! One matrix on its way to `D = L + S`.

use serde::Serialize;

use super::gross::pulled_in;
use super::split::{Split, minus, size, squared_distance, transposed};
use super::table::{DEFAULT_METHOD, TABLE};
use crate::error::Result;
use crate::limits::check_entries;
use crate::linalg::vector::max_abs;
use crate::linalg::{Matrix, Svd};
use crate::method::Options;
use crate::picture::Picture;
use crate::solve::{Iterate, Progress, Status};

/// Singular values of `L` below this share of the largest are within the solvers' tolerance of zero.
const RANK_FLOOR: f32 = 2e-5;

/// A matrix split into a low-rank part and sparse errors. Dense noise is left in neither.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Recovered {
    /// `L`
    #[serde(skip)]
    pub low_rank: Picture,
    /// `S`
    #[serde(skip)]
    pub sparse: Picture,
    /// Those of `L` that are not zero, largest first.
    #[serde(skip)]
    pub singular_values: Vec<f32>,
    /// The rank of `L`.
    pub rank: usize,
    /// Why the solver stopped.
    pub status: Status,
    /// Steps taken.
    pub iterations: usize,
}

/// A recovery that can be stepped, watched, and read at any point. See [`Iterate`].
///
/// Its [`Progress`] is that of the matrix scaled to a largest magnitude of 1.
pub struct Recovery {
    split: Box<dyn Split>,
    scale: f32,
    /// What was taken off gross entries, if there are any.
    excess: Option<Matrix>,
    iterations: usize,
}

impl Recovery {
    /// Fails if the options are not those of a recovery method, or the matrix is over the limit.
    pub fn new(matrix: &Picture, options: &Options) -> Result<Self> {
        let (row, settings) = options.resolve(&TABLE, DEFAULT_METHOD, &[])?;
        let whole = within_limit(matrix)?;
        let (excess, tamed) = match pulled_in(&whole) {
            Some(tamed) => (Some(minus(&whole, &tamed)), tamed),
            None => (None, whole),
        };
        let (data, scale) = over_largest(tamed);
        let as_given =
            AsGiven::of(&data).filter(|given| given.0.values.is_empty() || !options.has("lambda"));
        let split = as_given.map_or_else(|| (row.start)(data, &settings), |given| Box::new(given));
        Ok(Self { split, scale, excess, iterations: 0 })
    }

    /// The split as it stands.
    pub fn result(&self) -> Recovered {
        let low_rank = self.split.low_rank();
        let rank = low_rank.rank_above(RANK_FLOOR * low_rank.values.first().unwrap_or(&0.0));
        let low_rank = low_rank.first(rank);
        let sparse = match &self.excess {
            Some(excess) => picture(&(self.split.sparse() * self.scale + excess), 1.0),
            None => picture(&self.split.sparse(), self.scale),
        };
        Recovered {
            low_rank: picture(&low_rank.product(), self.scale),
            sparse,
            singular_values: low_rank.values.iter().map(|value| value * self.scale).collect(),
            rank,
            status: self.status(),
            iterations: self.iterations,
        }
    }

    /// For `lrr`, the `Z` that writes the columns in terms of each other: `L = DZ`.
    pub fn representation(&self) -> Option<Picture> {
        self.factored_representation().map(|z| picture(&z.product(), 1.0))
    }

    pub(super) fn factored_representation(&self) -> Option<Svd> {
        self.split.representation()
    }
}

impl Iterate for Recovery {
    fn step(&mut self) -> Status {
        self.iterations += usize::from(self.status() == Status::Running);
        self.split.step()
    }

    fn status(&self) -> Status {
        self.split.status()
    }

    fn progress(&self) -> Progress {
        self.split.progress()
    }
}

/// The matrix over its largest magnitude, and that magnitude.
pub(super) fn scaled(matrix: &Picture) -> Result<(Matrix, f32)> {
    matrix.check_finite()?;
    within_limit(matrix).map(over_largest)
}

fn over_largest(mut matrix: Matrix) -> (Matrix, f32) {
    let scale = Some(max_abs(matrix.as_slice())).filter(|scale| *scale > 0.0).unwrap_or(1.0);
    matrix.as_mut_slice().iter_mut().for_each(|entry| *entry /= scale);
    (matrix, scale)
}

fn within_limit(matrix: &Picture) -> Result<Matrix> {
    let (width, height) = (matrix.width(), matrix.height());
    check_entries(width, height)?;
    Ok(Matrix::from_vec(height, width, transposed(matrix.data(), width)))
}

pub(super) fn picture(matrix: &Matrix, scale: f32) -> Picture {
    let mut entries = transposed(matrix.as_slice(), matrix.nrows());
    entries.iter_mut().for_each(|entry| *entry = (*entry * scale).clamp(f32::MIN, f32::MAX));
    Picture::computed(matrix.ncols(), matrix.nrows(), entries)
}

/// A matrix of rank 0 or 1 has nothing to recover from. The usual `λ` is meant for large matrices
/// with spread-out factors, and would call a single row all errors.
struct AsGiven(Svd);

impl AsGiven {
    fn of(data: &Matrix) -> Option<Self> {
        // A matrix of rank one is its largest entry's column times that entry's row, over that entry.
        let (row, column) = data.iamax_full();
        let (left, right) = (data.columns(column, 1).into_owned(), data.rows(row, 1).transpose());
        if data[(row, column)] == 0.0 {
            return Some(Self(Svd::empty(data.nrows(), data.ncols())));
        }
        let values = vec![size(&left) * size(&right)];
        let svd =
            Svd { left: left.normalize(), values, right: right.normalize() * data[(row, column)] };
        let misfit = squared_distance(data.as_slice(), svd.product().as_slice()).sqrt();
        (misfit <= 3e-6 * size(data)).then_some(Self(svd))
    }
}

impl Iterate for AsGiven {
    fn step(&mut self) -> Status {
        Status::Converged
    }

    fn status(&self) -> Status {
        Status::Converged
    }

    fn progress(&self) -> Progress {
        Progress::default()
    }
}

impl Split for AsGiven {
    fn low_rank(&self) -> Svd {
        self.0.clone()
    }

    fn sparse(&self) -> Matrix {
        Matrix::zeros(self.0.left.nrows(), self.0.right.nrows())
    }

    fn representation(&self) -> Option<Svd> {
        let Svd { right, values, .. } = self.0.clone();
        Some(Svd { left: right.clone(), values: vec![1.0; values.len()], right })
    }
}

//! One matrix on its way to `D = L + S`.

use serde::Serialize;

use super::decomposition::{Decomposition, columns, size, transposed};
use super::table::{DEFAULT_METHOD, TABLE};
use super::units::Units;
use crate::error::{Result, ensure};
use crate::limits::check_entries;
use crate::linalg::{Matrix, Svd};
use crate::method::Options;
use crate::picture::Picture;
use crate::solve::{Iterate, Progress, Status};

/// Singular values of `L` below this share of the largest are within the solvers' tolerance of zero.
const RANK_FLOOR: f32 = 2e-5;

/// A matrix split into a low-rank part and sparse errors. Dense noise is left in neither.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(type_params = "State = Status"))]
#[serde(rename_all = "camelCase")]
pub struct Recovered {
    /// `L`, which fills in the missing entries. It is NaN in a row or column that is all missing.
    pub low_rank: Picture,
    /// `S`, which is 0 at a missing entry.
    pub sparse: Picture,
    /// Those of `L` that are not zero, largest first.
    #[cfg_attr(
        target_arch = "wasm32",
        serde(serialize_with = "Picture::typed_array"),
        tsify(type = "Float32Array")
    )]
    pub singular_values: Vec<f32>,
    /// The rank of `L`.
    pub rank: usize,
    /// Values that were found to stand for gaps, such as solid paint or 999999.
    pub fill_values: Vec<f32>,
    /// The rows that hold only missing entries and fill values, so that nothing tells their `L`.
    pub empty_rows: Vec<usize>,
    /// The same for columns.
    pub empty_columns: Vec<usize>,
    /// Whether `schatten` found no split that it could trust, and gave robust PCA's.
    pub used_rpca: bool,
    /// Why the solver stopped.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "State"))]
    pub status: Status,
    /// Steps taken.
    pub iterations: usize,
}

/// A recovery that can be stepped, watched, and read at any point. See [`Iterate`].
///
/// Its [`Progress`] is that of the matrix scaled to a largest magnitude of 1, gross entries apart.
pub struct Recovery {
    data: Matrix,
    decomposition: Box<dyn Decomposition>,
    units: Units,
    iterations: usize,
}

impl Recovery {
    /// Fails if the options are not those of a recovery method, the matrix is over the limit, or
    /// all of it is missing.
    pub fn new(matrix: &Picture, options: &Options) -> Result<Self> {
        let (row, settings) = options.resolve(&TABLE, DEFAULT_METHOD, &[])?;
        let data = within_limit(matrix)?;
        ensure!(data.iter().any(|entry| !entry.is_nan()), "every entry of the matrix is NaN");
        let (units, decomposition): (_, Box<dyn Decomposition>) = match AsGiven::of(&data) {
            Some((units, given)) if given.0.values.is_empty() || !options.has("lambda") => {
                (units, Box::new(given))
            }
            _ => (row.start)(data.clone(), &settings)?,
        };
        Ok(Self { data, decomposition, units, iterations: 0 })
    }

    /// The split as it stands.
    pub fn result(&self) -> Recovered {
        let Units { offset, scale } = self.units;
        let (mut low_rank, singular_values) = self.low_rank();
        let fills = self.decomposition.fill_values();
        let is_fill = |entry: f32| fills.contains(&self.units.convert(entry));
        let [no_rows, no_columns] = lines_of_only(&self.data, f32::is_nan);
        no_rows.iter().for_each(|row| low_rank.row_mut(*row).fill(f32::NAN));
        no_columns.iter().for_each(|column| low_rank.column_mut(*column).fill(f32::NAN));
        let [empty_rows, empty_columns] =
            lines_of_only(&self.data, |entry| entry.is_nan() || is_fill(entry));
        let as_given = |fill: &f32| {
            self.data.iter().copied().find(|entry| self.units.convert(*entry) == *fill)
        };
        Recovered {
            low_rank: picture(&low_rank, scale, offset),
            sparse: picture(&self.decomposition.sparse(), scale, 0.0),
            rank: singular_values.len(),
            singular_values: singular_values.iter().map(|value| value * scale).collect(),
            fill_values: fills.iter().filter_map(as_given).collect(),
            empty_rows,
            empty_columns,
            used_rpca: self.decomposition.is_convex_answer(),
            status: self.status(),
            iterations: self.iterations,
        }
    }

    /// `L` in the method's units, and the singular values that it has once its offset is back.
    fn low_rank(&self) -> (Matrix, Vec<f32>) {
        let varying = self.decomposition.low_rank();
        let floor = RANK_FLOOR * varying.values.first().unwrap_or(&0.0);
        let varying = varying.first(varying.rank_above(floor));
        let fitted = self.decomposition.offset();
        let offset = fitted + self.units.offset / self.units.scale;
        let low_rank = varying.product().add_scalar(fitted);
        if offset == 0.0 {
            return (low_rank, varying.values);
        }
        // The offset adds one direction at most, which may be no more than its own error.
        let whole = varying.plus_constant(offset);
        let rank = whole.rank_above(floor.max(self.decomposition.resolution()));
        (low_rank, whole.values[..rank].to_vec())
    }

    /// For `lrr`, the `Z` that writes the columns in terms of each other: `L = DZ`.
    pub fn representation(&self) -> Option<Picture> {
        self.factored_representation().map(|z| picture(&z.product(), 1.0, 0.0))
    }

    pub(super) fn factored_representation(&self) -> Option<Svd> {
        self.decomposition.representation()
    }
}

impl Iterate for Recovery {
    fn step(&mut self) -> Status {
        self.iterations += usize::from(self.status() == Status::Running);
        self.decomposition.step()
    }

    fn status(&self) -> Status {
        self.decomposition.status()
    }

    fn progress(&self) -> Progress {
        self.decomposition.progress()
    }
}

/// The rows, and the columns, whose every entry passes the test.
fn lines_of_only(data: &Matrix, test: impl Fn(f32) -> bool) -> [Vec<usize>; 2] {
    let mut rows: Vec<usize> = (0..data.nrows()).collect();
    columns(data).for_each(|column| rows.retain(|row| test(column[*row])));
    let whole = |(at, column): (_, &[f32])| column.iter().all(|entry| test(*entry)).then_some(at);
    [rows, columns(data).enumerate().filter_map(whole).collect()]
}

/// A matrix with no missing entry over its largest magnitude, and that magnitude.
pub(super) fn scaled(matrix: &Picture) -> Result<(Matrix, f32)> {
    matrix.check_finite()?;
    let data = within_limit(matrix)?;
    let units = Units::plain(&data);
    Ok((units.applied(data), units.scale))
}

fn within_limit(matrix: &Picture) -> Result<Matrix> {
    let (width, height) = (matrix.width(), matrix.height());
    check_entries(width, height)?;
    Ok(Matrix::from_vec(height, width, transposed(matrix.data(), width)))
}

pub(super) fn picture(matrix: &Matrix, scale: f32, offset: f32) -> Picture {
    let mut entries = transposed(matrix.as_slice(), matrix.nrows());
    entries
        .iter_mut()
        .for_each(|entry| *entry = (*entry * scale + offset).clamp(f32::MIN, f32::MAX));
    Picture::computed(matrix.ncols(), matrix.nrows(), entries)
}

/// A matrix of rank 0 or 1 has nothing to recover from. The usual `λ` is meant for large matrices
/// with spread-out factors, and would call a single row all errors.
struct AsGiven(Svd);

impl AsGiven {
    fn of(data: &Matrix) -> Option<(Units, Self)> {
        // A matrix of rank one is its largest entry's column times that entry's row, over that entry.
        let (row, column) = data.iamax_full();
        let pivot = data[(row, column)];
        if data.iter().all(|entry| *entry == 0.0) {
            return Some((Units::plain(data), Self(Svd::empty(data.nrows(), data.ncols()))));
        }
        let (left, right) =
            (data.columns(column, 1) / pivot, data.rows(row, 1).transpose() / pivot);
        // Entry by entry, or an offset or one gross entry would make any matrix look the part.
        let most = 1e-3 * (data.max() - data.min());
        let is_product = |(entries, factor): (&[f32], &f32)| {
            let mut pairs = entries.iter().zip(&left);
            pairs.all(|(entry, left)| {
                (entry - left * pivot * factor).abs() <= most.min(1e-6 * entry.abs())
            })
        };
        columns(data).zip(&right).all(is_product).then(|| {
            let values = vec![size(&left) * size(&right)];
            let right = right.normalize() * pivot.signum();
            (Units::plain(data), Self(Svd { left: left.normalize(), values, right }))
        })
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

impl Decomposition for AsGiven {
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

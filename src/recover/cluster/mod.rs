//! Subspace clustering: an optional cleaning, `lrr`, and spectral clustering of its affinity.

mod affinity;
mod kmeans;
mod matching;
mod spectral;

use serde::Serialize;

pub use affinity::Affinity;
pub use matching::matched_accuracy;

use super::Recovery;
use super::recovery::{picture, scaled};
use crate::error::{Result, ensure};
use crate::linalg::vector::norm;
use crate::linalg::{Matrix, with_columns_scaled};
use crate::method::Options;
use crate::picture::Picture;
use crate::solve::{Iterate, Progress, Status};

const MOST_COLUMNS: usize = 2048;
/// The groups settle long before `Z` does.
const TOLERANCE: f64 = 1e-3;

/// How to part a matrix's columns.
#[derive(Debug, Clone)]
pub struct ClusterOptions {
    /// How many groups to make.
    pub clusters: usize,
    /// A recovery method whose low-rank part is clustered in the matrix's place.
    pub clean: Option<Options>,
    /// `lrr`'s price of a damaged column.
    pub lambda: f64,
    /// How `lrr`'s answer becomes ties between columns.
    pub affinity: Affinity,
    /// Picks the starts of k-means.
    pub seed: u32,
}

impl ClusterOptions {
    /// The defaults, which clean nothing.
    pub fn new(clusters: usize) -> Self {
        Self { clusters, clean: None, lambda: 2.0, affinity: Affinity::default(), seed: 0 }
    }

    fn lrr(&self) -> Options {
        Options::method("lrr").with("lambda", self.lambda).with("tolerance", TOLERANCE)
    }
}

/// A matrix's columns in groups. Until the cleaning ends, all are in group 0.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type_params = "State = Status", rename = "Groups")
)]
pub struct Clustered {
    /// Each column's group, numbered from 0 in the order of first appearance.
    pub assignments: Vec<usize>,
    /// How strongly each pair of columns is tied, from 0 to 1.
    pub affinity: Picture,
    /// The matrix that was clustered.
    pub cleaned: Picture,
    /// Why `lrr` stopped, or why the cleaning did if that fell short.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "State"))]
    pub status: Status,
    /// Steps taken, the cleaning's included.
    pub iterations: usize,
}

/// A clustering that can be stepped, watched, and read at any point. See [`Iterate`].
pub struct Clustering {
    options: ClusterOptions,
    /// The cleaning, and then `lrr`.
    stage: Recovery,
    /// The matrix given to `lrr`, and how its cleaning ended.
    cleaned: Option<(Picture, Status)>,
    iterations: usize,
}

impl Clustering {
    /// Fails if an option is out of range, or the matrix is over a limit.
    pub fn new(matrix: &Picture, options: &ClusterOptions) -> Result<Self> {
        let (columns, clusters) = (matrix.width(), options.clusters);
        check_columns(columns)?;
        ensure!(
            (1..=columns).contains(&clusters),
            "clusters must be from 1 to the matrix's {columns} columns, not {clusters}"
        );
        let (stage, cleaned) = match &options.clean {
            None => (representing(matrix, options)?, Some((matrix.clone(), Status::Converged))),
            Some(clean) => {
                super::check_options(&options.lrr())?;
                (Recovery::new(matrix, clean).map_err(|error| error.about("clean"))?, None)
            }
        };
        Ok(Self { options: options.clone(), stage, cleaned, iterations: 0 })
    }

    /// The groups as they stand.
    pub fn result(&self) -> Clustered {
        let ClusterOptions { clusters, affinity, seed, .. } = self.options;
        let (cleaned, representation) = match &self.cleaned {
            Some((cleaned, _)) => (cleaned.clone(), self.stage.factored_representation()),
            None => (self.stage.result().low_rank, None),
        };
        let columns = cleaned.width();
        let ties =
            representation.map_or_else(|| Matrix::zeros(columns, columns), |z| affinity.of(&z));
        Clustered {
            assignments: spectral::groups(&ties, clusters, seed),
            affinity: picture(&ties, 1.0, 0.0),
            cleaned,
            status: self.status(),
            iterations: self.iterations,
        }
    }
}

pub(crate) fn check_columns(columns: usize) -> Result<()> {
    ensure!(
        columns <= MOST_COLUMNS,
        "a matrix of {columns} columns is over clustering's limit of {MOST_COLUMNS}"
    );
    Ok(())
}

/// `lrr` on columns of unit length, since a column's length says nothing of its subspace.
fn representing(matrix: &Picture, options: &ClusterOptions) -> Result<Recovery> {
    let (data, _) = scaled(matrix)?;
    let columns = data.as_slice().chunks(data.nrows());
    let reciprocals: Vec<f32> = columns.map(|column| norm(column).max(1e-6).recip()).collect();
    Recovery::new(&picture(&with_columns_scaled(data, &reciprocals), 1.0, 0.0), &options.lrr())
}

impl Iterate for Clustering {
    fn step(&mut self) -> Status {
        if self.status() == Status::Running {
            self.iterations += 1;
            let status = self.stage.step();
            if self.cleaned.is_none() && status != Status::Running {
                let cleaned = self.stage.result().low_rank;
                self.stage =
                    representing(&cleaned, &self.options).expect("`new` checked size and options");
                self.cleaned = Some((cleaned, status));
            }
        }
        self.status()
    }

    fn status(&self) -> Status {
        match (&self.cleaned, self.stage.status()) {
            (None, _) => Status::Running,
            (Some((_, cleaning)), Status::Converged) => *cleaning,
            (_, status) => status,
        }
    }

    fn progress(&self) -> Progress {
        Progress { iteration: self.iterations, ..self.stage.progress() }
    }
}

/// Parts a matrix's columns into groups. [`Clustering`] does the same step by step.
pub fn cluster(matrix: &Picture, options: &ClusterOptions) -> Result<Clustered> {
    let mut clustering = Clustering::new(matrix, options)?;
    clustering.run();
    Ok(clustering.result())
}

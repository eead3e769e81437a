//! The experiments of Zhang, Liu, Wu and Liu on low-rank recovery.

mod alpha;
mod awkward;
mod cases;
mod cleaners;
mod clustering;
mod crowd;
mod grid;
mod lettering;
mod planted;
mod setup;
mod text;

use serde::Serialize;

pub use awkward::{Awkward, Outcome};
use grid::Damage;
#[cfg(target_arch = "wasm32")]
pub(crate) use planted::Planted;
pub use setup::{Extent, Setup};

use super::Protocol;
use crate::error::{Error, Result};

/// One experiment.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RecoveryExperiment {
    /// Its name in the APIs and on the command line.
    pub name: &'static str,
    /// A short caption.
    pub title: &'static str,
    /// What it does, and what its figures mean.
    pub description: &'static str,
    /// Fails, naming the cause, if the setup does not suit it.
    #[serde(skip)]
    pub plan: fn(&Setup) -> Result<Box<dyn Protocol>>,
}

/// Every experiment.
pub static EXPERIMENTS: [RecoveryExperiment; 7] = [
    RecoveryExperiment {
        name: "grid",
        title: "Rank against corruption",
        description: "Random 100 × 100 matrices with outliers as large as their entries. \
            One is solved if the relative error of L is under 10⁻⁴. “Factored” takes the Schatten \
            paper's own steps, and “pursuit” refines robust PCA's answer.",
        plan: |setup| grid::plan(setup, Damage::Outliers),
    },
    RecoveryExperiment {
        name: "completion",
        title: "Rank against missing entries",
        description: "Random 100 × 100 matrices with gaps, whose places the solver is told. \
            One is solved if the relative error of L is under 10⁻⁴.",
        plan: |setup| grid::plan(setup, Damage::Missing),
    },
    RecoveryExperiment {
        name: "planted",
        title: "Planted matrices",
        description: "Square, tall and wide random matrices with 20 to 30% outliers: \
            the relative error of L, and the rank found.",
        plan: |setup| cases::plan(setup, 0.0),
    },
    RecoveryExperiment {
        name: "noisy",
        title: "Planted matrices with noise",
        description: "Random matrices with outliers and 1% dense noise: \
            the relative error of L, and the rank found.",
        plan: |setup| cases::plan(setup, 0.01),
    },
    RecoveryExperiment {
        name: "text",
        title: "Text removal",
        description: "Pictures of 256 × 256 at rank 10 under text: the relative error of L, \
            and how well |S| tells text from picture, as an AUC.",
        plan: text::plan,
    },
    RecoveryExperiment {
        name: "clustering",
        title: "Clustering covered faces",
        description: "Six faces a person at 40 × 40 under white blocks, clustered with and without \
            cleaning. Each method takes the parameters that did best on other draws.",
        plan: clustering::plan,
    },
    RecoveryExperiment {
        name: "alpha",
        title: "The first α",
        description: "Schatten recovery's relative error on a random 100 × 100 matrix of rank 10 \
            with 20% outliers, against the α that it starts from.",
        plan: alpha::plan,
    },
];

impl RecoveryExperiment {
    /// The one of [`EXPERIMENTS`] with this name.
    pub fn named(name: &str) -> Result<&'static Self> {
        EXPERIMENTS.iter().find(|one| one.name == name).ok_or_else(|| {
            let names = EXPERIMENTS.each_ref().map(|one| one.name).join(", ");
            Error::new(format!("unknown experiment {name:?}: choose from {names}"))
        })
    }
}

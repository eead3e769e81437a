//! Naming a probe: the methods and their decision rules.
//!
//! `Y` is the probe, `A(x) = Σ xᵢAᵢ` a mix of the gallery's pictures, and `x_c` keeps only class
//! `c`'s coefficients. A method fits `x`, and its rule then names the class that did the work.

mod check;
mod classifier;
mod gradients;
mod lga;
mod parameters;
mod regression;
mod report;
mod restore;
mod rule;
mod solver;
mod table;

pub use report::{
    Check, ClassEvidence, Classification, Explanation, PixelMap, PixelMapKind, Score, Test,
};
pub use restore::Restoration;
pub use solver::Solver;

use crate::error::Result;
use crate::gallery::Gallery;
use crate::method::{Method, Options, Settings};
use crate::picture::Picture;
use crate::solve::Iterate;

/// Every classifier, with its parameters.
pub fn methods() -> Vec<&'static Method> {
    table::TABLE.iter().map(|row| &row.method).collect()
}

/// The classifier that the options choose. Fails where [`Gallery::classify`] would.
pub(crate) fn method_for(options: &Options) -> Result<&'static Method> {
    Ok(&resolve(options)?.0.method)
}

fn resolve(options: &Options) -> Result<(&'static table::ClassifierRow, Settings)> {
    options.resolve(&table::TABLE, "lga", &[parameters::top(), parameters::verify()])
}

impl Gallery {
    /// Names the probe. One of another size is first cropped and resized to the working size.
    ///
    /// Fails if the options name no known method, or hold a value that the method does not take.
    pub fn classify(&self, probe: &Picture, options: &Options) -> Result<Classification> {
        let mut solver = self.start(probe, options)?;
        solver.run();
        Ok(solver.result())
    }

    /// Sets up what [`Gallery::classify`] does, for the caller to step through.
    pub fn start(&self, probe: &Picture, options: &Options) -> Result<Solver> {
        probe.check_picture("probe")?;
        Solver::new(self, probe, options)
    }
}

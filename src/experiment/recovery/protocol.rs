//! An experiment as a list of trials.

use super::Chart;
use crate::error::Result;
use crate::experiment::Table;
use crate::method::Options;
use crate::picture::Picture;
use crate::recover::{Recovered, Recovery};
use crate::solve::{Iterate, Status};

/// What one trial measured. Only its [`Protocol`] knows their order.
pub type Figures = Vec<f64>;

/// Seeded trials, and how to read them. `finished` holds the figures of the first trials, in order.
pub trait Protocol: Sync {
    /// How many there are.
    fn trials(&self) -> usize;

    /// How many of the first choose parameters for the rest. No other trial depends on another.
    fn searching_trials(&self) -> usize {
        0
    }

    /// Sets one up. Unless it is a searching trial, those must all have finished.
    fn start(&self, trial: usize, finished: &[Figures]) -> Result<Trial>;

    /// The results so far.
    fn table(&self, finished: &[Figures]) -> Table;

    /// The same as pictures, if they make any.
    fn charts(&self, _finished: &[Figures]) -> Vec<Chart> {
        Vec::new()
    }
}

/// A trial under way.
pub struct Trial(Box<dyn FnMut() -> Result<Option<Figures>>>);

impl Trial {
    pub(super) fn new(step: impl FnMut() -> Result<Option<Figures>> + 'static) -> Self {
        Self(Box::new(step))
    }

    /// The solver gets the damaged matrix alone. Only `score` may know the truth.
    pub(super) fn recovering(
        damaged: &Picture,
        options: &Options,
        score: impl Fn(&Recovered) -> Result<Figures> + 'static,
    ) -> Result<Self> {
        let mut recovery = Recovery::new(damaged, options)?;
        Ok(Self::new(move || {
            (recovery.step() != Status::Running).then(|| score(&recovery.result())).transpose()
        }))
    }

    /// Takes one solver step, and returns the figures if it was the last.
    pub fn step(&mut self) -> Result<Option<Figures>> {
        (self.0)()
    }

    /// Steps to the end.
    pub fn run(mut self) -> Result<Figures> {
        loop {
            if let Some(figures) = self.step()? {
                return Ok(figures);
            }
        }
    }
}

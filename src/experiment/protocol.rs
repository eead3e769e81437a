//! An experiment as a list of trials, and stepping through them.

use std::any::Any;

use super::{Chart, Table};
use crate::error::Result;
use crate::method::Options;
use crate::picture::Picture;
use crate::recover::{Recovered, Recovery};
use crate::solve::{Iterate, Status};

/// What one trial measured. Only its [`Protocol`] knows their order.
pub type Figures = Vec<f64>;

/// Seeded trials, and how to read them. `finished` holds the figures of the first trials, in order.
pub trait Protocol: Any + Sync {
    /// How many there are.
    fn trials(&self) -> usize;

    /// How many of the first must have finished before this one starts, since they choose its
    /// parameters. Otherwise trials may run in any order and on any thread.
    fn waits_for(&self, _trial: usize) -> usize {
        0
    }

    /// Sets one up.
    fn start(&self, trial: usize, finished: &[Figures]) -> Result<Trial>;

    /// The results so far.
    fn table(&self, finished: &[Figures]) -> Table;

    /// The same as pictures, if they make any.
    fn charts(&self, _finished: &[Figures]) -> Vec<Chart> {
        Vec::new()
    }

    /// The figures to take away, which are more than the table's where that only sums up the charts.
    fn full_table(&self, finished: &[Figures]) -> Table {
        self.table(finished)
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

/// A protocol under way on one thread, which can be read at any point.
pub struct Run {
    /// What is being run.
    pub protocol: Box<dyn Protocol>,
    finished: Vec<Figures>,
    current: Option<Trial>,
}

impl Run {
    /// Does no work yet.
    pub fn new(protocol: Box<dyn Protocol>) -> Self {
        Self { protocol, finished: Vec::new(), current: None }
    }

    /// Takes one solver step. True while there are more to take.
    pub fn step(&mut self) -> Result<bool> {
        let total = self.protocol.trials();
        if self.finished.len() < total {
            let mut trial = match self.current.take() {
                Some(trial) => trial,
                None => self.protocol.start(self.finished.len(), &self.finished)?,
            };
            match trial.step()? {
                Some(figures) => self.finished.push(figures),
                None => self.current = Some(trial),
            }
        }
        Ok(self.finished.len() < total)
    }

    /// The figures so far, for the protocol to read.
    pub fn finished(&self) -> &[Figures] {
        &self.finished
    }
}

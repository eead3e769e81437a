//! Stepping through an experiment on one thread.

use super::{Chart, Figures, Protocol, Setup, Study, Trial};
use crate::error::Result;
use crate::experiment::Table;

/// An experiment that can be stepped, and read at any point.
pub struct StudyRun {
    protocol: Box<dyn Protocol>,
    finished: Vec<Figures>,
    current: Option<Trial>,
}

impl StudyRun {
    /// Fails, naming the cause, if the name is unknown or the setup does not suit the experiment.
    pub fn new(name: &str, setup: &Setup) -> Result<Self> {
        let protocol = (Study::named(name)?.plan)(setup)?;
        Ok(Self { protocol, finished: Vec::new(), current: None })
    }

    /// Takes one solver step. True while there are more to take.
    pub fn step(&mut self) -> Result<bool> {
        if self.done() < self.total() {
            let mut trial = match self.current.take() {
                Some(trial) => trial,
                None => self.protocol.start(self.done(), &self.finished)?,
            };
            match trial.step()? {
                Some(figures) => self.finished.push(figures),
                None => self.current = Some(trial),
            }
        }
        Ok(self.done() < self.total())
    }

    /// Trials finished.
    pub fn done(&self) -> usize {
        self.finished.len()
    }

    /// Trials in all.
    pub fn total(&self) -> usize {
        self.protocol.trials()
    }

    /// The results so far.
    pub fn table(&self) -> Table {
        self.protocol.table(&self.finished)
    }

    /// The same as pictures, if they make any.
    pub fn charts(&self) -> Vec<Chart> {
        self.protocol.charts(&self.finished)
    }
}

//! Measuring the methods: splits, sweeps and tables.
//!
//! A [`Sweep`] lists seeded trials, which may run in any order and on any thread. A
//! [`Measurement`] steps through one for the page; the `reproduce` program runs them in parallel.

pub mod ar;
mod cover;
mod faces;
mod measurement;
mod occluder;
mod rate;
pub mod recovery;
mod sweep;
mod table;
pub mod yale;

pub use cover::Cover;
pub use faces::{Face, Partition, read_faces};
pub use measurement::{Failure, Measurement, Point};
pub use occluder::{OCCLUDERS, Occluder};
pub use rate::Rate;
pub use sweep::{Sweep, Trial};
pub use table::{Cell, Table};

pub use crate::random::seeded;

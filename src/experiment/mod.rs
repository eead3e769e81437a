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
pub use faces::{Face, Split, read_faces};
pub use measurement::{Failure, Measurement, Point};
pub use occluder::{OCCLUDERS, Occluder};
pub use rate::Rate;
pub use sweep::{Sweep, Trial};
pub use table::{Cell, Table};

use rand_pcg::Pcg64;

/// A generator of its own for each `purpose`, so that no draw depends on which others were made.
pub fn seeded(seed: u32, purpose: [u32; 2]) -> Pcg64 {
    use rand::{RngExt, SeedableRng};
    let base: u64 = Pcg64::seed_from_u64(seed.into()).random();
    Pcg64::seed_from_u64(base ^ (u64::from(purpose[0]) << 32 | u64::from(purpose[1])))
}

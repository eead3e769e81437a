//! Repeatable chance.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A generator of its own for each `purpose`, so that no draw depends on which others were made.
pub fn seeded(seed: u32, purpose: [u32; 2]) -> Pcg64 {
    let base: u64 = Pcg64::seed_from_u64(seed.into()).random();
    Pcg64::seed_from_u64(base ^ (u64::from(purpose[0]) << 32 | u64::from(purpose[1])))
}

/// Box and Muller's transform.
pub fn gaussian(rng: &mut Pcg64) -> f32 {
    (-2.0 * (1.0 - rng.random::<f32>()).ln()).sqrt() * (TAU * rng.random::<f32>()).cos()
}

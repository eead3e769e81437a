//! Comparing pictures window by window, on the signs of their gradients. `lga` names a probe this
//! way, the check behind `confident` tests any method's winner, and `restore` looks for the cover.

pub mod ballot;
pub mod blend;
pub mod matching;
mod popcount;
pub mod resolution;
pub mod signs;

//! Comparing pictures window by window, on the signs of their gradients. `lga` names a probe this
//! way, and the check behind `confident` uses it to test any method's winner.

pub mod ballot;
pub mod matching;
mod popcount;
pub mod resolution;
pub mod signs;

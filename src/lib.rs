//! Classifiers that name a face through occlusion, with the reconstruction and the residual that
//! explain why.
//!
//! Make a [`Gallery`] of labelled pictures, then [`classify`](Gallery::classify) probes with any of
//! the [`methods`], or [`start`](Gallery::start) a [`Solver`] and watch it step.
//!
//! ```
#![doc = include_str!("../examples/classify.rs")]
//! ```

#![warn(missing_docs)]

pub mod arrays;
pub mod classify;
mod error;
pub mod experiment;
pub mod gallery;
mod limits;
mod linalg;
pub mod method;
pub mod picture;
mod random;
pub mod recover;
pub mod solve;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use classify::{Classification, Restoration, Solver, methods};
pub use error::{Error, Result};
pub use gallery::{Gallery, GalleryBuilder, WorkingSize};
pub use method::{Method, Options};
pub use picture::{Mark, Picture};
pub use recover::{Recovered, Recovery, recover, recovery_methods};
pub use solve::{Iterate, Status};

//! Classifiers that name a face through occlusion.

mod error;
pub mod picture;

pub use error::{Error, Result};
pub use picture::Picture;

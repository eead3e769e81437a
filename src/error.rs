//! The crate's one error type.

use std::fmt;

/// Input that was refused, with a message that names the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(String);

/// The result of anything that can refuse its input.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Says which of several inputs the error is about.
    pub(crate) fn about(self, subject: impl fmt::Display) -> Self {
        Self(format!("{subject}: {}", self.0))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] with the formatted message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error::new(format!($($message)+)));
        }
    };
}
pub(crate) use ensure;

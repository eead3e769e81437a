//! The limits on a picture file, and why one is refused, in words that a user can act on.

use std::io::{self, ErrorKind};

use crate::error::{Error, Result, ensure};
use crate::limits::{MAX_MEGAPIXELS, MAX_SIDE, MOST_MEGABYTES};

/// Room for the most pixels in four channels of 16 bits.
pub(super) const MOST_DECODED_BYTES: u64 = 8 * MAX_MEGAPIXELS * 1_000_000;

pub(crate) fn check_file_length(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MOST_MEGABYTES * 1_000_000,
        "the file is over the limit of {MOST_MEGABYTES} MB; save a smaller copy"
    );
    Ok(())
}

pub(super) fn check_dimensions(width: u32, height: u32) -> Result<()> {
    let pixels = u64::from(width) * u64::from(height);
    ensure!(pixels > 0, "a size of {width} × {height} has no pixels");
    ensure!(
        pixels <= MAX_MEGAPIXELS * 1_000_000,
        "a size of {width} × {height} is over the limit of {MAX_MEGAPIXELS} megapixels; \
         save a smaller copy"
    );
    ensure!(
        width.max(height) <= MAX_SIDE,
        "a size of {width} × {height} is over the limit of {MAX_SIDE} pixels a side; crop it"
    );
    Ok(())
}

pub(super) fn too_large() -> Error {
    Error::new(format!(
        "the picture is too large to decode, for which the limit is {} MB; save a smaller copy",
        MOST_DECODED_BYTES / 1_000_000
    ))
}

pub(super) fn damaged() -> Error {
    Error::new("the picture is damaged; copy it again, or save it anew")
}

pub(super) fn cut_or_damaged(cause: &io::Error) -> Error {
    match cause.kind() {
        ErrorKind::UnexpectedEof => Error::new(
            "the picture is truncated: the file ends before its last pixel; copy or download it again",
        ),
        _ => damaged(),
    }
}

/// `kind` is a plural, such as "TIFFs with a palette".
pub(super) fn unsupported(kind: &str) -> Error {
    Error::new(format!("{kind} cannot be read; save it as JPEG or PNG"))
}

//! Finding labelled pictures in files and zips.

mod archive;
mod names;

use serde::Serialize;

use crate::error::{Result, ensure};
use crate::picture::Picture;
use archive::{Archive, is_zip};

const MAX_INFLATED_MEGABYTES: u64 = 500;
/// A zip can hold itself.
const MAX_NESTING: usize = 8;

/// A file that was left out of a gallery.
#[derive(Serialize, Clone, Debug, PartialEq)]
pub struct Skipped {
    /// The path as given. For a zip's entry, the zip's path, a slash, and the path within it.
    pub path: String,
    /// Why it was left out.
    pub reason: String,
}

/// Calls `visit` with the full path, label and content of each picture in a file: one, or a zip's
/// in natural order. Litter is passed over, and what cannot be used is visited with the reason.
///
/// Fails only if the file is a zip that cannot be opened or that inflates past the limit.
pub(crate) fn for_each_picture(
    path: &str,
    bytes: &[u8],
    visit: &mut dyn FnMut(&str, &str, Result<Picture>),
) -> Result<()> {
    if names::is_litter(path) {
        return Ok(());
    }
    if !is_zip(bytes) {
        visit(path, names::label(path), picture(path, bytes));
        return Ok(());
    }
    let mut walk = Walk { visit, inflated: 0 };
    Archive::open(bytes)
        .and_then(|archive| walk.through(path, archive, 1))
        .map_err(|error| error.about(path))
}

fn picture(path: &str, bytes: &[u8]) -> Result<Picture> {
    names::check_is_face(path)?;
    Picture::read(bytes)
}

/// One pass through a zip and the zips within it, which share a limit.
struct Walk<'a> {
    visit: &'a mut dyn FnMut(&str, &str, Result<Picture>),
    inflated: u64,
}

impl Walk<'_> {
    fn through(&mut self, zip_path: &str, mut archive: Archive, depth: usize) -> Result<()> {
        ensure!(depth <= MAX_NESTING, "zips are nested more than {MAX_NESTING} deep");
        let entries = archive.entries()?;
        let sizes = entries.iter().map(|entry| entry.size);
        self.inflated = sizes.fold(self.inflated, u64::saturating_add);
        ensure!(
            self.inflated <= MAX_INFLATED_MEGABYTES * 1_000_000,
            "the zip inflates to more than the limit of {MAX_INFLATED_MEGABYTES} MB"
        );
        let paths: Vec<_> = entries.iter().map(|entry| entry.path.as_str()).collect();
        for (entry, label) in entries.iter().zip(names::labels_in_zip(zip_path, &paths)) {
            let path = format!("{zip_path}/{}", entry.path);
            match archive.inflate(entry) {
                Ok(bytes) if is_zip(&bytes) => match Archive::open(&bytes) {
                    Ok(inner) => self.through(&path, inner, depth + 1)?,
                    Err(error) => (self.visit)(&path, label, Err(error)),
                },
                bytes => (self.visit)(&path, label, bytes.and_then(|bytes| picture(&path, &bytes))),
            }
        }
        Ok(())
    }
}

//! Listing and inflating a zip's entries.

use std::fmt::Display;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::names;
use crate::error::{Error, Result, ensure};

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

pub(super) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

pub(super) struct Entry {
    index: usize,
    /// With forward slashes.
    pub path: String,
    /// The inflated size that the zip declares, which [`Archive::inflate`] holds it to.
    pub size: u64,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(unreadable)
    }

    /// The files that are not litter, in natural order: `s2` before `s10`.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for index in 0..self.0.len() {
            let file = self.0.by_index_data(index).map_err(unreadable)?;
            let path = file.name().map_err(unreadable)?.replace('\\', "/");
            if !(path.ends_with('/') || names::is_litter(&path) || names::is_hidden(&path)) {
                entries.push(Entry { index, path, size: file.size() });
            }
        }
        entries.sort_by(|a, b| alphanumeric_sort::compare_str(&a.path, &b.path));
        Ok(entries)
    }

    pub fn inflate(&mut self, entry: &Entry) -> Result<Vec<u8>> {
        let file = self.0.by_index(entry.index).map_err(unreadable)?;
        let mut bytes = Vec::new();
        // Reading past the declared end is what checks the CRC.
        file.take(entry.size + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        ensure!(
            bytes.len() as u64 == entry.size,
            "the zip is damaged: this entry does not have the size that it declares"
        );
        Ok(bytes)
    }
}

fn unreadable(cause: impl Display) -> Error {
    Error::new(format!("the zip cannot be read: {cause}"))
}

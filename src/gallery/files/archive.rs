//! Listing and inflating a zip's entries.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zip::result::ZipError;

use super::{manifest, names};
use crate::error::{Error, Result, ensure};
use crate::limits::ensure_room;

const DAMAGED: &str = "it is damaged or incomplete; copy or download it again";

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

pub(super) struct Archive<'a>(ZipArchive<Cursor<Cow<'a, [u8]>>>);

pub(super) struct Entry {
    index: usize,
    /// With forward slashes, and accents composed.
    pub path: String,
    /// The inflated size that the zip declares, which [`Archive::inflate`] holds it to.
    pub size: u64,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: Cow<'a, [u8]>) -> Result<Self> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(unreadable)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Manifests and the files that are not litter, in natural order: `s2` before `s10`.
    pub fn entries(&self) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        let has_backslash_folders = self.has_backslash_folders();
        for index in 0..self.0.len() {
            let file = self.0.by_index_data(index).map_err(unreadable)?;
            let name = file.name().map_err(unreadable)?;
            let separates = has_backslash_folders || name.as_bytes() == file.name_raw();
            let path: String =
                name.replace('\\', if separates { "/" } else { "＼" }).nfc().collect();
            let is_litter = names::has_litter_name(&path) && !manifest::is_manifest(&path);
            if !(path.ends_with('/') || is_litter || names::is_hidden(&path)) {
                ensure!(
                    !file.encrypted(),
                    "the zip needs a password; unpack it, and use the folder"
                );
                entries.push(Entry { index, path, size: file.size() });
            }
        }
        entries.sort_by(|a, b| alphanumeric_sort::compare_str(&a.path, &b.path));
        Ok(entries)
    }

    /// In Big5, Shift-JIS and GBK the byte of `\` is also the second half of some letters, though
    /// never after an ASCII byte. Only a zip that shows it to part folders is split there.
    fn has_backslash_folders(&self) -> bool {
        let mut files = (0..self.0.len()).filter_map(|index| self.0.by_index_data(index).ok());
        files.any(|file| {
            let name = file.name_raw();
            !name.contains(&b'/') && name.windows(2).any(|pair| matches!(pair, [..0x80, b'\\']))
        })
    }

    /// Up to `count` of the first bytes. Damage is for [`Archive::inflate`] to report.
    pub fn start(&mut self, entry: &Entry, count: usize) -> Vec<u8> {
        self.first(entry, count as u64).unwrap_or_default()
    }

    pub fn inflate(&mut self, entry: &Entry) -> Result<Vec<u8>> {
        // Reading past the declared end is what checks the CRC.
        let bytes = self.first(entry, entry.size + 1)?;
        if bytes.len() as u64 != entry.size {
            return Err(refusal(DAMAGED));
        }
        Ok(bytes)
    }

    fn first(&mut self, entry: &Entry, count: u64) -> Result<Vec<u8>> {
        let file = self.0.by_index(entry.index).map_err(unreadable)?;
        ensure_room(count)?;
        let mut bytes = Vec::with_capacity(count as usize);
        file.take(count).read_to_end(&mut bytes).map_err(|_| refusal(DAMAGED))?;
        Ok(bytes)
    }
}

fn unreadable(cause: ZipError) -> Error {
    refusal(match cause {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            "it is split into parts or packed in an unusual way; unpack it, and use the folder"
        }
        _ => DAMAGED,
    })
}

fn refusal(why: &str) -> Error {
    Error::new(format!("the zip cannot be read: {why}"))
}

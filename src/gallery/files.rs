//! Finding labelled pictures in files and zips, and saving them.

mod archive;
mod labels;
mod listing;
mod manifest;
mod names;
mod npz;
mod save;

use std::borrow::Cow;

use serde::Serialize;

use super::size::{self, WorkingSize};
use crate::error::{Result, ensure};
pub use crate::limits::MOST_MEGABYTES;
use crate::linalg::Shape;
use crate::picture::{Levels, Picture};
pub use labels::{LabelBy, labels_by, labels_of};
use listing::Listing;
#[cfg(target_arch = "wasm32")]
pub(crate) use listing::check_size;
pub use manifest::{Saved, is_manifest};
pub use names::is_litter;
pub use npz::{NamedArray, Values, to_npz};
pub use save::{zip_files, zip_pictures};

/// How many pictures a gallery can hold.
pub const MOST_PICTURES: usize = 10_000;

/// A file that was left out of a gallery.
#[derive(Serialize, Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Skipped {
    /// The path as given. For a zip's entry, the zip's path, a slash, and the path within it.
    pub path: String,
    /// Why it was left out.
    pub reason: String,
}

/// A whole picture from a file, made smaller.
#[derive(Clone, Debug, PartialEq)]
pub struct Reduced {
    /// Its pixels.
    pub picture: Picture,
    /// Its width in the file, once upright.
    pub source_width: usize,
    /// Its height in the file, once upright.
    pub source_height: usize,
}

/// A picture file or a zip, whose pictures are decoded one at a time, in any order.
pub struct PictureFile<'a>(Listing<'a>);

impl<'a> PictureFile<'a> {
    /// Lists the pictures without decoding them. Fails if the file is a zip that cannot be opened,
    /// or whose headers put it over a limit.
    pub fn open(path: &str, bytes: &'a [u8]) -> Result<Self> {
        Self::fetch(path, bytes.len(), |count| bytes[..count].into())
    }

    /// Opens a file of `length` bytes, asking for no more of the `first` ones than it needs.
    pub(crate) fn fetch(
        path: &str,
        length: usize,
        first: impl Fn(usize) -> Cow<'a, [u8]>,
    ) -> Result<Self> {
        let file = Listing::of(path, length, first).map(Self);
        file.and_then(|file| check_count(file.picture_count()).map(|()| file))
            .map_err(|error| error.about(path))
    }

    /// The full path of each file that is not litter, in natural order or that of saving.
    pub fn paths(&self) -> Vec<String> {
        self.0.candidates.iter().map(|candidate| candidate.path.clone()).collect()
    }

    /// The label and role for each path, if the file is or holds a zip from [`zip_pictures`].
    pub fn saved(&self) -> Option<Vec<Saved>> {
        let saved = || self.0.candidates.iter().map(|candidate| candidate.saved.as_ref());
        saved().flatten().next()?;
        let or_by_path = |(saved, label): (Option<&Saved>, String)| {
            saved.cloned().unwrap_or(Saved { label, probe: false, size: WorkingSize::default() })
        };
        Some(saved().zip(labels_of(&self.paths())).map(or_by_path).collect())
    }

    /// The whole picture at `paths()[index]`, reduced to at most `longest_side` or else to its
    /// default working size. A saved picture that could be at a working size is left at it.
    ///
    /// # Panics
    ///
    /// If there is no such path.
    pub fn read(&mut self, index: usize, longest_side: Option<usize>) -> Result<Reduced> {
        let (levels, source) = self.read_levels(index, longest_side)?;
        let picture = levels.to_picture();
        Ok(Reduced { picture, source_width: source.width, source_height: source.height })
    }

    pub(crate) fn read_levels(
        &mut self,
        index: usize,
        longest_side: Option<usize>,
    ) -> Result<(Levels, Shape)> {
        let levels = self.decode(index)?;
        let source = levels.shape();
        let is_saved = self.0.candidates[index].saved.is_some();
        let size = match longest_side {
            Some(longest_side) => size::within(source, longest_side),
            None if is_saved && source.area() <= size::MOST_PIXELS => source,
            None => WorkingSize::default().for_picture(source)?,
        };
        Ok((levels.stretched(size), source))
    }

    pub(super) fn decode(&mut self, index: usize) -> Result<Levels> {
        names::check_is_face(&self.0.candidates[index].path)?;
        Levels::read(&self.0.bytes(index)?)
    }

    /// The file at `paths()[index]`, not decoded.
    pub(super) fn bytes(&mut self, index: usize) -> Result<Cow<'_, [u8]>> {
        self.0.bytes(index)
    }

    /// The working size that was saved with a picture, or the default.
    pub(super) fn size(&self, index: usize) -> WorkingSize {
        self.0.candidates[index].saved.as_ref().map(|saved| saved.size).unwrap_or_default()
    }

    /// The most pictures that a gallery could gain from this file.
    pub(super) fn picture_count(&self) -> usize {
        self.0.candidates.iter().filter(|candidate| candidate.may_be_enrolled()).count()
    }
}

pub(crate) fn check_count(pictures: usize) -> Result<()> {
    ensure!(
        pictures <= MOST_PICTURES,
        "a gallery holds at most {MOST_PICTURES} pictures, not {pictures}; choose fewer"
    );
    Ok(())
}

/// Calls `visit` with the full path, label and full-size content of each picture in a file.
pub(crate) fn for_each_picture(
    path: &str,
    bytes: &[u8],
    visit: &mut dyn FnMut(&str, &str, Result<Picture>),
) -> Result<()> {
    let mut file = PictureFile::open(path, bytes)?;
    let paths = file.paths();
    for (at, (path, label)) in paths.iter().zip(labels_of(&paths)).enumerate() {
        visit(path, &label, file.decode(at).map(|levels| levels.upright().to_picture()));
    }
    Ok(())
}

//! Finding labelled pictures in files, zips and arrays, and saving them.

mod archive;
mod labels;
mod layout;
mod listing;
mod manifest;
mod names;
mod npz;
mod save;
mod stacks;

use std::borrow::Cow;

use serde::Serialize;

use super::size::{self, WorkingSize};
use crate::arrays::Format;
use crate::error::{Result, ensure};
pub use crate::limits::MOST_MEGABYTES;
use crate::linalg::Shape;
use crate::picture::{Levels, Picture};
pub use labels::{LabelBy, labels_by, labels_of};
pub use layout::{FullLayout, Layout, Layouts, PixelOrder};
use listing::Listing;
#[cfg(target_arch = "wasm32")]
pub(crate) use listing::check_size;
pub use manifest::{Saved, is_manifest};
pub use names::is_litter;
pub use npz::{NamedArray, Values, to_npz};
pub use save::{zip_files, zip_pictures};
use stacks::Stack;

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

/// A picture file, a zip, a `.mat` or an `.npz`, whose pictures are decoded one at a time, in any order.
pub struct PictureFile<'a>(Listing<'a>);

impl<'a> PictureFile<'a> {
    /// Lists the pictures without decoding them. Fails if the file is a zip that cannot be opened,
    /// or whose headers put it over a limit.
    pub fn open(path: &str, bytes: &'a [u8]) -> Result<Self> {
        Self::open_as(path, bytes, Layout::default())
    }

    /// The same, given what is known of the pictures in a `.mat` or `.npz`.
    pub fn open_as(path: &str, bytes: &'a [u8], layout: Layout) -> Result<Self> {
        let size = WorkingSize::default();
        Self::fetch(path, bytes.len(), |count| bytes[..count].into(), layout, size)
    }

    /// Opens a file of `length` bytes, asking for no more of the `first` ones than it needs.
    /// Pictures that are stored as rows are taken to be of the working `size`, if that fits.
    pub(crate) fn fetch(
        path: &str,
        length: usize,
        first: impl Fn(usize) -> Cow<'a, [u8]>,
        layout: Layout,
        size: WorkingSize,
    ) -> Result<Self> {
        let file = match Format::of(path).filter(|_| !names::is_system_file(path)) {
            Some(format) => Ok(Listing::of_arrays(path, || {
                listing::check_size(length as u64)?;
                Stack::all(format, &first(length), layout, [size.width, size.height])
            })),
            None => Listing::of(path, length, first),
        };
        let file = file.map(Self);
        file.and_then(|file| check_count(file.picture_count()).map(|()| file))
            .map_err(|error| error.about(path))
    }

    /// The full path of each file that is not litter, in natural order or that of saving.
    pub fn paths(&self) -> Vec<String> {
        self.0.candidates.iter().map(|candidate| candidate.path.clone()).collect()
    }

    /// The label for each path, if the file is of arrays.
    pub fn labels(&self) -> Option<Vec<String>> {
        self.0.stacks.first()?;
        Some(self.0.stacks.iter().flat_map(|stack| stack.labels.iter().cloned()).collect())
    }

    /// The ways to read a file of arrays. While none is chosen, its pictures cannot be read.
    pub fn layouts(&self) -> Option<&Layouts> {
        let all = || self.0.stacks.iter().map(|stack| &stack.layouts);
        all().find(|layouts| layouts.chosen.is_none()).or(all().next())
    }

    /// Fails if the pictures' shape is ambiguous.
    pub(super) fn check_layout(&self) -> Result<()> {
        let Some(layouts) = self.layouts() else { return Ok(()) };
        layouts.chosen().map(drop).map_err(|error| error.about(&self.0.path))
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
        self.0.levels(index)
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
    layout: Layout,
    visit: &mut dyn FnMut(&str, &str, Result<Picture>),
) -> Result<()> {
    let mut file = PictureFile::open_as(path, bytes, layout)?;
    file.check_layout()?;
    let paths = file.paths();
    let labels = file.labels().unwrap_or_else(|| labels_of(&paths));
    for (at, (path, label)) in paths.iter().zip(labels).enumerate() {
        visit(path, &label, file.decode(at).map(|levels| levels.upright().to_picture()));
    }
    Ok(())
}

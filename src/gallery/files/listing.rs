//! Listing what a file holds, through zips within zips, and holding it to the limits.

use std::borrow::Cow;

use super::archive::{Archive, Entry, is_zip};
use super::manifest::{self, Saved};
use super::names;
use super::stacks::Stack;
use crate::error::{Error, Result, ensure};
use crate::limits::MOST_MEGABYTES;
use crate::picture::{Levels, looks_like_picture};

const MOST_FILES: usize = 100_000;
/// A zip can hold itself.
const MOST_NESTING: usize = 8;
/// Enough bytes to tell a format by.
const SIGNATURE: usize = 16;

#[derive(Default)]
pub(super) struct Listing<'a> {
    pub candidates: Vec<Candidate<'a>>,
    /// Of a file of arrays, with its path.
    pub stacks: Vec<Stack>,
    pub path: String,
    archives: Vec<Archive<'a>>,
    /// Totals over all the archives, which share the limits.
    inflated: u64,
    files: usize,
}

/// A file that is neither litter nor a readable zip.
pub(super) struct Candidate<'a> {
    pub path: String,
    pub saved: Option<Saved>,
    is_picture: bool,
    source: Source<'a>,
}

enum Source<'a> {
    Loose(Cow<'a, [u8]>),
    Zipped { archive: usize, entry: Entry },
    Stacked { stack: usize, index: usize },
    Refused(Error),
}

impl Candidate<'_> {
    pub fn may_be_enrolled(&self) -> bool {
        let is_probe = self.saved.as_ref().is_some_and(|saved| saved.probe);
        self.is_picture && !is_probe && names::check_is_face(&self.path).is_ok()
    }
}

impl<'a> Listing<'a> {
    pub fn of(path: &str, length: usize, first: impl Fn(usize) -> Cow<'a, [u8]>) -> Result<Self> {
        let mut listing = Self::default();
        if names::has_litter_name(path) {
            return Ok(listing);
        }
        let start = first(length.min(SIGNATURE));
        let bytes = check_size(length as u64).map(|()| first(length));
        if is_zip(&start) {
            listing.add_archive(path, Archive::open(bytes?)?, 1)?;
        } else {
            let is_picture = looks_like_picture(&start);
            let source = bytes.map_or_else(Source::Refused, Source::Loose);
            listing.candidates.push(Candidate {
                path: path.into(),
                saved: None,
                is_picture,
                source,
            });
        }
        Ok(listing)
    }

    /// Such a file often lies among pictures, so one that holds none is skipped like any other.
    pub fn of_arrays(path: &str, read: impl FnOnce() -> Result<Vec<Stack>>) -> Self {
        let candidate = |path, source| {
            let is_picture = matches!(source, Source::Stacked { .. });
            Candidate { path, saved: None, is_picture, source }
        };
        let (stacks, mut candidates) = match read() {
            Ok(stacks) => (stacks, Vec::new()),
            Err(why) => (Vec::new(), vec![candidate(path.into(), Source::Refused(why))]),
        };
        for (at, stack) in stacks.iter().enumerate() {
            candidates.extend((0..stack.labels.len()).map(|index| {
                let path = format!("{path}/{} {}", stack.name(), index + 1);
                candidate(path, Source::Stacked { stack: at, index })
            }));
        }
        Self { candidates, stacks, path: path.into(), ..Self::default() }
    }

    pub fn levels(&mut self, index: usize) -> Result<Levels> {
        if let Source::Stacked { stack, index } = self.candidates[index].source {
            return self.stacks[stack].picture(index);
        }
        names::check_is_face(&self.candidates[index].path)?;
        Levels::read(&self.bytes(index)?)
    }

    pub fn bytes(&mut self, index: usize) -> Result<Cow<'_, [u8]>> {
        match &self.candidates[index].source {
            Source::Loose(bytes) => Ok(Cow::Borrowed(bytes)),
            Source::Zipped { archive, entry } => Ok(self.archives[*archive].inflate(entry)?.into()),
            Source::Stacked { stack, index } => {
                Ok(self.stacks[*stack].picture(*index)?.to_png().into())
            }
            Source::Refused(why) => Err(why.clone()),
        }
    }

    fn add_archive(&mut self, zip_path: &str, mut opened: Archive<'a>, depth: usize) -> Result<()> {
        ensure!(
            depth <= MOST_NESTING,
            "zips are nested more than {MOST_NESTING} deep; unpack the outer ones"
        );
        self.files += opened.len();
        ensure!(
            self.files <= MOST_FILES,
            "the zip holds more than the limit of {MOST_FILES} files; zip fewer"
        );
        let entries = opened.entries()?;
        let sizes = entries.iter().map(|entry| entry.size);
        self.inflated = sizes.fold(self.inflated, u64::saturating_add);
        check_size(self.inflated)?;
        let entries = manifest::apply(&mut opened, entries)?;
        let archive = self.archives.len();
        self.archives.push(opened);
        for (entry, saved) in entries {
            let path = format!("{zip_path}/{}", entry.path);
            let start = self.archives[archive].start(&entry, SIGNATURE);
            let source = if is_zip(&start) {
                let bytes = self.archives[archive].inflate(&entry);
                match bytes.and_then(|bytes| Archive::open(bytes.into())) {
                    Ok(inner) => {
                        self.add_archive(&path, inner, depth + 1)?;
                        continue;
                    }
                    Err(why) => Source::Refused(why),
                }
            } else {
                Source::Zipped { archive, entry }
            };
            let is_picture = looks_like_picture(&start);
            self.candidates.push(Candidate { path, saved, is_picture, source });
        }
        Ok(())
    }
}

pub(crate) fn check_size(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MOST_MEGABYTES * 1_000_000,
        "it holds more than the limit of {MOST_MEGABYTES} MB; use fewer or smaller pictures, or \
         a folder in place of a zip"
    );
    Ok(())
}

//! Collects a gallery's pictures one at a time.

use std::collections::HashMap;
use std::sync::Arc;

use super::files::check_count;
use super::kept::Kept;
use super::{
    Class, Dictionary, Gallery, LabelBy, Layout, PictureFile, Skipped, WorkingSize, labels_by,
};
use crate::arrays::Format;
use crate::error::{Error, Result, ensure};
use crate::limits::{MOST_GALLERY_MEGABYTES, check_picture};
use crate::linalg::Shape;
use crate::picture::Picture;

const HELD_OUT: &str = "it was saved as a probe; move it to the gallery folder to enrol it";

/// Builds a [`Gallery`], reducing each picture as it comes so that memory follows the working size.
#[derive(Debug, Default)]
pub struct GalleryBuilder {
    size: WorkingSize,
    pictures: Vec<(Label, Kept)>,
    /// What `pictures` take.
    bytes: u64,
    /// Labelled together at the end, since a path's label depends on its neighbours.
    paths: Vec<String>,
    label_by: LabelBy,
    skipped: Vec<Skipped>,
}

#[derive(Debug)]
enum Label {
    Given(String),
    OfPath(usize),
}

impl GalleryBuilder {
    /// Starts with no pictures.
    pub fn new(size: WorkingSize) -> Self {
        Self { size, ..Self::default() }
    }

    /// Chooses the part of a file's path that names the person. A saved zip keeps its own labels.
    pub fn label_by(self, label_by: LabelBy) -> Self {
        Self { label_by, ..self }
    }

    /// Adds a picture of the person or thing that `label` names.
    pub fn add_picture(&mut self, label: &str, picture: &Picture) -> Result<()> {
        picture.check_picture("image")?;
        self.check_fit([(picture.shape(), picture.has_whole_levels())].into_iter())?;
        let kept = Kept::of(picture, self.size)?;
        self.bytes += kept.bytes();
        self.pictures.push((Label::Given(label.to_owned()), kept));
        Ok(())
    }

    /// Fails if pictures of these shapes, with whole levels or not, would put it over a limit.
    pub(crate) fn check_fit(
        &self,
        pictures: impl ExactSizeIterator<Item = (Shape, bool)>,
    ) -> Result<()> {
        check_count(self.pictures.len() + pictures.len())?;
        let mut bytes = self.bytes;
        for (shape, has_whole_levels) in pictures {
            check_picture(shape.width, shape.height)?;
            bytes += Kept::bytes_for(shape, has_whole_levels, self.size)?;
        }
        check_bytes(bytes)
    }

    /// Adds a picture file, or every picture in a zip, labelled as [`labels_by`] says, or those of
    /// a `.mat` or `.npz` with their own labels. A picture
    /// that cannot be read is listed in [`Gallery::skipped`]. After an error, nothing was added.
    pub fn add_file(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        let (first, layout) = (|count: usize| bytes[..count].into(), Layout::default());
        self.add_opened(PictureFile::fetch(path, bytes.len(), first, layout, self.size)?)
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn size(&self) -> WorkingSize {
        self.size
    }

    /// The same, for a file that has been opened with a [`Layout`].
    pub fn add_opened(&mut self, mut file: PictureFile) -> Result<()> {
        file.check_layout()?;
        check_count(self.pictures.len() + file.picture_count())?;
        let (paths, saved, labels) = (file.paths(), file.saved(), file.labels());
        let (mut pictures, mut skipped) = (Vec::new(), Vec::new());
        let mut bytes = self.bytes;
        for (at, path) in paths.iter().enumerate() {
            let saved = saved.as_ref().map(|saved| &saved[at]);
            let levels = match saved {
                Some(saved) if saved.probe => Err(Error::new(HELD_OUT)),
                _ => file.decode(at),
            };
            let given = saved.map(|saved| &saved.label).or(labels.as_ref().map(|all| &all[at]));
            let label = given.cloned().map_or(Label::OfPath(self.paths.len() + at), Label::Given);
            let size = if self.size == WorkingSize::default() { file.size(at) } else { self.size };
            match levels {
                Ok(levels) => {
                    bytes += Kept::bytes_for(levels.shape(), true, size)?;
                    check_bytes(bytes)?;
                    pictures.push((label, Kept::of_levels(levels, size)?));
                }
                Err(why) => skipped.push(Skipped { path: path.clone(), reason: why.to_string() }),
            }
        }
        self.bytes = bytes;
        self.pictures.extend(pictures);
        if labels.is_none() && Format::of(paths.first().map_or("", String::as_str)).is_none() {
            self.paths.extend(paths);
        }
        self.skipped.extend(skipped);
        Ok(())
    }

    /// A gallery of what has been added so far. Fails if there are no pictures.
    pub fn build(&self) -> Result<Gallery> {
        let shape = self.most_common_size().ok_or_else(|| self.why_empty())?;
        let path_labels = labels_by(&self.paths, self.label_by);
        let mut dictionary = Dictionary::new(shape);
        dictionary.reserve(self.pictures.iter().map(|(_, kept)| kept.rows()).sum())?;
        let mut classes: Vec<Class> = Vec::new();
        let mut class_by_label = HashMap::new();
        let mut class_of = Vec::new();
        for (atom, (label, kept)) in self.pictures.iter().enumerate() {
            kept.enrol(&mut dictionary);
            let label = match label {
                Label::Given(label) => label,
                Label::OfPath(at) => &path_labels[*at],
            };
            let class = *class_by_label.entry(label).or_insert_with(|| {
                classes.push(Class { label: label.clone(), atoms: Vec::new() });
                classes.len() - 1
            });
            classes[class].atoms.push(atom);
            class_of.push(class);
        }
        Ok(Gallery {
            dictionary: Arc::new(dictionary),
            classes: classes.into(),
            class_of: class_of.into(),
            skipped: self.skipped.as_slice().into(),
            known_eyes: None,
            prepared: Arc::default(),
        })
    }

    fn most_common_size(&self) -> Option<Shape> {
        let mut counts = HashMap::new();
        for (_, Kept { own_size, .. }) in &self.pictures {
            *counts.entry((own_size.width, own_size.height)).or_insert(0) += 1;
        }
        let ((width, height), _) =
            counts.into_iter().max_by_key(|(size, count)| (*count, *size))?;
        Some(Shape { width, height })
    }

    fn why_empty(&self) -> Error {
        let empty = "the gallery is empty: it needs at least one picture";
        match self.skipped.first() {
            Some(Skipped { path, reason })
                if self.skipped.len() == 1 && Format::of(path).is_some() =>
            {
                Error::new(reason).about(path)
            }
            Some(Skipped { path, reason }) => Error::new(format!("{empty} ({path}: {reason})")),
            None => Error::new(empty),
        }
    }
}

fn check_bytes(bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MOST_GALLERY_MEGABYTES * 1_000_000,
        "the pictures take {} MB, which is over a gallery's limit of {MOST_GALLERY_MEGABYTES} MB; \
         use fewer, a smaller working size, or whole grey levels",
        bytes.div_ceil(1_000_000)
    );
    Ok(())
}

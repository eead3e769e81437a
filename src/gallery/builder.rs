//! Collects a gallery's pictures one at a time.

use std::collections::HashMap;
use std::sync::Arc;

use super::files::for_each_picture;
use super::{Class, Dictionary, Gallery, Skipped, WorkingSize};
use crate::error::{Error, Result, ensure};
use crate::linalg::Shape;
use crate::picture::Picture;

const MOST_PICTURES: usize = 10_000;

/// Builds a [`Gallery`], reducing each picture as it comes so that memory follows the working size.
#[derive(Debug, Default)]
pub struct GalleryBuilder {
    size: WorkingSize,
    pictures: Vec<(String, Picture)>,
    skipped: Vec<Skipped>,
}

impl GalleryBuilder {
    /// Starts with no pictures.
    pub fn new(size: WorkingSize) -> Self {
        Self { size, ..Self::default() }
    }

    /// Adds a picture of the person or thing that `label` names.
    pub fn add_picture(&mut self, label: &str, picture: &Picture) -> Result<()> {
        ensure!(
            self.pictures.len() < MOST_PICTURES,
            "a gallery holds at most {MOST_PICTURES} pictures"
        );
        let Shape { width, height } = self.size.for_picture(picture)?;
        self.pictures.push((label.to_owned(), picture.resized(width, height)));
        Ok(())
    }

    /// Adds a picture file, or every picture in a zip, labelled by the folder that holds it.
    /// A picture that cannot be read is listed in [`Gallery::skipped`].
    pub fn add_file(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        let mut added = Ok(());
        for_each_picture(path, bytes, &mut |path, label, picture| match picture {
            Ok(picture) if added.is_ok() => added = self.add_picture(label, &picture),
            Ok(_) => {}
            Err(error) => {
                self.skipped.push(Skipped { path: path.into(), reason: error.to_string() })
            }
        })?;
        added
    }

    /// Fails if there are no pictures.
    pub fn build(self) -> Result<Gallery> {
        let shape = self.most_common_shape().ok_or_else(|| self.why_empty())?;
        let mut dictionary = Dictionary::new(shape);
        let mut classes: Vec<Class> = Vec::new();
        let mut class_by_label = HashMap::new();
        let mut class_of = Vec::new();
        for (atom, (label, picture)) in self.pictures.into_iter().enumerate() {
            dictionary.push(picture.resized(shape.width, shape.height).data());
            let class = *class_by_label.entry(label).or_insert_with_key(|label| {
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
            skipped: self.skipped.into(),
            prepared: Arc::default(),
        })
    }

    fn most_common_shape(&self) -> Option<Shape> {
        let mut counts = HashMap::new();
        for (_, picture) in &self.pictures {
            *counts.entry((picture.width(), picture.height())).or_insert(0) += 1;
        }
        let ((width, height), _) =
            counts.into_iter().max_by_key(|(size, count)| (*count, *size))?;
        Some(Shape { width, height })
    }

    fn why_empty(&self) -> Error {
        let empty = "the gallery is empty: it needs at least one picture";
        match self.skipped.first() {
            Some(Skipped { path, reason }) => Error::new(format!("{empty} ({path}: {reason})")),
            None => Error::new(empty),
        }
    }
}

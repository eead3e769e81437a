//! Labelled pictures, from files to unit-norm atoms.

mod align;
mod builder;
mod cache;
mod dictionary;
mod files;
mod find;
mod gram;
mod hold_out;
mod kept;
mod products;
mod size;
mod studio;

use std::any::{Any, TypeId};
use std::fmt;
use std::sync::Arc;

pub use align::{Aligned, Follower, looks_aligned};
pub use builder::GalleryBuilder;
use cache::Cache;
pub(crate) use dictionary::Dictionary;
pub(crate) use files::for_each_picture;
pub use files::{
    FullLayout, LabelBy, Layout, Layouts, MOST_MEGABYTES, MOST_PICTURES, NamedArray, PictureFile,
    PixelOrder, Reduced, Saved, Skipped, Values, is_litter, is_manifest, labels_by, labels_of,
    to_npz, zip_files, zip_pictures,
};
#[cfg(target_arch = "wasm32")]
pub(crate) use files::{check_count, check_size};
#[cfg(target_arch = "wasm32")]
pub(crate) use find::MOST_LENGTH;
pub use find::{FoundFace, find_faces};
pub use hold_out::hold_out;
pub(crate) use products::{Combination, Correlation};
pub use size::WorkingSize;
pub use studio::{Studio, StudioProbe};

use crate::error::Result;
use crate::linalg::Cholesky;
use crate::picture::{Eyes, Picture};

/// The known pictures, at one working size, that probes are compared with.
///
/// Work that depends on the gallery alone is done when first needed, and kept. Clones share it, and
/// may be used from several threads.
#[derive(Clone)]
pub struct Gallery {
    pub(crate) dictionary: Arc<Dictionary>,
    pub(crate) classes: Arc<[Class]>,
    class_of: Arc<[usize]>,
    skipped: Arc<[Skipped]>,
    /// Where the eyes are, if that is known and need not be found.
    known_eyes: Option<Eyes>,
    prepared: Arc<Cache<(TypeId, u32), dyn Any + Send + Sync>>,
}

/// One person, and which atoms are their pictures.
pub(crate) struct Class {
    pub label: String,
    pub atoms: Vec<usize>,
}

impl Gallery {
    /// Makes a gallery of labelled pictures.
    pub fn from_images(
        images: impl IntoIterator<Item = (impl AsRef<str>, Picture)>,
        size: WorkingSize,
    ) -> Result<Self> {
        let mut builder = GalleryBuilder::new(size);
        for (label, picture) in images {
            builder.add_picture(label.as_ref(), &picture)?;
        }
        builder.build()
    }

    /// Makes a gallery from the paths and bytes of picture files and zips, as
    /// [`GalleryBuilder::add_file`] reads them.
    pub fn from_files(
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
        size: WorkingSize,
    ) -> Result<Self> {
        Self::from_files_by(files, size, LabelBy::Structure)
    }

    /// As [`Gallery::from_files`], with a choice of the part of a path that names the person.
    pub fn from_files_by(
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
        size: WorkingSize,
        label_by: LabelBy,
    ) -> Result<Self> {
        let mut builder = GalleryBuilder::new(size).label_by(label_by);
        let files = Vec::from_iter(files);
        if files.iter().any(|(path, _)| is_manifest(path.as_ref())) {
            builder.add_file("saved.zip", &zip_files(&files)?)?;
        } else {
            for (path, bytes) in files {
                builder.add_file(path.as_ref(), bytes.as_ref())?;
            }
        }
        builder.build()
    }

    /// Each label once, in the order of first appearance.
    pub fn labels(&self) -> Vec<String> {
        self.classes.iter().map(|class| class.label.clone()).collect()
    }

    /// How many pictures there are.
    #[expect(clippy::len_without_is_empty, reason = "a gallery is never empty")]
    pub fn len(&self) -> usize {
        self.dictionary.len()
    }

    /// The working width.
    pub fn width(&self) -> usize {
        self.dictionary.shape().width
    }

    /// The working height.
    pub fn height(&self) -> usize {
        self.dictionary.shape().height
    }

    /// The files that were left out, and why.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// A picture at the working size. Panics unless `index < self.len()`.
    pub fn picture(&self, index: usize) -> Picture {
        Picture::computed(self.width(), self.height(), self.dictionary.pixels(index))
    }

    /// A picture's label. Panics unless `index < self.len()`.
    pub fn label_of(&self, index: usize) -> &str {
        &self.classes[self.class_of[index]].label
    }

    /// The most that any method allocates in one call, with what it prepares from the gallery.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn bytes_to_classify(&self) -> u64 {
        let count = self.len() as u64;
        let largest = self.classes.iter().map(|class| class.atoms.len()).max().unwrap_or(0) as u64;
        // The smaller Gram matrix, and one of its factors.
        let products = 6 * count.min(self.area() as u64).pow(2);
        // Signs and votes, in windows of 8 × 8 at no more than the default size; and one class's
        // decoys.
        let padding = (self.width().max(8) * self.height().max(8)).div_ceil(self.area());
        let pixels = (padding * self.area().min(size::DEFAULT_MOST_PIXELS)) as u64;
        products.max(pixels * (4 * count + 12 * largest)).max(self.bytes_to_restore())
    }

    /// Two copies of each photo that is fitted, the fit's other pictures, and every photo's windows.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn bytes_to_restore(&self) -> u64 {
        let largest = self.classes.iter().map(|class| class.atoms.len()).max().unwrap_or(0) as u64;
        4 * self.area() as u64 * (2 * largest.min(20) + 32) + (8 << 10) * largest
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn area(&self) -> usize {
        self.dictionary.shape().area()
    }

    /// What `make` works out from the gallery and `key` alone, kept for the next probe.
    pub(crate) fn prepared<T: Any + Send + Sync>(
        &self,
        key: u32,
        make: impl FnOnce() -> T,
    ) -> Arc<T> {
        let kept = self.prepared.get((TypeId::of::<T>(), key), 6, || Arc::new(make()));
        kept.downcast().expect("the key holds the type")
    }

    /// The factor of each class's smaller Gram matrix, plus `shift · I`.
    pub(crate) fn class_factors(&self, shift: f32) -> Arc<Vec<Cholesky>> {
        let factor = |class: &Class| self.dictionary.factor_of(&class.atoms, shift);
        self.prepared(shift.to_bits(), || self.classes.iter().map(factor).collect())
    }
}

impl fmt::Debug for Gallery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gallery")
            .field("pictures", &self.len())
            .field("classes", &self.classes.len())
            .field("size", &self.dictionary.shape())
            .finish_non_exhaustive()
    }
}

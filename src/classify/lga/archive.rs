//! What is worked out from the gallery alone, and kept.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::classify::gradients::matching::PhotoSigns;
use crate::classify::gradients::resolution::Resolution;
use crate::gallery::Gallery;

/// Photos entered in one call of [`Archive::prepare`].
const BATCH: usize = 320;

/// The gallery in one resolution.
pub struct Archive {
    pub resolution: Resolution,
    /// Until every photo is in it.
    draft: Mutex<Option<PhotoSigns>>,
    photos: OnceLock<PhotoSigns>,
}

impl Archive {
    pub fn all(gallery: &Gallery) -> Arc<Vec<Arc<Self>>> {
        let resolutions = Resolution::all(gallery).into_iter();
        gallery.prepared(0, || {
            resolutions.map(|resolution| Arc::new(Self::new(gallery, resolution))).collect()
        })
    }

    fn new(gallery: &Gallery, resolution: Resolution) -> Self {
        Self {
            resolution,
            draft: Mutex::new(Some(PhotoSigns::new(resolution.grid(), gallery.len()))),
            photos: OnceLock::new(),
        }
    }

    /// Enters some more photos, and returns the share that is done.
    pub fn prepare(&self, gallery: &Gallery) -> f32 {
        let mut draft = self.draft.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut photo_signs) = draft.take() else { return 1.0 };
        let end = gallery.len().min(photo_signs.len() + BATCH);
        for atom in photo_signs.len()..end {
            photo_signs.push(
                &self.resolution.photo_words(&self.resolution.scaled(&gallery.picture(atom))),
            );
        }
        if end < gallery.len() {
            *draft = Some(photo_signs);
        } else {
            self.photos.get_or_init(|| photo_signs);
        }
        end as f32 / gallery.len() as f32
    }

    pub fn photos(&self, gallery: &Gallery) -> &PhotoSigns {
        while self.prepare(gallery) < 1.0 {}
        self.photos.get().expect("every photo is in")
    }
}

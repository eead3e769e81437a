//! What is worked out from the gallery alone, and kept.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::classify::gradients::matching::Album;
use crate::classify::gradients::resolution::Resolution;
use crate::gallery::Gallery;

/// Photos entered in one call of [`Archive::prepare`].
const BATCH: usize = 320;

/// The gallery in one resolution.
pub struct Archive {
    pub resolution: Resolution,
    /// The album of photos, until it is full.
    draft: Mutex<Option<Album>>,
    photos: OnceLock<Album>,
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
            draft: Mutex::new(Some(Album::new(resolution.grid(), gallery.len()))),
            photos: OnceLock::new(),
        }
    }

    /// Enters some more photos, and returns the share that is done.
    pub fn prepare(&self, gallery: &Gallery) -> f32 {
        let mut draft = self.draft.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(mut album) = draft.take() else { return 1.0 };
        let end = gallery.len().min(album.len() + BATCH);
        for atom in album.len()..end {
            album.push(
                &self.resolution.photo_words(&self.resolution.scaled(&gallery.picture(atom))),
            );
        }
        if end < gallery.len() {
            *draft = Some(album);
        } else {
            self.photos.get_or_init(|| album);
        }
        end as f32 / gallery.len() as f32
    }

    pub fn photos(&self, gallery: &Gallery) -> &Album {
        while self.prepare(gallery) < 1.0 {}
        self.photos.get().expect("the album is full")
    }
}

//! The gallery's photos as the check compares them, worked out once and kept.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use crate::classify::gradients::resolution::Resolution;
use crate::gallery::Gallery;
use crate::picture::Picture;

/// Photos entered in one call of [`Templates::prepare`].
const BATCH: usize = 320;

/// In each resolution, the positive signs of each cell.
pub type Template = [Vec<u64>; 2];

pub struct Templates {
    /// Fine, and then coarse.
    pub resolutions: [Resolution; 2],
    photos: Vec<OnceLock<Template>>,
    /// Made for winners only.
    mirrored: Vec<OnceLock<Template>>,
    entered: AtomicUsize,
}

impl Templates {
    pub fn of(gallery: &Gallery) -> Arc<Self> {
        gallery.prepared(0, || {
            let resolutions = Resolution::for_checking(gallery);
            let unmade = || (0..gallery.len()).map(|_| OnceLock::new()).collect();
            Self { resolutions, photos: unmade(), mirrored: unmade(), entered: 0.into() }
        })
    }

    /// Enters some more photos, and returns the share that is done.
    pub fn prepare(&self, gallery: &Gallery) -> f32 {
        let start = self.entered.load(Ordering::Relaxed);
        let end = gallery.len().min(start + BATCH);
        for atom in start..end {
            self.photo(gallery, atom);
        }
        self.entered.fetch_max(end, Ordering::Relaxed);
        end as f32 / gallery.len() as f32
    }

    pub fn photo(&self, gallery: &Gallery, atom: usize) -> &Template {
        self.photos[atom].get_or_init(|| self.template(&gallery.picture(atom)))
    }

    pub fn mirrored(&self, gallery: &Gallery, atom: usize) -> &Template {
        self.mirrored[atom].get_or_init(|| {
            let (photo, width) = (gallery.picture(atom), gallery.width());
            let pixels = photo.data().chunks(width).flat_map(|row| row.iter().rev()).copied();
            self.template(&Picture::computed(width, gallery.height(), pixels.collect()))
        })
    }

    fn template(&self, photo: &Picture) -> Template {
        self.resolutions.map(|resolution| resolution.photo_words(&resolution.scaled(photo)))
    }
}

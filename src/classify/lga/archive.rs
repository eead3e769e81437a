//! What is worked out from the gallery alone, and kept.

use std::sync::{Arc, OnceLock};

use super::decoys;
use super::matching::Album;
use super::view::View;
use crate::gallery::Gallery;

/// The gallery in one view.
pub struct Archive {
    pub view: View,
    pub photos: Album,
    /// For each class, once it has won.
    decoys: Vec<OnceLock<Album>>,
}

impl Archive {
    pub fn all(gallery: &Gallery) -> Arc<Vec<Arc<Self>>> {
        let views = View::all(gallery).into_iter();
        gallery.prepared(0, || views.map(|view| Arc::new(Self::new(gallery, view))).collect())
    }

    fn new(gallery: &Gallery, view: View) -> Self {
        let signs = |atom| view.photo_signs(&view.scaled(&gallery.picture(atom)));
        Self {
            view,
            photos: Album::new(view.grid(), gallery.len(), (0..gallery.len()).map(signs)),
            decoys: gallery.classes.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    /// Each of the class's photos in the first disguise, then each in the second, and so on.
    pub fn decoys(&self, gallery: &Gallery, class: usize) -> &Album {
        self.decoys[class].get_or_init(|| {
            let (view, atoms) = (self.view, &gallery.classes[class].atoms);
            let photos: Vec<_> =
                atoms.iter().map(|at| view.scaled(&gallery.picture(*at))).collect();
            let signs = decoys::of(&photos).map(|decoy| view.photo_signs(&decoy));
            Album::new(view.grid(), decoys::DISGUISES.len() * atoms.len(), signs)
        })
    }
}

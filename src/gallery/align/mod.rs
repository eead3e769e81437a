//! Framing a photo as a gallery's pictures are framed. `docs/alignment.md` has the method.

mod eyes;
mod fit;
mod follow;
mod grid;
mod prealigned;
mod span;
mod starts;
mod track;

use fit::{Fit, Surroundings};
pub use follow::Follower;
use grid::Grid;
pub use prealigned::looks_aligned;
use span::Span;
use starts::Starts;

use serde::Serialize;

use super::Gallery;
use crate::error::{Result, ensure};
use crate::picture::warp::{Place, Similarity, eye_places, place_of, shares_of};
use crate::picture::{Eyes, Picture};

/// A turned frame is cut from a square around it, which for a sliver would be vast.
const MOST_ELONGATION: usize = 100;
const COARSE_PIXELS: usize = 23 * 28;
const FINE_PIXELS: usize = 46 * 56;
/// The most people whose pictures are fitted. The others drop out at the start.
const SHORTLIST: usize = 48;
/// How many fits stay in each round, and how many steps each of them then takes.
const COARSE_ROUNDS: [(usize, usize); 2] = [(2 * SHORTLIST, 3), (20, 6)];
const FINE_ROUND: (usize, usize) = (4, 8);

/// A photo, framed like a gallery's pictures.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Aligned {
    /// At the working size.
    pub picture: Picture,
    /// The points of the photo that landed on the gallery's `eyes()`, the one on the left first.
    pub eyes: Eyes,
}

/// What alignment works out from the gallery alone.
struct Reference {
    coarse: Grid,
    fine: Grid,
    /// Each person's, on the coarse grid.
    spans: Vec<Span>,
}

impl Gallery {
    /// Where this gallery's faces have their eyes, the one on the left first. It is the framing of
    /// the built-in faces if the pictures show no other.
    pub fn eyes(&self) -> Eyes {
        let find = || {
            let pictures = evenly(self.len(), 400).map(|at| self.picture(at));
            eyes::find(pictures, self.dictionary.shape()).unwrap_or(eyes::ORL)
        };
        self.known_eyes.unwrap_or_else(|| *self.prepared(0, find))
    }

    /// Frames the photo by its `eyes`, as [`Picture::framed`] does, and then refines the shift,
    /// scale and turn to suit the pictures of whoever it matches best.
    pub fn align(&self, photo: &Picture, eyes: Eyes) -> Result<Aligned> {
        photo.check_picture("photo")?;
        self.check_alignable()?;
        let clicks = eye_places(eyes, photo.shape(), "eyes")?;
        Ok(self.cut_by(photo, self.best_fit(photo, clicks).1.moved(clicks)))
    }

    fn check_alignable(&self) -> Result<()> {
        let (width, height) = (self.width(), self.height());
        ensure!(
            width.max(height) <= MOST_ELONGATION * width.min(height),
            "a working size of {width} × {height} is over alignment's limit of {MOST_ELONGATION} to 1"
        );
        Ok(())
    }

    /// The class that the photo matches best, and the correction to the clicks that suits it.
    fn best_fit(&self, photo: &Picture, clicks: [Place; 2]) -> (usize, Fit) {
        // One `prepared` may not run inside another.
        let frame_eyes = self.eyes();
        let reference = self.prepared(0, || Reference::of(self, frame_eyes));
        let Reference { coarse, fine, spans } = &*reference;

        let around = Surroundings::new(photo, clicks, coarse);
        let starts = Starts::new(&around);
        let mut fits = spans.iter().map(|span| starts.best_for(span)).enumerate().collect();
        keep_best(&mut fits, SHORTLIST);
        // The lattice is not rated robustly, so a covered face needs a start at the clicks too.
        fits.extend(fits.clone().into_iter().map(|(class, _)| (class, Fit::default())));
        for (kept, steps) in COARSE_ROUNDS {
            keep_best(&mut fits, kept);
            fits.iter_mut().for_each(|(class, fit)| fit.improve(&around, &spans[*class], steps));
        }

        let around = Surroundings::new(photo, clicks, fine);
        let (kept, steps) = FINE_ROUND;
        keep_best(&mut fits, kept);
        for (class, fit) in &mut fits {
            fit.improve(&around, &Span::of(self, &self.classes[*class], fine), steps);
        }
        keep_best(&mut fits, 1);
        fits[0]
    }

    fn cut_by(&self, photo: &Picture, eyes: [Place; 2]) -> Aligned {
        let eyes = eyes.map(|eye| shares_of(eye, photo.shape()));
        // Not `framed`, which would swap eyes that were refined past a right angle.
        let source = Similarity::taking(
            self.eyes().map(|eye| place_of(eye, self.dictionary.shape())),
            eyes.map(|eye| place_of(eye, photo.shape())),
        );
        Aligned { picture: photo.cut_out(source, self.dictionary.shape()), eyes }
    }
}

impl Reference {
    fn of(gallery: &Gallery, eyes: Eyes) -> Self {
        let grid = |pixels| Grid::new(gallery.dictionary.shape(), eyes, pixels);
        let (coarse, fine) = (grid(COARSE_PIXELS), grid(FINE_PIXELS));
        let spans = gallery.classes.iter().map(|class| Span::of(gallery, class, &coarse)).collect();
        Self { coarse, fine, spans }
    }
}

fn keep_best(fits: &mut Vec<(usize, Fit)>, count: usize) {
    fits.sort_by(|(_, a), (_, b)| a.cost.total_cmp(&b.cost));
    fits.truncate(count);
}

/// Up to `most` indices below `count`, evenly spread.
fn evenly(count: usize, most: usize) -> impl ExactSizeIterator<Item = usize> {
    let taken = count.min(most);
    (0..taken).map(move |at| at * count / taken)
}

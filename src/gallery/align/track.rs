//! One face's place and looks, carried from frame to frame.

use super::fit::{Fit, Surroundings};
use super::grid::Grid;
use super::span::Span;
use crate::gallery::Gallery;
use crate::gallery::find::{Sighting, look_at};
use crate::picture::Picture;
use crate::picture::warp::{Place, Similarity};

const STEPS: usize = 5;
/// Frames between the detector's looks, and between searches of the gallery.
const LOOK_EVERY: usize = 5;
const MATCH_EVERY: usize = 45;
/// How many of a stranger's own frames are kept.
const MOST_VIEWS: usize = 6;
/// Frames that may pass with neither the detector nor a close fit to show that this is a face.
const PATIENCE: usize = 60;
/// The detector's scores for a face, and for one in plain view.
const SEEN: f32 = 0.5;
const PLAIN: f32 = 0.85;
/// Likenesses: of what is no face, of a face that is half covered, and of the same person.
const FAINT: f32 = 0.01;
const CLOSE: f32 = 0.3;
const SAME: f32 = 0.6;
/// How far the two eyes together may be from the detector's, to the distance between them.
const MOST_SLIP: f32 = 0.7;

pub struct Track {
    pub eyes: [Place; 2],
    /// The looks of whoever in the gallery it is, or else of `views`.
    looks: Span,
    /// The features of a stranger's recent frames. It is empty for someone in the gallery.
    views: Vec<Vec<f32>>,
    age: usize,
    /// Frames since the detector or a close fit last showed that this is a face.
    unconfirmed: usize,
}

/// Where a fit put the eyes, and how well the face matched there.
struct Pose {
    eyes: [Place; 2],
    likeness: f32,
}

impl Pose {
    fn fitted(looks: &Span, grid: &Grid, frame: &Picture, from: [Place; 2]) -> Self {
        let (mut fit, around) = (Fit::default(), Surroundings::new(frame, from, grid));
        fit.improve(&around, looks, STEPS);
        Self { eyes: fit.moved(from), likeness: fit.likeness(&around) }
    }
}

impl Track {
    pub fn start(gallery: &Gallery, grid: &Grid, frame: &Picture, eyes: [Place; 2]) -> Self {
        let mut track =
            Self { eyes, looks: Span(Vec::new()), views: Vec::new(), age: 0, unconfirmed: 0 };
        if !track.match_in(gallery, grid, frame) {
            track.remember(grid, frame);
        }
        track
    }

    /// Moves on to the next frame, or returns `None` if the face is no longer there.
    pub fn follow(mut self, gallery: &Gallery, grid: &Grid, frame: &Picture) -> Option<Self> {
        self.age += 1;
        self.unconfirmed += 1;
        let mut pose = Pose::fitted(&self.looks, grid, frame, self.eyes);
        let is_time = self.age.is_multiple_of(LOOK_EVERY) || pose.likeness < FAINT;
        let seen = is_time.then(|| look_at(frame, Sighting::expected(self.eyes))).flatten();
        let seen = seen.filter(|face| face.score > SEEN);
        if let Some(face) = seen {
            let other = Pose::fitted(&self.looks, grid, frame, face.eyes);
            if other.likeness > pose.likeness {
                pose = other;
            }
        }
        if seen.is_some() || pose.likeness > CLOSE {
            self.unconfirmed = 0;
        }
        let is_gone = seen.is_none() && pose.likeness < FAINT;
        if is_gone || self.unconfirmed > PATIENCE || !is_in(frame, pose.eyes) {
            return None;
        }
        self.eyes = pose.eyes;

        // Only a face in plain view may change whose it is taken to be, or a cover would be learnt.
        if let Some(face) = seen.filter(|face| face.score > PLAIN) {
            let off = |eye: usize| (face.eyes[eye] - pose.eyes[eye]).norm_sqr().sqrt();
            let (is_stranger, is_unlike) = (!self.views.is_empty(), pose.likeness < CLOSE);
            if is_unlike && off(0) + off(1) > MOST_SLIP * face.apart() {
                self.eyes = face.eyes;
            }
            let is_due = self.age.is_multiple_of(MATCH_EVERY) && (is_stranger || is_unlike);
            let is_known = is_due && self.match_in(gallery, grid, frame);
            if is_stranger && !is_known && pose.likeness < SAME {
                self.remember(grid, frame);
            }
        }
        Some(self)
    }

    /// Takes on the looks and framing of the gallery's best match, if that is close.
    fn match_in(&mut self, gallery: &Gallery, grid: &Grid, frame: &Picture) -> bool {
        let (class, fit) = gallery.best_fit(frame, self.eyes);
        let looks = Span::of(gallery, &gallery.classes[class], grid);
        let pose = Pose::fitted(&looks, grid, frame, fit.moved(self.eyes));
        let is_close = pose.likeness > SAME;
        if is_close {
            (self.eyes, self.looks) = (pose.eyes, looks);
            self.views.clear();
        }
        is_close
    }

    /// The first view is never dropped, which keeps the framing from drifting.
    fn remember(&mut self, grid: &Grid, frame: &Picture) {
        if self.views.len() == MOST_VIEWS {
            self.views.remove(1);
        }
        let face = frame.warped(Similarity::taking(grid.eyes, self.eyes), grid.shape);
        self.views.push(grid.features(face.data()));
        self.looks = Span::of_features(self.views.iter().cloned(), grid);
    }
}

/// Whether the point between the eyes is in the frame, and the face of a size to be followed.
fn is_in(frame: &Picture, [left, right]: [Place; 2]) -> bool {
    let (width, height) = (frame.width() as f32, frame.height() as f32);
    let (middle, apart) = ((left + right) / 2.0, (right - left).norm_sqr().sqrt());
    (0.0..width).contains(&middle.re)
        && (0.0..height).contains(&middle.im)
        && (4.0..width).contains(&apart)
        && left.re < right.re
}

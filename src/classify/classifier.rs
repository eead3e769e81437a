//! What [`Solver`](super::Solver) asks of a method.

use std::any::Any;

use super::report::PixelMap;
use crate::gallery::Gallery;
use crate::linalg::vector::unit;
use crate::picture::Picture;
use crate::solve::Iterate;

/// A probe at the gallery's working size. It is all that a classifier is told.
#[derive(Clone)]
pub struct Question {
    pub gallery: Gallery,
    /// In the caller's grey levels.
    pub probe: Picture,
    pub unit_probe: Vec<f32>,
    pub probe_norm: f64,
}

impl Question {
    pub fn new(gallery: &Gallery, probe: &Picture) -> Self {
        let probe = probe.resized(gallery.width(), gallery.height());
        let (unit_probe, probe_norm) = unit(probe.data());
        Self { gallery: gallery.clone(), probe, unit_probe, probe_norm }
    }

    /// From the scale of the unit-norm probe.
    pub fn in_grey_levels(&self, values: &[f32]) -> Vec<f32> {
        let level = |value: &f32| (f64::from(*value) * self.probe_norm) as f32;
        values.iter().map(|value| level(value).clamp(f32::MIN, f32::MAX)).collect()
    }
}

/// A class's index, and its score.
pub type Ranked = (usize, f32);

/// Pictures here are on the scale of the unit-norm probe.
pub struct Verdict {
    /// Best first.
    pub ranking: Vec<Ranked>,
    pub coefficients: Vec<f32>,
    pub reconstruction: Vec<f32>,
    pub pixel_map: Option<PixelMap>,
}

impl Verdict {
    pub fn decision(&self) -> Decision {
        let has_fit = self.coefficients.iter().any(|x| *x != 0.0);
        Decision { ranking: self.ranking.clone(), has_fit }
    }
}

/// As much of a [`Verdict`] as it takes to name the probe, and to check that.
pub struct Decision {
    /// Best first.
    pub ranking: Vec<Ranked>,
    pub has_fit: bool,
}

/// A method at work on one [`Question`]. It can answer after any number of steps, even none.
pub trait Classifier: Iterate + Any + Send {
    /// Ranks at least `count` classes, if there are as many.
    fn verdict(&self, count: usize) -> Verdict;

    /// For a method that can decide sooner than it can draw.
    fn decision(&self) -> Decision {
        self.verdict(2).decision()
    }

    /// One class's own reconstruction, and the picture whose norm is its score.
    fn evidence(&self, class: usize) -> [Vec<f32>; 2];

    /// Starts from where `earlier` stands, if that helps.
    fn warm_start(&mut self, _earlier: &dyn Any) {}
}

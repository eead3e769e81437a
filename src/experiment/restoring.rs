//! Scoring a restoration against the truth, which [`Gallery::restore`](crate::Gallery::restore)
//! never sees.

use super::{Accuracy, Condition, Partition};
use crate::classify::Restoration;
use crate::error::Result;
use crate::linalg::vector::{distance, sum};
use crate::method::Options;
use crate::picture::Picture;

/// A probe under a cover, with the truth about both.
#[derive(Debug, Clone)]
pub struct Covered {
    /// Whose face it is.
    pub label: String,
    /// What a method sees.
    pub probe: Picture,
    clean: Picture,
    /// The pixels that are more cover than face.
    hidden: Vec<bool>,
}

impl Covered {
    /// Each probe under the condition's first share, as [`Accuracy`] would cover it. The probes must
    /// have the gallery's size.
    pub fn all(partition: &Partition, condition: &Condition, seed: u32) -> Result<Vec<Self>> {
        let plan =
            |partition| Accuracy::new(partition, &[Options::default()], condition.clone(), seed);
        // The same covers over black and over white show how much of each pixel they hide.
        let blanks = |level: f32| {
            let mut blanks = partition.clone();
            for (_, face) in &mut blanks.probes {
                let (width, height) = (face.picture.width(), face.picture.height());
                face.picture = Picture::computed(width, height, vec![level; width * height]);
            }
            plan(blanks)
        };
        let (faces, black, white) = (plan(partition.clone())?, blanks(0.0)?, blanks(255.0)?);
        let mut all = Vec::new();
        for (at, (_, face)) in partition.probes.iter().enumerate() {
            let (black, white) = (black.covered(at, 0)?.0, white.covered(at, 0)?.0);
            let hidden =
                black.data().iter().zip(white.data()).map(|(a, b)| b - a < 127.5).collect();
            let (label, clean) = (face.label.clone(), face.picture.clone());
            all.push(Self { label, probe: faces.covered(at, 0)?.0, clean, hidden });
        }
        Ok(all)
    }

    /// The restored picture's distance from the clean face, as a share of the covered one's.
    pub fn damage_left(&self, found: &Restoration) -> f64 {
        let from_clean = |picture: &Picture| distance(picture.data(), self.clean.data());
        f64::from(from_clean(&found.restored) / from_clean(&self.probe))
    }

    /// The intersection of the found cover with the true one, over their union.
    pub fn overlap(&self, found: &Restoration) -> f64 {
        let pairs = found.cover.data().iter().map(|share| *share > 0.5).zip(&self.hidden);
        let both = pairs.clone().filter(|(found, hidden)| *found && **hidden).count();
        both as f64 / pairs.filter(|(found, hidden)| *found || **hidden).count() as f64
    }

    /// The share of the picture that was replaced.
    pub fn taken(&self, found: &Restoration) -> f64 {
        f64::from(sum(found.cover.data())) / self.hidden.len() as f64
    }
}

//! Where the network sees a face, and the merging of several sightings of one.

use crate::picture::warp::{Place, Similarity};

/// A face's box, from brows to chin, is this many times the distance between its eyes.
const SIDE_TO_EYES: f32 = 2.4;

/// In pixels.
#[derive(Debug, Clone, Copy)]
pub struct Sighting {
    pub centre: Place,
    pub side: f32,
    pub eyes: [Place; 2],
    pub score: f32,
}

impl Sighting {
    /// Where a face with these eyes would be.
    pub fn expected(eyes: [Place; 2]) -> Self {
        let across = eyes[1] - eyes[0];
        let centre = eyes[0] + across * Place::new(0.5, 0.55);
        Self { centre, side: SIDE_TO_EYES * across.norm_sqr().sqrt(), eyes, score: 0.0 }
    }

    pub fn apart(&self) -> f32 {
        (self.eyes[1] - self.eyes[0]).norm_sqr().sqrt()
    }

    pub fn moved(self, by: Similarity) -> Self {
        let side = self.side * by.step.norm_sqr().sqrt();
        Self { centre: by.of(self.centre), side, eyes: self.eyes.map(|eye| by.of(eye)), ..self }
    }

    /// Whether the centres are within this share of the larger side.
    pub fn is_within(&self, share: f32, other: &Self) -> bool {
        (self.centre - other.centre).norm_sqr() < (share * self.side.max(other.side)).powi(2)
    }

    /// Whether it is of the same thing, at about the same size.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.is_within(0.3, other) && self.side.max(other.side) < 1.7 * self.side.min(other.side)
    }

    /// Weighted by their scores, of which it has the best.
    pub fn mean(all: &[Self]) -> Self {
        let total: f32 = all.iter().map(|one| one.score).sum();
        let mean = |part: fn(&Self) -> Place| {
            all.iter().map(|one| part(one) * one.score).sum::<Place>() / total
        };
        Self {
            centre: mean(|one| one.centre),
            side: mean(|one| one.side.into()).re,
            eyes: [mean(|one| one.eyes[0]), mean(|one| one.eyes[1])],
            score: all.iter().map(|one| one.score).fold(0.0, f32::max),
        }
    }
}

/// One for each set that agrees, best first.
pub fn merged(mut rest: Vec<Sighting>) -> Vec<Sighting> {
    let mut faces = Vec::new();
    while let Some(best) = take_best(&mut rest) {
        let mut same = vec![best];
        same.extend(rest.extract_if(.., |other| best.agrees_with(other)));
        faces.push(Sighting::mean(&same));
    }
    faces
}

pub fn take_best(all: &mut Vec<Sighting>) -> Option<Sighting> {
    let best = (0..all.len()).max_by(|a, b| all[*a].score.total_cmp(&all[*b].score))?;
    Some(all.swap_remove(best))
}

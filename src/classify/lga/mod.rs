//! Local gradient agreement: small windows vote for the people whose shading runs the same way.
//!
//! A pixel keeps the signs of four differences, first and second, across and down. The agreement
//! `a_wc` of an 8 × 8 window `w` with class `c` is its like less its unlike signs over 256, at the
//! class's best photo and the best shift within ±2 pixels. With `μ_w`, `σ_w` and `b_w` the mean,
//! deviation and best of a window's agreements,
//!
//! ```text
//! score_c = mean over w of  b_w³ · (max(a_wc − μ_w, 0) / (σ_w + ε))²
//! ```
//!
//! A covered window suits nobody in particular and nobody well, so it adds little. The vote is held
//! in each resolution of the gallery, and the one with the highest weighted score stands.

mod archive;
mod tally;

use std::any::Any;
use std::sync::{Arc, OnceLock};

use archive::Archive;
use tally::Tally;

use super::classifier::{Classifier, Decision, Question, Verdict};
use super::gradients::blend::blend;
use super::report::{PixelMap, PixelMapKind};
use super::restore::Portrait;
use crate::linalg::vector::max_abs;
use crate::picture::Picture;
use crate::solve::{Iterate, Progress, Status};

pub struct Agreement {
    question: Question,
    steep: f32,
    archives: Arc<Vec<Arc<Archive>>>,
    /// For each resolution, once it has voted.
    tallies: Vec<OnceLock<Arc<Tally>>>,
    /// For each resolution, its vote on a similar probe.
    earlier: Vec<Option<Arc<Tally>>>,
    steps: usize,
}

impl Agreement {
    pub fn start(question: &Question, steep: f32) -> Box<dyn Classifier> {
        let archives = Archive::all(&question.gallery);
        let (tallies, earlier) = archives.iter().map(|_| (OnceLock::new(), None)).unzip();
        Box::new(Self { question: question.clone(), steep, archives, tallies, earlier, steps: 0 })
    }

    /// The most decisive so far. Resolutions vote only when asked, so that a warm start can come first.
    fn tally(&self) -> &Tally {
        let of_resolution = |resolution: usize| {
            let (archive, earlier) =
                (&self.archives[resolution], self.earlier[resolution].as_deref());
            let take = || Arc::new(Tally::take(&self.question, archive, self.steep, earlier));
            self.tallies[resolution].get_or_init(take)
        };
        (1..=self.steps).map(of_resolution).fold(of_resolution(0), |best, next| {
            if next.ranking[0].1 > best.ranking[0].1 { next } else { best }
        })
    }

    /// Votes are squares, so their roots are shown, over the greatest.
    fn vote_map(&self, class: usize) -> PixelMap {
        let (width, height) = (self.question.probe.width(), self.question.probe.height());
        let (votes, mut map) = (self.tally().votes(class), vec![0.0; width * height]);
        blend(self.tally().archive.resolution, [width, height], |window, [x, y], weight| {
            map[y * width + x] += weight * votes[window];
        });
        let most = max_abs(&map).max(1e-20);
        map.iter_mut().for_each(|vote| *vote = (*vote / most).sqrt());
        PixelMap { kind: PixelMapKind::Votes, picture: Picture::computed(width, height, map) }
    }

    /// Each window shares its part of the score among its pixels, so their squares sum to the score.
    fn score_map(&self, class: usize) -> Vec<f32> {
        let (width, height) = (self.question.probe.width(), self.question.probe.height());
        let (resolution, votes) = (self.tally().archive.resolution, self.tally().votes(class));
        let (mut areas, mut map) = (vec![1e-20; votes.len()], vec![0.0; width * height]);
        blend(resolution, [width, height], |window, _, weight| areas[window] += weight);
        blend(resolution, [width, height], |window, [x, y], weight| {
            map[y * width + x] += votes[window] * (weight / areas[window]);
        });
        map.iter().map(|vote| (vote * resolution.weight / votes.len() as f32).sqrt()).collect()
    }
}

impl Classifier for Agreement {
    fn verdict(&self, _count: usize) -> Verdict {
        let winner = self.tally().ranking[0].0;
        let Portrait { face, coefficients, .. } = Portrait::draw(&self.question, winner);
        Verdict {
            ranking: self.tally().ranking.clone(),
            coefficients,
            reconstruction: face,
            pixel_map: Some(self.vote_map(winner)),
        }
    }

    /// The vote needs no fit, so none is made.
    fn decision(&self) -> Decision {
        Decision { ranking: self.tally().ranking.clone(), has_fit: true }
    }

    fn evidence(&self, class: usize) -> [Vec<f32>; 2] {
        [Portrait::draw(&self.question, class).face, self.score_map(class)]
    }

    fn warm_start(&mut self, earlier: &dyn Any) {
        let is_of_gallery = |other: &&Self| Arc::ptr_eq(&other.archives, &self.archives);
        if let Some(other) = earlier.downcast_ref().filter(is_of_gallery) {
            let latest = other.tallies.iter().zip(&other.earlier);
            self.earlier =
                latest.map(|(own, older)| own.get().or(older.as_ref()).cloned()).collect();
        }
    }
}

/// The first resolution stands from the start, and each step tries another.
impl Iterate for Agreement {
    fn prepare(&self) -> f32 {
        let shares = self.archives.iter().map(|archive| archive.prepare(&self.question.gallery));
        shares.fold(1.0, f32::min)
    }

    fn step(&mut self) -> Status {
        self.steps += usize::from(self.status() == Status::Running);
        self.tally();
        self.status()
    }

    fn status(&self) -> Status {
        if self.steps + 1 < self.archives.len() { Status::Running } else { Status::Converged }
    }

    fn progress(&self) -> Progress {
        Progress { iteration: self.steps, ..Progress::default() }
    }
}

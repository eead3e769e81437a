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
//! in each view of the gallery, and the one with the highest weighted score stands.

mod archive;
mod blend;
mod poll;
mod portrait;

use std::any::Any;
use std::sync::{Arc, OnceLock};

use archive::Archive;
use blend::blend;
use poll::Poll;
use portrait::Portrait;

use super::classifier::{Classifier, Question, Verdict};
use super::report::{PixelMap, PixelMapKind};
use crate::linalg::vector::max_abs;
use crate::picture::Picture;
use crate::solve::{Iterate, Progress, Status};

pub struct Agreement {
    question: Question,
    steep: f32,
    archives: Arc<Vec<Arc<Archive>>>,
    /// For each view, once it has voted.
    polls: Vec<OnceLock<Arc<Poll>>>,
    /// For each view, its vote on a similar probe.
    earlier: Vec<Option<Arc<Poll>>>,
    steps: usize,
}

impl Agreement {
    pub fn start(question: &Question, steep: f32) -> Box<dyn Classifier> {
        let archives = Archive::all(&question.gallery);
        let (polls, earlier) = archives.iter().map(|_| (OnceLock::new(), None)).unzip();
        Box::new(Self { question: question.clone(), steep, archives, polls, earlier, steps: 0 })
    }

    /// The most decisive so far. Views vote only when asked, so that a warm start can come first.
    fn poll(&self) -> &Poll {
        let of_view = |view: usize| {
            let (archive, earlier) = (&self.archives[view], self.earlier[view].as_deref());
            let take = || Arc::new(Poll::take(&self.question, archive, self.steep, earlier));
            self.polls[view].get_or_init(take)
        };
        (1..=self.steps).map(of_view).fold(of_view(0), |best, next| {
            if next.ranking[0].1 > best.ranking[0].1 { next } else { best }
        })
    }

    /// Votes are squares, so their roots are shown, over the greatest.
    fn vote_map(&self, class: usize) -> PixelMap {
        let (width, height) = (self.question.probe.width(), self.question.probe.height());
        let (votes, mut map) = (self.poll().votes(class), vec![0.0; width * height]);
        blend(self.poll().archive.view, [width, height], |window, [x, y], weight| {
            map[y * width + x] += weight * votes[window];
        });
        let most = max_abs(&map).max(1e-20);
        map.iter_mut().for_each(|vote| *vote = (*vote / most).sqrt());
        PixelMap { kind: PixelMapKind::Votes, picture: Picture::computed(width, height, map) }
    }

    /// Each window shares its part of the score among its pixels, so their squares sum to the score.
    fn score_map(&self, class: usize) -> Vec<f32> {
        let (width, height) = (self.question.probe.width(), self.question.probe.height());
        let (view, votes) = (self.poll().archive.view, self.poll().votes(class));
        let (mut areas, mut map) = (vec![1e-20; votes.len()], vec![0.0; width * height]);
        blend(view, [width, height], |window, _, weight| areas[window] += weight);
        blend(view, [width, height], |window, [x, y], weight| {
            map[y * width + x] += votes[window] * (weight / areas[window]);
        });
        map.iter().map(|vote| (vote * view.weight / votes.len() as f32).sqrt()).collect()
    }
}

impl Classifier for Agreement {
    fn verdict(&self, _count: usize) -> Verdict {
        let winner = self.poll().ranking[0].0;
        let Portrait { pixels, coefficients } = Portrait::draw(&self.question, self.poll(), winner);
        Verdict {
            ranking: self.poll().ranking.clone(),
            coefficients,
            reconstruction: pixels,
            pixel_map: Some(self.vote_map(winner)),
        }
    }

    fn evidence(&self, class: usize) -> [Vec<f32>; 2] {
        let pixels = Portrait::draw(&self.question, self.poll(), class).pixels;
        [pixels, self.score_map(class)]
    }

    fn warm_start(&mut self, earlier: &dyn Any) {
        let is_of_gallery = |other: &&Self| Arc::ptr_eq(&other.archives, &self.archives);
        if let Some(other) = earlier.downcast_ref().filter(is_of_gallery) {
            let latest = other.polls.iter().zip(&other.earlier);
            self.earlier =
                latest.map(|(own, older)| own.get().or(older.as_ref()).cloned()).collect();
        }
    }
}

/// The first view stands from the start, and each step tries another.
impl Iterate for Agreement {
    fn prepare(&self) -> f32 {
        let shares = self.archives.iter().map(|archive| archive.prepare(&self.question.gallery));
        shares.fold(1.0, f32::min)
    }

    fn step(&mut self) -> Status {
        self.steps += usize::from(self.status() == Status::Running);
        self.poll();
        self.status()
    }

    fn status(&self) -> Status {
        if self.steps + 1 < self.archives.len() { Status::Running } else { Status::Converged }
    }

    fn progress(&self) -> Progress {
        Progress { iteration: self.steps, ..Progress::default() }
    }
}

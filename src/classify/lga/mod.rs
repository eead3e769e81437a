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
//! in each [view] of the gallery, and the one with the highest weighted score stands. It can tell
//! if the winner leads the runner-up, and beats its own [decoys].

mod archive;
mod blend;
mod decoys;
mod matching;
mod poll;
mod popcount;
mod portrait;
mod signs;
mod view;

use std::sync::Arc;

use archive::Archive;
use blend::blend;
use poll::Poll;
use portrait::Portrait;

use super::classifier::{Classifier, Question, Verdict};
use super::confidence::shares_detail;
use super::report::{PixelMap, PixelMapKind};
use crate::linalg::vector::{difference, max_abs};
use crate::picture::Picture;
use crate::solve::{Iterate, Progress, Status};

/// The parameters of the method's row.
pub struct Recipe {
    pub steep: f32,
    pub lead: f32,
    pub margin: f32,
}

pub struct Agreement {
    question: Question,
    recipe: Recipe,
    archives: Arc<Vec<Arc<Archive>>>,
    /// The most decisive so far.
    poll: Poll,
    steps: usize,
}

impl Agreement {
    pub fn start(question: &Question, recipe: Recipe) -> Box<dyn Classifier> {
        let archives = Archive::all(&question.gallery);
        let poll = Poll::take(question, &archives[0], recipe.steep);
        Box::new(Self { question: question.clone(), recipe, archives, poll, steps: 0 })
    }

    fn can_tell(&self) -> bool {
        let ranking = &self.poll.ranking;
        let (winner, best) = ranking[0];
        // Among few people, a stranger more often resembles one far more than the rest.
        let lead = 1.0 + self.recipe.lead / (ranking.len() as f32).powf(2.0 / 3.0);
        best > lead * ranking.get(1).map_or(0.0, |second| second.1)
            && self.poll.margin(&self.question.gallery, winner) > self.recipe.margin
    }

    /// Votes are squares, so their roots are shown, over the greatest.
    fn vote_map(&self, class: usize) -> PixelMap {
        let (width, height) = (self.question.probe.width(), self.question.probe.height());
        let (votes, mut map) = (self.poll.votes(class), vec![0.0; width * height]);
        blend(self.poll.archive.view, [width, height], |window, [x, y], weight| {
            map[y * width + x] += weight * votes[window];
        });
        let most = max_abs(&map).max(1e-20);
        map.iter_mut().for_each(|vote| *vote = (*vote / most).sqrt());
        PixelMap { kind: PixelMapKind::Votes, picture: Picture::computed(width, height, map) }
    }
}

impl Classifier for Agreement {
    fn verdict(&self, _count: usize) -> Verdict {
        let winner = self.poll.ranking[0].0;
        let Portrait { pixels, coefficients } = Portrait::draw(&self.question, &self.poll, winner);
        // With so few people, a lead over the runner-up says too little.
        let is_alike = self.question.gallery.classes.len() > 2
            || shares_detail(
                &self.question.unit_probe,
                &pixels,
                self.question.gallery.dictionary.shape(),
            );
        Verdict {
            ranking: self.poll.ranking.clone(),
            confident: self.can_tell() && is_alike,
            coefficients,
            reconstruction: pixels,
            pixel_map: Some(self.vote_map(winner)),
        }
    }

    fn evidence(&self, class: usize) -> [Vec<f32>; 2] {
        let pixels = Portrait::draw(&self.question, &self.poll, class).pixels;
        let residual = difference(&self.question.unit_probe, &pixels);
        [pixels, residual]
    }
}

/// The first view votes at the start, and each step tries another.
impl Iterate for Agreement {
    fn step(&mut self) -> Status {
        if let Some(archive) = self.archives.get(self.steps + 1) {
            let poll = Poll::take(&self.question, archive, self.recipe.steep);
            if poll.ranking[0].1 > self.poll.ranking[0].1 {
                self.poll = poll;
            }
            self.steps += 1;
        }
        self.status()
    }

    fn status(&self) -> Status {
        if self.steps + 1 < self.archives.len() { Status::Running } else { Status::Converged }
    }

    fn progress(&self) -> Progress {
        Progress { iteration: self.steps, ..Progress::default() }
    }
}

//! Local gradient agreement: small windows vote for the people whose slopes have the same signs.

mod matching;
mod poll;
mod popcount;
mod portrait;
mod signs;
mod view;

use poll::Poll;
use portrait::{Portrait, blend};
use view::View;

use super::classifier::{Classifier, Question, Ranked, Verdict};
use super::confidence::shares_detail;
use super::report::{PixelMap, PixelMapKind};
use crate::linalg::vector::{difference, max_abs};
use crate::picture::Picture;
use crate::solve::{Iterate, Progress, Status};

pub struct Agreement {
    question: Question,
    poll: Poll,
    status: Status,
}

impl Agreement {
    pub fn start(question: &Question, steep: f32) -> Box<dyn Classifier> {
        let (width, height) = (question.probe.width(), question.probe.height());
        let poll = Poll::take(question, View { width, height, softness: 0.0 }, steep);
        Box::new(Self { question: question.clone(), poll, status: Status::Running })
    }

    fn vote_map(&self, class: usize) -> PixelMap {
        let (width, height) = (self.question.probe.width(), self.question.probe.height());
        let mut map = vec![0.0; width * height];
        blend(self.poll.view, [width, height], |window, [x, y], weight| {
            map[y * width + x] += weight * self.poll.votes[window][class];
        });
        let most = max_abs(&map).max(1e-20);
        map.iter_mut().for_each(|vote| *vote = (*vote / most).sqrt());
        PixelMap { kind: PixelMapKind::Votes, picture: Picture::computed(width, height, map) }
    }
}

impl Classifier for Agreement {
    fn verdict(&self, _count: usize) -> Verdict {
        let (gallery, votes) = (&self.question.gallery, &self.poll.votes);
        let score = |class: usize| votes.iter().map(|v| v[class]).sum::<f32>() / votes.len() as f32;
        let mut ranking: Vec<Ranked> = (0..gallery.classes.len()).map(|c| (c, score(c))).collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (winner, best) = ranking[0];
        let Portrait { pixels, coefficients } = Portrait::draw(&self.question, &self.poll, winner);
        Verdict {
            confident: ranking.get(1).is_none_or(|second| best > 1.7 * second.1)
                && shares_detail(&self.question.unit_probe, &pixels, gallery.dictionary.shape()),
            ranking,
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

/// The votes are in from the start, so one step ends it.
impl Iterate for Agreement {
    fn step(&mut self) -> Status {
        self.status = Status::Converged;
        self.status
    }

    fn status(&self) -> Status {
        self.status
    }

    fn progress(&self) -> Progress {
        Progress { iteration: usize::from(self.status != Status::Running), ..Progress::default() }
    }
}

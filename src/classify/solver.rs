//! One probe on its way to a verdict.

use super::report::{ClassEvidence, Classification, Explanation, Score};
use super::rule::{Reference, Rule, part, rank};
use super::{Recipe, parameters, table::TABLE};
use crate::error::Result;
use crate::gallery::Gallery;
use crate::linalg::singular_values;
use crate::linalg::vector::{difference, unit};
use crate::method::Options;
use crate::picture::Picture;
use crate::solve::{Admm, Iterate, Progress, Status};

/// The winner must beat the runner-up by this share of the runner-up's score.
const LEAST_LEAD: f32 = 0.01;

/// A classification that can be stepped, watched, and read at any point. See [`Iterate`].
pub struct Solver {
    gallery: Gallery,
    /// At the working size, in grey levels.
    probe: Picture,
    unit_probe: Vec<f32>,
    probe_norm: f64,
    engine: Admm,
    rule: Rule,
    top: usize,
}

impl Solver {
    pub(super) fn new(gallery: &Gallery, probe: &Picture, options: &Options) -> Result<Self> {
        let (row, settings) = options.resolve(&TABLE, None, &[parameters::top()])?;
        let Recipe { problem, tuning, rule } = (row.start)(&settings);
        let probe = probe.resized(gallery.width(), gallery.height());
        let (unit_probe, probe_norm) = unit(probe.data());
        Ok(Self {
            engine: Admm::new(gallery.dictionary.clone(), unit_probe.clone(), problem, tuning),
            gallery: gallery.clone(),
            probe,
            unit_probe,
            probe_norm,
            rule,
            top: settings.count("top"),
        })
    }

    /// Starts from the answer of a solver for a similar probe, which saves steps. It has no effect
    /// unless that solver has the same gallery and options, and this one has taken no step.
    pub fn warm_start(&mut self, earlier: &Self) {
        self.engine.warm_start(&earlier.engine);
    }

    /// The verdict as it stands.
    pub fn result(&self) -> Classification {
        let ranking = self.ranking(self.top.max(2));
        let progress = self.progress();
        let reconstruction = self.in_grey_levels(&self.reconstruction());
        let residual = difference(self.probe.data(), reconstruction.data());
        Classification {
            label: self.score(ranking[0]).label,
            confident: self.is_confident(&ranking),
            scores: ranking.iter().take(self.top).map(|ranked| self.score(*ranked)).collect(),
            coefficients: self.engine.coefficients().to_vec(),
            residual: Picture::computed(self.probe.width(), self.probe.height(), residual),
            reconstruction,
            status: self.status(),
            iterations: progress.iteration,
            objective: progress.objective,
            gap: progress.gap,
        }
    }

    /// The evidence as it stands, for as many classes as the option `top` asks for.
    pub fn explain(&self) -> Explanation {
        let reference = self.reference();
        let evidence = |ranked: (usize, f32)| {
            let part =
                part(&self.gallery, &self.gallery.classes[ranked.0], self.engine.coefficients());
            ClassEvidence {
                score: self.score(ranked),
                residual: self.in_grey_levels(&difference(&reference, &part)),
                reconstruction: self.in_grey_levels(&part),
            }
        };
        Explanation {
            classes: self.ranking(self.top).into_iter().map(evidence).collect(),
            singular_values: singular_values(
                self.engine.residual(),
                self.gallery.dictionary.shape(),
                1e-4,
            ),
        }
    }

    fn reconstruction(&self) -> Vec<f32> {
        difference(&self.unit_probe, self.engine.residual())
    }

    fn reference(&self) -> Vec<f32> {
        match self.rule.reference {
            Reference::Probe => self.unit_probe.clone(),
            Reference::Reconstruction => self.reconstruction(),
        }
    }

    fn ranking(&self, count: usize) -> Vec<(usize, f32)> {
        rank(&self.gallery, self.engine.coefficients(), &self.reference(), self.rule.norm, count)
    }

    fn is_confident(&self, ranking: &[(usize, f32)]) -> bool {
        let pixels = self.probe.data();
        let is_flat = pixels.iter().all(|pixel| *pixel == pixels[0]);
        let leads =
            ranking.get(1).is_some_and(|second| ranking[0].1 < (1.0 - LEAST_LEAD) * second.1);
        leads && !is_flat && self.status() != Status::Diverged
    }

    fn score(&self, (class, score): (usize, f32)) -> Score {
        Score { label: self.gallery.classes[class].label.clone(), score }
    }

    fn in_grey_levels(&self, values: &[f32]) -> Picture {
        let data =
            values.iter().map(|value| (f64::from(*value) * self.probe_norm) as f32).collect();
        Picture::computed(self.probe.width(), self.probe.height(), data)
    }
}

impl Iterate for Solver {
    fn step(&mut self) -> Status {
        self.engine.step()
    }

    fn status(&self) -> Status {
        self.engine.status()
    }

    fn progress(&self) -> Progress {
        self.engine.progress()
    }
}

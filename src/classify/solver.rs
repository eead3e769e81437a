//! One probe on its way to a verdict.

use std::any::Any;

use super::check::{Checker, lack_of_evidence};
use super::classifier::{Classifier, Decision, Question, Ranked};
use super::parameters::thresholds_from;
use super::report::{Check, ClassEvidence, Classification, Explanation, Score};
use super::resolve;
use crate::error::Result;
use crate::gallery::Gallery;
use crate::linalg::singular_values;
use crate::linalg::vector::{difference, max_abs};
use crate::method::Options;
use crate::picture::Picture;
use crate::solve::{Iterate, Progress, Status};

/// A classification that can be stepped, watched, and read at any point. See [`Iterate`].
pub struct Solver {
    question: Question,
    classifier: Box<dyn Classifier>,
    /// `None` if the option `verify` is false.
    checker: Option<Checker>,
    top: usize,
}

impl Solver {
    pub(super) fn new(gallery: &Gallery, probe: &Picture, options: &Options) -> Result<Self> {
        let (row, settings) = resolve(options)?;
        let question = Question::new(gallery, probe);
        Ok(Self {
            classifier: (row.start)(&question, &settings),
            question,
            checker: settings
                .flag("verify")
                .then(|| Checker::new(gallery, thresholds_from(&settings))),
            top: settings.count("top"),
        })
    }

    /// Starts from the answer of a solver for a similar probe, which saves some methods steps. It has
    /// no effect unless that solver has the same gallery and options, and this one has taken no step.
    pub fn warm_start(&mut self, earlier: &Self) {
        self.classifier.warm_start(earlier.classifier.as_ref() as &dyn Any);
    }

    /// The verdict as it stands.
    pub fn result(&self) -> Classification {
        let (verdict, progress) = (self.classifier.verdict(self.top), self.progress());
        let reconstruction = self.in_grey_levels(&verdict.reconstruction);
        let (check, has_evidence) = self.check(&verdict.decision());
        Classification {
            label: self.score(verdict.ranking[0]).label,
            confident: check.is_some_and(|check| check.passed),
            check,
            has_evidence,
            scores: verdict
                .ranking
                .iter()
                .take(self.top)
                .map(|ranked| self.score(*ranked))
                .collect(),
            coefficients: verdict.coefficients,
            residual: self.left_by(&reconstruction),
            reconstruction,
            pixel_map: verdict.pixel_map,
            status: self.status(),
            iterations: progress.iteration,
            objective: progress.objective,
            gap: progress.gap,
        }
    }

    /// The `label` and `confident` of [`Self::result`], without the work of drawing its pictures.
    pub(crate) fn answer(&self) -> (String, bool) {
        let decision = self.classifier.decision();
        let confident = self.check(&decision).0.is_some_and(|check| check.passed);
        (self.score(decision.ranking[0]).label, confident)
    }

    /// The test that decides `confident`, if one is wanted, and whether there is any evidence.
    fn check(&self, decision: &Decision) -> (Option<Check>, bool) {
        let lack = lack_of_evidence(&self.question, decision, self.status());
        let run = |checker: &Checker| checker.run(&self.question, decision.ranking[0].0);
        (self.checker.as_ref().map(|checker| lack.unwrap_or_else(|| run(checker))), lack.is_none())
    }

    /// The evidence as it stands, for as many classes as the option `top` asks for.
    pub fn explain(&self) -> Explanation {
        let verdict = self.classifier.verdict(self.top);
        let evidence = |ranked: Ranked| {
            let [part, measured] = self.classifier.evidence(ranked.0);
            let reconstruction = self.in_grey_levels(&part);
            ClassEvidence {
                score: self.score(ranked),
                residual: self.left_by(&reconstruction),
                reconstruction,
                measured: self.picture(measured),
            }
        };
        let classes = Vec::from_iter(verdict.ranking.into_iter().take(self.top).map(evidence));
        let extents = classes.iter().take(2).map(|class| max_abs(class.measured.data()));
        let residual = difference(&self.question.unit_probe, &verdict.reconstruction);
        Explanation {
            extent: extents.fold(0.0, f32::max),
            classes,
            singular_values: singular_values(
                &residual,
                self.question.gallery.dictionary.shape(),
                1e-4,
            ),
        }
    }

    /// What the pictures of [`Self::explain`] take.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn bytes_to_explain(&self) -> u64 {
        let gallery = &self.question.gallery;
        12 * self.top.min(gallery.classes.len()) as u64 * gallery.area() as u64
    }

    fn score(&self, (class, score): Ranked) -> Score {
        Score { label: self.question.gallery.classes[class].label.clone(), score }
    }

    fn left_by(&self, reconstruction: &Picture) -> Picture {
        self.picture(difference(self.question.probe.data(), reconstruction.data()))
    }

    fn in_grey_levels(&self, values: &[f32]) -> Picture {
        self.picture(self.question.in_grey_levels(values))
    }

    fn picture(&self, data: Vec<f32>) -> Picture {
        Picture::computed(self.question.probe.width(), self.question.probe.height(), data)
    }
}

impl Iterate for Solver {
    fn prepare(&self) -> f32 {
        let checker = self.checker.as_ref().map(|checker| checker.prepare(&self.question.gallery));
        self.classifier.prepare().min(checker.unwrap_or(1.0))
    }

    fn step(&mut self) -> Status {
        self.classifier.step()
    }

    fn status(&self) -> Status {
        self.classifier.status()
    }

    fn progress(&self) -> Progress {
        self.classifier.progress()
    }
}

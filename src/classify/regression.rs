//! The classifiers that fit a mix of the gallery's pictures: an engine and a decision rule.

use std::any::Any;

use super::classifier::{Classifier, Question, Verdict};
use super::report::{PixelMap, PixelMapKind};
use super::rule::{Mix, Rule};
use crate::linalg::vector::difference;
use crate::picture::Picture;
use crate::solve::{
    Admm, Iterate, LeastSquares, Problem, Progress, Regularised, Reweighted, Reweighting, Status,
    Tuning, Weighting,
};

/// What to solve, and so on which engine.
pub enum Fit {
    Admm(Problem, Tuning),
    Reweighted(Reweighting),
    LeastSquares(Regularised),
}

enum Engine {
    Admm(Admm),
    Reweighted(Reweighted, PixelMapKind),
    LeastSquares(LeastSquares, Regularised),
}

pub struct Regression {
    question: Question,
    engine: Engine,
    rule: Rule,
}

impl Regression {
    pub fn start(question: &Question, fit: Fit, rule: Rule) -> Box<dyn Classifier> {
        let (gallery, probe) = (question.gallery.clone(), question.unit_probe.clone());
        let engine = match fit {
            Fit::Admm(problem, tuning) => {
                Engine::Admm(Admm::new(gallery.dictionary, probe, problem, tuning))
            }
            Fit::Reweighted(recipe) => {
                let is_region = matches!(recipe.weighting, Weighting::Support { .. });
                let kind = if is_region { PixelMapKind::Occlusion } else { PixelMapKind::Weights };
                Engine::Reweighted(Reweighted::new(gallery.dictionary, probe, recipe), kind)
            }
            Fit::LeastSquares(ridge) => {
                Engine::LeastSquares(LeastSquares::new(gallery, probe, ridge), ridge)
            }
        };
        Box::new(Self { question: question.clone(), engine, rule })
    }

    fn mix(&self) -> Mix<'_> {
        let (x, residual, weights) = match &self.engine {
            Engine::Admm(fit) => (fit.coefficients(), fit.residual(), None),
            Engine::Reweighted(fit, _) => (fit.coefficients(), fit.residual(), Some(fit.weights())),
            Engine::LeastSquares(fit, _) => (fit.coefficients(), fit.residual(), None),
        };
        let Question { gallery, unit_probe: probe, .. } = &self.question;
        Mix { gallery, probe, x, picture: difference(probe, residual), weights }
    }

    fn iterate(&self) -> &dyn Iterate {
        match &self.engine {
            Engine::Admm(fit) => fit,
            Engine::Reweighted(fit, _) => fit,
            Engine::LeastSquares(fit, _) => fit,
        }
    }

    fn pixel_map(&self) -> Option<PixelMap> {
        let Engine::Reweighted(fit, kind) = &self.engine else { return None };
        let shown = |weight: &f32| match kind {
            PixelMapKind::Occlusion => f32::from(u8::from(*weight == 0.0)),
            _ => *weight,
        };
        let probe = &self.question.probe;
        let picture = Picture::computed(
            probe.width(),
            probe.height(),
            fit.weights().iter().map(shown).collect(),
        );
        Some(PixelMap { kind: *kind, picture })
    }
}

impl Classifier for Regression {
    fn verdict(&self, count: usize) -> Verdict {
        let mix = self.mix();
        let ranking = self.rule.rank(&mix, count.max(2));
        let winner = ranking[0].0;
        let (coefficients, reconstruction) = match &self.engine {
            // The classes were fitted apart, so the winner's fit is the answer.
            Engine::LeastSquares(_, Regularised { is_by_class: true, .. }) => {
                let mut x = vec![0.0; mix.x.len()];
                mix.gallery.classes[winner].atoms.iter().for_each(|atom| x[*atom] = mix.x[*atom]);
                (x, mix.part(winner))
            }
            _ => (mix.x.to_vec(), mix.picture),
        };
        Verdict { ranking, coefficients, reconstruction, pixel_map: self.pixel_map() }
    }

    fn evidence(&self, class: usize) -> [Vec<f32>; 2] {
        let mix = self.mix();
        [mix.part(class), self.rule.measured(&mix, class)]
    }

    fn warm_start(&mut self, earlier: &dyn Any) {
        if let (Engine::Admm(fit), Some(Self { engine: Engine::Admm(earlier), .. })) =
            (&mut self.engine, earlier.downcast_ref())
        {
            fit.warm_start(earlier);
        }
    }
}

impl Iterate for Regression {
    fn prepare(&self) -> f32 {
        self.iterate().prepare()
    }

    fn step(&mut self) -> Status {
        match &mut self.engine {
            Engine::Admm(fit) => fit.step(),
            Engine::Reweighted(fit, _) => fit.step(),
            Engine::LeastSquares(fit, _) => fit.step(),
        }
    }

    fn status(&self) -> Status {
        self.iterate().status()
    }

    fn progress(&self) -> Progress {
        self.iterate().progress()
    }
}

//! Decision rules: the class whose part of the mix, `A(x_c)`, comes nearest to a reference wins.

use super::classifier::Ranked;
use crate::gallery::Gallery;
use crate::linalg::Spectrum;
use crate::linalg::vector::{difference, dot, norm, zip_map};
use crate::solve::Loss;

/// A fitted mix of the gallery's pictures.
pub struct Mix<'a> {
    pub gallery: &'a Gallery,
    pub probe: &'a [f32],
    pub x: &'a [f32],
    /// `A(x)`
    pub picture: Vec<f32>,
    pub weights: Option<&'a [f32]>,
}

impl Mix<'_> {
    /// `A(x_c)`
    pub fn part(&self, class: usize) -> Vec<f32> {
        self.gallery.dictionary.combine(self.terms(class))
    }

    /// `‖x_c‖`, kept above zero to divide by.
    fn length(&self, class: usize) -> f32 {
        self.terms(class).map(|(_, x)| x * x).sum::<f32>().sqrt().max(1e-12)
    }

    fn terms(&self, class: usize) -> impl Iterator<Item = (usize, f32)> {
        self.gallery.classes[class].atoms.iter().map(|atom| (*atom, self.x[*atom]))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reference {
    /// `Y`
    Probe,
    /// `A(x)`
    Reconstruction,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Norm {
    Euclidean,
    /// Euclidean, with each square weighed by its pixel's weight.
    Weighted,
    /// Euclidean, over that of the class's coefficients.
    PerCoefficient,
    /// The sum of all singular values but the `spared` largest.
    Nuclear {
        spared: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rule {
    pub reference: Reference,
    pub norm: Norm,
}

impl Rule {
    /// The picture whose plain norm, Euclidean or nuclear, is the class's score.
    pub fn measured(self, mix: &Mix, class: usize) -> Vec<f32> {
        let residual = self.residual(mix, class);
        match self.norm {
            Norm::PerCoefficient => {
                let length = mix.length(class);
                residual.iter().map(|error| error / length).collect()
            }
            Norm::Nuclear { spared } if spared > 0 => {
                let spectrum = Spectrum::whole(&residual, mix.gallery.dictionary.shape());
                let is_spared = (0..spectrum.values().len()).map(|at| f32::from(at < spared));
                difference(&residual, &spectrum.rescaled(&Vec::from_iter(is_spared)))
            }
            _ => residual,
        }
    }

    fn residual(self, mix: &Mix, class: usize) -> Vec<f32> {
        let residual = difference(self.reference(mix), &mix.part(class));
        match (self.norm, mix.weights) {
            (Norm::Weighted, Some(weights)) => {
                zip_map(&residual, weights, |error, weight| error * weight.sqrt())
            }
            _ => residual,
        }
    }

    /// The `count` classes with the least norm, least first.
    pub fn rank(self, mix: &Mix, count: usize) -> Vec<Ranked> {
        let shape = mix.gallery.dictionary.shape();
        let euclidean = |class| norm(&self.residual(mix, class));
        let no_bounds = vec![0.0; mix.gallery.classes.len()];
        match self.norm {
            Norm::Euclidean | Norm::Weighted => least(count, no_bounds, euclidean),
            Norm::PerCoefficient => {
                least(count, no_bounds, |class| euclidean(class) / mix.length(class))
            }
            Norm::Nuclear { spared } => {
                let bounds = if spared == 0 {
                    nuclear_lower_bounds(mix, self.reference(mix))
                } else {
                    no_bounds
                };
                least(count, bounds, |class| {
                    Loss::Nuclear { spared }.value(&self.residual(mix, class), shape, 5e-4)
                })
            }
        }
    }

    fn reference<'a>(self, mix: &'a Mix) -> &'a [f32] {
        match self.reference {
            Reference::Probe => mix.probe,
            Reference::Reconstruction => &mix.picture,
        }
    }
}

/// Scores only the classes whose lower bound leaves them a chance.
fn least(count: usize, bounds: Vec<f32>, score: impl Fn(usize) -> f32) -> Vec<Ranked> {
    let mut candidates: Vec<Ranked> = bounds.into_iter().enumerate().collect();
    candidates.sort_by(|a, b| a.1.total_cmp(&b.1));

    let mut best: Vec<Ranked> = Vec::new();
    for (class, bound) in candidates {
        if best.get(count - 1).is_some_and(|(_, score)| *score <= bound) {
            break;
        }
        let score = score(class);
        best.insert(best.partition_point(|(_, better)| *better <= score), (class, score));
    }
    best.truncate(count);
    best
}

/// `⟨Q, R⟩ ≤ ‖R‖_*` for any `Q` with `‖Q‖₂ ≤ 1`. With the reference's polar factor as `Q` the bound
/// is close for classes that take little of the mix, so few need a spectrum of their own.
fn nuclear_lower_bounds(mix: &Mix, reference: &[f32]) -> Vec<f32> {
    let dictionary = &mix.gallery.dictionary;
    let spectrum = Spectrum::whole(reference, dictionary.shape());
    let values = spectrum.values();
    // Dividing by a value that is mostly noise could take ‖Q‖₂ past 1.
    let noise = 2e-3 * values[0] + 1e-20;
    let gains: Vec<f32> = values.iter().map(|value| value.max(noise).recip()).collect();
    let polar = spectrum.rescaled(&gains);
    let (whole, along_atoms) = (dot(&polar, reference), dictionary.correlate(&polar));
    let bound =
        |class| whole - mix.terms(class).map(|(atom, x)| x * along_atoms[atom]).sum::<f32>();
    (0..mix.gallery.classes.len()).map(bound).collect()
}

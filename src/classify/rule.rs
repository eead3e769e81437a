//! Decision rules: the class whose part of the mix, `A(x_c)`, comes nearest to a reference wins.

use crate::gallery::{Class, Gallery};
use crate::linalg::vector::{difference, dot, norm};
use crate::linalg::{Shape, Spectrum};
use crate::solve::Loss;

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

impl Norm {
    fn of(self, residual: &[f32], shape: Shape) -> f32 {
        match self {
            Self::Euclidean => norm(residual),
            Self::Nuclear { spared } => Loss::Nuclear { spared }.value(residual, shape, 5e-4),
        }
    }
}

/// `A(x_c)`
pub fn part(gallery: &Gallery, class: &Class, x: &[f32]) -> Vec<f32> {
    gallery.dictionary.combine(class.atoms.iter().map(|atom| (*atom, x[*atom])))
}

/// The `count` classes with the least `‖reference − A(x_c)‖`, least first, each with that norm.
pub fn rank(
    gallery: &Gallery,
    x: &[f32],
    reference: &[f32],
    norm: Norm,
    count: usize,
) -> Vec<(usize, f32)> {
    let shape = gallery.dictionary.shape();
    let mut candidates: Vec<(usize, f32)> = match norm {
        Norm::Nuclear { spared: 0 } => {
            nuclear_lower_bounds(gallery, x, reference).enumerate().collect()
        }
        _ => (0..gallery.classes.len()).map(|class| (class, 0.0)).collect(),
    };
    candidates.sort_by(|a, b| a.1.total_cmp(&b.1));

    let mut best: Vec<(usize, f32)> = Vec::new();
    for (class, bound) in candidates {
        if best.get(count - 1).is_some_and(|(_, score)| *score <= bound) {
            break;
        }
        let score =
            norm.of(&difference(reference, &part(gallery, &gallery.classes[class], x)), shape);
        best.insert(best.partition_point(|(_, better)| *better <= score), (class, score));
    }
    best.truncate(count);
    best
}

/// `⟨Q, R⟩ ≤ ‖R‖_*` for any `Q` with `‖Q‖₂ ≤ 1`. With the reference's polar factor as `Q` the bound
/// is close for classes that take little of the mix, so few need a spectrum of their own.
fn nuclear_lower_bounds<'a>(
    gallery: &'a Gallery,
    x: &'a [f32],
    reference: &[f32],
) -> impl Iterator<Item = f32> + use<'a> {
    let spectrum = Spectrum::whole(reference, gallery.dictionary.shape());
    let values = spectrum.values();
    // Dividing by a value that is mostly noise could take ‖Q‖₂ past 1.
    let noise = 2e-3 * values[0] + 1e-20;
    let gains: Vec<f32> = values.iter().map(|value| value.max(noise).recip()).collect();
    let polar = spectrum.rescaled(&gains);
    let (whole, along_atoms) = (dot(&polar, reference), gallery.dictionary.correlate(&polar));
    gallery.classes.iter().map(move |class| {
        whole - class.atoms.iter().map(|atom| x[*atom] * along_atoms[*atom]).sum::<f32>()
    })
}

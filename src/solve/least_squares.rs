//! Ridge regression in one step: minimise `‖Y − A(x)‖² + λ‖x‖²`, over all atoms together or over
//! each class's alone.

use super::ridge::{Ridge, shift_for};
use super::{Iterate, Progress, Status};
use crate::gallery::{Class, Combination, Gallery};
use crate::linalg::vector::{difference, dot};

/// From here up, the factor's rounding moves the coefficients by about a thousandth or less.
const ONE_PASS_LAMBDA: f32 = 3e-3;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Regularised {
    pub lambda: f32,
    /// Then each class's coefficients are its own best fit, and only `A(x_c)` means anything.
    pub is_by_class: bool,
}

pub struct LeastSquares {
    gallery: Gallery,
    ridge: Regularised,
    probe: Vec<f32>,
    x: Vec<f32>,
    residual: Vec<f32>,
    status: Status,
}

impl LeastSquares {
    pub fn new(gallery: Gallery, probe: Vec<f32>, ridge: Regularised) -> Self {
        let (x, residual) = (vec![0.0; gallery.len()], probe.clone());
        Self { gallery, ridge, probe, x, residual, status: Status::Running }
    }

    pub fn coefficients(&self) -> &[f32] {
        &self.x
    }

    /// `Y − A(x)`, for a fit of all atoms together.
    pub fn residual(&self) -> &[f32] {
        &self.residual
    }

    fn fit_together(&mut self) {
        let (dictionary, lambda) = (&self.gallery.dictionary, self.ridge.lambda);
        let (mut ridge, mut fit) = (Ridge::default(), Combination::zero(dictionary));
        let shift = shift_for(dictionary, lambda);
        // Each further pass mends the last one's rounding, and what a larger shift held back.
        let is_exact = lambda >= shift.max(ONE_PASS_LAMBDA);
        for _ in 0..if is_exact { 1 } else { (4.0 * shift / lambda) as usize } {
            fit.set(dictionary, ridge.improve(dictionary, &fit, &self.residual, lambda, shift));
            self.residual = difference(&self.probe, fit.picture());
        }
        self.x = fit.x().to_vec();
    }

    fn fit_each_class(&mut self) {
        let dictionary = &self.gallery.dictionary;
        let along_atoms = dictionary.correlate(&self.probe);
        let factors = self.gallery.class_factors(self.ridge.lambda);
        for (Class { atoms, .. }, factor) in self.gallery.classes.iter().zip(factors.iter()) {
            let x = if dictionary.is_overcomplete(atoms.len()) {
                let mut w = self.probe.clone();
                factor.solve(&mut w);
                atoms.iter().map(|atom| dot(&dictionary.atom(*atom), &w)).collect()
            } else {
                let mut x: Vec<f32> = atoms.iter().map(|atom| along_atoms[*atom]).collect();
                factor.solve(&mut x);
                x
            };
            atoms.iter().zip(x).for_each(|(atom, x)| self.x[*atom] = x);
        }
    }
}

impl Iterate for LeastSquares {
    fn prepare(&self) -> f32 {
        let Regularised { lambda, is_by_class } = self.ridge;
        let dictionary = &self.gallery.dictionary;
        if is_by_class { 1.0 } else { dictionary.prepare_factor(shift_for(dictionary, lambda)) }
    }

    fn step(&mut self) -> Status {
        match (self.status, self.ridge.is_by_class) {
            (Status::Running, true) => self.fit_each_class(),
            (Status::Running, false) => self.fit_together(),
            _ => {}
        }
        self.status = Status::Converged;
        self.status
    }

    fn status(&self) -> Status {
        self.status
    }

    fn progress(&self) -> Progress {
        let objective =
            dot(&self.residual, &self.residual) + self.ridge.lambda * dot(&self.x, &self.x);
        Progress {
            iteration: usize::from(self.status == Status::Converged),
            objective: (!self.ridge.is_by_class).then_some(objective),
            ..Progress::default()
        }
    }
}

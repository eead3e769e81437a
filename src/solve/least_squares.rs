//! Ridge regression in one step: minimise `‖Y − A(x)‖² + λ‖x‖²`, over all atoms together or over
//! each class's alone.

use super::{Iterate, Progress, Status};
use crate::gallery::Gallery;
use crate::linalg::vector::{add_scaled, difference, dot};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ridge {
    pub lambda: f32,
    /// Then each class's coefficients are its own best fit, and only `A(x_c)` means anything.
    pub is_by_class: bool,
}

pub struct LeastSquares {
    gallery: Gallery,
    ridge: Ridge,
    probe: Vec<f32>,
    x: Vec<f32>,
    residual: Vec<f32>,
    status: Status,
}

impl LeastSquares {
    pub fn new(gallery: Gallery, probe: Vec<f32>, ridge: Ridge) -> Self {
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
        // The second pass mends the rounding of the first.
        for _ in 0..2 {
            let mut change = dictionary.correlate(&self.residual);
            add_scaled(&mut change, -lambda, &self.x);
            dictionary.solve_shifted(lambda, &mut change);
            let mut explained = vec![0.0; self.probe.len()];
            dictionary.accumulate(&mut change, &mut explained);
            add_scaled(&mut self.x, 1.0, &change);
            self.residual = difference(&self.residual, &explained);
        }
    }

    fn fit_each_class(&mut self) {
        let along_atoms = self.gallery.dictionary.correlate(&self.probe);
        let factors = self.gallery.class_factors(self.ridge.lambda);
        for (class, factor) in self.gallery.classes.iter().zip(factors.iter()) {
            let mut x: Vec<f32> = class.atoms.iter().map(|atom| along_atoms[*atom]).collect();
            factor.solve(&mut x);
            class.atoms.iter().zip(x).for_each(|(atom, x)| self.x[*atom] = x);
        }
    }
}

impl Iterate for LeastSquares {
    fn prepare(&self) -> f32 {
        let Ridge { lambda, is_by_class } = self.ridge;
        if is_by_class { 1.0 } else { self.gallery.dictionary.prepare_factor(lambda) }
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

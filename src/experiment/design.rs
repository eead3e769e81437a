//! Every method on every case, a few times over.

use super::{Cell, Figures};

/// Trials go draw by draw, so that a table fills before it sharpens.
#[derive(Debug, Clone, Copy)]
pub struct Design {
    pub draws: usize,
    pub cases: usize,
    pub methods: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Place {
    pub draw: usize,
    pub case: usize,
    pub method: usize,
}

impl Design {
    pub fn trials(self) -> usize {
        self.draws * self.cases * self.methods
    }

    pub fn place(self, trial: usize) -> Place {
        let (problem, method) = (trial / self.methods, trial % self.methods);
        Place { draw: problem / self.cases, case: problem % self.cases, method }
    }

    /// One figure from each finished draw.
    pub fn figures(
        self,
        finished: &[Figures],
        [case, method]: [usize; 2],
        figure: usize,
    ) -> Vec<f64> {
        let draws = finished.iter().take(self.trials()).skip(case * self.methods + method);
        draws.step_by(self.cases * self.methods).map(|figures| figures[figure]).collect()
    }
}

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Of the mean.
pub fn standard_error(values: &[f64]) -> Option<f64> {
    let (mean, count) = (mean(values)?, values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (count > 1.0).then(|| (squares / (count - 1.0) / count).sqrt())
}

pub fn largest(values: &[f64]) -> Option<f64> {
    values.iter().copied().reduce(f64::max)
}

pub fn fixed(value: Option<f64>, decimals: usize) -> Cell {
    Cell::Number(value.unwrap_or(f64::NAN), decimals)
}

pub fn scientific(value: Option<f64>) -> Cell {
    Cell::Scientific(value.unwrap_or(f64::NAN))
}

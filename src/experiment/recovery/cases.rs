//! Planted matrices of several shapes, with or without dense noise.

use super::Setup;
use super::planted::{ERROR, Planted, RANK};
use super::setup::Entrant;
use crate::error::Result;
use crate::experiment::design::{Design, Place, fixed, largest, mean, scientific};
use crate::experiment::{Figures, Protocol, Table, Trial};

const CASES: [Planted; 5] = [
    Planted::new([100, 100], 10, 30),
    Planted::new([100, 100], 15, 30),
    Planted::new([100, 100], 20, 20),
    Planted::new([300, 60], 6, 25),
    Planted::new([60, 300], 6, 25),
];

struct Cases {
    noise: f32,
    entrants: Vec<Entrant>,
    design: Design,
    seed: u32,
}

pub fn plan(setup: &Setup, noise: f32) -> Result<Box<dyn Protocol>> {
    let entrants = setup.entrants(&["schatten", "rpca", "pursuit"])?;
    let (draws, cases) = setup.extent.pick((1, 1), (3, CASES.len()), (5, CASES.len()));
    let design = Design { draws, cases, methods: entrants.len() };
    Ok(Box::new(Cases { noise, entrants, design, seed: setup.seed }))
}

impl Protocol for Cases {
    fn trials(&self) -> usize {
        self.design.trials()
    }

    fn start(&self, trial: usize, _: &[Figures]) -> Result<Trial> {
        let Place { draw, case, method } = self.design.place(trial);
        let planted = Planted { noise: self.noise, ..CASES[case] };
        planted.trial(&self.entrants[method].options, self.seed, draw)
    }

    fn table(&self, finished: &[Figures]) -> Table {
        let mut table = Table::new(["matrix", "method", "mean error", "worst error", "mean rank"]);
        for (case, planted) in CASES[..self.design.cases].iter().enumerate() {
            let Planted { rows, columns, rank, outlier_percent, .. } = planted;
            let matrix = format!("{rows} × {columns}, rank {rank}, {outlier_percent}% outliers");
            for (method, entrant) in self.entrants.iter().enumerate() {
                let [errors, ranks] = [ERROR, RANK]
                    .map(|figure| self.design.figures(finished, [case, method], figure));
                table.rows.push(vec![
                    matrix.as_str().into(),
                    entrant.name.as_str().into(),
                    scientific(mean(&errors)),
                    scientific(largest(&errors)),
                    fixed(mean(&ranks), 1),
                ]);
            }
        }
        table
    }
}

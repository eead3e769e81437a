//! `schatten`'s error against its first `α`.

use super::Setup;
use super::planted::{ERROR, Planted};
use super::setup::{Entrant, FACTORED};
use crate::error::Result;
use crate::experiment::design::{Design, Place, mean, scientific};
use crate::experiment::{Axes, Chart, Figures, LineChart, Protocol, Series, Table, Trial};

const MATRIX: Planted = Planted::new([100, 100], 10, 20);
const ALPHAS: &[f64] = &[0.01, 0.1, 1.0, 3.0, 10.0, 30.0, 100.0, 1000.0, 10000.0];

struct Alpha {
    alphas: &'static [f64],
    entrants: [Entrant; 2],
    design: Design,
    seed: u32,
}

pub fn plan(setup: &Setup) -> Result<Box<dyn Protocol>> {
    let (draws, alphas) = setup.extent.pick((1, &[1.0, 10000.0][..]), (2, ALPHAS), (3, ALPHAS));
    let entrants = [Entrant::named("schatten")?, Entrant::named(FACTORED)?];
    let design = Design { draws, cases: alphas.len(), methods: entrants.len() };
    Ok(Box::new(Alpha { alphas, entrants, design, seed: setup.seed }))
}

impl Alpha {
    fn series(&self, finished: &[Figures]) -> Vec<Series> {
        let error = |cell| mean(&self.design.figures(finished, cell, ERROR));
        let series = |(method, entrant): (usize, &Entrant)| {
            let errors = (0..self.alphas.len()).map(|case| error([case, method]));
            Series::new(&entrant.name, errors.collect())
        };
        self.entrants.iter().enumerate().map(series).collect()
    }
}

impl Protocol for Alpha {
    fn trials(&self) -> usize {
        self.design.trials()
    }

    fn start(&self, trial: usize, _: &[Figures]) -> Result<Trial> {
        let Place { draw, case, method } = self.design.place(trial);
        let options = self.entrants[method].options.clone().with("alpha", self.alphas[case]);
        MATRIX.trial(&options, self.seed, draw)
    }

    fn table(&self, finished: &[Figures]) -> Table {
        let headings = self.alphas.iter().map(|alpha| format!("α = {alpha}"));
        let mut table = Table::new(["method".into()].into_iter().chain(headings));
        for Series { name, values, .. } in self.series(finished) {
            let errors = values.into_iter().map(scientific);
            table.rows.push([name.as_str().into()].into_iter().chain(errors).collect());
        }
        table
    }

    fn charts(&self, finished: &[Figures]) -> Vec<Chart> {
        let axes = Axes {
            title: "Error against the first α".into(),
            x_label: "first α",
            y_label: "relative error of L",
            xs: self.alphas.into(),
        };
        vec![Chart::Lines(LineChart {
            axes,
            log_x: true,
            log_y: true,
            series: self.series(finished),
        })]
    }
}

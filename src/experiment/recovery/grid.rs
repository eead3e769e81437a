//! Which ranks and shares of outliers each method recovers from.

use super::Setup;
use super::planted::{ERROR, Planted};
use super::setup::{Entrant, FACTORED};
use crate::error::Result;
use crate::experiment::design::{Design, Place, fixed, mean, scientific};
use crate::experiment::{Axes, Chart, Figures, HeatChart, Protocol, Table, Trial};

const SOLVED_BELOW: f64 = 1e-4;

struct Grid {
    /// Both the ranks and the percentages of outliers.
    levels: Vec<usize>,
    entrants: Vec<Entrant>,
    design: Design,
    seed: u32,
}

pub fn plan(setup: &Setup) -> Result<Box<dyn Protocol>> {
    let levels = setup.extent.pick(
        vec![5, 20],
        vec![5, 10, 15, 20, 25, 30],
        vec![5, 10, 15, 20, 25, 30, 35, 40],
    );
    let entrants = setup.entrants(&["schatten", FACTORED, "rpca", "pursuit"])?;
    let design = Design { draws: 1, cases: levels.len().pow(2), methods: entrants.len() };
    Ok(Box::new(Grid { levels, entrants, design, seed: setup.seed }))
}

impl Grid {
    /// Its percentage of outliers, and its rank.
    fn cell(&self, case: usize) -> [usize; 2] {
        [case / self.levels.len(), case % self.levels.len()].map(|at| self.levels[at])
    }

    /// For each cell, the share of its draws that were solved.
    fn solved(&self, finished: &[Figures], method: usize) -> Vec<Option<f64>> {
        let share = |case| {
            let errors = self.design.figures(finished, [case, method], ERROR);
            mean(&errors.iter().map(|error| f64::from(*error < SOLVED_BELOW)).collect::<Vec<_>>())
        };
        (0..self.design.cases).map(share).collect()
    }
}

impl Protocol for Grid {
    fn trials(&self) -> usize {
        self.design.trials()
    }

    fn start(&self, trial: usize, _: &[Figures]) -> Result<Trial> {
        let Place { draw, case, method } = self.design.place(trial);
        let [outliers, rank] = self.cell(case);
        Planted::new([100, 100], rank, outliers).trial(
            &self.entrants[method].options,
            self.seed,
            draw,
        )
    }

    fn table(&self, finished: &[Figures]) -> Table {
        let mut table = Table::new(["method", "cells solved", "cells tried"]);
        for (method, entrant) in self.entrants.iter().enumerate() {
            let tried: Vec<f64> = self.solved(finished, method).into_iter().flatten().collect();
            let solved = fixed(tried.iter().copied().reduce(|sum, share| sum + share), 0);
            table.rows.push(vec![entrant.name.as_str().into(), solved, tried.len().into()]);
        }
        table
    }

    fn charts(&self, finished: &[Figures]) -> Vec<Chart> {
        let levels: Vec<f64> = self.levels.iter().map(|level| *level as f64).collect();
        let chart = |(method, entrant): (usize, &Entrant)| {
            Chart::Heat(HeatChart {
                axes: Axes {
                    title: entrant.name.clone(),
                    x_label: "rank",
                    y_label: "outliers (%)",
                    xs: levels.clone(),
                },
                ys: levels.clone(),
                values: self.solved(finished, method).chunks(levels.len()).map(Vec::from).collect(),
            })
        };
        self.entrants.iter().enumerate().map(chart).collect()
    }

    fn full_table(&self, finished: &[Figures]) -> Table {
        let mut table = Table::new(["method", "rank", "outliers (%)", "solved", "error"]);
        for (method, entrant) in self.entrants.iter().enumerate() {
            for (case, solved) in self.solved(finished, method).into_iter().enumerate() {
                let [outliers, rank] = self.cell(case).map(Into::into);
                let error = scientific(mean(&self.design.figures(finished, [case, method], ERROR)));
                let name = entrant.name.as_str().into();
                table.rows.push(vec![name, rank, outliers, fixed(solved, 0), error]);
            }
        }
        table
    }
}

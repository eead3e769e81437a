//! Phase diagrams: which ranks each method recovers, under how many outliers or gaps.

use std::cmp::Reverse;

use super::Setup;
use super::planted::{ERROR, Planted};
use super::setup::{Entrant, FACTORED};
use crate::error::Result;
use crate::experiment::design::{Design, Place, fixed, mean, scientific};
use crate::experiment::{Axes, Chart, Figures, HeatChart, Protocol, Table, Trial};

const SOLVED_BELOW: f64 = 1e-4;

/// What the upright axis counts.
#[derive(Debug, Clone, Copy)]
pub enum Damage {
    Outliers,
    Missing,
}

struct Grid {
    damage: Damage,
    ranks: Vec<usize>,
    percents: Vec<usize>,
    /// Each case's row and column, from coarse to fine.
    cells: Vec<[usize; 2]>,
    entrants: Vec<Entrant>,
    design: Design,
    seed: u32,
}

pub fn plan(setup: &Setup, damage: Damage) -> Result<Box<dyn Protocol>> {
    let (count, first, step) = setup.extent.pick((2, 5, 15), (17, 3, 3), (8, 5, 5));
    let ranks: Vec<usize> = (first..).step_by(step).take(count).collect();
    let (percents, own): (_, &[&str]) = match damage {
        Damage::Outliers => (ranks.clone(), &["schatten", FACTORED, "rpca", "pursuit"]),
        Damage::Missing => {
            (ranks.iter().map(|level| level * 5 / 3).collect(), &["schatten", "rpca"])
        }
    };
    let mut cells: Vec<_> = (0..count * count).map(|at| [at / count, at % count]).collect();
    cells.sort_by_key(|[row, column]| Reverse((row | column).trailing_zeros()));
    let entrants = setup.entrants(own)?;
    let design = Design { draws: 1, cases: cells.len(), methods: entrants.len() };
    Ok(Box::new(Grid { damage, ranks, percents, cells, entrants, design, seed: setup.seed }))
}

impl Grid {
    fn label(&self) -> &'static str {
        match self.damage {
            Damage::Outliers => "outliers (%)",
            Damage::Missing => "missing (%)",
        }
    }

    /// Row by row.
    fn errors(&self, finished: &[Figures], method: usize) -> Vec<Option<f64>> {
        let mut errors = vec![None; self.cells.len()];
        for (case, [row, column]) in self.cells.iter().enumerate() {
            errors[row * self.ranks.len() + column] =
                mean(&self.design.figures(finished, [case, method], ERROR));
        }
        errors
    }
}

fn solved(error: &Option<f64>) -> Option<f64> {
    error.map(|error| f64::from(error < SOLVED_BELOW))
}

impl Protocol for Grid {
    fn trials(&self) -> usize {
        self.design.trials()
    }

    fn start(&self, trial: usize, _: &[Figures]) -> Result<Trial> {
        let Place { draw, case, method } = self.design.place(trial);
        let [row, column] = self.cells[case];
        let (rank, percent) = (self.ranks[column], self.percents[row]);
        let planted = match self.damage {
            Damage::Outliers => Planted::square(rank, percent, 0),
            Damage::Missing => Planted::square(rank, 0, percent),
        };
        planted.trial(&self.entrants[method].options, self.seed, draw)
    }

    fn table(&self, finished: &[Figures]) -> Table {
        let mut table = Table::new(["method", "cells solved", "cells tried"]);
        for (method, entrant) in self.entrants.iter().enumerate() {
            let tried: Vec<f64> = self.errors(finished, method).iter().filter_map(solved).collect();
            let solved = fixed(tried.iter().copied().reduce(|sum, share| sum + share), 0);
            table.rows.push(vec![entrant.name.as_str().into(), solved, tried.len().into()]);
        }
        table
    }

    fn charts(&self, finished: &[Figures]) -> Vec<Chart> {
        let numbers = |levels: &[usize]| levels.iter().map(|level| *level as f64).collect();
        let chart = |(method, entrant): (usize, &Entrant)| {
            let errors = self.errors(finished, method);
            Chart::Heat(HeatChart {
                axes: Axes {
                    title: entrant.name.clone(),
                    x_label: "rank",
                    y_label: self.label(),
                    xs: numbers(&self.ranks),
                },
                ys: numbers(&self.percents),
                values: errors
                    .chunks(self.ranks.len())
                    .map(|row| row.iter().map(solved).collect())
                    .collect(),
            })
        };
        self.entrants.iter().enumerate().map(chart).collect()
    }

    fn full_table(&self, finished: &[Figures]) -> Table {
        let mut table = Table::new(["method", "rank", self.label(), "solved", "error"]);
        for (method, entrant) in self.entrants.iter().enumerate() {
            for (at, error) in self.errors(finished, method).into_iter().enumerate() {
                let (rank, percent) =
                    (self.ranks[at % self.ranks.len()], self.percents[at / self.ranks.len()]);
                let name = entrant.name.as_str().into();
                table.rows.push(vec![
                    name,
                    rank.into(),
                    percent.into(),
                    fixed(solved(&error), 0),
                    scientific(error),
                ]);
            }
        }
        table
    }
}

//! Clustering covered faces, with and without cleaning.

use super::cleaners::{Cleaner, LRR_LAMBDAS, candidates};
use super::crowd::{self, FACES_EACH, Person};
use super::design::{Design, Place, fixed, mean, standard_error};
use super::setup::Entrant;
use super::{Axes, Chart, Figures, Protocol, Series, Setup, Trial};
use crate::error::{Result, ensure};
use crate::experiment::{Table, seeded};

struct Faces {
    /// The first `own` are those of the setup's `faces`.
    people: Vec<Person>,
    own: usize,
    counts: Vec<usize>,
    /// The sides of the blocks, in pixels.
    blocks: &'static [usize],
    methods: Vec<Entrant>,
    /// Each with its place in `methods`. They are the methods of `search`.
    cleaners: Vec<(usize, Cleaner)>,
    search: Design,
    test: Design,
    seed: u32,
}

pub fn plan(setup: &Setup) -> Result<Box<dyn Protocol>> {
    let methods = setup.entrants(&["lrr", "rpca", "schatten"])?;
    let mut people = crowd::people(&setup.faces);
    let own = people.len();
    ensure!(
        own >= 2,
        "clustering needs {FACES_EACH} faces each of at least 2 people, and has them of {own}"
    );
    people.extend(crowd::people(&setup.more_faces));
    let mut counts = setup.extent.pick(vec![10], vec![10], vec![10, 30, 40, 50]);
    counts.iter_mut().for_each(|count| *count = people.len().min(*count));
    counts.dedup();
    let blocks: &[usize] = setup.extent.pick(&[10][..], &[0, 5, 10, 15, 20], &[5, 10, 15]);

    let of_method = |(at, method)| candidates(method).into_iter().map(move |one| (at, one));
    let cleaners: Vec<_> = methods.iter().enumerate().flat_map(of_method).collect();
    let cases = counts.len() * blocks.len();
    let search = Design { draws: setup.extent.pick(1, 2, 2), cases, methods: cleaners.len() };
    let test = Design { draws: setup.extent.pick(2, 10, 10), cases, methods: methods.len() };
    let seed = setup.seed;
    Ok(Box::new(Faces { people, own, counts, blocks, methods, cleaners, search, test, seed }))
}

impl Faces {
    /// How many people, and the side of their blocks.
    fn case(&self, case: usize) -> (usize, usize) {
        (self.counts[case / self.blocks.len()], self.blocks[case % self.blocks.len()])
    }

    /// The cleaner and the place in [`LRR_LAMBDAS`] that did best in the search, once that has ended.
    fn best(&self, finished: &[Figures], [case, method]: [usize; 2]) -> Option<(&Cleaner, usize)> {
        let searched = finished.get(..self.search.trials())?;
        let own = (0..self.cleaners.len()).filter(|at| self.cleaners[*at].0 == method);
        let settings = own.flat_map(|at| (0..LRR_LAMBDAS.len()).map(move |lambda| (at, lambda)));
        let score =
            |(at, lambda)| self.search.figures(searched, [case, at], lambda).iter().sum::<f64>();
        let (at, lambda) = settings.max_by(|a, b| score(*a).total_cmp(&score(*b)))?;
        Some((&self.cleaners[at].1, lambda))
    }

    fn accuracies(&self, finished: &[Figures], cell: [usize; 2]) -> Vec<f64> {
        self.test.figures(finished.get(self.search.trials()..).unwrap_or_default(), cell, 0)
    }

    fn caption(&self, method: usize) -> String {
        match self.methods[method].name.as_str() {
            "lrr" => "lrr alone".into(),
            name => format!("after {name}"),
        }
    }
}

impl Protocol for Faces {
    fn trials(&self) -> usize {
        self.search.trials() + self.test.trials()
    }

    fn searching_trials(&self) -> usize {
        self.search.trials()
    }

    fn start(&self, trial: usize, finished: &[Figures]) -> Result<Trial> {
        let (draw, case, cleaner, lambdas) = match trial.checked_sub(self.search.trials()) {
            None => {
                let Place { draw, case, method } = self.search.place(trial);
                (draw, case, &self.cleaners[method].1, LRR_LAMBDAS)
            }
            Some(trial) => {
                let Place { draw, case, method } = self.test.place(trial);
                let (cleaner, at) =
                    self.best(finished, [case, method]).expect("the search has ended");
                // Numbered on from the search's draws, so that none is used for both.
                (self.search.draws + draw, case, cleaner, &LRR_LAMBDAS[at..=at])
            }
        };
        let (count, block) = self.case(case);
        let people = if count <= self.own { &self.people[..self.own] } else { &self.people };
        let mut rng = seeded(self.seed, [draw as u32, (count * 100 + block) as u32]);
        let (matrix, labels) = crowd::drawn(people, count, block, &mut rng)?;
        cleaner.trial(&matrix, labels, count, lambdas)
    }

    fn table(&self, finished: &[Figures]) -> Table {
        let mut table = Table::new([
            "people",
            "block",
            "method",
            "accuracy (%)",
            "standard error",
            "cleaning",
            "lrr's λ",
        ]);
        for case in 0..self.test.cases {
            let (count, block) = self.case(case);
            for method in 0..self.methods.len() {
                let accuracies = self.accuracies(finished, [case, method]);
                let best = self.best(finished, [case, method]);
                table.rows.push(vec![
                    count.into(),
                    block.into(),
                    self.caption(method).as_str().into(),
                    fixed(mean(&accuracies), 1),
                    fixed(standard_error(&accuracies), 1),
                    best.map_or("", |(cleaner, _)| &cleaner.setting).into(),
                    fixed(best.map(|(_, at)| LRR_LAMBDAS[at]), 1),
                ]);
            }
        }
        table
    }

    fn charts(&self, finished: &[Figures]) -> Vec<Chart> {
        let chart = |(at, count): (usize, &usize)| {
            let cases = at * self.blocks.len()..(at + 1) * self.blocks.len();
            let series = |method| Series {
                name: self.caption(method),
                values: cases
                    .clone()
                    .map(|case| mean(&self.accuracies(finished, [case, method])))
                    .collect(),
            };
            let axes = Axes {
                title: format!("{count} people"),
                x_label: "side of the block (pixels)",
                y_label: "clustered rightly (%)",
                xs: self.blocks.iter().map(|side| *side as f64).collect(),
            };
            let series = (0..self.methods.len()).map(series).collect();
            Chart::Lines { axes, log_x: false, log_y: false, series }
        };
        self.counts.iter().enumerate().map(chart).collect()
    }
}

//! Clustering covered faces, with and without cleaning.

use super::Setup;
use super::cleaners::{Cleaner, LRR_LAMBDAS, candidates};
use super::crowd::{self, FACES_EACH, Person};
use super::setup::Entrant;
use crate::error::{Result, ensure};
use crate::experiment::design::{Place, fixed, mean, standard_error};
use crate::experiment::{Axes, Chart, Figures, LineChart, Protocol, Series, Table, Trial, seeded};

struct Faces {
    /// The first `own` are those of the setup's `faces`.
    people: Vec<Person>,
    own: usize,
    counts: Vec<usize>,
    /// The sides of the blocks, in pixels.
    blocks: &'static [usize],
    methods: Vec<Entrant>,
    /// Each with its place in `methods`.
    cleaners: Vec<(usize, Cleaner)>,
    /// The first draws search among the cleaners, and the rest test each method's best.
    search_draws: usize,
    /// Each trial's. In a search, its `method` is a place in `cleaners`.
    places: Vec<Place>,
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
    let (search_draws, test_draws) = setup.extent.pick((1, 2), (2, 10), (2, 10));
    let round = |draw, case| {
        let entrants = if draw < search_draws { cleaners.len() } else { methods.len() };
        (0..entrants).map(move |method| Place { draw, case, method })
    };
    // A case is tested once as soon as it has been searched, so that the chart fills from the start.
    let first = (0..cases).flat_map(|case| (0..=search_draws).map(move |draw| (draw, case)));
    let rest =
        (1..test_draws).flat_map(|draw| (0..cases).map(move |case| (search_draws + draw, case)));
    let places = first.chain(rest).flat_map(|(draw, case)| round(draw, case)).collect();
    let seed = setup.seed;
    Ok(Box::new(Faces {
        people,
        own,
        counts,
        blocks,
        methods,
        cleaners,
        search_draws,
        places,
        seed,
    }))
}

impl Faces {
    /// How many people, and the side of their blocks.
    fn case(&self, case: usize) -> (usize, usize) {
        (self.counts[case / self.blocks.len()], self.blocks[case % self.blocks.len()])
    }

    fn is_search(&self, place: &Place) -> bool {
        place.draw < self.search_draws
    }

    /// How many trials there are up to the end of a case's search.
    fn search_end(&self, case: usize) -> usize {
        let is_own = |place: &Place| self.is_search(place) && place.case == case;
        self.places.iter().rposition(is_own).map_or(0, |last| last + 1)
    }

    /// The finished draws of one cleaner in the search, or of one method in the test.
    fn draws<'a>(
        &'a self,
        finished: &'a [Figures],
        searching: bool,
        cell: [usize; 2],
    ) -> impl Iterator<Item = &'a Figures> {
        let is_own =
            move |at: &Place| self.is_search(at) == searching && [at.case, at.method] == cell;
        self.places
            .iter()
            .zip(finished)
            .filter(move |(at, _)| is_own(at))
            .map(|(_, figures)| figures)
    }

    /// The cleaner and the place in [`LRR_LAMBDAS`] that did best in the search, once that has ended.
    fn best(&self, finished: &[Figures], [case, method]: [usize; 2]) -> Option<(&Cleaner, usize)> {
        let searched = finished.get(..self.search_end(case))?;
        let own = (0..self.cleaners.len()).filter(|at| self.cleaners[*at].0 == method);
        let settings = own.flat_map(|at| (0..LRR_LAMBDAS.len()).map(move |lambda| (at, lambda)));
        let score = |(at, lambda): (usize, usize)| -> f64 {
            self.draws(searched, true, [case, at]).map(|figures| figures[lambda]).sum()
        };
        let (at, lambda) = settings.max_by(|a, b| score(*a).total_cmp(&score(*b)))?;
        Some((&self.cleaners[at].1, lambda))
    }

    fn accuracies(&self, finished: &[Figures], cell: [usize; 2]) -> Vec<f64> {
        self.draws(finished, false, cell).map(|figures| figures[0]).collect()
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
        self.places.len()
    }

    fn waits_for(&self, trial: usize) -> usize {
        let place = &self.places[trial];
        if self.is_search(place) { 0 } else { self.search_end(place.case) }
    }

    fn start(&self, trial: usize, finished: &[Figures]) -> Result<Trial> {
        let place @ Place { draw, case, method } = self.places[trial];
        let (cleaner, lambdas) = if self.is_search(&place) {
            (&self.cleaners[method].1, LRR_LAMBDAS)
        } else {
            let (cleaner, at) = self.best(finished, [case, method]).expect("the search has ended");
            (cleaner, &LRR_LAMBDAS[at..=at])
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
        for case in 0..self.counts.len() * self.blocks.len() {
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
            let series = |method| {
                let means =
                    cases.clone().map(|case| mean(&self.accuracies(finished, [case, method])));
                Series::new(self.caption(method), means.collect())
            };
            let axes = Axes {
                title: format!("{count} people"),
                x_label: "side of the block (pixels)",
                y_label: "clustered rightly (%)",
                xs: self.blocks.iter().map(|side| *side as f64).collect(),
            };
            let series = (0..self.methods.len()).map(series).collect();
            Chart::Lines(LineChart { axes, log_x: false, log_y: false, series })
        };
        self.counts.iter().enumerate().map(chart).collect()
    }
}

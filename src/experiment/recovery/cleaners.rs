//! The settings among which the clustering experiment searches, and a trial of one.

use super::setup::{Entrant, FACTORED};
use crate::error::Result;
use crate::experiment::Trial;
use crate::method::Options;
use crate::picture::Picture;
use crate::recover::{ClusterOptions, Clustering, matched_accuracy};
use crate::solve::{Iterate, Status};

/// For the `lrr` that follows any cleaning.
pub const LRR_LAMBDAS: &[f64] = &[0.7, 1.5, 2.5, 4.0, 10.0, 25.0];
/// Around the usual `λ` for 1,600 rows, which is 0.025.
const CONVEX_LAMBDAS: [f64; 6] = [0.011, 0.014, 0.017, 0.021, 0.025, 0.03];
/// Beside the default schedule, which needs none.
const SCHATTEN_LAMBDAS: [f64; 5] = [0.002, 0.003, 0.004, 0.006, 0.009];
const SCHATTEN_ALPHA: f64 = 0.3;

/// One way to clean the faces.
pub struct Cleaner {
    /// Its parameters, in words.
    pub setting: String,
    pub options: Option<Options>,
}

/// As many for one cleaning method as for another. `lrr` stands for no cleaning.
pub fn candidates(method: &Entrant) -> Vec<Cleaner> {
    let loose = || method.options.clone().with("tolerance", 1e-3).with("maxIterations", 150);
    let cleaner = |setting, options| Cleaner { setting, options: Some(options) };
    let at = |lambda: f64| cleaner(format!("λ = {lambda}"), loose().with("lambda", lambda));
    let with_alpha = |lambda: f64| {
        let options = loose().with("lambda", lambda).with("alpha", SCHATTEN_ALPHA);
        cleaner(format!("λ = {lambda}, α = {SCHATTEN_ALPHA}"), options)
    };
    match method.name.as_str() {
        "lrr" => vec![Cleaner { setting: "none".into(), options: None }],
        "schatten" | FACTORED => [cleaner("default".into(), loose())]
            .into_iter()
            .chain(SCHATTEN_LAMBDAS.map(with_alpha))
            .collect(),
        _ => CONVEX_LAMBDAS.map(at).into(),
    }
}

impl Cleaner {
    /// Cleans once, and measures the accuracy at each of `lrr`'s `lambdas`. The labels only score.
    pub fn trial(
        &self,
        matrix: &Picture,
        labels: Vec<usize>,
        people: usize,
        lambdas: &'static [f64],
    ) -> Result<Trial> {
        let at = move |lambda| ClusterOptions { lambda, ..ClusterOptions::new(people) };
        let first = ClusterOptions { clean: self.options.clone(), ..at(lambdas[0]) };
        let (mut clustering, mut accuracies) = (Clustering::new(matrix, &first)?, Vec::new());
        Ok(Trial::new(move || {
            if clustering.step() != Status::Running {
                let found = clustering.result();
                accuracies.push(100.0 * matched_accuracy(&found.assignments, &labels));
                match lambdas.get(accuracies.len()) {
                    Some(lambda) => clustering = Clustering::new(&found.cleaned, &at(*lambda))?,
                    None => return Ok(Some(std::mem::take(&mut accuracies))),
                }
            }
            Ok(None)
        }))
    }
}

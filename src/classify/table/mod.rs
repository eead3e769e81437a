//! The classifiers. A row here is a method in the APIs, the page and the experiments.

mod lga;
mod norms;
mod squares;
mod weighted;

use std::sync::LazyLock;

use super::classifier::{Classifier, Question};
use crate::method::{Row, Settings};

pub type ClassifierRow = Row<fn(&Question, &Settings) -> Box<dyn Classifier>>;

/// The score and the reading of the plainest rule.
const DISTANCE: &str = "‖Y − A(x_{c})‖_{2}";
const PALER: &str = "The paler what a person’s photos leave over, the lower the score.";

pub static TABLE: LazyLock<Vec<ClassifierRow>> = LazyLock::new(|| {
    vec![
        lga::lga(),
        norms::msr(),
        norms::tnmr(),
        norms::nmr(),
        squares::lrc(),
        squares::crc(),
        norms::src(),
        weighted::rsc(),
        weighted::cesr(),
        weighted::hq_a(),
        weighted::hq_m(),
        weighted::ssec(),
        weighted::irnnls(),
    ]
});

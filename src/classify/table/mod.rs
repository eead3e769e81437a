//! The classifiers. A row here is a method in the APIs, the page and the experiments.

mod lga;
mod norms;
mod squares;
mod weighted;

use std::sync::LazyLock;

use super::classifier::{Classifier, Question};
use crate::method::{Row, Settings};

pub type ClassifierRow = Row<fn(&Question, &Settings) -> Box<dyn Classifier>>;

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

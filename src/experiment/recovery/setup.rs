//! What a caller chooses about an experiment.

use crate::error::Result;
use crate::experiment::Face;
use crate::limits::{MOST_METHODS, check_count};
use crate::method::Options;
use crate::picture::Picture;
use crate::recover::check_options;

/// `schatten` with the paper's own steps, as a row of a table.
pub(super) const FACTORED: &str = "schatten, factored";

/// How much of an experiment to run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Extent {
    /// A few seconds' worth.
    Glance,
    /// About a minute's worth in a browser.
    #[default]
    Page,
    /// All of it.
    Full,
}

impl Extent {
    pub(super) fn pick<T>(self, glance: T, page: T, full: T) -> T {
        match self {
            Self::Glance => glance,
            Self::Page => page,
            Self::Full => full,
        }
    }
}

/// An experiment's choices and data.
#[derive(Debug, Clone, Default)]
pub struct Setup {
    /// How much of it to run.
    pub extent: Extent,
    /// Recovery methods' names. If there are none, it compares its own.
    pub methods: Vec<String>,
    /// Picks the matrices, text and faces.
    pub seed: u32,
    /// Those to cluster.
    pub faces: Vec<Face>,
    /// They join `faces` where those are of too few people.
    pub more_faces: Vec<Face>,
    /// Pictures to put text over, beside the built-in ones.
    pub photos: Vec<Picture>,
}

/// A method under the name that tables give it.
#[derive(Debug, Clone)]
pub(super) struct Entrant {
    pub name: String,
    pub options: Options,
}

impl Entrant {
    pub fn named(name: &str) -> Result<Self> {
        let options = match name {
            FACTORED => Options::method("schatten").with("step", "factored"),
            _ => Options::method(name),
        };
        check_options(&options)?;
        Ok(Self { name: name.into(), options })
    }
}

impl Setup {
    pub(super) fn entrants(&self, own: &[&str]) -> Result<Vec<Entrant>> {
        check_count(self.methods.len(), MOST_METHODS, "methods")?;
        match self.methods.is_empty() {
            true => own.iter().map(|name| Entrant::named(name)).collect(),
            false => self.methods.iter().map(|name| Entrant::named(name)).collect(),
        }
    }
}

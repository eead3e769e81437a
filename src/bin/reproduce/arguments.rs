//! The command line.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{CommandFactory, FromArgMatches, Parser};
use occlusion_lab::gallery::{Layout, PixelOrder};

use crate::experiments::{EXPERIMENTS, Experiment};

const RESULTS_PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/tables/recognition.md");
const RECOVERY_PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/tables/recovery.md");

/// Repeats the papers' experiments, and writes tables (CSV, Markdown) and plots (SVG).
#[derive(Parser)]
#[command(bin_name = "npm run reproduce --")]
pub struct Arguments {
    /// Those to run, from the list below [default: all, or `own` with --gallery]
    #[arg(value_parser = experiment_names(), hide_possible_values = true)]
    pub experiments: Vec<String>,
    /// Holds CroppedYale and att_faces (zips or folders), baboon.png and occluders/
    #[arg(long, value_name = "FOLDER", env = "OCCLUSION_LAB_DATA")]
    data: Option<std::ffi::OsString>,
    /// The cropped AR faces, as a zip or a folder
    #[arg(long, value_name = "PATH")]
    pub ar: Option<PathBuf>,
    /// Your own faces, for the experiment `own`: a .mat, an .npz, a zip or a folder
    #[arg(long, value_name = "PATH")]
    pub gallery: Option<PathBuf>,
    /// The width of --gallery's pictures, if they are stored as rows and are not square
    #[arg(long, value_name = "N", requires = "gallery")]
    width: Option<usize>,
    /// The order of their pixels [default: columns in a .mat, rows in an .npz]
    #[arg(long, value_parser = ["rows", "columns"], requires = "gallery")]
    order: Option<String>,
    /// Where to write
    #[arg(long, value_name = "FOLDER", default_value = "results")]
    pub out: PathBuf,
    /// Compare these classifiers in place of each experiment's own; parameter sweeps keep theirs
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    #[arg(value_parser = PossibleValuesParser::new(method_names()))]
    methods: Vec<String>,
    /// A quick look: at most N probes of a split, two random splits, and a few recoveries
    #[arg(long, value_name = "N")]
    pub cut: Option<NonZeroUsize>,
    /// Results do not depend on it [default: one a core]
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
    /// Refill the tables of docs/tables/, or of another page with the same markers
    #[arg(long, value_name = "PAGE", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = RESULTS_PAGE, conflicts_with_all = ["cut", "methods"])]
    docs: Option<PathBuf>,
}

impl Arguments {
    /// Exits with the help, or with a message if they are wrong.
    pub fn read() -> Self {
        let lines = EXPERIMENTS.iter().map(|row| format!("  {:<15}{}\n", row.name, row.summary));
        let list = format!("Experiments:\n{}", lines.collect::<String>());
        let matches = Self::command().after_help(list).get_matches();
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    /// An empty variable counts as unset.
    pub fn data(&self) -> Option<PathBuf> {
        self.data.as_ref().filter(|folder| !folder.is_empty()).map(PathBuf::from)
    }

    pub fn layout(&self) -> Layout {
        let order = |name| if name == "rows" { PixelOrder::Rows } else { PixelOrder::Columns };
        Layout { width: self.width, height: None, order: self.order.as_deref().map(order) }
    }

    /// The page to refill, if any. In the project's own docs, recovery has one to itself.
    pub fn page_for(&self, experiment: &Experiment) -> Option<&Path> {
        let page = self.docs.as_deref()?;
        let is_recovery = page == Path::new(RESULTS_PAGE) && experiment.methods == Some(&[]);
        Some(if is_recovery { Path::new(RECOVERY_PAGE) } else { page })
    }

    /// In the order of the method table.
    pub fn methods_for(&self, experiment: &Experiment) -> Vec<&'static str> {
        let wanted = |name: &&str| match self.methods.is_empty() {
            true => experiment.methods.is_none_or(|names| names.contains(name)),
            false => self.methods.iter().any(|asked| asked == name),
        };
        method_names().filter(wanted).collect()
    }
}

fn method_names() -> impl Iterator<Item = &'static str> {
    occlusion_lab::methods().into_iter().map(|method| method.name)
}

fn experiment_names() -> PossibleValuesParser {
    PossibleValuesParser::new(EXPERIMENTS.iter().map(|experiment| experiment.name))
}

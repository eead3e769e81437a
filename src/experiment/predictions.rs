//! Scoring a CSV of predictions for a test set.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::TestSet;
use crate::arrays::Spreadsheet;
use crate::error::{Error, Result, ensure};

/// Headings under which a sheet with further columns has its predictions, the clearest first.
const HEADINGS: [&str; 3] = ["predict", "label", "class"];

/// Whether each probe was named rightly at each share, for [`super::Accuracy`] to draw.
pub struct Predictions(pub(super) Vec<bool>);

impl TestSet {
    /// Reads a CSV with an id and a label for every probe, in any order. No label counts as wrong.
    pub fn score(&self, path: &str, bytes: &[u8]) -> Result<Predictions> {
        Spreadsheet::open(bytes).and_then(|it| self.marked(&it)).map_err(|why| why.about(path))
    }

    fn marked(&self, sheet: &Spreadsheet) -> Result<Predictions> {
        let (name, labels) = (self.name(), self.gallery.labels());
        let spellings = Spellings::of(&labels);
        let (mut rights, mut headed) = (vec![None; self.questions.len()], None);
        for row in sheet.rows() {
            let (line, cells) = (row.line, || row.cells.iter().enumerate());
            let Some((id_column, (set, number))) =
                cells().filter_map(|(at, cell)| Some((at, id_in(cell)?))).next()
            else {
                let under = |word| cells().find(|it| it.1.to_lowercase().contains(word));
                headed = HEADINGS.into_iter().find_map(under).map(|it| it.0).or(headed);
                continue;
            };
            ensure!(
                set.eq_ignore_ascii_case(name),
                "it was made for the test set {set}, and this one is {name}; choose the faces and \
                 the cover that it was saved with"
            );
            ensure!(number < rights.len(), "line {line}: there is no probe {set}-{number}");
            ensure!(rights[number].is_none(), "line {line}: {set}-{number} is there twice");
            let beside = if id_column + 1 < row.cells.len() || id_column == 0 {
                id_column + 1
            } else {
                id_column - 1
            };
            let label = row.cells.get(headed.filter(|at| *at != id_column).unwrap_or(beside));
            let label = label.ok_or_else(|| Error::new(format!("line {line} has no label")))?;
            let meant = spellings.meant_by(label);
            ensure!(
                meant.is_some() || label.is_empty(),
                "line {line}: “{label:.40}” is not one of the gallery's labels, such as “{}”",
                labels[0]
            );
            rights[number] = Some(meant == Some(&self.questions[number].answer));
        }
        let lacking = rights.iter().filter(|right| right.is_none()).count();
        ensure!(
            lacking < rights.len(),
            "it needs rows of an id and a label, as in {name}-0,{}",
            labels[0]
        );
        if let Some(first) = rights.iter().position(Option::is_none) {
            let all = rights.len();
            return Err(Error::new(format!(
                "it lacks {lacking} of {all} probes, first {name}-{first}"
            )));
        }
        let mut by_place = vec![false; rights.len()];
        for (question, right) in self.questions.iter().zip(rights) {
            by_place[question.place] = right == Some(true);
        }
        Ok(Predictions(by_place))
    }
}

/// The test set's name and the probe's row.
fn id_in(cell: &str) -> Option<(&str, usize)> {
    let (set, number) = cell.rsplit_once('-')?;
    let (_, hash) = set.rsplit_once('-')?;
    let is_hash = hash.len() == 8 && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
    Some((set, number.parse().ok().filter(|_| is_hash)?))
}

/// A label as it is, or as a spreadsheet may have left it, if that can be only one of them.
struct Spellings<'a> {
    labels: &'a [String],
    loose: HashMap<String, Option<&'a String>>,
}

impl<'a> Spellings<'a> {
    fn of(labels: &'a [String]) -> Self {
        let mut loose = HashMap::new();
        for label in labels {
            loose.entry(Self::loosely(label)).and_modify(|one| *one = None).or_insert(Some(label));
        }
        Self { labels, loose }
    }

    /// So that 007, 7 and 7.0 are alike.
    fn loosely(label: &str) -> String {
        let label = label.trim().trim_start_matches('\'');
        label.parse::<f64>().map_or_else(|_| label.nfc().collect(), |number| number.to_string())
    }

    fn meant_by(&self, text: &str) -> Option<&'a String> {
        self.labels
            .iter()
            .find(|label| *label == text)
            .or(*self.loose.get(&Self::loosely(text)).unwrap_or(&None))
    }
}

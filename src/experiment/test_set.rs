//! The covered probes of a measurement, to be classified elsewhere, and scoring what comes back.

use std::collections::HashMap;

use rand::seq::SliceRandom;
use unicode_normalization::UnicodeNormalization;

use super::{Accuracy, Cover, seeded};
use crate::arrays::Spreadsheet;
use crate::error::{Error, Result, ensure};
use crate::gallery::{Gallery, MOST_MEGABYTES, NamedArray, Values, to_npz};
use crate::limits::ensure_room;

/// Headings under which a sheet with further columns has its predictions, the clearest first.
const HEADINGS: [&str; 3] = ["predict", "label", "class"];

/// Every probe of an [`Accuracy`] at every share, exactly as its methods see them.
pub struct TestSet {
    name: String,
    gallery: Gallery,
    /// Shuffled, so that neither an id nor a neighbour gives an answer away.
    questions: Vec<Question>,
    pixels: Vec<f32>,
}

struct Question {
    /// Its place in [`Predictions`].
    place: usize,
    share: f64,
    answer: String,
}

/// Whether each probe was named rightly at each share, for [`Accuracy::add_predictions`].
pub struct Predictions(pub(super) Vec<bool>);

impl TestSet {
    /// Covers the probes.
    pub fn of(accuracy: &Accuracy) -> Result<Self> {
        let (partition, condition) = (accuracy.partition(), accuracy.condition());
        ensure!(!condition.strangers, "strangers have no test set, as each meets its own gallery");
        let (gallery, shares) = (partition.gallery.clone(), &condition.shares);
        let count = partition.probes.len() * shares.len();
        let bytes =
            4 * (count + gallery.len()) as u64 * (gallery.width() * gallery.height()) as u64;
        ensure!(
            bytes <= MOST_MEGABYTES * 1_000_000,
            "the test set would pass the limit of {MOST_MEGABYTES} MB; use fewer probes or shares"
        );
        ensure_room(5 * bytes)?;
        let mut places: Vec<_> = (0..count).collect();
        places.shuffle(&mut seeded(count as u32, [u32::MAX, 2]));
        let (mut questions, mut pixels) = (Vec::new(), Vec::new());
        let mut hasher = flate2::Crc::new();
        for place in places {
            let (probe, share) = (place / shares.len(), place % shares.len());
            let (covered, _) = accuracy.covered(probe, share)?;
            pixels.extend(covered.resized(gallery.width(), gallery.height()).data());
            let answer = partition.probes[probe].1.label.clone();
            questions.push(Question { place, share: shares[share], answer });
        }
        hasher.update(bytemuck::cast_slice(&pixels));
        for at in 0..gallery.len() {
            hasher.update(bytemuck::cast_slice(gallery.picture(at).data()));
            hasher.update(gallery.label_of(at).as_bytes());
        }
        let cover =
            if let Cover::Drawn(occluder) = condition.cover { occluder.name } else { "own" };
        let name = format!("{cover}-{:08x}", hasher.sum());
        Ok(Self { name, gallery, questions, pixels })
    }

    /// The occluder, and a hash of the pictures. Each probe's id is this, a dash and its row.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// `docs/arrays.md` describes the arrays.
    pub fn to_npz(&self, with_answers: bool, credit: Option<&str>) -> Result<Vec<u8>> {
        let Self { name, gallery, questions, pixels } = self;
        let array = |name: &str, shape: &[usize], values| NamedArray {
            name: name.into(),
            shape: shape.iter().map(|length| *length as u64).collect(),
            values,
        };
        let texts = |name, texts: Vec<String>| array(name, &[texts.len()], Values::Texts(texts));
        let (count, height, width) = (questions.len(), gallery.height(), gallery.width());
        let known = (0..gallery.len()).flat_map(|at| gallery.picture(at).data().to_vec());
        let mut arrays = vec![
            array("gallery", &[gallery.len(), height, width], Values::Singles(known.collect())),
            texts("labels", (0..gallery.len()).map(|at| gallery.label_of(at).into()).collect()),
            array("probes", &[count, height, width], Values::Singles(pixels.clone())),
            texts("ids", (0..count).map(|at| format!("{name}-{at}")).collect()),
            array(
                "shares",
                &[count],
                Values::Doubles(questions.iter().map(|it| it.share).collect()),
            ),
        ];
        if with_answers {
            arrays.push(texts("answers", questions.iter().map(|it| it.answer.clone()).collect()));
        }
        arrays.extend(credit.map(|text| array("credit", &[], Values::Texts(vec![text.into()]))));
        to_npz(&arrays)
    }

    /// Reads a CSV with an id and a label for every probe, in any order. No label counts as wrong.
    pub fn score(&self, path: &str, bytes: &[u8]) -> Result<Predictions> {
        Spreadsheet::open(bytes).and_then(|it| self.marked(&it)).map_err(|why| why.about(path))
    }

    fn marked(&self, sheet: &Spreadsheet) -> Result<Predictions> {
        let (name, labels) = (&self.name, self.gallery.labels());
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

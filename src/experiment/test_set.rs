//! The covered probes of a measurement, to be classified elsewhere.

use rand::seq::SliceRandom;

use super::{Accuracy, Cover, seeded};
use crate::error::{Result, ensure};
use crate::gallery::{Gallery, MOST_MEGABYTES, NamedArray, Values, to_npz};
use crate::limits::ensure_room;

/// Every probe of an [`Accuracy`] at every share, exactly as its methods see them.
pub struct TestSet {
    name: String,
    pub(super) gallery: Gallery,
    /// Shuffled, so that neither an id nor a neighbour gives an answer away.
    pub(super) questions: Vec<Question>,
    pixels: Vec<f32>,
}

pub(super) struct Question {
    /// By probe, and then by share.
    pub place: usize,
    share: f64,
    pub answer: String,
}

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
}

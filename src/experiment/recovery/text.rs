//! Taking text off low-rank pictures.

use super::Setup;
use super::lettering::{Lettered, lettered};
use super::setup::Entrant;
use crate::error::Result;
use crate::experiment::design::{Design, Place, fixed, largest, mean, scientific};
use crate::experiment::{Figures, Protocol, Table, Trial, seeded};
use crate::picture::{Picture, samples};
use crate::recover::{cut_to_rank, relative_error};

const SIDE: usize = 256;
const RANK: usize = 10;
/// Each with its shade, unless that is random, and the share that it covers.
const INKS: [(&str, Option<f32>, f32); 3] = [
    ("random greys, 17%", None, 0.17),
    ("white, 7%", Some(255.0), 0.07),
    ("black, 7%", Some(0.0), 0.07),
];

struct Text {
    /// Each set's pictures are the draws of its design. One set's trials follow another's.
    sets: Vec<(&'static str, Vec<Picture>, Design)>,
    entrants: Vec<Entrant>,
    seed: u32,
}

pub fn plan(setup: &Setup) -> Result<Box<dyn Protocol>> {
    let entrants = setup.entrants(&["schatten", "rpca", "pursuit"])?;
    let (most, cases) = setup.extent.pick((1, 1), (2, INKS.len()), (usize::MAX, INKS.len()));
    let built_in = samples().into_iter().map(|(_, picture)| picture).collect();
    let set = |(name, mut pictures): (_, Vec<Picture>)| {
        pictures.truncate(most);
        let design = Design { draws: pictures.len(), cases, methods: entrants.len() };
        (design.draws > 0).then_some((name, pictures, design))
    };
    let sets = [("built-in", built_in), ("photos", setup.photos.clone())];
    let sets = sets.into_iter().filter_map(set).collect();
    Ok(Box::new(Text { sets, entrants, seed: setup.seed }))
}

impl Protocol for Text {
    fn trials(&self) -> usize {
        self.sets.iter().map(|(.., design)| design.trials()).sum()
    }

    fn start(&self, trial: usize, _: &[Figures]) -> Result<Trial> {
        let of_first = self.sets[0].2.trials();
        let (set, trial) = trial.checked_sub(of_first).map_or((0, trial), |rest| (1, rest));
        let (_, pictures, design) = &self.sets[set];
        let Place { draw, case, method } = design.place(trial);
        let truth = cut_to_rank(&pictures[draw].resized(SIDE, SIDE), RANK)?;
        let (_, shade, share) = INKS[case];
        let mut rng = seeded(self.seed, [draw as u32, (set * INKS.len() + case) as u32]);
        let Lettered { picture, is_text } = lettered(&truth, shade, share, &mut rng)?;
        Trial::recovering(&picture, &self.entrants[method].options, move |found| {
            Ok(vec![relative_error(&found.low_rank, &truth)?, auc(found.sparse.data(), &is_text)])
        })
    }

    fn table(&self, mut finished: &[Figures]) -> Table {
        let mut table =
            Table::new(["pictures", "text", "method", "mean error", "worst error", "AUC"]);
        for (set, _, design) in &self.sets {
            for (case, (ink, ..)) in INKS[..design.cases].iter().enumerate() {
                for (method, entrant) in self.entrants.iter().enumerate() {
                    let [errors, aucs] =
                        [0, 1].map(|figure| design.figures(finished, [case, method], figure));
                    table.rows.push(vec![
                        (*set).into(),
                        (*ink).into(),
                        entrant.name.as_str().into(),
                        scientific(mean(&errors)),
                        scientific(largest(&errors)),
                        fixed(mean(&aucs), 4),
                    ]);
                }
            }
            finished = finished.get(design.trials()..).unwrap_or_default();
        }
        table
    }
}

/// The chance that a pixel of text has a larger `|S|` than one of picture. Ties count half.
fn auc(sparse: &[f32], is_text: &[bool]) -> f64 {
    let sizes = |wanted: bool| -> Vec<f32> {
        let pixels = sparse.iter().zip(is_text).filter(|(_, is_text)| **is_text == wanted);
        pixels.map(|(entry, _)| entry.abs()).collect()
    };
    let (text, mut picture) = (sizes(true), sizes(false));
    picture.sort_unstable_by(f32::total_cmp);
    let halves_won = |size: &f32| {
        let below = picture.partition_point(|other| other < size);
        (below + picture.partition_point(|other| other <= size)) as f64
    };
    text.iter().map(halves_won).sum::<f64>() / (2.0 * text.len() as f64 * picture.len() as f64)
}

#[test]
fn the_auc_counts_pairs_won_and_halves_ties() {
    assert_eq!(auc(&[-3.0, 1.0, 1.0, 0.0], &[true, true, false, false]), 3.5 / 4.0);
    assert_eq!(auc(&[0.0; 3], &[true, false, false]), 0.5);
}

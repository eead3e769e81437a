//! The windows' votes in one view.

use std::sync::Arc;

use super::archive::Archive;
use super::decoys;
use super::matching::{Shifted, agreement, changed_windows};
use super::signs::Signs;
use crate::classify::classifier::{Question, Ranked};
use crate::gallery::Gallery;

/// Keeps a window on which everyone agrees from voting on tiny differences.
const LEAST_SPREAD: f32 = 2.0 / 256.0;

pub struct Poll {
    pub archive: Arc<Archive>,
    pub probe: Vec<Shifted>,
    /// Every class, best first.
    pub ranking: Vec<Ranked>,
    /// For each window, its agreement with each class.
    agreements: Vec<Vec<f32>>,
}

impl Poll {
    /// Windows in which the probe is as it was in an `earlier` poll of this archive are not searched.
    pub fn take(
        question: &Question,
        archive: &Arc<Archive>,
        steep: f32,
        earlier: Option<&Self>,
    ) -> Self {
        let classes = &question.gallery.classes;
        let probe = Shifted::all(&Signs::new(&archive.view.scaled(&question.probe), steep));
        let grid = archive.view.grid();
        let changed = earlier.map(|earlier| changed_windows(grid, &probe, &earlier.probe));
        let blank = || vec![Vec::new(); grid.windows().count()];
        let mut agreements = earlier.map_or_else(blank, |earlier| earlier.agreements.clone());
        let is_wanted = |window: usize| changed.as_ref().is_none_or(|changed| changed[window]);
        archive.photos(&question.gallery).search(&probe, is_wanted, |window, mismatches| {
            let best = |atoms: &[usize]| {
                atoms.iter().fold(u8::MAX, |least, atom| least.min(mismatches[*atom]))
            };
            agreements[window] =
                classes.iter().map(|class| agreement(best(&class.atoms))).collect();
        });

        let mut ranking: Vec<Ranked> = (0..classes.len()).map(|class| (class, 0.0)).collect();
        let weight = archive.view.weight / agreements.len() as f32;
        for window in &agreements {
            let vote = ballot(window);
            for ((_, score), agreement) in ranking.iter_mut().zip(window) {
                *score += weight * vote(*agreement);
            }
        }
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        Self { archive: archive.clone(), probe, ranking, agreements }
    }

    /// Each window's vote for a class.
    pub fn votes(&self, class: usize) -> Vec<f32> {
        self.agreements.iter().map(|window| ballot(window)(window[class])).collect()
    }

    /// How far a class stands above its own [decoys].
    pub fn margin(&self, gallery: &Gallery, class: usize) -> f32 {
        let agreements = self.agreements.iter().map(|window| window[class]);
        let photos = gallery.classes[class].atoms.len();
        decoys::margin(agreements, self.archive.decoys(gallery, class), photos, &self.probe)
    }
}

/// How a window with these agreements turns one of them into a vote.
fn ballot(agreements: &[f32]) -> impl Fn(f32) -> f32 {
    let count = agreements.len() as f32;
    // With nobody to stand out from, a person is measured from chance.
    let mean = if count > 1.0 { agreements.iter().sum::<f32>() / count } else { 0.0 };
    let spread = (agreements.iter().map(|a| (a - mean).powi(2)).sum::<f32>() / count).sqrt();
    let clarity = agreements.iter().copied().fold(0.0, f32::max).powi(3);
    let factor = clarity / (spread + LEAST_SPREAD).powi(2);
    move |agreement| factor * (agreement - mean).max(0.0).powi(2)
}

//! The windows' votes in one resolution.

use std::sync::Arc;

use super::archive::Archive;
use crate::classify::classifier::{Question, Ranked};
use crate::classify::gradients::ballot::ballot;
use crate::classify::gradients::matching::{Shifted, agreement, changed_windows};
use crate::classify::gradients::signs::Signs;

pub struct Tally {
    pub archive: Arc<Archive>,
    probe: Vec<Shifted>,
    /// Every class, best first.
    pub ranking: Vec<Ranked>,
    /// For each window, its agreement with each class.
    agreements: Vec<Vec<f32>>,
}

impl Tally {
    /// Windows in which the probe is as it was in an `earlier` tally of this archive are not searched.
    pub fn take(
        question: &Question,
        archive: &Arc<Archive>,
        steep: f32,
        earlier: Option<&Self>,
    ) -> Self {
        let classes = &question.gallery.classes;
        let probe = Shifted::all(&Signs::new(&archive.resolution.scaled(&question.probe), steep));
        let grid = archive.resolution.grid();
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
        let weight = archive.resolution.weight / agreements.len() as f32;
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
}

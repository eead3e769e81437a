//! The windows' votes in one view.

use std::sync::Arc;

use super::matching::{Album, Shifted, agreement};
use super::view::View;
use crate::classify::classifier::Question;

/// Keeps a window on which everyone agrees from voting on tiny differences.
const LEAST_SPREAD: f32 = 3.0 / 256.0;

pub struct Poll {
    pub view: View,
    pub album: Arc<Album>,
    pub probe: Vec<Shifted>,
    /// For each window, each class's vote.
    pub votes: Vec<Vec<f32>>,
}

impl Poll {
    pub fn take(Question { gallery, probe, .. }: &Question, view: View, steep: f32) -> Self {
        let photos = (0..gallery.len()).map(|atom| view.of_photo(&gallery.picture(atom)));
        let album = gallery.prepared(0, || Album::new(view.grid(), photos));
        let probe = Shifted::all(&view.of_probe(probe, steep));
        let mut votes = Vec::new();
        album.search(&probe, |mismatches| {
            let best = |atoms: &[usize]| atoms.iter().fold(u8::MAX, |m, at| m.min(mismatches[*at]));
            let by_class = gallery.classes.iter().map(|class| agreement(best(&class.atoms)));
            votes.push(vote(by_class.collect()));
        });
        Self { view, album, probe, votes }
    }
}

fn vote(agreements: Vec<f32>) -> Vec<f32> {
    let count = agreements.len() as f32;
    let mean = agreements.iter().sum::<f32>() / count;
    let spread = (agreements.iter().map(|c| (c - mean).powi(2)).sum::<f32>() / count).sqrt();
    agreements.iter().map(|c| (c - mean).max(0.0).powi(2) / (spread + LEAST_SPREAD)).collect()
}

//! The winner among those it could be mistaken for, and how well each agrees with the probe.
//!
//! The cohort is the winner, its mirror image and a few rivals, with a few photos each, so the search
//! costs the same however large the gallery is. A mirror image has the winner's colouring and build
//! but not its detail: it shows what a stranger could score, even when nobody else is enrolled.

use std::cmp::Reverse;

use super::speckle::despeckled;
use super::templates::{Template, Templates};
use crate::classify::classifier::Question;
use crate::classify::gradients::ballot::ballot;
use crate::classify::gradients::matching::{PhotoSigns, Shifted, agreement};
use crate::classify::gradients::signs::{Cell, STEEP, Signs};
use crate::gallery::Gallery;

const RIVALS: usize = 7;
const PHOTOS_EACH: usize = 8;
/// The margin is the mean over one window in this many, so that most may be covered.
const WINDOWS_PER_WITNESS: usize = 10;
/// Fewer windows could do well by luck.
const LEAST_WITNESSES: usize = 4;

pub struct Cohort {
    members: usize,
    /// For each resolution, window by window, each member's agreement. The winner's comes first.
    agreements: [Vec<f32>; 2],
}

impl Cohort {
    pub fn gather(question: &Question, templates: &Templates, winner: usize) -> Self {
        let probe = despeckled(&question.probe);
        let signs =
            templates.resolutions.map(|resolution| Signs::new(&resolution.scaled(&probe), STEEP));
        let members = members(&question.gallery, templates, &signs[1].cells([0, 0]), winner);
        let search = |resolution: usize| {
            let photos = members.iter().flatten();
            let mut photo_signs = PhotoSigns::new(signs[resolution].grid, photos.clone().count());
            photos.for_each(|photo| photo_signs.push(&photo[resolution]));
            let mut agreements = Vec::new();
            let visit = |_, mismatches: &[u8]| {
                let mut mismatches = mismatches.iter().copied();
                for photos in &members {
                    let least = mismatches.by_ref().take(photos.len()).fold(u8::MAX, u8::min);
                    agreements.push(agreement(least));
                }
            };
            photo_signs.search(&Shifted::all(&signs[resolution]), |_| true, visit);
            agreements
        };
        Self { members: members.len(), agreements: [0, 1].map(search) }
    }

    /// How many there are in the fine resolution.
    pub fn windows(&self) -> usize {
        self.agreements[0].len() / self.members
    }

    /// Each member's share of the votes, in which the resolutions count alike.
    pub fn votes(&self) -> Vec<f32> {
        let mut shares = vec![0.0; self.members];
        for resolution in &self.agreements {
            let mut votes = vec![0.0; self.members];
            for window in resolution.chunks(self.members) {
                let vote = ballot(window);
                votes.iter_mut().zip(window).for_each(|(sum, agreement)| *sum += vote(*agreement));
            }
            let total = 2.0 * votes.iter().sum::<f32>().max(1e-20);
            shares.iter_mut().zip(votes).for_each(|(share, votes)| *share += votes / total);
        }
        shares
    }

    /// By how much the winner agrees better than the others do on average, where it does so most.
    pub fn margin(&self) -> f32 {
        let witnesses = self.windows().div_ceil(WINDOWS_PER_WITNESS).max(LEAST_WITNESSES);
        let others = (self.members - 1) as f32;
        let margin = |window: &[f32]| window[0] - window[1..].iter().sum::<f32>() / others;
        let mut margins = Vec::from_iter(self.agreements[0].chunks(self.members).map(margin));
        margins.sort_unstable_by(|a, b| b.total_cmp(a));
        margins.iter().take(witnesses).sum::<f32>() / witnesses as f32
    }
}

/// Each member's photos. People and photos are chosen by their likeness to the probe's coarse cells.
fn members<'a>(
    gallery: &Gallery,
    templates: &'a Templates,
    probe: &[Cell],
    winner: usize,
) -> Vec<Vec<&'a Template>> {
    let photo = |atom| templates.photo(gallery, atom);
    let likeness = Vec::from_iter((0..gallery.len()).map(|atom| likeness(probe, &photo(atom)[1])));
    let closest_photos = |class: usize| {
        let mut atoms = gallery.classes[class].atoms.clone();
        atoms.sort_by_key(|atom| Reverse(likeness[*atom]));
        atoms.into_iter().take(PHOTOS_EACH)
    };
    let mut rivals = Vec::from_iter((0..gallery.classes.len()).filter(|class| *class != winner));
    rivals.sort_by_cached_key(|class| {
        Reverse(gallery.classes[*class].atoms.iter().map(|atom| likeness[*atom]).max())
    });
    let people = [winner].into_iter().chain(rivals.into_iter().take(RIVALS));
    let mirror = closest_photos(winner).map(|atom| templates.mirrored(gallery, atom)).collect();
    people.map(|class| closest_photos(class).map(photo).collect()).chain([mirror]).collect()
}

/// With no search over shifts. Squares let the clear cells outweigh the covered ones.
fn likeness(probe: &[Cell], photo: &[u64]) -> u32 {
    let of_cell = |(cell, word): (&Cell, &u64)| {
        let unlike = ((cell.positive ^ word) & cell.live).count_ones();
        cell.live.count_ones().saturating_sub(2 * unlike).pow(2)
    };
    probe.iter().zip(photo).map(of_cell).sum()
}

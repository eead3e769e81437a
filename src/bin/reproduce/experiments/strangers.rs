//! How often a method gives a name when it should, and when it should not.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use occlusion_lab::experiment::{Face, Split, seeded};
use rand::seq::SliceRandom;

use super::orl;
use crate::alter::random_crop;
use crate::data::Set;
use crate::lab::{Condition, Lab, Verdict};
use crate::output::Report;
use crate::scores::Comparison;

const STRANGERS: usize = 10;
const CROPS_OF_A_PHOTO: usize = 4;

pub fn cant_tell(lab: &Lab) -> Result<Report> {
    let faces = lab.data.faces_at(Set::Orl, orl::HALF)?;
    let (clean, covered) = (Condition::clean(), Condition::under(lab.data.baboon()?, 0.4));
    let named_rightly: fn(Verdict) -> bool = |verdict| verdict.confident && verdict.right;
    let named: fn(Verdict) -> bool = |verdict| verdict.confident;

    let mut comparison = Comparison::new(lab);
    for enrolled in [3, 10, 30] {
        lab.announce(&format!("{enrolled} enrolled"));
        let (mut known, mut strangers, mut photos) = (Vec::new(), Vec::new(), Vec::new());
        for seed in lab.seeds(10) {
            let [members, outsiders] = draw_people(&faces, enrolled, seed)?;
            let split = Split::random(&members, 7, seed)?;
            let asking = |probes| Split { gallery: split.gallery.clone(), probes };
            strangers.push(asking(Split::random(&outsiders, 7, seed)?.probes));
            photos.push(asking(crops(lab, seed)?));
            known.push(split);
        }
        for (kind, splits, condition, counts) in [
            ("true", known, &covered, named_rightly),
            ("strangers", strangers, &clean, named),
            ("photos", photos, &clean, named),
        ] {
            let accepted = lab.percent(&splits, &lab.defaults(), condition, counts)?;
            comparison.add(&format!("{enrolled}: {kind}"), accepted);
        }
    }
    Ok(comparison.table.into())
}

/// The faces of `enrolled` random people, and those of some others.
fn draw_people(faces: &[Face], enrolled: usize, seed: u32) -> Result<[Vec<Face>; 2]> {
    let mut people = Vec::from_iter(faces.iter().map(|face| &face.label).collect::<BTreeSet<_>>());
    let needed = enrolled + STRANGERS;
    ensure!(people.len() >= needed, "this needs {needed} people, not {}", people.len());
    people.shuffle(&mut seeded(seed, [u32::MAX, 2]));
    let groups = [&people[..enrolled], &people[enrolled..needed]];
    Ok(groups
        .map(|group| faces.iter().filter(|face| group.contains(&&face.label)).cloned().collect()))
}

fn crops(lab: &Lab, seed: u32) -> Result<Vec<(usize, Face)>> {
    let (photos, mut rng) = (lab.data.faces(Set::Photos)?, seeded(seed, [u32::MAX, 3]));
    let turns = photos.iter().flat_map(|photo| [photo; CROPS_OF_A_PHOTO]);
    Ok(turns.map(|photo| photo.altered(|whole| random_crop(whole, &mut rng))).enumerate().collect())
}

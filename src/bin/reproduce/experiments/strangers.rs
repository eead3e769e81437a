//! How often a method gives a name when it should, and when it should not.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use occlusion_lab::experiment::{Cell, Condition, Face, Partition, Table, Verdict, seeded, yale};
use rand::seq::SliceRandom;

use super::orl;
use crate::alter::random_crop;
use crate::data::Set;
use crate::lab::{Lab, percent};
use crate::output::Report;
use crate::scores::Comparison;

const STRANGERS: usize = 10;
const CROPS_OF_A_PHOTO: usize = 4;
const DRAWS: u32 = 10;
/// In one draw of one of the other galleries.
const MOST_PROBES: usize = 45;

pub fn cant_tell(lab: &Lab) -> Result<Report> {
    let faces = lab.data.faces_at(Set::Orl, orl::HALF)?;
    let mut comparison = Comparison::new(lab);
    for enrolled in [3, 10, 30] {
        lab.announce(&format!("{enrolled} enrolled"));
        let [known, strangers] = draws(lab, &faces, enrolled, 7)?;
        let of_photos = |(partition, seed): (&Partition, u32)| {
            Ok(Partition { gallery: partition.gallery.clone(), probes: crops(lab, seed)? })
        };
        let photos = known.iter().zip(0..).map(of_photos).collect::<Result<Vec<_>>>()?;
        comparison.add(&format!("{enrolled}: kept"), kept(lab, &known)?);
        comparison.add(&format!("{enrolled}: strangers"), named(lab, &strangers)?);
        comparison.add(&format!("{enrolled}: photos"), named(lab, &photos)?);
    }
    Ok(comparison.table.into())
}

/// The same on other galleries: the set, its height and width, people, and photos a person.
const GALLERIES: [(Set, [usize; 2], &[usize], usize); 8] = [
    (Set::Orl, orl::HALF, &[1, 2], 7),
    (Set::Orl, orl::HALF, &[3, 30], 1),
    (Set::Orl, [112, 92], &[3, 30], 7),
    (Set::Orl, [78, 64], &[3, 30], 5),
    (Set::Orl, [28, 23], &[3, 30], 7),
    (Set::Orl, [20, 16], &[3, 30], 7),
    (Set::Yale, [96, 84], &[1, 3, 10, 28], 7),
    (Set::Yale, [32, 32], &[1, 3, 10, 28], 7),
];

pub fn other_galleries(lab: &Lab) -> Result<Report> {
    let figures =
        lab.methods.iter().flat_map(|name| [format!("{name}: kept"), format!("{name}: strangers")]);
    let headings = ["set", "people", "photos each"].map(String::from);
    let mut table = Table::new(headings.into_iter().chain(figures));
    for (set, size @ [height, width], counts, photos) in GALLERIES {
        let mut faces = lab.data.faces_at(set, size)?;
        faces.retain(|face| yale::subset(&face.file).is_none_or(|subset| subset <= 3));
        let name =
            format!("{}, {height} × {width}", if set == Set::Yale { "Yale B" } else { "ORL" });
        lab.announce(&name);
        for &enrolled in counts {
            let [known, strangers] = draws(lab, &faces, enrolled, photos)?
                .map(|partitions| partitions.into_iter().map(thinned).collect::<Vec<_>>());
            let rates = kept(lab, &known)?.into_iter().zip(named(lab, &strangers)?);
            let rates = rates.flat_map(<[f64; 2]>::from).map(|rate| Cell::Number(rate, 1));
            let gallery = [name.as_str().into(), enrolled.into(), photos.into()];
            table.rows.push(gallery.into_iter().chain(rates).collect());
        }
    }
    Ok(table.into())
}

fn thinned(Partition { gallery, probes }: Partition) -> Partition {
    let step = probes.len().div_ceil(MOST_PROBES).max(1);
    Partition { gallery, probes: probes.into_iter().step_by(step).collect() }
}

/// Of each method's right answers at 40% covered, the percentage that it stands by.
fn kept(lab: &Lab, known: &[Partition]) -> Result<Vec<f64>> {
    let covered = Condition { verify: true, ..Condition::under(lab.data.baboon()?, 0.4) };
    let verdicts = lab.verdicts(known, &lab.defaults(), &covered)?.into_iter();
    let of_right =
        |all: Vec<Verdict>| percent(all.iter().filter(|one| one.right).map(|one| one.confident));
    Ok(verdicts.map(of_right).collect())
}

/// The percentage of the probes, uncovered, to which each method gives a name.
fn named(lab: &Lab, partitions: &[Partition]) -> Result<Vec<f64>> {
    let uncovered = Condition { verify: true, ..Condition::clean() };
    let verdicts = lab.verdicts(partitions, &lab.defaults(), &uncovered)?;
    Ok(verdicts.iter().map(|all| percent(all.iter().map(|one| one.confident))).collect())
}

/// Random galleries, asked about their own people, and then the same ones asked about strangers.
fn draws(lab: &Lab, faces: &[Face], enrolled: usize, photos: usize) -> Result<[Vec<Partition>; 2]> {
    let (mut known, mut strangers) = (Vec::new(), Vec::new());
    for seed in lab.seeds(DRAWS) {
        let [members, outsiders] = draw_people(faces, enrolled, seed)?;
        let partition = Partition::random(&members, photos, seed)?;
        let probes = Partition::random(&outsiders, photos, seed)?.probes;
        strangers.push(Partition { gallery: partition.gallery.clone(), probes });
        known.push(partition);
    }
    Ok([known, strangers])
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

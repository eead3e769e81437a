//! Comparisons on ORL, whose heads move between photos.

use anyhow::Result;
use occlusion_lab::Picture;
use occlusion_lab::experiment::{Condition, Cover, Occluder, Partition, Table};

use crate::alter::{blurred, shifted};
use crate::data::Set;
use crate::lab::Lab;
use crate::output::Report;
use crate::scores::{Comparison, percent_heading, row};

pub const HALF: [usize; 2] = [56, 46];
const FULL: [usize; 2] = [112, 92];

/// `count` random splits of seven photos a person against three.
pub fn partitions(lab: &Lab, count: u32) -> Result<Vec<Partition>> {
    partitions_of(lab, HALF, 7, count)
}

fn partitions_of(
    lab: &Lab,
    size: [usize; 2],
    enrolled: usize,
    count: u32,
) -> Result<Vec<Partition>> {
    let faces = lab.data.faces_at(Set::Orl, size)?;
    lab.seeds(count).map(|seed| Ok(Partition::random(&faces, enrolled, seed)?)).collect()
}

pub fn drawn(occluder: &str, share: f32) -> Result<Condition> {
    Ok(Condition::under(Cover::Drawn(Occluder::named(occluder)?), share))
}

pub fn robustness(lab: &Lab) -> Result<Report> {
    let clean = ("clean", Condition::clean());
    let baboon = ("60% baboon", Condition::under(lab.data.baboon()?, 0.6));
    let strokes = ("60% strokes", drawn("strokes", 0.6)?);
    let finish = |picture| blurred(&picture);
    let blurred_baboon = ("60% baboon, then blurred", Condition { finish, ..baboon.1.clone() });

    let mut table = Table::new(["faces", "cover"].iter().chain(&lab.methods).copied());
    let mut measure = |faces: &str, partitions: &[Partition], covers: &[&(&str, Condition)]| {
        lab.announce(faces);
        for (cover, condition) in covers {
            let mut cells = row(cover, lab.accuracy(partitions, &lab.defaults(), condition)?);
            cells.insert(0, faces.into());
            table.rows.push(cells);
        }
        anyhow::Ok(())
    };
    let usual = partitions(lab, 10)?;
    measure("56 × 46", &usual, &[&clean, &baboon, &strokes, &blurred_baboon])?;
    measure("112 × 92", &partitions_of(lab, FULL, 7, 10)?, &[&clean, &baboon, &strokes])?;
    measure("blurred", &altered(&usual, |face, _| blurred(face)), &[&clean, &baboon])?;
    measure("one photo a person", &partitions_of(lab, HALF, 1, 10)?, &[&clean, &baboon])?;
    for pixels in [1, 2] {
        let moved = altered(&usual, |face, turn| shifted(face, pixels, turn));
        measure(&format!("shifted {pixels} px"), &moved, &[&clean, &baboon])?;
    }
    Ok(table.into())
}

/// The same galleries, with each probe changed.
fn altered(
    partitions: &[Partition],
    change: impl Fn(&Picture, usize) -> Picture,
) -> Vec<Partition> {
    let mut partitions = partitions.to_vec();
    for (index, face) in partitions.iter_mut().flat_map(|partition| &mut partition.probes) {
        face.picture = change(&face.picture, *index);
    }
    partitions
}

pub fn shapes(lab: &Lab) -> Result<Report> {
    let (partitions, mut comparison) = (partitions(lab, 5)?, Comparison::new(lab));
    comparison.measure("clean", &partitions, &Condition::clean())?;
    for share in [0.23, 0.4] {
        for occluder in ["level-bar", "diagonal-bar", "strokes"] {
            let heading = format!("{} {}", percent_heading(share), occluder.replace('-', " "));
            comparison.measure(&heading, &partitions, &drawn(occluder, share)?)?;
        }
    }
    Ok(comparison.table.into())
}

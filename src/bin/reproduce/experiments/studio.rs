//! The Studio under photos. Its light is simulated, so these rates are not recognition accuracy.

use anyhow::{Context, Result};
use occlusion_lab::experiment::{Accuracy, Condition, Cover, Face, Occluder, Partition, Table};
use occlusion_lab::gallery::Studio;
use occlusion_lab::{Options, Picture};
use rayon::prelude::*;

use crate::data::Set;
use crate::lab::{Lab, percent};
use crate::output::Report;
use crate::scores::{percent_heading, row};

pub const PACK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/faces/studio.zip");
const SHARES: [f32; 6] = [0.3, 0.45, 0.55, 0.7, 0.8, 0.9];

/// What a method made of one covered probe.
struct Outcome {
    right: bool,
    confident: bool,
    /// The share of the residual's energy that lies under the cover.
    under_cover: f64,
}

pub fn covered(lab: &Lab) -> Result<Report> {
    let pack = std::fs::read(PACK).with_context(|| format!("cannot read {PACK}"))?;
    let partition = lab.cut_down(&Partition::of_studio(&Studio::new(&pack)?)?);
    let first = percent_heading(SHARES[0]);
    let mut columns = vec!["cover".into(), "method".into()];
    columns.extend(SHARES.map(percent_heading));
    columns.push(format!("right and confident at {first}"));
    columns.push(format!("residual under the cover at {first}"));
    let mut table = Table::new(columns);
    for (name, cover) in [
        ("photos", Cover::Photos(lab.data.pictures(Set::Photos)?)),
        ("built-in photo", Cover::Drawn(Occluder::named("photo")?)),
    ] {
        for (method, options) in lab.methods.iter().zip(lab.defaults()) {
            lab.announce(&format!("{method}, {name}"));
            let under = |share| Condition::under(cover.clone(), share);
            let all = outcomes(&partition, &options, &under(SHARES[0]))?;
            let mut figures = vec![percent(all.iter().map(|one| one.right))];
            for share in &SHARES[1..] {
                let (partitions, methods) = ([partition.clone()], [options.clone()]);
                figures.extend(lab.accuracy(&partitions, &methods, &under(*share))?);
            }
            figures.push(percent(all.iter().map(|one| one.right && one.confident)));
            let under_cover: f64 = all.iter().map(|one| one.under_cover).sum();
            figures.push(100.0 * under_cover / all.len() as f64);
            let mut cells = row(method, figures);
            cells.insert(0, name.into());
            table.rows.push(cells);
        }
    }
    Ok(table.into())
}

fn outcomes(
    partition: &Partition,
    method: &Options,
    condition: &Condition,
) -> Result<Vec<Outcome>> {
    let plan =
        |partition| Accuracy::new(partition, std::slice::from_ref(method), condition.clone(), 0);
    // The same covers, over faces darker than any photo, show where they lie.
    let mut blanks = partition.clone();
    for (_, Face { picture, .. }) in &mut blanks.probes {
        *picture =
            Picture::new(picture.width(), picture.height(), vec![-1.0; picture.data().len()])?;
    }
    let (faces, blanks) = (plan(partition.clone())?, plan(blanks)?);
    let outcome = |(at, (_, face)): (usize, &(usize, Face))| {
        let answer = partition.gallery.classify(&faces.covered(at, 0)?.0, method)?;
        let (mask, _) = blanks.covered(at, 0)?;
        let energies = answer.residual.data().iter().map(|level| f64::from(*level).powi(2));
        let under = energies.clone().zip(mask.data()).filter(|(_, level)| **level >= 0.0);
        let under_cover = under.map(|(energy, _)| energy).sum::<f64>() / energies.sum::<f64>();
        Ok(Outcome { right: answer.label == face.label, confident: answer.confident, under_cover })
    };
    partition.probes.par_iter().enumerate().map(outcome).collect()
}

//! The library's experiments on low-rank recovery, with their data and their plots.

use anyhow::Result;
use occlusion_lab::Status;
use occlusion_lab::experiment::recovery::{Awkward, Outcome, RecoveryExperiment, Setup};
use occlusion_lab::experiment::{Cell, Table, seeded};
use occlusion_lab::recover::stack;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::data::Set;
use crate::lab::Lab;
use crate::output::Report;

/// For those that make their own matrices.
pub fn synthetic(lab: &Lab, name: &str) -> Result<Report> {
    report(lab, name, &lab.recovery_setup())
}

pub fn text(lab: &Lab) -> Result<Report> {
    let photos = lab.data.pictures(Set::Photos)?;
    report(lab, "text", &Setup { photos, ..lab.recovery_setup() })
}

pub fn clustering(lab: &Lab) -> Result<Report> {
    let (faces, more_faces) = (lab.data.faces(Set::Orl)?.into(), lab.data.faces(Set::Yale)?.into());
    report(lab, "clustering", &Setup { faces, more_faces, ..lab.recovery_setup() })
}

pub fn awkward(lab: &Lab) -> Result<Report> {
    let photos = lab.data.pictures(Set::Photos)?;
    let mut kinds: Vec<(String, Vec<Outcome>)> = Vec::new();
    for seed in lab.seeds(5) {
        lab.announce(&format!("seed {seed}"));
        let faces = |set, size, count| -> Result<_> {
            let faces = lab.data.faces_at(set, size)?;
            let people = Vec::from_iter(faces.chunk_by(|a, b| a.label == b.label));
            let chosen = people.sample(&mut seeded(seed, [u32::MAX, 5]), count).copied().flatten();
            Ok(stack(&Vec::from_iter(chosen.map(|face| face.picture.clone())))?)
        };
        let stacks = [
            ("one person's lights", faces(Set::Yale, [48, 42], 1)?),
            ("four people of ORL", faces(Set::Orl, [56, 46], 4)?),
        ];
        let cases = Awkward::drawn(seed, &photos, &stacks)?;
        let outcomes: Vec<_> = cases.par_iter().map(Awkward::outcome).collect();
        for (case, outcome) in cases.into_iter().zip(outcomes) {
            match kinds.iter_mut().find(|(kind, _)| *kind == case.kind) {
                Some((_, all)) => all.push(outcome?),
                None => kinds.push((case.kind, vec![outcome?])),
            }
        }
    }
    let mut table =
        Table::new(["matrix", "tried", "within bound", "converged", "worst error", "rpca's worst"]);
    table.rows.extend(kinds.iter().map(|(kind, all)| {
        let count = |holds: fn(&&Outcome) -> bool| all.iter().filter(holds).count().into();
        let worst = |error: fn(&Outcome) -> f64| {
            Cell::Scientific(all.iter().map(error).fold(0.0, f64::max))
        };
        vec![
            kind.as_str().into(),
            all.len().into(),
            count(|one| one.error <= one.bound),
            count(|one| one.status == Status::Converged),
            worst(|one| one.error),
            worst(|one| one.rpca_error),
        ]
    }));
    Ok(table.into())
}

fn report(lab: &Lab, name: &str, setup: &Setup) -> Result<Report> {
    let protocol = (RecoveryExperiment::named(name)?.plan)(setup)?;
    let finished = lab.figures(protocol.as_ref())?;
    Report::with_charts(protocol.table(&finished), &protocol.charts(&finished))
}

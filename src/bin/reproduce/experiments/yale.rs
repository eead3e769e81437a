//! Comparisons on Extended Yale B.

use std::ops::RangeInclusive;

use anyhow::Result;
use occlusion_lab::Options;
use occlusion_lab::experiment::{Cell, Condition, Cover, Partition, Table, yale};

use super::published;
use crate::data::Set;
use crate::lab::Lab;
use crate::output::Report;
use crate::scores::{Comparison, percent_heading, with_curves};

const LARGE: [usize; 2] = [96, 84];
const SMALL: [usize; 2] = [48, 42];

/// Subsets 1 and 2 against subset 3.
pub fn block_partition(lab: &Lab) -> Result<Partition> {
    Ok(yale::partition(&lab.data.faces_at(Set::Yale, LARGE)?, 1..=2, 3)?)
}

pub fn lighting_partition(lab: &Lab, known: usize, asked: usize) -> Result<Partition> {
    Ok(yale::partition(&lab.data.faces_at(Set::Yale, LARGE)?, known..=known, asked)?)
}

pub fn blocks(lab: &Lab) -> Result<Report> {
    let comparison = covered(lab, &lab.data.baboon()?, 1..=9)?;
    with_curves(comparison.beside(published::BLOCKS), "share covered (%)", false)
}

pub fn photos(lab: &Lab) -> Result<Report> {
    Ok(covered(lab, &Cover::Photos(lab.data.pictures(Set::Photos)?), 8..=9)?.table.into())
}

/// A method takes all the shares in turn, since a gallery keeps only its last few factorisations.
fn covered<'a>(lab: &'a Lab, cover: &Cover, tenths: RangeInclusive<u8>) -> Result<Comparison<'a>> {
    let (partitions, mut comparison) = ([block_partition(lab)?], Comparison::new(lab));
    let shares: Vec<_> = tenths.map(|tenths| f32::from(tenths) / 10.0).collect();
    let mut rows = Vec::new();
    for name in &lab.methods {
        let mut rates = Vec::new();
        for share in &shares {
            lab.announce(&format!("{name} at {}", percent_heading(*share)));
            let condition = Condition::under(cover.clone(), *share);
            rates.extend(lab.accuracy(&partitions, &[Options::method(name)], &condition)?);
        }
        rows.push(rates);
    }
    for (at, share) in shares.iter().enumerate() {
        comparison.add(&percent_heading(*share), rows.iter().map(|rates| rates[at]));
    }
    Ok(comparison)
}

pub fn lighting(lab: &Lab) -> Result<Report> {
    let mut comparison = Comparison::new(lab);
    for (known, asked) in [(1, 4), (1, 5), (2, 4)] {
        let partitions = [lighting_partition(lab, known, asked)?];
        comparison.measure(&format!("{known} to {asked}"), &partitions, &Condition::clean())?;
    }
    Ok(comparison.beside(published::LIGHTING).into())
}

pub fn first_16(lab: &Lab) -> Result<Report> {
    let partitions = [Partition::first(&lab.data.faces_at(Set::Yale, SMALL)?, 16)?];
    let mut comparison = Comparison::new(lab);
    let rates = lab.accuracy(&partitions, &lab.defaults(), &Condition::clean())?;
    comparison.add("accuracy", rates.clone());
    Ok(with_lead_of_msr(lab, comparison, &rates, 3.3).into())
}

pub fn random_splits(lab: &Lab) -> Result<Report> {
    let faces = lab.data.faces_at(Set::Yale, SMALL)?;
    let mut runs = Vec::new();
    for seed in lab.seeds(10) {
        lab.announce(&format!("split {}", seed + 1));
        let partitions = [Partition::random(&faces, 32, seed)?];
        runs.push(lab.accuracy(&partitions, &lab.defaults(), &Condition::clean())?);
    }
    let spread = |method: usize| {
        mean_and_deviation(&runs.iter().map(|run| run[method]).collect::<Vec<f64>>())
    };
    let (means, deviations): (Vec<_>, Vec<_>) = (0..lab.methods.len()).map(spread).unzip();
    let mut comparison = Comparison::new(lab);
    comparison.add("mean", means.clone());
    comparison.add("standard deviation", deviations);
    Ok(with_lead_of_msr(lab, comparison, &means, 0.35).into())
}

fn mean_and_deviation(values: &[f64]) -> (f64, f64) {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (values.len() - 1) as f64).sqrt())
}

/// Of these two experiments, Chen et al.'s text gives only `msr`'s lead over `rsc`.
fn with_lead_of_msr(lab: &Lab, comparison: Comparison, rates: &[f64], over_rsc: f64) -> Table {
    let mut table = comparison.table;
    let Some(msr) = lab.methods.iter().position(|name| *name == "msr") else { return table };
    table.columns.extend(["msr's lead".into(), "published lead".into()]);
    for ((row, name), rate) in table.rows.iter_mut().zip(&lab.methods).zip(rates) {
        let published = if *name == "rsc" { over_rsc } else { f64::NAN };
        row.extend([rates[msr] - rate, published].map(|lead| Cell::Number(lead, 2)));
    }
    table
}

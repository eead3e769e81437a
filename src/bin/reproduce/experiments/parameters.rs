//! One method at several values of a parameter.

use anyhow::Result;
use occlusion_lab::Options;
use occlusion_lab::experiment::{Condition, Table};
use occlusion_lab::method::Value;

use super::disguise::{self, Test};
use super::{orl, yale};
use crate::lab::Lab;
use crate::output::Report;
use crate::scores::{row, with_curves};

/// Chen et al.'s 60, on raw grey levels, is about 0.012 on unit norms.
const LAMBDAS: [f64; 6] = [0.003, 0.012, 0.05, 0.2, 1.0, 60.0];

pub fn lambda(lab: &Lab) -> Result<Report> {
    let mut tests = disguise::stand_in_tests(lab)?;
    let half_covered = Condition::under(lab.data.baboon()?, 0.5);
    tests.push(("Yale B, 50% baboon", vec![yale::block_partition(lab)?], half_covered));
    with_curves(vary(lab, "msr", "lambda", &LAMBDAS, &tests)?, "λ", true)
}

pub fn ar_lambda(lab: &Lab) -> Result<Report> {
    with_curves(vary(lab, "msr", "lambda", &LAMBDAS, &disguise::msr_tests(lab)?)?, "λ", true)
}

pub fn rank(lab: &Lab) -> Result<Report> {
    let ranks = [0.0, 1.0, 2.0, 3.0, 5.0, 8.0];
    with_curves(vary(lab, "tnmr", "r", &ranks, &[darkest_subset(lab)?])?, "r", false)
}

pub fn rules(lab: &Lab) -> Result<Report> {
    let (on_orl, on_yale) = (orl::partitions(lab, 3)?, vec![yale::block_partition(lab)?]);
    let tests = [
        ("ORL, clean", on_orl.clone(), Condition::clean()),
        ("ORL, 50% black block", on_orl.clone(), orl::drawn("black", 0.5)?),
        ("ORL, 50% white block", on_orl.clone(), orl::drawn("white", 0.5)?),
        ("ORL, 50% baboon", on_orl, Condition::under(lab.data.baboon()?, 0.5)),
        ("Yale B, 50% black block", on_yale, orl::drawn("black", 0.5)?),
        darkest_subset(lab)?,
    ];
    Ok(vary(lab, "tnmr", "rule", &["reconstruction", "probe"], &tests)?.into())
}

fn darkest_subset(lab: &Lab) -> Result<Test> {
    Ok(("Yale B, subset 1 to 5", vec![yale::lighting_partition(lab, 1, 5)?], Condition::clean()))
}

/// A row for each test, and a column for each value.
fn vary<T: Copy + ToString + Into<Value>>(
    lab: &Lab,
    method: &str,
    parameter: &str,
    values: &[T],
    tests: &[Test],
) -> Result<Table> {
    let variant = |value: &T| Options::method(method).with(parameter, *value);
    let variants: Vec<_> = values.iter().map(variant).collect();
    let corner = format!("{method}, by {parameter}");
    let mut table = Table::new([corner].into_iter().chain(values.iter().map(T::to_string)));
    for (name, partitions, condition) in tests {
        lab.announce(name);
        table.rows.push(row(name, lab.accuracy(partitions, &variants, condition)?));
    }
    Ok(table)
}

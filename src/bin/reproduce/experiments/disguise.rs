//! Lighting, sunglasses and scarves: real ones on AR, and drawn ones on ORL.

use anyhow::Result;
use occlusion_lab::Mark;
use occlusion_lab::experiment::{Condition, Cover, Partition, ar};

use super::{orl, published};
use crate::data::Set;
use crate::lab::Lab;
use crate::output::Report;
use crate::scores::Comparison;

/// Neither paper gives one.
const AR_SIZE: [usize; 2] = [50, 40];

/// A heading, and what is measured under it.
pub type Test = (&'static str, Vec<Partition>, Condition);

pub fn stand_in_tests(lab: &Lab) -> Result<Vec<Test>> {
    let partitions = orl::partitions(lab, 3)?;
    let marks = [
        ("ORL, drawn shadow", Mark::Shadow { from: [0.2, 0.5], to: [0.7, 0.5], strength: 0.7 }),
        ("ORL, drawn sunglasses", Mark::Sunglasses { at: [0.5, 0.45] }),
        ("ORL, drawn scarf", Mark::Scarf { at: [0.5, 0.64] }),
    ];
    let test =
        |(name, mark)| (name, partitions.clone(), Condition::under(Cover::Fixed(vec![mark]), 0.0));
    Ok(marks.map(test).into())
}

/// Chen et al. enrol the expressions alone, which leaves the lights to test.
pub fn msr_tests(lab: &Lab) -> Result<Vec<Test>> {
    let asked = [("lighting", ar::LIGHTS), ("sunglasses", ar::SUNGLASSES), ("scarf", ar::SCARF)];
    ar_tests(lab, &ar::EXPRESSIONS, &asked)
}

fn ar_tests(
    lab: &Lab,
    known: &ar::Shots,
    asked: &[(&'static str, ar::Shots)],
) -> Result<Vec<Test>> {
    let faces = lab.data.faces_at(Set::Ar, AR_SIZE)?;
    let test = |(name, shots): &(_, _)| {
        Ok((*name, vec![ar::partition(&faces, known, shots)?], Condition::clean()))
    };
    asked.iter().map(test).collect()
}

pub fn stand_in(lab: &Lab) -> Result<Report> {
    Ok(compare(lab, &stand_in_tests(lab)?)?.table.into())
}

pub fn ar_msr(lab: &Lab) -> Result<Report> {
    Ok(compare(lab, &msr_tests(lab)?)?.beside(published::AR).into())
}

pub fn ar_tnmr(lab: &Lab) -> Result<Report> {
    let asked = [("sunglasses", ar::SUNGLASSES), ("scarf", ar::SCARF)];
    Ok(compare(lab, &ar_tests(lab, &ar::UNDISGUISED, &asked)?)?.table.into())
}

fn compare<'a>(lab: &'a Lab, tests: &[Test]) -> Result<Comparison<'a>> {
    let mut comparison = Comparison::new(lab);
    for (heading, partitions, condition) in tests {
        comparison.measure(heading, partitions, condition)?;
    }
    Ok(comparison)
}

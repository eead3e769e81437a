//! The library's experiments on low-rank recovery, with their data and their plots.

use anyhow::Result;
use occlusion_lab::experiment::recovery::{Setup, Study};

use crate::data::Set;
use crate::lab::Lab;
use crate::output::{Report, charts};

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

fn report(lab: &Lab, name: &str, setup: &Setup) -> Result<Report> {
    let protocol = (Study::named(name)?.plan)(setup)?;
    let finished = lab.figures(protocol.as_ref())?;
    let (table, plots) = (protocol.table(&finished), protocol.charts(&finished));
    Ok(if plots.is_empty() {
        table.into()
    } else {
        Report::with_figure(table, charts::draw(&plots)?)
    })
}

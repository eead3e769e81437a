//! The method that lets windows vote.

use super::ClassifierRow;
use crate::classify::lga::Agreement;
use crate::method::{Kind, Method, Parameter, Row, Scale};

pub fn lga() -> ClassifierRow {
    let steep = Parameter::model(
        "steep",
        "Steepest slope",
        Kind::number(Scale::Log, 0.01, 4.0, 0.125),
        "Steeper slopes in the probe, as a share of its brightest pixel, are ignored.",
    );
    Row {
        method: Method {
            name: "lga",
            short: "LGA",
            title: "Local gradient agreement",
            summary: "Small windows vote for the people whose shading runs the same way.",
            formula: "Σ_{w} (a_{wc} − μ_{w})_{+}^{2} / (σ_{w} + ε)",
            citation: "This project",
            featured: true,
            lowest_wins: false,
            parameters: vec![steep],
            ..Method::default()
        },
        start: |question, settings| Agreement::start(question, settings.number("steep")),
    }
}

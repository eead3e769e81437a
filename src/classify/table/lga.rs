//! The method that lets windows vote.

use super::ClassifierRow;
use crate::classify::lga::{Agreement, Recipe};
use crate::method::{Kind, Method, Parameter, Row, Scale};

pub fn lga() -> ClassifierRow {
    let steep = Parameter::model(
        "steep",
        "Steepest slope",
        Kind::number(Scale::Log, 0.01, 4.0, 0.125),
        "Steeper slopes in the probe, as a share of its brightest pixel, are ignored.",
    );
    let lead = Parameter::model(
        "lead",
        "Least lead",
        Kind::number(Scale::Linear, 0.0, 20.0, 6.0),
        "It can tell only if the best score is far enough ahead of the second. The more people, the less it needs.",
    );
    let margin = Parameter::model(
        "margin",
        "Least margin",
        Kind::number(Scale::Linear, 0.0, 0.5, 0.13),
        "It can tell only if the winner's photos agree this much better than when mirrored or moved.",
    );
    Row {
        method: Method {
            name: "lga",
            short: "LGA",
            title: "Local gradient agreement",
            summary: "Small windows vote for the people whose shading runs the same way.",
            formula: "Σ_{w} b_{w}^{3} ((a_{wc} − μ_{w}) / σ_{w})_{+}^{2}",
            citation: "This project",
            caveat: Some(
                "LGA was developed on the ORL and Yale B faces, and searches over shifts while the others do not.",
            ),
            featured: true,
            lowest_wins: false,
            parameters: vec![steep, lead, margin],
            ..Method::default()
        },
        start: |question, settings| {
            let [steep, lead, margin] =
                ["steep", "lead", "margin"].map(|name| settings.number(name));
            Agreement::start(question, Recipe { steep, lead, margin })
        },
    }
}

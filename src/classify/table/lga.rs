//! The method that lets windows vote.

use super::ClassifierRow;
use crate::classify::gradients::signs::STEEP;
use crate::classify::lga::Agreement;
use crate::classify::parameters::thresholds;
use crate::method::{Kind, Method, Parameter, Row, Scale};

pub fn lga() -> ClassifierRow {
    let steep = Parameter::model(
        "steep",
        "Steepest slope",
        Kind::number(Scale::Log, 0.01, 4.0, f64::from(STEEP)),
        "Steeper slopes in the probe, as a share of its brightest pixel, are ignored.",
    );
    let [lead, margin] = thresholds();
    Row {
        method: Method {
            name: "lga",
            short: "LGA",
            title: "Local gradient agreement",
            summary: "Small windows vote for the people whose shading runs the same way.",
            formula: "Σ_{w} b_{w}^{3} ((a_{wc} − μ_{w}) / σ_{w})_{+}^{2}",
            symbols: Some(
                "a_{wc} is how well window w agrees with person c. μ_{w}, σ_{w} and b_{w} are the mean, deviation and best of that over all people, and (·)_{+} keeps what is above zero.",
            ),
            score: Some("mean_{w} b_{w}^{3} ((a_{wc} − μ_{w}) / σ_{w})_{+}^{2}"),
            reading: Some(
                "The stronger the colour, the more the windows there voted for that person, and the higher the score.",
            ),
            citation: "This project",
            caveat: Some(
                "LGA was developed on the ORL and Yale B faces, and searches over shifts while the others do not.",
            ),
            featured: true,
            lowest_wins: false,
            parameters: vec![steep, lead, margin],
            ..Method::default()
        },
        start: |question, settings| Agreement::start(question, settings.number("steep")),
    }
}

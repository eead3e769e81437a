//! The user's own gallery.

use anyhow::Result;
use occlusion_lab::experiment::{Condition, Cover, Occluder, Partition};
use occlusion_lab::gallery::hold_out;

use crate::data::Set;
use crate::lab::Lab;
use crate::output::Report;
use crate::scores::{Comparison, percent_heading, with_curves};

/// The probes are those that the page would hold out.
pub fn covered(lab: &Lab) -> Result<Report> {
    let faces = lab.data.faces(Set::Own)?;
    let held_out = hold_out(&Vec::from_iter(faces.iter().map(|face| face.label.clone())));
    let partitions = [Partition::by(faces, |at| !held_out[at], |_| true)?];
    let (cover, mut comparison) = (Cover::Drawn(Occluder::named("photo")?), Comparison::new(lab));
    for share in [0.0, 0.2, 0.4, 0.6, 0.8] {
        let condition = Condition::under(cover.clone(), share);
        comparison.measure(&percent_heading(share), &partitions, &condition)?;
    }
    with_curves(comparison.table, "share covered (%)", false)
}

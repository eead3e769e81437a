// Puts sunglasses on a face that the gallery has not seen, and asks who it is.
use std::fs::read;

use occlusion_lab::{Gallery, Mark, Options, WorkingSize};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size = WorkingSize::default();
    let gallery = Gallery::from_files([("gallery.zip", read("faces/gallery.zip")?)], size)?;
    let probes = Gallery::from_files([("probes.zip", read("faces/probes.zip")?)], size)?;

    let covered = probes.picture(3).painted(&[Mark::Sunglasses { at: [0.5, 0.45] }])?;
    let result = gallery.classify(&covered.picture, &Options::method("msr"))?;

    println!("{}, after {} steps", result.label, result.iterations);
    assert_eq!(result.label, probes.label_of(3));
    Ok(())
}

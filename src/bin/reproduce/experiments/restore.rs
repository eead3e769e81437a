//! How much of a cover's damage `restore` undoes, and how well it finds the cover.

use anyhow::{Context, Result};
use occlusion_lab::experiment::{
    Cell, Condition, Cover, Covered, Occluder, Partition, Table, yale,
};
use occlusion_lab::gallery::Studio;
use occlusion_lab::{Gallery, Options, Restoration, WorkingSize};
use rayon::prelude::*;

use crate::alter::grey_image;
use crate::data::Set;
use crate::lab::Lab;
use crate::output::Report;
use crate::output::sheet::{self, Tile};

const FACES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/faces");

pub fn damage(lab: &Lab) -> Result<Report> {
    let photos = Cover::Photos(lab.data.pictures(Set::Photos)?);
    let drawn = |name| Occluder::named(name).map(Cover::Drawn);
    let covers = [
        ("photo, 30%", Condition::under(photos.clone(), 0.3)),
        ("photo, 55%", Condition::under(photos, 0.55)),
        ("scarf, 40%", Condition::under(drawn("scarf")?, 0.4)),
        ("strokes, 40%", Condition::under(drawn("strokes")?, 0.4)),
    ];
    let mut columns =
        Vec::from(["faces", "cover", "left", "overlap", "taken, %"].map(String::from));
    for method in &lab.methods {
        columns.extend(["left", "overlap", "drawn, %"].map(|what| format!("{method}: {what}")));
    }
    let (mut table, mut samples) = (Table::new(columns), Vec::new());
    for (name, partition) in partitions(lab)? {
        lab.announce(name);
        let (gallery, mut rows) = (&partition.gallery, Vec::new());
        let mut tiles = Vec::new();
        for (cover, condition) in &covers {
            let probes = Covered::all(&partition, condition, 0)?;
            rows.push((*cover, mean_figures(gallery, &probes, &lab.defaults())?));
            let Covered { probe, label, .. } = &probes[rows.len() * probes.len() / 5];
            let restored = gallery.restore(probe, label)?.restored;
            tiles.push(((*cover).into(), Tile::Image(grey_image(probe))));
            tiles.push(("restored".into(), Tile::Image(grey_image(&restored))));
        }
        rows.push(("mean", mean(&Vec::from_iter(rows.iter().map(|row| row.1.clone())))));
        let clean = Covered::all(&partition, &Condition::clean(), 0)?;
        rows.push(("none", mean_figures(gallery, &clean, &lab.defaults())?));
        for (cover, figures) in rows {
            let decimals = [3, 3, 1].into_iter().cycle();
            let cells =
                figures.iter().zip(decimals).map(|(one, decimals)| Cell::Number(*one, decimals));
            table.rows.push([name.into(), cover.into()].into_iter().chain(cells).collect());
        }
        samples.push(tiles);
    }
    Ok(Report::with_figure(table, sheet::draw(&samples)?))
}

fn partitions(lab: &Lab) -> Result<[(&'static str, Partition); 3]> {
    let read = |name| {
        std::fs::read(format!("{FACES}/{name}"))
            .with_context(|| format!("cannot read {FACES}/{name}"))
    };
    let load =
        |name| anyhow::Ok(Gallery::from_files([(name, read(name)?)], WorkingSize::default())?);
    let all = [
        ("Studio", Partition::of_studio(&Studio::new(&read("studio.zip")?)?)?),
        ("Yale B", yale::partition(&lab.data.faces_at(Set::Yale, [64, 56])?, 1..=2, 3)?),
        ("Snapshots", Partition::between(&load("gallery.zip")?, &load("probes.zip")?)),
    ];
    Ok(all.map(|(name, partition)| (name, lab.cut_down(&partition))))
}

/// Three figures for the true label, and three for each method's winner, confident or not.
fn mean_figures(gallery: &Gallery, probes: &[Covered], methods: &[Options]) -> Result<Vec<f64>> {
    let of_probe = |one: &Covered| {
        // With no cover, there is no damage to undo and nothing to overlap.
        let scores = |found: &Restoration| match one.damage_left(found) {
            left if left.is_finite() => [left, one.overlap(found)],
            _ => [f64::NAN; 2],
        };
        let told = gallery.restore(&one.probe, &one.label)?;
        let mut figures = [&scores(&told)[..], &[100.0 * one.taken(&told)]].concat();
        for method in methods {
            let answer = gallery.classify(&one.probe, method)?;
            figures.extend(match answer.label == one.label {
                true => scores(&told),
                false => scores(&gallery.restore(&one.probe, &answer.label)?),
            });
            figures.push(100.0 * f64::from(answer.confident));
        }
        Ok(figures)
    };
    Ok(mean(&probes.par_iter().map(of_probe).collect::<Result<Vec<_>>>()?))
}

fn mean(rows: &[Vec<f64>]) -> Vec<f64> {
    let of_column = |at: usize| rows.iter().map(|row| row[at]).sum::<f64>() / rows.len() as f64;
    (0..rows[0].len()).map(of_column).collect()
}

//! Chen et al.'s Figure 7: what each method makes of one covered face.

use anyhow::Result;
use occlusion_lab::Picture;
use occlusion_lab::experiment::{Accuracy, Cell, Condition, Table};

use super::yale;
use crate::alter::grey_image;
use crate::lab::Lab;
use crate::output::Report;
use crate::output::sheet::{self, Tile};
use crate::scores::percent_heading;

pub fn figure_7(lab: &Lab) -> Result<Report> {
    let (partition, methods, shares) =
        (yale::block_partition(lab)?, lab.defaults(), [0.1, 0.3, 0.5]);
    let condition =
        Condition { shares: shares.into(), ..Condition::under(lab.data.baboon()?, 0.0) };
    let accuracy = Accuracy::new(partition.clone(), &methods, condition, 0)?;
    let (gallery, (_, face)) = (&partition.gallery, &partition.probes[0]);
    let mut table = Table::new(["covered", "method", "answer", "error, in grey levels"]);
    let mut rows = Vec::new();
    for (at, share) in shares.iter().enumerate() {
        let (probe, _) = accuracy.covered(0, at)?;
        let share = percent_heading(*share as f32);
        let mut tiles = vec![(format!("{share} covered"), Tile::Image(grey_image(&probe)))];
        for (name, options) in lab.methods.iter().zip(&methods) {
            let answer = gallery.classify(&probe, &options.clone().with("verify", false))?;
            if *name == "msr" {
                let own = (0..gallery.len()).map(|atom| gallery.label_of(atom) == face.label);
                let stems = answer.coefficients.iter().copied().zip(own).collect();
                tiles.push((format!("{name} coefficients"), Tile::Stems(stems)));
            }
            let verdict = if answer.label == face.label { "right" } else { "wrong" };
            let reconstruction = Tile::Image(grey_image(&answer.reconstruction));
            tiles.push((format!("{name}: {verdict}"), reconstruction));
            let residual = Tile::Image(grey_image(&about_mid_grey(&answer.residual)?));
            tiles.push((format!("{name} residual"), residual));
            let error = Cell::Number(root_mean_square(&answer.reconstruction, &face.picture), 1);
            table.rows.push(vec![share.as_str().into(), (*name).into(), verdict.into(), error]);
        }
        rows.push(tiles);
    }
    Ok(Report::with_figure(table, sheet::draw(&rows)?))
}

fn about_mid_grey(signed: &Picture) -> Result<Picture> {
    let levels = signed.data().iter().map(|level| 127.5 + level / 2.0).collect();
    Ok(Picture::new(signed.width(), signed.height(), levels)?)
}

fn root_mean_square(a: &Picture, b: &Picture) -> f64 {
    let squares = a.data().iter().zip(b.data()).map(|(a, b)| f64::from(a - b).powi(2));
    (squares.sum::<f64>() / a.data().len() as f64).sqrt()
}

//! A man followed behind a book, enrolled among the Studio's people as the page enrols him.

use anyhow::{Context, Result, ensure};
use occlusion_lab::experiment::{Cell, Table};
use occlusion_lab::gallery::{Aligned, Studio};
use occlusion_lab::{Gallery, Picture, WorkingSize};
use rayon::prelude::*;

use super::studio::PACK;
use crate::data::{FaceBox, Set};
use crate::lab::{Lab, percent};
use crate::output::Report;

const NAME: &str = "visitor";
/// Seven pictures over two seconds, at 25 frames a second.
const ENROLLED: usize = 7;
const FRAMES_APART: usize = 8;

pub fn behind_a_book(lab: &Lab) -> Result<Report> {
    let pack = std::fs::read(PACK).with_context(|| format!("cannot read {PACK}"))?;
    let studio = Studio::new(&pack)?.gallery()?;
    let (frames, boxes) = (lab.data.pictures(Set::Clip)?, lab.data.face_boxes()?);
    ensure!(boxes.iter().all(|(at, _)| *at < frames.len()), "a box has no frame");
    let with_him = enrol(&studio, &frames)?;

    let columns =
        ["gallery", "method", "followed", "right", "right and confident", "named wrongly"];
    let mut table = Table::new(columns.map(String::from).to_vec());
    for (name, gallery) in [("enrolled", &with_him), ("not enrolled", &studio)] {
        lab.announce(name);
        let faces = follow(gallery, &frames)?;
        let is_followed = |(at, area): &(usize, FaceBox)| {
            faces[*at].as_ref().is_some_and(|face| is_inside(face, &frames[*at], *area))
        };
        let followed = percent(boxes.iter().map(is_followed));
        for (method, options) in lab.methods.iter().zip(lab.defaults()) {
            let verdict = |(at, _): &(usize, FaceBox)| {
                let Some(face) = &faces[*at] else { return Ok([false; 3]) };
                let answer = gallery.classify(&face.picture, &options)?;
                let right = answer.label == NAME;
                Ok([right, right && answer.confident, !right && answer.confident])
            };
            let verdicts = boxes.par_iter().map(verdict).collect::<Result<Vec<_>>>()?;
            let rates = [0, 1, 2].map(|kind| percent(verdicts.iter().map(|one| one[kind])));
            let figures = [followed].into_iter().chain(rates).map(|rate| Cell::Number(rate, 1));
            table.rows.push([name.into(), (*method).into()].into_iter().chain(figures).collect());
        }
    }
    Ok(table.into())
}

fn follow(gallery: &Gallery, frames: &[Picture]) -> Result<Vec<Option<Aligned>>> {
    let mut follower = gallery.follow()?;
    frames.iter().map(|frame| Ok(follower.next(frame)?)).collect()
}

fn enrol(gallery: &Gallery, frames: &[Picture]) -> Result<Gallery> {
    let early = follow(gallery, &frames[..frames.len().min(ENROLLED * FRAMES_APART)])?;
    let his = early.into_iter().flatten().step_by(FRAMES_APART).map(|face| (NAME, face.picture));
    let known = (0..gallery.len()).map(|at| (gallery.label_of(at), gallery.picture(at)));
    let size = WorkingSize::new(gallery.width(), gallery.height());
    Ok(Gallery::from_images(known.chain(his), size)?)
}

/// Whether both eyes are in the data set's box.
fn is_inside(face: &Aligned, frame: &Picture, [left, top, width, height]: FaceBox) -> bool {
    face.eyes.iter().all(|[x, y]| {
        (left..left + width).contains(&(x * frame.width() as f32))
            && (top..top + height).contains(&(y * frame.height() as f32))
    })
}

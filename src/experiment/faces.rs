//! A set's faces, and parting them into a gallery and probes.

use std::collections::{BTreeMap, HashSet};

use rand::seq::SliceRandom;

use super::seeded;
use crate::error::{Error, Result, ensure};
use crate::gallery::{Gallery, Layout, Studio, WorkingSize, for_each_picture};
use crate::picture::Picture;

/// A labelled picture.
#[derive(Debug, Clone)]
pub struct Face {
    /// Whose it is.
    pub label: String,
    /// Its file's name, in which some sets record the conditions.
    pub file: String,
    /// Its pixels.
    pub picture: Picture,
}

impl Face {
    /// The same face with other pixels.
    pub fn altered(&self, change: impl FnOnce(&Picture) -> Picture) -> Self {
        Self { label: self.label.clone(), file: self.file.clone(), picture: change(&self.picture) }
    }
}

/// The faces in a picture file or zip, labelled as a gallery would. Other files are passed over.
pub fn read_faces(path: &str, bytes: &[u8]) -> Result<Vec<Face>> {
    Ok(read_faces_as(path, bytes, Layout::default())?.0)
}

/// The same, given the layout of a `.mat` or `.npz`, and with why each file was passed over.
pub fn read_faces_as(path: &str, bytes: &[u8], layout: Layout) -> Result<(Vec<Face>, Vec<Error>)> {
    let (mut faces, mut refusals) = (Vec::new(), Vec::new());
    for_each_picture(path, bytes, layout, &mut |path, label, picture| {
        let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
        match picture {
            Ok(picture) => faces.push(Face { label: label.into(), file: file.into(), picture }),
            Err(why) => refusals.push(why.about(path)),
        }
    })?;
    Ok((faces, refusals))
}

/// How many people a stranger is tried against, as behind a door.
/// The fewer the rivals, the more often a stranger passes the check.
pub const OTHERS: usize = 10;

/// The gallery's first ten people other than `label`, to whom that person is a stranger.
pub fn others(gallery: &Gallery, label: &str) -> Result<Gallery> {
    let people = gallery.classes.iter().filter(|class| class.label != label).take(OTHERS);
    let mut atoms: Vec<_> = people.flat_map(|class| class.atoms.iter().copied()).collect();
    ensure!(!atoms.is_empty(), "strangers need a gallery of at least 2 people");
    atoms.sort_unstable();
    let size = WorkingSize { width: Some(gallery.width()), height: Some(gallery.height()) };
    Gallery::from_images(atoms.iter().map(|at| (gallery.label_of(*at), gallery.picture(*at))), size)
}

/// A gallery, and probes that are not in it.
#[derive(Debug, Clone)]
pub struct Partition {
    /// What the methods know.
    pub gallery: Gallery,
    /// What they are asked, each with an index that seeds its cover.
    pub probes: Vec<(usize, Face)>,
}

impl Partition {
    /// Enrols the faces that `enrol` accepts, at their own size. Of the rest, those that `ask`
    /// accepts are the probes. Both are given an index into `faces`.
    pub fn by(
        faces: &[Face],
        enrol: impl Fn(usize) -> bool,
        ask: impl Fn(usize) -> bool,
    ) -> Result<Self> {
        let (known, rest): (Vec<_>, Vec<_>) = (0..faces.len()).partition(|at| enrol(*at));
        let first = faces.first().map(|face| &face.picture);
        let size =
            WorkingSize { width: first.map(Picture::width), height: first.map(Picture::height) };
        let known = known.into_iter().map(|at| (&faces[at].label, faces[at].picture.clone()));
        let probes = rest.into_iter().filter(|at| ask(*at)).map(|at| (at, faces[at].clone()));
        Ok(Self { gallery: Gallery::from_images(known, size)?, probes: probes.collect() })
    }

    /// Enrols each person's first `count` faces, and asks about the rest.
    pub fn first(faces: &[Face], count: usize) -> Result<Self> {
        Self::leading(faces, 0..faces.len(), count)
    }

    /// Enrols `count` of each person's faces at random, and asks about the rest.
    pub fn random(faces: &[Face], count: usize, seed: u32) -> Result<Self> {
        let mut order: Vec<_> = (0..faces.len()).collect();
        order.shuffle(&mut seeded(seed, [u32::MAX, 0]));
        Self::leading(faces, order, count)
    }

    fn leading(
        faces: &[Face],
        order: impl IntoIterator<Item = usize>,
        count: usize,
    ) -> Result<Self> {
        let (mut seen, mut enrolled) = (BTreeMap::new(), vec![false; faces.len()]);
        for at in order {
            let earlier = seen.entry(&faces[at].label).or_insert(0);
            enrolled[at] = *earlier < count;
            *earlier += 1;
        }
        Self::by(faces, |at| enrolled[at], |_| true)
    }

    /// The Studio's gallery, and each of its probes under its own lamp.
    pub fn of_studio(studio: &Studio) -> Result<Self> {
        let mut probes = Vec::new();
        for (at, probe) in studio.probes().into_iter().enumerate() {
            let picture = studio.probe(at, None)?;
            probes.push((at, Face { label: probe.label, file: String::new(), picture }));
        }
        Ok(Self { gallery: studio.gallery()?, probes })
    }

    /// Asks about the pictures of `probes`, less those that make no fair test: copies of the
    /// gallery's own, and people whom it lacks.
    pub fn between(gallery: &Gallery, probes: &Gallery) -> Self {
        let bits = |picture: &Picture| -> Vec<u32> {
            let resized = picture.resized(gallery.width(), gallery.height());
            resized.data().iter().map(|level| level.to_bits()).collect()
        };
        let known: HashSet<_> = (0..gallery.len()).map(|at| bits(&gallery.picture(at))).collect();
        let labels = gallery.labels();
        let face = |at| {
            let label = probes.label_of(at).to_owned();
            (at, Face { label, file: String::new(), picture: probes.picture(at) })
        };
        let fair =
            |face: &Face| labels.contains(&face.label) && !known.contains(&bits(&face.picture));
        let probes = (0..probes.len()).map(face).filter(|(_, face)| fair(face));
        Self { gallery: gallery.clone(), probes: probes.collect() }
    }
}

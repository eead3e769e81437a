//! Finding and reading the user's data sets.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use alphanumeric_sort::compare_str;
use anyhow::{Context, Result, ensure};
use occlusion_lab::Picture;
use occlusion_lab::experiment::{Cover, Face, ar, read_faces_as, yale};
use occlusion_lab::gallery::Layout;
use walkdir::WalkDir;

use crate::arguments::Arguments;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Set {
    Yale,
    Orl,
    Ar,
    Baboon,
    Photos,
    Clip,
    /// What `--gallery` names.
    Own,
}

/// Left, top, width and height, in pixels.
pub type FaceBox = [f32; 4];

impl Set {
    /// The names under which the data folder may hold it.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Yale => &["CroppedYale.zip", "CroppedYale"],
            Self::Orl => &["att_faces.zip", "att_faces", "orl_faces.zip", "orl_faces"],
            Self::Ar | Self::Own => &[],
            Self::Baboon => &["baboon.png"],
            Self::Photos => &["occluders.zip", "occluders"],
            Self::Clip => &["clips/faceocc2.zip"],
        }
    }

    /// Whose face a file holds, unless it is no part of the set.
    fn person(self, face: &Face) -> Option<String> {
        match self {
            Self::Yale => yale::subset(&face.file).and(face.file.split('_').next().map(Into::into)),
            Self::Ar => ar::shot(&face.file).map(|(person, _)| person),
            Self::Clip => Some(String::new()),
            _ => Some(face.label.clone()),
        }
    }

    fn contents(self) -> &'static str {
        match self {
            Self::Yale => "Extended Yale B pictures, named as yaleB01_P00A+000E+00.pgm is",
            Self::Ar => "AR pictures, named as M-001-01.bmp is",
            _ => "pictures that can be read",
        }
    }
}

/// Reads each set once.
pub struct Data {
    folder: Option<PathBuf>,
    ar: Option<PathBuf>,
    own: Option<PathBuf>,
    layout: Layout,
    sets: [OnceLock<Vec<Face>>; 7],
}

impl Data {
    pub fn new(arguments: &Arguments) -> Self {
        let (ar, own) = (arguments.ar.clone(), arguments.gallery.clone());
        Self {
            folder: arguments.data(),
            ar,
            own,
            layout: arguments.layout(),
            sets: Default::default(),
        }
    }

    /// By person and then by file name, so that a zip and a folder give the same results.
    pub fn faces(&self, set: Set) -> Result<&[Face]> {
        let kept = &self.sets[set as usize];
        if let Some(faces) = kept.get() {
            return Ok(faces);
        }
        let faces = read_set(set, &self.path_of(set)?, self.layout)?;
        Ok(kept.get_or_init(|| faces))
    }

    pub fn faces_at(&self, set: Set, [height, width]: [usize; 2]) -> Result<Vec<Face>> {
        let resized = |face: &Face| face.altered(|picture| picture.resized(width, height));
        Ok(self.faces(set)?.iter().map(resized).collect())
    }

    pub fn pictures(&self, set: Set) -> Result<Vec<Picture>> {
        Ok(self.faces(set)?.iter().map(|face| face.picture.clone()).collect())
    }

    pub fn baboon(&self) -> Result<Cover> {
        Ok(Cover::Photos(self.pictures(Set::Baboon)?))
    }

    /// The clip's frames that have a box, by number.
    pub fn face_boxes(&self) -> Result<Vec<(usize, FaceBox)>> {
        let mut clip = zip::ZipArchive::new(std::fs::File::open(self.path_of(Set::Clip)?)?)?;
        let table = clip.by_name("boxes.csv").context("the clip has no boxes.csv")?;
        Ok(csv::Reader::from_reader(table).deserialize().collect::<Result<_, _>>()?)
    }

    fn path_of(&self, set: Set) -> Result<PathBuf> {
        if set == Set::Ar {
            return self.ar.clone().context("this needs the AR faces: pass --ar PATH");
        }
        if set == Set::Own {
            return self.own.clone().context("this needs your faces: pass --gallery PATH");
        }
        let folder = (self.folder.as_ref())
            .context("no data folder: pass --data FOLDER, or set OCCLUSION_LAB_DATA")?;
        ensure!(folder.exists(), "the data folder {} does not exist", folder.display());
        ensure!(folder.is_dir(), "{} is a file: name the folder that holds it", folder.display());
        let found = set.names().iter().map(|name| folder.join(name)).find(|path| path.exists());
        found.with_context(|| format!("{} holds no {}", folder.display(), set.names().join(" or ")))
    }
}

fn read_set(set: Set, path: &Path, layout: Layout) -> Result<Vec<Face>> {
    let unreadable = || format!("cannot read {}", path.display());
    let (mut faces, mut refusals) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
        let entry = entry.with_context(unreadable)?;
        if entry.file_type().is_file() {
            let bytes = std::fs::read(entry.path()).with_context(unreadable)?;
            let (found, refused) = read_faces_as(&entry.path().to_string_lossy(), &bytes, layout)?;
            refusals.extend(refused);
            faces.extend(
                found
                    .into_iter()
                    .filter_map(|face| Some(Face { label: set.person(&face)?, ..face })),
            );
        }
    }
    let why = refusals.first().map_or(String::new(), |why| format!(" ({why})"));
    ensure!(!faces.is_empty(), "{} holds no {}{why}", path.display(), set.contents());
    faces.sort_by(|a, b| compare_str(&a.label, &b.label).then(compare_str(&a.file, &b.file)));
    // A zip beside its unpacked copy would put probes in their own gallery.
    faces.dedup_by(|a, b| (&a.label, &a.file) == (&b.label, &b.file));
    let labels: BTreeSet<_> = faces.iter().map(|face| &face.label).collect();
    if faces.len() > 1 {
        eprintln!("Read {}: {} pictures with {} labels", path.display(), faces.len(), labels.len());
    }
    Ok(faces)
}

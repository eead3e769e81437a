//! Writing pictures to an ordinary zip that loads back to the same results.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{Cursor, Write};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::check_count;
use super::listing::check_size;
use super::manifest::{self, GALLERY, Manifest, PROBES};
use crate::error::{Error, Result, ensure};
use crate::gallery::{Gallery, WorkingSize};
use crate::picture::{Levels, Picture};

const LONGEST_FOLDER: usize = 50;

/// A zip of PNGs, a folder a person, that keeps the pictures' order, labels and roles.
///
/// Whole grey levels are kept exactly. Other values are rounded, after scaling to 255 if the
/// brightest is at most 1 or over 255. Negative ones are refused.
pub fn zip_pictures(
    gallery: &[(impl AsRef<str>, Picture)],
    probes: &[(impl AsRef<str>, Picture)],
) -> Result<Vec<u8>> {
    check_count(gallery.len())?;
    let mut saving = Saving::default();
    for (label, picture) in gallery {
        saving.add(GALLERY, label.as_ref(), picture)?;
    }
    for (label, picture) in probes {
        saving.add(PROBES, label.as_ref(), picture)?;
    }
    saving.finish(WorkingSize::default())
}

impl Gallery {
    /// A zip as from [`zip_pictures`], which also keeps the working size.
    pub fn to_zip(&self) -> Result<Vec<u8>> {
        let mut saving = Saving::default();
        for index in 0..self.len() {
            saving.add(GALLERY, self.label_of(index), &self.picture(index))?;
        }
        saving.finish(WorkingSize::new(self.width(), self.height()))
    }
}

#[derive(Default)]
struct Saving {
    files: Vec<(String, Vec<u8>)>,
    folder_of: HashMap<String, String>,
    /// In one case, since Windows and macOS merge names that differ by no more.
    taken: HashSet<String>,
}

impl Saving {
    fn add(&mut self, role: &str, label: &str, picture: &Picture) -> Result<()> {
        let png = levels_of(picture).map_err(|error| error.about(label))?.to_png();
        let folder = self.folder_of.entry(label.to_owned()).or_insert_with(|| {
            let name = safe_name(label);
            let mut names =
                (1..).map(|n| if n == 1 { name.clone() } else { format!("{name} ({n})") });
            let free = names.find(|name| self.taken.insert(name.to_lowercase().to_uppercase()));
            free.expect("the numbers never run out")
        });
        self.files.push((format!("{role}/{folder}/{:04}.png", self.files.len() + 1), png));
        Ok(())
    }

    fn finish(mut self, WorkingSize { width, height }: WorkingSize) -> Result<Vec<u8>> {
        let labels: BTreeMap<_, _> =
            self.folder_of.into_iter().map(|(label, folder)| (folder, label)).collect();
        let manifest = Manifest { version: manifest::VERSION, width, height, labels };
        let json = serde_json::to_vec_pretty(&manifest).expect("the keys are strings");
        self.files.push((manifest::NAME.to_owned(), json));
        zip_files(&self.files)
    }
}

/// A zip of these paths and bytes, uncompressed. Fails if a path repeats.
pub fn zip_files(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Result<Vec<u8>> {
    let size = files.iter().map(|(_, bytes)| bytes.as_ref().len() as u64).sum();
    let mut paths = HashSet::new();
    if let Some(path) = files.iter().map(|(path, _)| path.as_ref()).find(|it| !paths.insert(*it)) {
        return Err(Error::new(format!("two files have the path {path}; rename one")));
    }
    check_size(size)
        .and_then(|()| zipped(files).map_err(|_| Error::new("a path is too long; shorten it")))
        .map_err(|error| error.about("the zip"))
}

fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> zip::result::ZipResult<Vec<u8>> {
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path.as_ref(), stored)?;
        zip.write_all(bytes.as_ref())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn levels_of(picture: &Picture) -> Result<Levels> {
    picture.check_picture("image")?;
    let brightest = f64::from(picture.data().iter().copied().fold(0.0, f32::max));
    let is_photograph = picture.has_whole_levels() || (brightest > 1.0 && brightest < 255.5);
    let gain = if is_photograph { 1.0 } else { 255.0 / brightest };
    ensure!(
        picture.data().iter().all(|&value| f64::from(value) * gain > -0.5),
        "a PNG cannot hold negative values; shift the picture to run from 0 to 255"
    );
    Ok(Levels::rounded(picture, gain))
}

/// A name that every system accepts, and that is neither hidden nor litter.
fn safe_name(label: &str) -> String {
    let is_safe = |letter: char| {
        letter.is_alphanumeric() || is_combining_mark(letter) || " -'".contains(letter)
    };
    let letters = label.nfc().map(|letter| if is_safe(letter) { letter } else { '_' });
    let name: String = letters.take(LONGEST_FOLDER).collect();
    let name = name.trim_matches([' ', '_', '-']);
    match name.to_ascii_uppercase().trim_end_matches(char::is_numeric) {
        _ if name.is_empty() => "unnamed".to_owned(),
        // Windows keeps these for devices.
        "CON" | "PRN" | "AUX" | "NUL" | "COM" | "LPT" => format!("{name}_"),
        _ => name.to_owned(),
    }
}

//! The note in a saved zip of what folders cannot say.
//!
//! Pictures lie at `gallery/FOLDER/N.png` and `probes/FOLDER/N.png`, where `N` gives their order.
//! The manifest beside them names no picture, so users may add, move and remove those freely.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::archive::{Archive, Entry};
use super::names::{file_name, parts};
use crate::error::{Error, Result, ensure};
use crate::gallery::WorkingSize;

pub(super) const NAME: &str = "occlusion-lab.json";
pub(super) const VERSION: u32 = 1;
pub(super) const GALLERY: &str = "gallery";
pub(super) const PROBES: &str = "probes";

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    pub version: u32,
    /// The working size, if a gallery was saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<usize>,
    /// The label that each folder stands for.
    pub labels: BTreeMap<String, String>,
}

/// What a saved zip says of a picture.
#[derive(Serialize, Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Saved {
    /// Exactly as it was given.
    pub label: String,
    /// Whether it was held out of the gallery.
    pub probe: bool,
    #[serde(skip)]
    pub(super) size: WorkingSize,
}

/// Whether the file shows that those beside it are a saved zip, unpacked.
pub fn is_manifest(path: &str) -> bool {
    file_name(path) == NAME
}

/// The entries other than manifests, with saved ones last and in the order of saving.
pub(super) fn apply(
    archive: &mut Archive,
    entries: Vec<Entry>,
) -> Result<Vec<(Entry, Option<Saved>)>> {
    let (found, entries): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|entry| is_manifest(&entry.path));
    // A zip that was unpacked and zipped again may have gained a top folder.
    let mut manifests = HashMap::new();
    for (rank, entry) in found.iter().enumerate() {
        let root: Vec<_> = parts(&entry.path).rev().skip(1).collect();
        manifests.insert(root.join("/"), (rank, Manifest::read(&archive.inflate(entry)?)?));
    }
    let place = |path: &str| {
        let upwards: Vec<_> = parts(path).rev().collect();
        let [_, folder, role @ (GALLERY | PROBES), ref root @ ..] = upwards[..] else {
            return None;
        };
        let (rank, Manifest { width, height, labels, .. }) = manifests.get(&root.join("/"))?;
        let label = labels.get(folder).map_or(folder, String::as_str).to_owned();
        let size = WorkingSize { width: *width, height: *height };
        Some((*rank, Saved { label, probe: role == PROBES, size }))
    };
    let mut placed: Vec<_> = entries.into_iter().map(|entry| (place(&entry.path), entry)).collect();
    placed.sort_by_cached_key(|(place, entry)| {
        let number = file_name(&entry.path).strip_suffix(".png").and_then(|n| n.parse().ok());
        place.as_ref().map(|(rank, saved)| (*rank, saved.probe, number.unwrap_or(u32::MAX)))
    });
    Ok(placed.into_iter().map(|(place, entry)| (entry, place.map(|(_, saved)| saved))).collect())
}

impl Manifest {
    fn read(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let damaged = |cause: serde_json::Error| {
            let line = cause.line();
            Error::new(format!(
                "{NAME} is damaged at line {line}; delete it to load the folders alone"
            ))
        };
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        let Versioned { version } = serde_json::from_str(text).map_err(damaged)?;
        ensure!(
            version <= VERSION,
            "it was saved by a newer Occlusion Lab, in version {version} of the format; update \
             this one, which reads version {VERSION}"
        );
        serde_json::from_str(text).map_err(damaged)
    }
}

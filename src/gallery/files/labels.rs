//! Whose picture a file is, from the structure of its path and of those beside it.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;

use unicode_normalization::UnicodeNormalization;

use super::names::{parts, stem};

/// Bounds the search in a path of thousands of folders.
const MOST_LEVELS: usize = 8;

/// Which part of a path names the person. A zip counts as a folder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LabelBy {
    /// The level of folders that tells most people apart, or the files' names in a lone folder.
    #[default]
    Structure,
    /// The file's name, less its extension and a number that is set off: `ann_03.jpg` is `ann`.
    File,
    /// The folder so many levels up, where 1 holds the file. A shorter path gives its top folder.
    Folder(NonZeroUsize),
}

/// The label of each file among those brought together, by [`LabelBy::Structure`]. A zip's entries
/// are `set.zip/ann/1.png`.
pub fn labels_of(paths: &[impl AsRef<str>]) -> Vec<String> {
    labels_by(paths, LabelBy::Structure)
}

/// The label of each file among those brought together. Accents are composed.
pub fn labels_by(paths: &[impl AsRef<str>], label_by: LabelBy) -> Vec<String> {
    let paths: Vec<String> = paths.iter().map(|path| path.as_ref().nfc().collect()).collect();
    let places = places_of(&paths);
    let folders = match label_by {
        LabelBy::Structure => folders_by_structure(&places),
        LabelBy::File => vec![None; places.len()],
        LabelBy::Folder(level) => folders_at(&Vec::from_iter(&places), level.get()),
    };
    let mut spellings = HashMap::new();
    let labels = places.iter().zip(folders).map(|(place, folder)| {
        let name = place.person.unwrap_or(place.stem);
        folder.unwrap_or_else(|| spellings.entry(name.to_lowercase()).or_insert(name)).to_owned()
    });
    labels.collect()
}

struct Place<'a> {
    /// From the top down, with zips among them.
    folders: Vec<&'a str>,
    /// How many of them lead to the innermost zip.
    zip_depth: usize,
    stem: &'a str,
    /// Whom the file's name would stand for.
    person: Option<&'a str>,
}

fn places_of(paths: &[String]) -> Vec<Place<'_>> {
    let names = paths.iter().map(|path| parts(path).next_back().unwrap_or(path));
    let stems: HashSet<_> = names.clone().map(stem).collect();
    let places = paths.iter().zip(names).map(|(path, name)| {
        let mut folders: Vec<_> = parts(path).collect();
        folders.pop();
        let mut zip_depth = 0;
        for (at, folder) in folders.iter_mut().enumerate() {
            if folder.to_ascii_lowercase().ends_with(".zip") {
                (*folder, zip_depth) = (&folder[..folder.len() - ".zip".len()], at + 1);
            }
        }
        // Windows names a copy `bo - Copy`, in the user's language.
        let original = stem(name).rsplit_once(" - ").filter(|(start, _)| stems.contains(start));
        let person = without_number(original.map_or(stem(name), |(start, _)| start));
        if is_serial(name) {
            let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            return Place { folders, zip_depth, stem, person: None };
        }
        Place { folders, zip_depth, stem: stem(name), person: Some(person) }
    });
    places.collect()
}

/// Each file's folder, or none if it goes by its own name.
fn folders_by_structure<'a>(places: &[Place<'a>]) -> Vec<Option<&'a str>> {
    // The loose files and each zip may be laid out differently, and so may their own top files.
    let set_of = |place: &Place<'a>| {
        (place.folders[..place.zip_depth].to_vec(), place.folders.len() > place.zip_depth)
    };
    let mut sets: HashMap<_, Vec<_>> = HashMap::new();
    for place in places {
        sets.entry(set_of(place)).or_default().push(place);
    }
    let is_alone = sets.keys().filter(|(_, in_folders)| *in_folders).count() == 1;
    sets.retain(|(zip, in_folders), set| match in_folders {
        true => is_folder_of_people(set, is_alone),
        false => zip.is_empty() || places.len() == 1 || names_several(set),
    });
    let (by_name, by_folder): (Vec<_>, Vec<_>) =
        (0..places.len()).partition(|&at| sets.contains_key(&set_of(&places[at])));

    let mut folders = vec![None; places.len()];
    for at in by_name.into_iter().filter(|&at| places[at].person.is_none()) {
        folders[at] = places[at].folders.last().copied();
    }
    let rest: Vec<_> = by_folder.iter().map(|&at| &places[at]).collect();
    for (at, folder) in by_folder.into_iter().zip(folders_at(&rest, level_of_people(&rest))) {
        folders[at] = folder;
    }
    folders
}

/// Whether one folder holds the set, under the names of several people. Beside other folders it
/// is more likely one person's, unless the names are numbered or recur.
fn is_folder_of_people(set: &[&Place], is_alone: bool) -> bool {
    let folder = set[0].folders.last();
    let owner = folder.map(|folder| folder.to_lowercase()).unwrap_or_default();
    let people = people_in(set);
    let is_owners = people.contains(&owner) || people.iter().all(|name| name.starts_with(&owner));
    let are_numbered = set.iter().all(|place| place.person != Some(place.stem));
    let recur = 2 * people.len() <= set.len();
    set.iter().all(|place| place.folders.last() == folder)
        && names_several(set)
        && (is_alone || are_numbered || recur)
        && !is_owners
}

/// `photo1` and `photo2` are one series, but `subject01` and `subject02` are people if they recur.
fn names_several(set: &[&Place]) -> bool {
    let named = set.iter().filter(|place| place.person.is_some()).count();
    let people = people_in(set);
    let is_one_series =
        people.len() == named && count_series(people.iter().map(String::as_str)) == 1;
    2 * named > set.len() && people.len() >= 2 && !is_one_series
}

fn people_in(set: &[&Place]) -> HashSet<String> {
    set.iter().filter_map(|place| place.person).map(str::to_lowercase).collect()
}

/// People outnumber the days, poses or parts that their pictures are also sorted by. Of equals,
/// names come before a numbered series, and then the nearer level.
fn level_of_people(places: &[&Place]) -> usize {
    let shared = shared_depth(places);
    let deepest = places.iter().map(|place| place.folders.len()).max().unwrap_or(0);
    let merit = |&level: &usize| {
        let chosen: HashSet<_> = places.iter().map(|it| up_to(it, level, shared)).collect();
        let names = chosen.iter().filter_map(|path| path.last().copied());
        let names: HashSet<_> = names.filter(|name| !is_date(name)).collect();
        // One person's folder is not inside another's, as `ann/old` is inside `ann`.
        let (mut outer, mut inner) = (HashSet::new(), HashSet::new());
        for path in &chosen {
            let mut ends = (1..path.len()).rev().take(MOST_LEVELS);
            if let Some(end) = ends.find(|&end| chosen.contains(&path[..end])) {
                outer.insert(path[end - 1]);
                inner.insert(path[path.len() - 1]);
            }
        }
        let nested = outer.len().min(inner.len());
        (names.len().saturating_sub(2 * nested), count_series(names.into_iter()))
    };
    (1..=(deepest - shared).min(MOST_LEVELS)).rev().max_by_key(merit).unwrap_or(1)
}

fn folders_at<'a>(places: &[&Place<'a>], level: usize) -> Vec<Option<&'a str>> {
    let shared = shared_depth(places);
    let is_below_shared = places.iter().any(|place| place.folders.len() >= shared + level);
    let floor = if is_below_shared { shared } else { 0 };
    places.iter().map(|place| up_to(place, level, floor).last().copied()).collect()
}

/// The path of the folder at `level`. A short path stops below its first `floor` folders.
fn up_to<'p, 'a>(place: &'p Place<'a>, level: usize, floor: usize) -> &'p [&'a str] {
    let depth = place.folders.len();
    &place.folders[..(depth + 1).saturating_sub(level).max(floor + 1).min(depth)]
}

/// How many top folders all the paths have in common.
fn shared_depth(places: &[&Place]) -> usize {
    let in_common = |place: &&Place| {
        place.folders.iter().zip(&places[0].folders).take_while(|(a, b)| a == b).count()
    };
    places.iter().map(in_common).min().unwrap_or(0)
}

/// How many names there are, if those that differ in their numbers alone count once.
fn count_series<'a>(names: impl Iterator<Item = &'a str>) -> usize {
    names.map(|name| name.replace(char::is_numeric, "")).collect::<HashSet<_>>().len()
}

/// Whether a machine made the name up: a number, a date, a time stamp, or a camera's few capitals
/// and count, as in `IMG_4101` and `DSC00012`.
fn is_serial(name: &str) -> bool {
    let digits = name.bytes().filter(u8::is_ascii_digit).count();
    let stem = stem(name);
    let prefix = stem.trim_end_matches(|last: char| last.is_ascii_digit());
    let is_cameras = stem.len() >= "IMG_4101".len()
        && stem.len() - prefix.len() >= 4
        && prefix.len() <= 5
        && prefix.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
    is_number(stem)
        || is_cameras
        || (name.starts_with("20") && digits >= "20250131".len())
        || (name.contains("20") && digits >= "202501311200".len())
}

/// Whether it starts as `2025-01-31` or `31.01.2025` does.
fn is_date(name: &str) -> bool {
    let numbers = name.split(['-', '_', '.', ' ']).take(3).filter(|part| is_number(part));
    matches!(Vec::from_iter(numbers.map(str::len))[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4])
}

/// `ann` for `ann_03` and `ann (3)`. A number with nothing to set it off is part of the name, as
/// in `subject01`.
fn without_number(stem: &str) -> &str {
    const SEPARATORS: [char; 5] = ['_', '-', ' ', '.', '('];
    let name = match stem.trim_end_matches(')').rsplit_once(SEPARATORS) {
        Some((name, number)) if is_number(number) => name.trim_end_matches(SEPARATORS),
        _ => stem,
    };
    if name.is_empty() { stem } else { name }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

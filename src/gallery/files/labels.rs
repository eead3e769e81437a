//! Whose picture a file is, from its path and those beside it.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::names::{parts, stem};

/// How cameras and apps begin the names that they make up.
const CAMERA_WORDS: &str = "capture dsc dscf dscn frame image img mvimg photo pic picture pxl scan \
    screenshot whatsapp win";
/// What people call a folder that holds everyone.
const GROUP_WORDS: &str = "class data dataset download downloads faces family friends gallery \
    headshots images my people photos pics pictures portraits staff students team";

/// More names than this in one folder are people, not `front` and `left`.
const MOST_POSES: usize = 7;

/// The label of each file among those brought together. A zip's entries are `set.zip/ann/1.png`.
///
/// It is the name of the file's folder. With no folder, or a single one whose files are named after
/// several people, it comes from the file's name: `ann_03.jpg` is `ann`. Accents are composed.
pub fn labels_of(paths: &[impl AsRef<str>]) -> Vec<String> {
    let paths: Vec<String> = paths.iter().map(|path| path.as_ref().nfc().collect()).collect();
    let places: Vec<_> = paths.iter().map(|path| Place::of(path)).collect();
    let mut in_folders: HashMap<&[&str], Vec<&Place>> = HashMap::new();
    for place in places.iter().filter(|place| place.folder.is_some()) {
        in_folders.entry(&place.zip).or_default().push(place);
    }
    in_folders.retain(|_, places| is_flat_set(places));
    let mut spellings = HashMap::new();
    let label = |place: &Place| {
        let by_name = place.folder.is_none() || in_folders.contains_key(&place.zip[..]);
        match place.folder.or(place.zip.last().map(|zip| stem(zip))) {
            Some(holder) if !by_name || names_nobody(place.name) => holder.to_owned(),
            _ => {
                let name = person(place.name);
                spellings.entry(name.to_lowercase()).or_insert_with(|| name.to_owned()).clone()
            }
        }
    };
    places.iter().map(label).collect()
}

struct Place<'a> {
    /// The path of the innermost zip. It is empty for a loose file.
    zip: Vec<&'a str>,
    /// The folder within that zip that holds the file.
    folder: Option<&'a str>,
    name: &'a str,
}

impl<'a> Place<'a> {
    fn of(path: &'a str) -> Self {
        let mut zip: Vec<_> = parts(path).collect();
        let name = zip.pop().unwrap_or(path);
        let last_zip = zip.iter().rposition(|part| part.to_ascii_lowercase().ends_with(".zip"));
        let folder = zip.split_off(last_zip.map_or(0, |at| at + 1)).pop();
        Self { zip, folder, name }
    }
}

/// Whether one folder holds everything, under the names of several people. Names that neither
/// repeat nor are numbered are people in `class/ann.jpg`, but not in `ann/front.jpg`.
fn is_flat_set(places: &[&Place]) -> bool {
    let folder = places[0].folder.unwrap_or_default();
    let names: Vec<_> =
        places.iter().map(|place| place.name).filter(|name| !names_nobody(name)).collect();
    let people: HashSet<_> = names.iter().map(|name| person(name).to_lowercase()).collect();
    let owner = folder.to_lowercase();
    let is_owners = people.contains(&owner) || people.iter().all(|name| name.starts_with(&owner));
    let are_numbered = names.iter().all(|name| person(name) != stem(name));
    let is_group = words(folder).next().is_some() && words(folder).all(|it| is_in(GROUP_WORDS, it));
    let is_full_name = |name: &&str| {
        let capitalised = words(stem(name)).filter(|word| word.starts_with(char::is_uppercase));
        capitalised.count() >= 2
    };
    let is_roll = people.len() > MOST_POSES || names.iter().all(is_full_name);
    places.iter().all(|place| place.folder == Some(folder))
        && 2 * names.len() > places.len()
        && people.len() >= 2
        && (2 * people.len() <= names.len() || are_numbered || is_group || is_roll)
        && !is_owners
}

/// Whether the name is a number, a date or a camera's.
fn names_nobody(name: &str) -> bool {
    let digits = name.bytes().filter(u8::is_ascii_digit).count();
    is_number(stem(name))
        || (name.starts_with("20") && digits >= "20250131".len())
        || words(name)
            .next()
            .is_some_and(|word| name.starts_with(word) && is_in(CAMERA_WORDS, word))
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word))
}

/// `ann` for `ann_03.jpg` and `ann (3).jpg`. A number with nothing to set it off is part of the
/// name, as in `subject01.happy`.
fn person(name: &str) -> &str {
    const SEPARATORS: [char; 5] = ['_', '-', ' ', '.', '('];
    let stem = stem(name).trim_end_matches(" - Copy").trim_end_matches(" copy");
    let name = match stem.trim_end_matches(')').rsplit_once(SEPARATORS) {
        Some((name, number)) if is_number(number) => name.trim_end_matches(SEPARATORS),
        _ => stem,
    };
    if name.is_empty() { stem } else { name }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

//! What a file's path says: whose picture it is, or that it is none.

use std::collections::BTreeSet;

use crate::error::{Result, ensure};

const LITTER_STEMS: [&str; 5] = ["readme", "license", "licence", "copying", "icon\r"];
const LITTER_EXTENSIONS: [&str; 20] = [
    "csv", "db", "doc", "docx", "htm", "html", "info", "ini", "json", "log", "m", "mat", "md",
    "pdf", "py", "rtf", "txt", "xlsx", "xml", "xmp",
];

/// Whether the file is something that systems and authors leave beside pictures.
pub(super) fn is_litter(path: &str) -> bool {
    let name = file_name(path).to_ascii_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    name.starts_with('.')
        || LITTER_STEMS.contains(&stem)
        || LITTER_EXTENSIONS.contains(&extension)
        || parts(path).any(|part| part == "__MACOSX")
}

/// Whether the path leads through a folder such as `.git`.
pub(super) fn is_hidden(path: &str) -> bool {
    parts(path).any(|part| part.starts_with('.'))
}

/// Refuses the readable files of Extended Yale B that are not among its published faces.
pub(super) fn check_is_face(path: &str) -> Result<()> {
    let name = file_name(path).to_ascii_lowercase();
    ensure!(!name.ends_with(".bad"), "its name ends in .bad, which marks a spoiled picture");
    ensure!(
        !stem(&name).ends_with("_ambient"),
        "an Ambient frame records the room's light, not a face"
    );
    Ok(())
}

/// The name of the folder that holds the file or, without one, the person in the file's own name.
pub(super) fn label(path: &str) -> &str {
    folder(path).unwrap_or_else(|| person(path))
}

/// The label of each of a zip's entries.
pub(super) fn labels_in_zip<'a>(zip_path: &'a str, paths: &[&'a str]) -> Vec<&'a str> {
    let wrapped = is_wrapped_flat_set(paths);
    let label = |&path: &&'a str| match folder(path) {
        Some(folder) if !wrapped => folder,
        // `1.jpg` names nobody, so `ann.zip` stands for its folder.
        None if is_number(stem(file_name(path))) => stem(file_name(zip_path)),
        _ => person(path),
    };
    paths.iter().map(label).collect()
}

/// Whether one folder holds everything, under names that repeat among several people. Zipping a
/// folder of `ann_1.jpg`, `ann_2.jpg`, `bo_1.jpg` and `bo_2.jpg` gives that.
fn is_wrapped_flat_set(paths: &[&str]) -> bool {
    let folders: BTreeSet<_> = paths.iter().map(|path| folder(path)).collect();
    let people: BTreeSet<_> = paths.iter().map(|path| Some(person(path))).collect();
    folders.len() == 1
        && folders.is_disjoint(&people)
        && (2..=paths.len() / 2).contains(&people.len())
}

/// `ann` for `ann_03.jpg` and `ann (3).jpg`. A number with nothing to set it off is part of the
/// name, as in `subject01.happy`.
fn person(path: &str) -> &str {
    const SEPARATORS: [char; 5] = ['_', '-', ' ', '.', '('];
    let stem = stem(file_name(path));
    let name = match stem.trim_end_matches(')').rsplit_once(SEPARATORS) {
        Some((name, number)) if is_number(number) => name.trim_end_matches(SEPARATORS),
        _ => stem,
    };
    if name.is_empty() { stem } else { name }
}

/// A dot after a digit starts the extension, so `subject01.glasses.gif` loses both of its own.
fn stem(name: &str) -> &str {
    let stems = || name.match_indices('.').map(|(at, _)| &name[..at]);
    let numbered = stems().find(|stem| stem.ends_with(|last: char| last.is_ascii_digit()));
    numbered.or_else(|| stems().next_back()).unwrap_or(name)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn folder(path: &str) -> Option<&str> {
    parts(path).nth_back(1)
}

fn file_name(path: &str) -> &str {
    parts(path).next_back().unwrap_or(path)
}

fn parts(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."))
}

//! The parts of a path, and the files that a path alone rules out.

use crate::arrays::Format;
use crate::error::{Result, ensure};

const LITTER_STEMS: [&str; 5] = ["readme", "license", "licence", "copying", "icon\r"];
const LITTER_EXTENSIONS: [&str; 20] = [
    "csv", "db", "doc", "docx", "htm", "html", "info", "ini", "json", "log", "m", "mat", "md",
    "pdf", "py", "rtf", "txt", "xlsx", "xml", "xmp",
];

/// Whether a file in a folder of pictures need not be read: it is something that systems and
/// authors leave there, or lies in a hidden folder below the top one.
pub fn is_litter(path: &str) -> bool {
    let is_chosen_array = parts(path).count() == 1 && Format::of(path).is_some();
    if is_chosen_array {
        return is_system_file(path);
    }
    has_litter_name(path) || parts(path).skip(1).any(is_hidden)
}

pub(super) fn has_litter_name(path: &str) -> bool {
    let name = file_name(path).to_ascii_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    is_system_file(path) || LITTER_STEMS.contains(&stem) || LITTER_EXTENSIONS.contains(&extension)
}

pub(super) fn is_system_file(path: &str) -> bool {
    file_name(path).starts_with('.') || parts(path).any(|part| part == "__MACOSX")
}

/// Whether the path leads through a folder such as `.git`.
pub(super) fn is_hidden(path: &str) -> bool {
    parts(path).any(|part| part.starts_with('.'))
}

/// Refuses the readable files of Extended Yale B that are not among its published faces.
pub(super) fn check_is_face(path: &str) -> Result<()> {
    let name = file_name(path).to_ascii_lowercase();
    ensure!(
        !name.ends_with(".bad"),
        "its name ends in .bad, which marks a spoiled picture; rename it to use it"
    );
    ensure!(
        !stem(&name).ends_with("_ambient"),
        "an Ambient frame records the room's light, not a face; rename it to use it"
    );
    Ok(())
}

/// A dot after a digit starts the extension, so `subject01.glasses.gif` loses both of its own.
pub(super) fn stem(name: &str) -> &str {
    let stems = || name.match_indices('.').map(|(at, _)| &name[..at]);
    let numbered = stems().find(|stem| stem.ends_with(|last: char| last.is_ascii_digit()));
    numbered.or_else(|| stems().next_back()).unwrap_or(name)
}

pub(super) fn file_name(path: &str) -> &str {
    parts(path).next_back().unwrap_or(path)
}

pub(super) fn parts(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."))
}

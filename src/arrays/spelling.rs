//! Numbers as people and spreadsheets spell them.

const MISSING: [&str; 10] = ["", "nan", "na", "n/a", "#n/a", "null", "none", "?", "-", "–"];
/// These only ever part thousands.
const SPACERS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

/// The decimal mark that a cell proves. "1,234" proves none.
pub(super) fn decimal_mark(cell: &str) -> Option<char> {
    let last = cell.chars().rfind(|letter| matches!(letter, '.' | ','))?;
    let other = if last == '.' { ',' } else { '.' };
    match (number(cell, last), number(cell, other)) {
        (Some(_), None) => Some(last),
        (None, Some(_)) => Some(other),
        _ => None,
    }
}

pub(super) fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether it is a number under either decimal mark.
pub(super) fn is_number(cell: &str) -> bool {
    number(cell, '.').or_else(|| number(cell, ',')).is_some_and(|value| !value.is_nan())
}

pub(super) fn number(cell: &str, decimal_mark: char) -> Option<f64> {
    if let ('.', Ok(value)) = (decimal_mark, cell.parse()) {
        return Some(value);
    }
    let cell = cell.replace('−', "-");
    let (whole, fraction) = cell.split_once(decimal_mark).unwrap_or((&cell, ""));
    let is_spacer = |letter| SPACERS.contains(&letter) || matches!(letter, '.' | ',');
    let groups: Vec<_> = whole.split(is_spacer).collect();
    let first = groups[0].trim_start_matches(['+', '-']);
    let are_thousands = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups[1..].iter().all(|it| it.len() == 3 && it.bytes().all(|b| b.is_ascii_digit()));
    let point = if fraction.is_empty() { "" } else { "." };
    (groups.len() == 1 || are_thousands)
        .then(|| format!("{}{point}{fraction}", groups.concat()).parse().ok())?
}

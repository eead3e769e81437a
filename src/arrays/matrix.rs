//! One matrix, from a file of arrays or a CSV.

use super::spelling::{decimal_mark, is_missing, is_number, number};
use super::spreadsheet::Row;
use super::{Array, Format, Spreadsheet, listed};
use crate::error::{Error, Result, ensure};
use crate::limits::{check_entries, ensure_room};
use crate::picture::Picture;

/// The matrix in a `.npy`, `.npz` or `.mat`, or in a CSV under any other name. Missing entries are
/// NaN. Of several matrices, it is the one named `D`.
pub fn read_matrix(path: &str, bytes: &[u8]) -> Result<Picture> {
    let matrix = match Format::of(path) {
        Some(format) => format.read(bytes).and_then(|arrays| among(&arrays)),
        None => Spreadsheet::open(bytes).and_then(|sheet| in_sheet(&sheet)),
    };
    matrix.map_err(|error| error.about(path))
}

fn among(arrays: &[Array]) -> Result<Picture> {
    let is_matrix = |array: &&Array| array.axes.len() == 2 && array.len() > 0;
    let all = Vec::from_iter(arrays.iter().filter(is_matrix).filter(|it| it.numbers().is_some()));
    let named = all.iter().find(|array| array.name == "D");
    ensure!(
        named.is_some() || all.len() < 2,
        "it holds several matrices, {}; save one alone, or name it D",
        listed(all)
    );
    let Some((array, entry)) = named.or(all.first()).and_then(|it| Some((it, it.numbers()?)))
    else {
        let found = listed(arrays);
        return Err(Error::new(format!("it holds no matrix of two dimensions, only {found}")));
    };
    let (rows, columns) = (array.axes[0], array.axes[1]);
    check_entries(columns.length, rows.length)?;
    ensure_room(4 * array.len() as u64)?;
    let mut data = Vec::with_capacity(array.len());
    for row in 0..rows.length {
        for column in 0..columns.length {
            let value = entry(row * rows.stride + column * columns.stride);
            let place = |why: Error| why.about(format!("row {}, column {}", row + 1, column + 1));
            data.push(single(value).map_err(place)?);
        }
    }
    Picture::with_gaps(columns.length, rows.length, data)
}

fn single(value: f64) -> Result<f32> {
    ensure!(
        !(value as f32).is_infinite(),
        "{value:e} is too large for single precision; scale the matrix, or mark the entry as NaN"
    );
    Ok(value as f32)
}

/// Where a sheet's numbers are, among its titles, headings and row names.
struct Body {
    lines: std::ops::RangeInclusive<u64>,
    columns: std::ops::Range<usize>,
    height: usize,
}

fn rows_of<'a>(sheet: &'a Spreadsheet) -> impl Iterator<Item = Row> + 'a {
    // Spreadsheets' errors, such as #DIV/0!, start like comments.
    let is_comment = |cell: &str| {
        cell.starts_with(['#', '%']) && !is_missing(cell) && !cell.ends_with(['!', '?'])
    };
    sheet.rows().filter(move |row| !is_comment(&row.cells[0]))
}

fn is_text(cell: &str) -> bool {
    !is_missing(cell) && !is_number(cell)
}

/// A word or a date, and not a number that is oddly written, such as 12%.
fn is_name(cell: &str) -> bool {
    is_text(cell) && cell.contains(|letter: char| letter.is_alphabetic() || "/:-".contains(letter))
}

/// Whether it holds a number, or says in words that they are missing. Dashes may stand for units.
fn has_entries(row: &Row) -> bool {
    row.cells.iter().any(is_number)
        || (row.cells.as_slice().contains(char::is_alphabetic) && !row.cells.iter().any(is_text))
}

/// How many of a row's first cells stand over row names, if it heads the columns with 0, 1, 2, … as
/// pandas does. Without an empty corner that could be data, so the next row must look unlike it.
fn numbered_heading(row: &Row, next: &Row) -> Option<usize> {
    let corner = usize::from(row.cells[0].is_empty());
    let counts = row.cells.iter().skip(corner).zip(0..).all(|(it, at)| it == at.to_string());
    let has_decimals = next.cells.iter().all(|it| is_missing(it) || it.contains(['.', ',']));
    let is_heading = if corner == 1 { !is_missing(&next.cells[0]) } else { has_decimals };
    (counts && is_heading).then_some(corner)
}

fn body_of(sheet: &Spreadsheet) -> Result<Body> {
    let (mut rows, mut heading) = (rows_of(sheet).peekable(), None);
    while let Some(row) = rows.next_if(|row| !has_entries(row)) {
        heading = if row.is_blank() { heading } else { Some(row) };
    }
    let mut first = rows.next().ok_or_else(|| Error::new("it holds no numbers"))?;
    let has_empty_corner =
        |row: &Row| row.cells[0].is_empty() && row.cells.iter().skip(1).all(is_text);
    let mut names = usize::from(heading.as_ref().is_some_and(has_empty_corner));
    let numbered = rows.peek().and_then(|next| numbered_heading(&first, next));
    if let Some(corner) = numbered.filter(|_| heading.is_none()) {
        (names, first) = (corner, rows.next().expect("it has been seen"));
    }
    let start = first.line;
    let mut body = Body { lines: start..=start, columns: first.cells.len()..0, height: 0 };
    for (at, row) in [first].into_iter().chain(rows).enumerate().filter(|(_, it)| has_entries(it)) {
        let cells = || row.cells.iter().enumerate().skip(names);
        let is_entry = |cell: &str| !cell.is_empty() && !is_name(cell);
        let left = cells().find(|(_, cell)| is_entry(cell)).map_or(usize::MAX, |(at, _)| at);
        let right = cells().filter(|(_, cell)| is_entry(cell)).last().map_or(0, |(at, _)| at + 1);
        body.columns = body.columns.start.min(left)..body.columns.end.max(right);
        (body.lines, body.height) = (start..=row.line, at + 1);
        check_entries(body.columns.len(), body.height)?;
    }
    Ok(body)
}

fn in_sheet(sheet: &Spreadsheet) -> Result<Picture> {
    let Body { lines, columns, height } = body_of(sheet)?;
    let rows = || rows_of(sheet).filter(|row| lines.contains(&row.line));
    let proven = rows().find_map(|row| row.cells.iter().find_map(decimal_mark));
    ensure_room(4 * (columns.len() * height) as u64)?;
    let mut data = Vec::with_capacity(columns.len() * height);
    for Row { line, cells } in rows() {
        ensure!(
            cells.len() >= columns.end,
            "line {line} has {} cells where another has {}; give every row the same number",
            cells.len(),
            columns.end
        );
        for column in columns.clone() {
            let place = |why: Error| why.about(format!("line {line}, column {}", column + 1));
            data.push(entry(&cells[column], proven, sheet.delimiter).map_err(place)?);
        }
    }
    Picture::with_gaps(columns.len(), height, data)
}

fn entry(cell: &str, decimal_mark: Option<char>, delimiter: u8) -> Result<f32> {
    if is_missing(cell) {
        return Ok(f32::NAN);
    }
    // Cells are parted by semicolons where the comma is the decimal mark.
    let usual = if delimiter == b';' && cell.contains(',') { ',' } else { '.' };
    ensure!(
        decimal_mark.is_some() || usual == ',' || !cell.contains(',') || !is_number(cell),
        "the comma in “{cell}” could mark decimals or thousands; save plain numbers"
    );
    let value = number(cell, decimal_mark.unwrap_or(usual));
    let why =
        || Error::new(format!("“{cell:.40}” is not a number like the rest; fix it, or empty it"));
    single(value.ok_or_else(why)?)
}

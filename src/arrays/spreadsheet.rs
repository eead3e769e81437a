//! The rows of a CSV, whatever parts its cells.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord, Trim};

use super::check_bytes;
use crate::error::{Result, ensure};

/// The comma comes late, since it may be a decimal mark among the others.
const DELIMITERS: [u8; 5] = *b"\t;|, ";
const SAMPLED_ROWS: usize = 50;

pub(crate) struct Spreadsheet<'a> {
    text: Cow<'a, str>,
    pub delimiter: u8,
}

pub(crate) struct Row {
    /// From 1.
    pub line: u64,
    pub cells: StringRecord,
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(str::is_empty)
    }
}

impl<'a> Spreadsheet<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        check_bytes(bytes.len() as u64)?;
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        ensure!(!text.contains('\0'), "it is not text; save it as CSV, in UTF-8");
        let mut sheet = Self { text, delimiter: b',' };
        let parts_most_rows = |delimiter: &u8| {
            let sample = sheet.split_at(*delimiter).take(SAMPLED_ROWS);
            sample.map(|row| if row.cells.len() > 1 { 1 } else { -1 }).sum::<i32>() >= 0
        };
        sheet.delimiter = DELIMITERS.into_iter().find(parts_most_rows).unwrap_or(b',');
        Ok(sheet)
    }

    /// Trimmed, and without empty lines.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.split_at(self.delimiter)
    }

    fn split_at(&self, delimiter: u8) -> impl Iterator<Item = Row> {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
        let records = builder.from_reader(self.text.as_bytes()).into_records().flatten();
        let rows = records.map(move |mut cells| {
            // A record's position is that of the line break before it, if that is CRLF.
            let line = cells.position().map_or(0, |position| {
                let ahead = self.text.as_bytes()[position.byte() as usize..].iter();
                let breaks = ahead.take_while(|byte| b"\r\n".contains(byte));
                let line = position.line() + breaks.filter(|byte| **byte == b'\n').count() as u64;
                // A lone CR is not counted as a line's end.
                line.max(position.record() + 1)
            });
            if delimiter == b' ' {
                cells = cells.iter().filter(|cell| !cell.is_empty()).collect();
            }
            Row { line, cells }
        });
        rows.filter(|row| row.cells.len() > 1 || !row.is_blank())
    }
}

//! MATLAB's `.mat`, of versions 5 to 7.

use std::io::Read;

use matrw::{MatVariable, MatlabType, NumericArray};

use super::{Array, Contents, MOST_BYTES, check_bytes, damaged, numbers};
use crate::error::{Result, ensure};
use crate::limits::ensure_room;

const HEADER: usize = 128;
/// The only start that `matrw` takes, and not SciPy's.
const WORDING: &[u8] = b"MATLAB 5.0 MAT-file, ";
const COMPRESSED: u32 = 15;
const MOST_NESTING: usize = 8;
const EXOTIC: &str = "of a kind that only MATLAB reads; convert with full, real, double or cellstr";
const MIXED_CELLS: &str = "cells that are not labels; stack pictures with cat(3, cells{:})";

/// One tagged piece of the file.
struct Element<'a> {
    kind: u32,
    data: &'a [u8],
    /// With its tag.
    whole: &'a [u8],
}

/// `matrw` inflates without a limit, takes a cut file for a whole one, and panics on a damaged
/// stream or on short field names. So the containers are opened here, and it reads their arrays.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Array>> {
    let how = "in MATLAB or Octave, load it and run save('name.mat', '-v7')";
    ensure!(
        !bytes.starts_with(b"MATLAB 7.3") && !bytes.starts_with(b"\x89HDF"),
        "it is a .mat of version 7.3, which is HDF5; {how}"
    );
    let (header, mut rest) = bytes.split_at_checked(HEADER).ok_or_else(|| damaged(()))?;
    ensure!(header.ends_with(b"IM"), "it is not a little-endian .mat of version 5 to 7; {how}");
    let header = [WORDING, &header[WORDING.len()..]].concat();
    let (mut arrays, mut total) = (Vec::new(), 0);
    while !rest.is_empty() {
        let (mut element, mut inflated) = (next(&mut rest)?, Vec::new());
        if element.kind == COMPRESSED {
            let stream = flate2::read::ZlibDecoder::new(element.data);
            stream.take(MOST_BYTES + 1 - total).read_to_end(&mut inflated).map_err(damaged)?;
            total += inflated.len() as u64;
            check_bytes(total)?;
            element = next(&mut &inflated[..])?;
        }
        arrays.extend(arrays_in(&element, None, &header, 0)?);
    }
    Ok(arrays)
}

fn next<'a>(rest: &mut &'a [u8]) -> Result<Element<'a>> {
    let (&[first, second, ..], _) = rest.as_chunks() else { return Err(damaged(())) };
    let [first, second] = [first, second].map(u32::from_le_bytes);
    // Up to four bytes are packed into the tag.
    let (kind, start, length) =
        if first >> 16 > 0 { (first & 0xFFFF, 4, first >> 16) } else { (first, 8, second) };
    let whole = rest.get(..(length as usize).saturating_add(start)).ok_or_else(|| damaged(()))?;
    let padded = if kind == COMPRESSED { whole.len() } else { whole.len().next_multiple_of(8) };
    let element = Element { kind, data: &whole[start..], whole: &rest[..padded.min(rest.len())] };
    *rest = &rest[element.whole.len()..];
    Ok(element)
}

fn integers(element: &Element) -> Vec<usize> {
    element.data.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes) as usize).collect()
}

/// A variable's one array, or those of a structure's fields. Only a variable has its own name.
fn arrays_in(
    variable: &Element,
    name: Option<&str>,
    header: &[u8],
    depth: usize,
) -> Result<Vec<Array>> {
    const CELLS: u8 = 1;
    const STRUCTURE: u8 = 2;
    const LETTERS: u8 = 4;
    const NUMBERS: std::ops::RangeInclusive<u8> = 6..=15;
    let mut rest = variable.data;
    if rest.is_empty() {
        return Ok(Vec::new());
    }
    let class = next(&mut rest)?.data.first().copied().unwrap_or(0);
    let lengths = integers(&next(&mut rest)?);
    let own_name = String::from_utf8_lossy(next(&mut rest)?.data);
    let name = name.unwrap_or(&own_name);
    let count = lengths.iter().fold(1usize, |all, one| all.saturating_mul(*one));
    let array = match class {
        _ if depth > MOST_NESTING => None,
        STRUCTURE if count == 1 => {
            let width = integers(&next(&mut rest)?).pop().unwrap_or(0).max(1);
            let mut arrays = Vec::new();
            for field in next(&mut rest)?.data.chunks(width) {
                let field = format!("{name}.{}", String::from_utf8_lossy(field));
                let field = Some(field.trim_end_matches('\0'));
                arrays.extend(arrays_in(&next(&mut rest)?, field, header, depth + 1)?);
            }
            return Ok(arrays);
        }
        CELLS => {
            let mut texts = Vec::new();
            for _ in 0..count {
                let Some(text) = text_of(arrays_in(&next(&mut rest)?, None, header, depth + 1)?)
                else {
                    return Ok(vec![Array::unreadable(name, MIXED_CELLS)]);
                };
                texts.push(text);
            }
            Some(Array::new(name, &lengths, true, Contents::Texts(texts)))
        }
        _ if class == LETTERS || NUMBERS.contains(&class) => {
            let stored = next(&mut rest)?;
            if !holds(&stored, count) || own_name.contains(char::REPLACEMENT_CHARACTER) {
                return Err(damaged(()));
            }
            // MATLAB stores whole doubles as bytes, which are widened as they are read.
            let widened = if class == *NUMBERS.start() { 8 * count as u64 } else { 0 };
            ensure_room(3 * variable.whole.len() as u64 + widened)?;
            let file = matrw::load_matfile_from_u8(&[header, variable.whole].concat());
            match file.ok().and_then(|file| file.into_iter().next()) {
                Some((_, MatVariable::NumericArray(it))) if !it.is_complex() => {
                    Some(plain(name, it))
                }
                _ => None,
            }
        }
        _ => None,
    };
    Ok(vec![array.unwrap_or_else(|| Array::unreadable(name, EXOTIC))])
}

/// Whether there are `count` values. The kinds are the format's, from `miINT8` to `miUTF16`.
fn holds(Element { kind, data, .. }: &Element, count: usize) -> bool {
    let is_count = |width: usize| count.checked_mul(width) == Some(data.len());
    match kind {
        1 | 2 => is_count(1),
        3 | 4 | 17 => is_count(2),
        5..=7 => is_count(4),
        9 | 12 | 13 => is_count(8),
        16 => str::from_utf8(data).is_ok_and(|text| text.chars().count() == count),
        _ => false,
    }
}

fn plain(name: &str, NumericArray { dim, value, .. }: NumericArray) -> Array {
    let contents = match value {
        MatlabType::BOOL(values) => numbers(values, f64::from),
        MatlabType::U8(values) => numbers(values, f64::from),
        MatlabType::U16(values) => numbers(values, f64::from),
        MatlabType::U32(values) => numbers(values, f64::from),
        MatlabType::U64(values) => numbers(values, |value| value as f64),
        MatlabType::I8(values) => numbers(values, f64::from),
        MatlabType::I16(values) => numbers(values, f64::from),
        MatlabType::I32(values) => numbers(values, f64::from),
        MatlabType::I64(values) => numbers(values, |value| value as f64),
        MatlabType::F32(values) => numbers(values, f64::from),
        MatlabType::F64(values) => numbers(values, f64::from),
        // The last axis holds each text's letters, padded with spaces.
        MatlabType::UTF8(letters) | MatlabType::UTF16(letters) => {
            let lengths = &dim[..dim.len().saturating_sub(1)];
            let count = if letters.is_empty() { 1 } else { lengths.iter().product() };
            let text = |first| {
                let padded: String = letters.iter().skip(first).step_by(count).collect();
                padded.trim_end_matches([' ', '\0']).to_owned()
            };
            let lengths = if letters.is_empty() { &[] } else { lengths };
            return Array::new(
                name,
                lengths,
                true,
                Contents::Texts((0..count).map(text).collect()),
            );
        }
    };
    Array::new(name, &dim, true, contents)
}

/// A cell's one text or number.
fn text_of(mut cell: Vec<Array>) -> Option<String> {
    match cell.pop().filter(|array| array.len() == 1 && cell.is_empty())?.contents {
        Contents::Texts(mut texts) => texts.pop(),
        Contents::Numbers(number) => Some(number(0).to_string()),
        Contents::Unreadable(_) => None,
    }
}

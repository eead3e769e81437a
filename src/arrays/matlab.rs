//! MATLAB's `.mat`, of versions 5 to 7.

use std::io::Read;

use matrw::{MatVariable, MatlabType, NumericArray};

use super::{Array, Contents, MOST_BYTES, check_bytes, damaged, numbers};
use crate::error::{Result, ensure};
use crate::limits::ensure_room;

const HEADER: usize = 128;
const WORDING: &[u8] = b"MATLAB 5.0 MAT-file, ";
const COMPRESSED: u32 = 15;
const EXOTIC: &str = "of a kind that only MATLAB reads; convert with full, real, double or cellstr";

/// `matrw` inflates without a limit, panics on a damaged stream and takes a cut one for whole. So
/// it gets the variables one at a time, inflated and complete.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Array>> {
    let how = "in MATLAB or Octave, load it and run save('name.mat', '-v7')";
    ensure!(
        !bytes.starts_with(b"MATLAB 7.3") && !bytes.starts_with(b"\x89HDF"),
        "it is a .mat of version 7.3, which is HDF5; {how}"
    );
    let number = match bytes.get(HEADER - 2..HEADER) {
        Some(b"MI") => u32::from_be_bytes,
        mark => {
            ensure!(mark == Some(b"IM"), "it is not a .mat of version 5 to 7; {how}");
            u32::from_le_bytes
        }
    };
    // It also insists on MATLAB's own wording, which SciPy's lacks.
    let header = [WORDING, &bytes[WORDING.len()..HEADER]].concat();
    let mut rest = &bytes[HEADER..];
    let (mut arrays, mut inflated) = (Vec::new(), 0);
    while !rest.is_empty() {
        let (&[kind, length, ..], _) = rest.as_chunks() else { return Err(damaged(())) };
        let element = rest.split_off(..(number(length) as usize).saturating_add(8));
        let (element, mut file) = (element.ok_or_else(|| damaged(()))?, header.clone());
        if number(kind) == COMPRESSED {
            let stream = flate2::read::ZlibDecoder::new(&element[8..]);
            stream.take(MOST_BYTES + 1 - inflated).read_to_end(&mut file).map_err(damaged)?;
        } else {
            file.extend(element);
        }
        inflated += (file.len() - HEADER) as u64;
        check_bytes(inflated)?;
        // MATLAB stores whole doubles as bytes, which are widened as they are read.
        ensure_room((10 * file.len() as u64).min(4 * MOST_BYTES))?;
        match matrw::load_matfile_from_u8(&file) {
            Ok(found) => found.into_iter().for_each(|(name, one)| add(&name, one, &mut arrays)),
            Err(_) => arrays.push(Array::unreadable("a variable", EXOTIC)),
        }
    }
    Ok(arrays)
}

fn add(name: &str, variable: MatVariable, arrays: &mut Vec<Array>) {
    let array = match variable {
        MatVariable::NumericArray(array) if !array.is_complex() => Some(plain(name, array)),
        MatVariable::CellArray(cells) => {
            let texts = cells.value.into_iter().map(text_of).collect::<Option<_>>();
            texts.map(|texts| Array::new(name, &cells.dim, true, Contents::Texts(texts)))
        }
        MatVariable::Structure(fields) => {
            for (field, value) in fields.value {
                add(&format!("{name}.{field}"), value, arrays);
            }
            return;
        }
        _ => None,
    };
    arrays.push(array.unwrap_or_else(|| Array::unreadable(name, EXOTIC)));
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
fn text_of(cell: MatVariable) -> Option<String> {
    let MatVariable::NumericArray(array) = cell else { return None };
    match Some(plain("", array)).filter(|array| array.len() == 1)?.contents {
        Contents::Texts(mut texts) => texts.pop(),
        Contents::Numbers(number) => Some(number(0).to_string()),
        Contents::Unreadable(_) => None,
    }
}

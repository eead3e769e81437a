//! NumPy's `.npy` and `.npz`.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use npyz::{Deserialize, NpyFile, Order, TypeChar};

use super::{Array, Contents, check_bytes, damaged, numbers};
use crate::error::Result;
use crate::limits::ensure_room;

const PICKLED: &str =
    "Python objects, which only pickle reads; convert with astype(str) or (float)";
const EXOTIC: &str = "neither real numbers nor text";

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Array>> {
    // As the gallery's zips are held, so that the reader is compiled once.
    let mut zip = zip::ZipArchive::new(Cursor::new(Cow::Borrowed(bytes))).map_err(damaged)?;
    let (mut arrays, mut inflated) = (Vec::new(), 0u64);
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).map_err(damaged)?;
        let (name, size) = (file.name().map_err(damaged)?.into_owned(), file.size());
        inflated = inflated.saturating_add(size);
        check_bytes(inflated)?;
        if let Some(name) = name.strip_suffix(".npy") {
            arrays.push(read_one(name, io::BufReader::new(&mut file), size)?);
            // Reading past the end is what checks the CRC.
            io::copy(&mut file.take(size), &mut io::sink()).map_err(damaged)?;
        }
    }
    Ok(arrays)
}

pub(super) fn read_one(name: &str, mut reader: impl Read, size: u64) -> Result<Array> {
    let file = NpyFile::new(&mut reader as &mut dyn Read).map_err(damaged)?;
    let npyz::DType::Plain(kind) = file.dtype() else {
        return Ok(Array::unreadable(name, EXOTIC));
    };
    if kind.type_char() == TypeChar::Object {
        return Ok(Array::unreadable(name, PICKLED));
    }
    let width = kind.size_field().max(1);
    if file.shape().iter().fold(width, |all, one| all.saturating_mul(*one)) > size {
        return Err(damaged(()));
    }
    ensure_room(2 * size)?;
    let lengths: Vec<_> = file.shape().iter().map(|length| *length as usize).collect();
    let is_column_major = file.order() == Order::Fortran;
    let contents = match (kind.type_char(), width) {
        (TypeChar::Bool, _) => numbers::<bool>(all(file)?, f64::from),
        (TypeChar::Uint, 1) => numbers::<u8>(all(file)?, f64::from),
        (TypeChar::Uint, 2) => numbers::<u16>(all(file)?, f64::from),
        (TypeChar::Uint, 4) => numbers::<u32>(all(file)?, f64::from),
        (TypeChar::Uint, 8) => numbers::<u64>(all(file)?, |value| value as f64),
        (TypeChar::Int, 1) => numbers::<i8>(all(file)?, f64::from),
        (TypeChar::Int, 2) => numbers::<i16>(all(file)?, f64::from),
        (TypeChar::Int, 4) => numbers::<i32>(all(file)?, f64::from),
        (TypeChar::Int, 8) => numbers::<i64>(all(file)?, |value| value as f64),
        (TypeChar::Float, 2) => numbers::<npyz::half::f16>(all(file)?, f64::from),
        (TypeChar::Float, 4) => numbers::<f32>(all(file)?, f64::from),
        (TypeChar::Float, 8) => numbers::<f64>(all(file)?, f64::from),
        (TypeChar::UnicodeStr | TypeChar::ByteStr, _) => Contents::Texts(all(file)?),
        _ => return Ok(Array::unreadable(name, EXOTIC)),
    };
    Ok(Array::new(name, &lengths, is_column_major, contents))
}

fn all<T: Deserialize>(file: NpyFile<&mut dyn Read>) -> Result<Vec<T>> {
    file.into_vec().map_err(damaged)
}

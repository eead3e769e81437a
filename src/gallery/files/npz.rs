//! Named arrays as NumPy's `.npz`.

use std::io;

use npyz::{DType, WriteOptions, WriterBuilder};

use super::zip_files;
use crate::error::{Error, Result};

/// One array of an `.npz`.
#[derive(Debug, Clone, PartialEq)]
pub struct NamedArray {
    /// Its key in what `numpy.load` returns.
    pub name: String,
    /// Empty for a single value.
    pub shape: Vec<u64>,
    /// With the last axis running fastest.
    pub values: Values,
}

/// What an array holds.
#[derive(Debug, Clone, PartialEq)]
pub enum Values {
    /// `float32`
    Singles(Vec<f32>),
    /// `float64`
    Doubles(Vec<f64>),
    /// Unicode of a fixed width, which loads without pickle.
    Texts(Vec<String>),
}

/// An uncompressed `.npz`. Fails if two arrays share a name, or one's values do not fill its shape.
pub fn to_npz(arrays: &[NamedArray]) -> Result<Vec<u8>> {
    let file = |NamedArray { name, shape, values }: &NamedArray| {
        let bytes = match values {
            Values::Singles(values) => npy("<f4", shape, values),
            Values::Doubles(values) => npy("<f8", shape, values),
            Values::Texts(texts) => {
                let width = texts.iter().map(|text| text.chars().count()).fold(1, usize::max);
                npy(&format!("<U{width}"), shape, texts)
            }
        };
        let bytes = bytes.map_err(|cause| Error::new(cause.to_string()).about(name))?;
        Ok((format!("{name}.npy"), bytes))
    };
    zip_files(&arrays.iter().map(file).collect::<Result<Vec<_>>>()?)
}

fn npy<T: npyz::Serialize>(dtype: &str, shape: &[u64], values: &[T]) -> io::Result<Vec<u8>> {
    let dtype = DType::Plain(dtype.parse().map_err(io::Error::other)?);
    let mut bytes = Vec::new();
    let mut writer = WriteOptions::new().dtype(dtype).shape(shape).writer(&mut bytes).begin_nd()?;
    values.iter().try_for_each(|value| writer.push(value))?;
    writer.finish()?;
    Ok(bytes)
}

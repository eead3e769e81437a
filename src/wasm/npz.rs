//! The binding of arrays for NumPy.

use js_sys::{Float32Array, Float64Array};
use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, from_js, picture_from, total_area};
use super::room;
use crate::gallery::{self, NamedArray, Values};
use crate::limits::ensure_room;
use crate::linalg::vector::unit;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ name: string; shape: number[]; data: Float32Array | Float64Array | string[] }"
    )]
    pub type JsNamedArray;
    #[wasm_bindgen(method, getter)]
    fn name(this: &JsNamedArray) -> String;
    #[wasm_bindgen(method, getter)]
    fn shape(this: &JsNamedArray) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn data(this: &JsNamedArray) -> JsValue;
}

fn array_from(array: &JsNamedArray) -> Js<NamedArray> {
    let (name, data) = (array.name(), array.data());
    let values = if let Some(singles) = data.dyn_ref::<Float32Array>() {
        ensure_room(singles.byte_length().into())?;
        Values::Singles(singles.to_vec())
    } else if let Some(doubles) = data.dyn_ref::<Float64Array>() {
        ensure_room(doubles.byte_length().into())?;
        Values::Doubles(doubles.to_vec())
    } else {
        Values::Texts(from_js(data, &name)?)
    };
    Ok(NamedArray { name, shape: array.shape().into_iter().map(u64::from).collect(), values })
}

#[wasm_bindgen(js_name = toNpz, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn to_npz(arrays: Vec<JsNamedArray>) -> Js<Vec<u8>> {
    let arrays = arrays.iter().map(array_from).collect::<Js<Vec<_>>>()?;
    let bytes = |array: &NamedArray| match &array.values {
        Values::Singles(values) => 4 * values.len() as u64,
        Values::Doubles(values) => 8 * values.len() as u64,
        Values::Texts(texts) => {
            4 * texts.len() as u64 * texts.iter().map(String::len).max().unwrap_or(0) as u64
        }
    };
    ensure_room(room::to_zip(arrays.iter().map(bytes).sum()))?;
    Ok(gallery::to_npz(&arrays)?)
}

#[wasm_bindgen(js_name = unitNorm)]
pub fn unit_norm(pictures: Vec<JsPicture>, reference: Option<JsPicture>) -> Js<Vec<f32>> {
    let area = total_area(&pictures, "pictures")?;
    ensure_room(4 * area)?;
    let reference = reference.map(|picture| picture_from(&picture, "reference")).transpose()?;
    let mut values = Vec::with_capacity(area as usize);
    for picture in &pictures {
        let picture = picture_from(picture, "pictures")?;
        let (_, norm) = unit(reference.as_ref().unwrap_or(&picture).data());
        let factor = if norm > 0.0 { norm.recip() } else { 0.0 };
        values.extend(picture.data().iter().map(|value| (f64::from(*value) * factor) as f32));
    }
    Ok(values)
}

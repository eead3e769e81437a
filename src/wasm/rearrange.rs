//! The binding of shifts, shuffles and norms.

use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, from_js, picture, picture_from, to_js};

#[wasm_bindgen]
pub fn shift(whole: &JsPicture, pixels: isize) -> Js<JsValue> {
    Ok(picture(&picture_from(whole, "picture")?.shifted(pixels)))
}

#[wasm_bindgen]
pub fn shuffle(whole: &JsPicture, pieces: JsValue, seed: u32) -> Js<JsValue> {
    Ok(picture(&picture_from(whole, "picture")?.shuffled(from_js(pieces, "pieces")?, seed)))
}

#[wasm_bindgen]
pub fn norms(matrix: &JsPicture) -> Js<JsValue> {
    Ok(to_js(&crate::recover::norms(&picture_from(matrix, "picture")?)?))
}

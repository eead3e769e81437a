//! The binding of shifts, shuffles and norms.

use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, from_js, full_matrix_from, picture, to_js};
use super::room::check_solvable;
use crate::limits::ensure_room;

#[wasm_bindgen]
pub fn shift(whole: &JsPicture, pixels: isize) -> Js<JsValue> {
    let copy = full_matrix_from(whole, "picture")?;
    ensure_room(4 * whole.area())?;
    Ok(picture(&copy.shifted(pixels)))
}

#[wasm_bindgen]
pub fn shuffle(whole: &JsPicture, pieces: JsValue, seed: u32) -> Js<JsValue> {
    let copy = full_matrix_from(whole, "picture")?;
    // The result, and a slice for each piece.
    ensure_room(12 * whole.area())?;
    Ok(picture(&copy.shuffled(from_js(pieces, "pieces")?, seed)))
}

#[wasm_bindgen]
pub fn norms(matrix: &JsPicture) -> Js<JsValue> {
    check_solvable(matrix)?;
    Ok(to_js(&crate::recover::norms(&full_matrix_from(matrix, "picture")?)?))
}

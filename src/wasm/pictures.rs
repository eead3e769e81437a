//! The binding of sample pictures and resizing.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, object, picture, picture_from};
use crate::picture::{MAX_MEGAPIXELS, Picture};

#[wasm_bindgen(js_name = samplePictures)]
pub fn sample_pictures() -> Array {
    let entry = |(title, image): &(&str, Picture)| {
        object([("title", (*title).into()), ("image", picture(image))])
    };
    crate::picture::samples().iter().map(entry).collect()
}

#[wasm_bindgen]
pub fn resize(whole: &JsPicture, width: usize, height: usize) -> Js<JsValue> {
    if width as u64 * height as u64 > MAX_MEGAPIXELS * 1_000_000 {
        return Err(JsError::new(&format!(
            "{width} × {height} is over the limit of {MAX_MEGAPIXELS} megapixels"
        )));
    }
    Ok(picture(&picture_from(whole, "picture")?.resized(width, height)))
}

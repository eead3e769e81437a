//! The binding of sample pictures and resizing.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, object, picture, picture_from};
use crate::limits::check_picture;
use crate::picture::Picture;

#[wasm_bindgen(js_name = samplePictures)]
pub fn sample_pictures() -> Array {
    let entry = |(title, image): &(&str, Picture)| {
        object([("title", (*title).into()), ("image", picture(image))])
    };
    crate::picture::samples().iter().map(entry).collect()
}

#[wasm_bindgen]
pub fn resize(whole: &JsPicture, width: usize, height: usize) -> Js<JsValue> {
    check_picture(width, height)?;
    Ok(picture(&picture_from(whole, "picture")?.try_resized(width, height)?))
}

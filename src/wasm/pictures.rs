//! The binding of what makes one picture from another: painting, resizing, moving and colouring.

use js_sys::{Float32Array, Uint8ClampedArray};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::convert::{Js, JsPicture, from_js, full_matrix_from, picture_from, typed};
use crate::limits::{check_picture, ensure_room};
use crate::picture::palette::Palette;
use crate::picture::{self, Mark, Painting, Picture, Pieces};

#[derive(Serialize, Tsify)]
pub struct SamplePicture {
    title: &'static str,
    image: Picture,
}

/// A painting, and what is needed to go on with it.
#[derive(Serialize, Tsify)]
pub struct Coat {
    painting: Painting,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    levels: Float32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cover: Float32Array,
}

#[wasm_bindgen(js_name = samplePictures)]
pub fn sample_pictures() -> Vec<Ts<SamplePicture>> {
    let sample = |(title, image)| typed(&SamplePicture { title, image });
    picture::samples().into_iter().map(sample).collect()
}

#[wasm_bindgen(js_name = sampleClip)]
pub fn sample_clip() -> Vec<Ts<Picture>> {
    picture::sample_clip().iter().map(typed).collect()
}

#[wasm_bindgen]
pub fn unwritable(text: &str) -> String {
    picture::unwritable(text)
}

#[wasm_bindgen(js_name = coverPhoto)]
pub fn cover_photo() -> Ts<Picture> {
    typed(picture::cover_photo())
}

#[wasm_bindgen]
pub fn paint(
    face: &JsPicture,
    #[wasm_bindgen(unchecked_param_type = "readonly Mark[]")] marks: JsValue,
    photo: Option<JsPicture>,
    levels: Option<Vec<f32>>,
    cover: Option<Vec<f32>>,
) -> Js<Ts<Coat>> {
    let marks: Vec<Mark> = from_js(marks, "marks")?;
    let photo = photo.map(|photo| picture_from(&photo, "photo")).transpose()?;
    let beneath = levels.zip(cover).map(|(levels, cover)| picture::Coat { levels, cover });
    let (painting, coat) =
        picture_from(face, "picture")?.painted_over(beneath, &marks, photo.as_ref())?;
    Ok(typed(&Coat { painting, levels: coat.levels[..].into(), cover: coat.cover[..].into() }))
}

#[wasm_bindgen]
pub fn resize(whole: &JsPicture, width: usize, height: usize) -> Js<Ts<Picture>> {
    check_picture(width, height)?;
    Ok(typed(&picture_from(whole, "picture")?.try_resized(width, height)?))
}

#[wasm_bindgen]
pub fn shift(whole: &JsPicture, pixels: isize) -> Js<Ts<Picture>> {
    let copy = full_matrix_from(whole, "picture")?;
    ensure_room(4 * whole.area())?;
    Ok(typed(&copy.shifted(pixels)))
}

#[wasm_bindgen]
pub fn shuffle(whole: &JsPicture, pieces: Ts<Pieces>, seed: u32) -> Js<Ts<Picture>> {
    let copy = full_matrix_from(whole, "picture")?;
    // The result, and a slice for each piece.
    ensure_room(12 * whole.area())?;
    Ok(typed(&copy.shuffled(from_js(pieces.into(), "pieces")?, seed)))
}

#[wasm_bindgen(js_name = toImageData)]
pub fn to_image_data(picture: &JsPicture, palette: Ts<Palette>) -> Js<ImageData> {
    let values = picture.values()?;
    ensure_room(4 * picture.area())?;
    let rgba = from_js::<Palette>(palette.into(), "palette")?.rgba(&values)?;
    // `ImageData` keeps the array that it is given, so that must not be a view of the module's memory.
    let copy = Uint8ClampedArray::from(rgba.as_flattened());
    ImageData::new_with_js_u8_clamped_array(&copy, picture.width() as u32)
        .map_err(|_| JsError::new("picture: no ImageData of this size can be made here"))
}

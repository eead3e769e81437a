//! The binding of painting.

use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, floats, from_js, object, picture, picture_from};
use crate::picture::{Coat, Mark};

#[wasm_bindgen]
pub fn paint(
    face: &JsPicture,
    marks: JsValue,
    photo: Option<JsPicture>,
    levels: Option<Vec<f32>>,
    cover: Option<Vec<f32>>,
) -> Js<JsValue> {
    let marks: Vec<Mark> = from_js(marks, "marks")?;
    let photo = photo.map(|photo| picture_from(&photo, "photo")).transpose()?;
    let beneath = levels.zip(cover).map(|(levels, cover)| Coat { levels, cover });
    let (painting, coat) =
        picture_from(face, "picture")?.painted_over(beneath, &marks, photo.as_ref())?;
    let painting =
        object([("picture", picture(&painting.picture)), ("covered", painting.covered.into())]);
    Ok(object([
        ("painting", painting),
        ("levels", floats(&coat.levels)),
        ("cover", floats(&coat.cover)),
    ]))
}

//! Values on their way from JavaScript, and back.

use js_sys::{Array, Float32Array, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::{Options, Picture};

pub type Js<T> = Result<T, JsError>;

#[wasm_bindgen]
extern "C" {
    /// `www/api` checks the fields' types before a picture gets here.
    #[wasm_bindgen(
        typescript_type = "{ width: number; height: number; data: Uint8Array | Float32Array }"
    )]
    pub type JsPicture;
    #[wasm_bindgen(method, getter)]
    pub fn width(this: &JsPicture) -> usize;
    #[wasm_bindgen(method, getter)]
    pub fn height(this: &JsPicture) -> usize;
    #[wasm_bindgen(method, getter)]
    pub fn data(this: &JsPicture) -> Vec<f32>;
}

pub fn picture_from(picture: &JsPicture, name: &str) -> Js<Picture> {
    Ok(Picture::new(picture.width(), picture.height(), picture.data())
        .map_err(|e| e.about(name))?)
}

pub fn pictures_from(pictures: &[JsPicture], name: &str) -> Js<Vec<Picture>> {
    let named = |(at, one)| picture_from(one, &format!("{name}[{at}]"));
    pictures.iter().enumerate().map(named).collect()
}

pub fn options_from(options: &Object) -> Js<Options> {
    Object::entries(options).iter().try_fold(Options::default(), |options, entry| {
        let entry = Array::from(&entry);
        let (name, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        match (value.as_f64(), value.as_string()) {
            (Some(number), _) => Ok(options.with(&name, number)),
            (_, Some(text)) => Ok(options.with(&name, text.as_str())),
            _ if value.is_undefined() => Ok(options),
            _ => Err(JsError::new(&format!("the option {name} must be a number or a string"))),
        }
    })
}

pub fn from_js<T: DeserializeOwned>(value: JsValue, name: &str) -> Js<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        JsError::new(&format!("{name}: {}", error.to_string().trim_start_matches("Error: ")))
    })
}

pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    let serializer = Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).unwrap_throw()
}

pub fn extend<const N: usize>(object: JsValue, fields: [(&str, JsValue); N]) -> JsValue {
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).unwrap_throw();
    }
    object
}

pub fn object<const N: usize>(fields: [(&str, JsValue); N]) -> JsValue {
    extend(Object::new().into(), fields)
}

pub fn floats(values: &[f32]) -> JsValue {
    Float32Array::from(values).into()
}

pub fn picture(picture: &Picture) -> JsValue {
    object([
        ("width", picture.width().into()),
        ("height", picture.height().into()),
        ("data", floats(picture.data())),
    ])
}

//! The boundary with JavaScript. Pixels cross as typed arrays; only small values go through serde.

mod align;
mod cluster;
mod import;
mod measure;
mod rearrange;
mod recover;
mod study;

use js_sys::{Array, Float32Array, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::classify::{ClassEvidence, PixelMap};
use crate::{Iterate, Mark, Options, Picture, Status};

type Js<T> = Result<T, JsError>;

#[wasm_bindgen]
extern "C" {
    /// `www/api` checks the fields' types before a picture gets here.
    #[wasm_bindgen(
        typescript_type = "{ width: number; height: number; data: Uint8Array | Float32Array }"
    )]
    pub type JsPicture;
    #[wasm_bindgen(method, getter)]
    fn width(this: &JsPicture) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &JsPicture) -> usize;
    #[wasm_bindgen(method, getter)]
    fn data(this: &JsPicture) -> Vec<f32>;
}

fn picture_from(picture: &JsPicture, name: &str) -> Js<Picture> {
    Ok(Picture::new(picture.width(), picture.height(), picture.data())
        .map_err(|e| e.about(name))?)
}

fn options_from(options: &Object) -> Js<Options> {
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

fn from_js<T: DeserializeOwned>(value: JsValue, name: &str) -> Js<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        JsError::new(&format!("{name}: {}", error.to_string().trim_start_matches("Error: ")))
    })
}

fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    let serializer = Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).unwrap_throw()
}

fn extend<const N: usize>(object: JsValue, fields: [(&str, JsValue); N]) -> JsValue {
    for (name, value) in fields {
        Reflect::set(&object, &name.into(), &value).unwrap_throw();
    }
    object
}

fn object<const N: usize>(fields: [(&str, JsValue); N]) -> JsValue {
    extend(Object::new().into(), fields)
}

fn floats(values: &[f32]) -> JsValue {
    Float32Array::from(values).into()
}

fn picture(picture: &Picture) -> JsValue {
    object([
        ("width", picture.width().into()),
        ("height", picture.height().into()),
        ("data", floats(picture.data())),
    ])
}

fn pixel_map(map: &PixelMap) -> JsValue {
    extend(to_js(map), [("picture", picture(&map.picture))])
}

#[wasm_bindgen]
pub fn methods() -> JsValue {
    to_js(&crate::methods())
}

#[wasm_bindgen(js_name = samplePictures)]
pub fn sample_pictures() -> Array {
    let entry = |(title, image): &(&str, Picture)| {
        object([("title", (*title).into()), ("image", picture(image))])
    };
    crate::picture::samples().iter().map(entry).collect()
}

#[wasm_bindgen]
pub fn resize(whole: &JsPicture, width: usize, height: usize) -> Js<JsValue> {
    if width.saturating_mul(height) > 100_000_000 {
        return Err(JsError::new(&format!(
            "{width} × {height} is over the limit of 100 megapixels"
        )));
    }
    Ok(picture(&picture_from(whole, "picture")?.resized(width, height)))
}

#[wasm_bindgen]
pub fn paint(face: &JsPicture, marks: JsValue, photo: Option<JsPicture>) -> Js<JsValue> {
    let marks: Vec<Mark> = from_js(marks, "marks")?;
    let photo = photo.map(|photo| picture_from(&photo, "photo")).transpose()?;
    let painting = picture_from(face, "picture")?.painted_with(&marks, photo.as_ref())?;
    Ok(object([("picture", picture(&painting.picture)), ("covered", painting.covered.into())]))
}

#[wasm_bindgen]
pub struct Gallery(crate::Gallery);

#[wasm_bindgen]
impl Gallery {
    pub fn summary(&self) -> JsValue {
        object([
            ("labels", to_js(&self.0.labels())),
            ("size", self.0.len().into()),
            ("width", self.0.width().into()),
            ("height", self.0.height().into()),
            ("skipped", to_js(self.0.skipped())),
        ])
    }

    pub fn pictures(&self) -> Vec<JsValue> {
        let labelled = |index| {
            object([
                ("label", self.0.label_of(index).into()),
                ("image", picture(&self.0.picture(index))),
            ])
        };
        (0..self.0.len()).map(labelled).collect()
    }

    pub fn start(&self, probe: &JsPicture, options: &Object) -> Js<Solver> {
        Ok(Solver(self.0.start(&picture_from(probe, "probe")?, &options_from(options)?)?))
    }
}

#[wasm_bindgen]
pub struct Solver(crate::Solver);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(js_name = warmStart)]
    pub fn warm_start(&mut self, earlier: &Self) {
        self.0.warm_start(&earlier.0);
    }

    pub fn prepare(&self) -> f32 {
        self.0.prepare()
    }

    pub fn step(&mut self) -> bool {
        self.0.step() == Status::Running
    }

    pub fn status(&self) -> JsValue {
        to_js(&self.0.status())
    }

    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }

    pub fn result(&self) -> JsValue {
        let result = self.0.result();
        extend(
            to_js(&result),
            [
                ("coefficients", floats(&result.coefficients)),
                ("reconstruction", picture(&result.reconstruction)),
                ("residual", picture(&result.residual)),
                ("pixelMap", result.pixel_map.as_ref().map(pixel_map).into()),
            ],
        )
    }

    pub fn explain(&self) -> JsValue {
        let explanation = self.0.explain();
        let class = |class: &ClassEvidence| {
            extend(
                to_js(&class.score),
                [
                    ("reconstruction", picture(&class.reconstruction)),
                    ("residual", picture(&class.residual)),
                ],
            )
        };
        object([
            ("classes", explanation.classes.iter().map(class).collect::<Array>().into()),
            ("singularValues", floats(&explanation.singular_values)),
        ])
    }
}

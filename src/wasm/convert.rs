//! Values on their way from JavaScript, and back.

use js_sys::{Array, Float32Array, Object, Reflect, Symbol};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{Serializer, preserve};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::limits::{check_matrix, check_picture, ensure_room};
use crate::linalg::Shape;
use crate::picture::rgba_to_grey;
use crate::{Error, Options, Picture, Result};

pub type Js<T> = std::result::Result<T, JsError>;

#[wasm_bindgen]
extern "C" {
    /// `www/api` checks the fields' types before a picture gets here.
    #[wasm_bindgen(typescript_type = "{ width: number; height: number; data: ArrayLike<number> }")]
    pub type JsPicture;
    #[wasm_bindgen(method, getter)]
    pub fn width(this: &JsPicture) -> usize;
    #[wasm_bindgen(method, getter)]
    pub fn height(this: &JsPicture) -> usize;
    #[wasm_bindgen(method, getter)]
    fn data(this: &JsPicture) -> JsNumbers;
    /// Copies any typed array of numbers, rounding to single precision.
    #[wasm_bindgen(method, getter = data)]
    fn copy_data(this: &JsPicture) -> Vec<f32>;

    type JsNumbers;
    #[wasm_bindgen(method, getter)]
    fn length(this: &JsNumbers) -> f64;
    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &JsNumbers, at: usize) -> f64;
}

impl JsPicture {
    pub(crate) fn shape(&self) -> Shape {
        Shape { width: self.width(), height: self.height() }
    }

    pub fn area(&self) -> u64 {
        self.width() as u64 * self.height() as u64
    }

    /// By shape and not by class, since Node has no `ImageData` and another frame has its own.
    fn as_image_data(&self) -> Option<&ImageData> {
        let is_clamped = |tag: JsValue| tag == "Uint8ClampedArray";
        let is_rgba = self.data().length() == 4.0 * self.area() as f64
            && Reflect::get(&self.data(), &Symbol::to_string_tag()).is_ok_and(is_clamped);
        is_rgba.then(|| self.unchecked_ref())
    }

    /// The only way in for pixels. Nothing is copied unless it is within the limits, and fits.
    pub fn values(&self) -> Result<Vec<f32>> {
        let width = self.width();
        if let Some(image) = self.as_image_data() {
            check_matrix(width, self.height())?;
            ensure_room(9 * self.area())?;
            return Ok(rgba_to_grey(&image.data()).into_iter().map(f32::from).collect());
        }
        Picture::check_length(width, self.height(), self.data().length() as usize)?;
        ensure_room(4 * self.area())?;
        let values = self.copy_data();
        let infinite = values.iter().position(|value| value.is_infinite());
        match infinite.map(|at| (at, self.data().get(at))) {
            Some((at, given)) if given.is_finite() => Err(Error::new(format!(
                "data holds {given:e} at row {}, column {}, which is too large for single \
                 precision; scale the values to within ±{:.1e}",
                at / width,
                at % width,
                f32::MAX
            ))),
            _ => Ok(values),
        }
    }
}

pub fn picture_from(picture: &JsPicture, name: &str) -> Result<Picture> {
    check_picture(picture.width(), picture.height()).map_err(|error| error.about(name))?;
    full_matrix_from(picture, name)
}

/// Its sides can be longer than a picture's.
pub fn full_matrix_from(matrix: &JsPicture, name: &str) -> Result<Picture> {
    let values = matrix.values();
    let matrix = values.and_then(|values| Picture::new(matrix.width(), matrix.height(), values));
    matrix.map_err(|error| error.about(name))
}

/// The same, and NaN may mark a missing entry.
pub fn matrix_from(matrix: &JsPicture, name: &str) -> Result<Picture> {
    let with_gaps = |values| Picture::with_gaps(matrix.width(), matrix.height(), values);
    matrix.values().and_then(with_gaps).map_err(|error| error.about(name))
}

/// The pixels of all of them, if each is within the limits.
pub fn total_area(pictures: &[JsPicture], name: &str) -> Result<u64> {
    let area = |(at, one): (usize, &JsPicture)| {
        let checked = check_matrix(one.width(), one.height());
        checked.map(|()| one.area()).map_err(|error| error.about(format!("{name}[{at}]")))
    };
    pictures.iter().enumerate().map(area).sum()
}

pub fn pictures_from(pictures: &[JsPicture], name: &str) -> Result<Vec<Picture>> {
    ensure_room(4 * total_area(pictures, name)?)?;
    let named = |(at, one)| picture_from(one, &format!("{name}[{at}]"));
    pictures.iter().enumerate().map(named).collect()
}

pub fn options_from(options: &Object) -> Js<Options> {
    Object::entries(options).iter().try_fold(Options::default(), |options, entry| {
        let entry = Array::from(&entry);
        let (name, value) = (entry.get(0).as_string().unwrap_or_default(), entry.get(1));
        match (value.as_f64(), value.as_string(), value.as_bool()) {
            (Some(number), ..) => Ok(options.with(&name, number)),
            (_, Some(text), _) => Ok(options.with(&name, text.as_str())),
            (.., Some(flag)) => Ok(options.with(&name, flag)),
            _ if value.is_undefined() => Ok(options),
            _ => Err(JsError::new(&format!(
                "the option {name} must be a number, a string or a boolean"
            ))),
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

/// The value with its generated type.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(to_js(value))
}

impl Picture {
    /// For `serialize_with`. The values are copied at once, and serde carries only the array's handle.
    pub(crate) fn typed_array<S: serde::Serializer>(
        values: &[f32],
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        preserve::serialize(&Float32Array::from(values), serializer)
    }
}

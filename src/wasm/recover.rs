//! The binding of low-rank recovery.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, extend, floats, options_from, picture, picture_from, to_js};
use super::steps::bind_steps;
use crate::recover;

#[wasm_bindgen(js_name = recoveryMethods)]
pub fn recovery_methods() -> JsValue {
    to_js(&recover::recovery_methods())
}

#[wasm_bindgen(js_name = cutToRank)]
pub fn cut_to_rank(matrix: &JsPicture, rank: usize) -> Js<JsValue> {
    Ok(picture(&recover::cut_to_rank(&picture_from(matrix, "matrix")?, rank)?))
}

#[wasm_bindgen]
pub struct RankCuts(recover::RankCuts);

#[wasm_bindgen]
impl RankCuts {
    #[wasm_bindgen(constructor)]
    pub fn new(matrix: &JsPicture) -> Js<Self> {
        Ok(Self(recover::RankCuts::new(&picture_from(matrix, "matrix")?)?))
    }

    pub fn at(&self, rank: usize) -> JsValue {
        picture(&self.0.at(rank))
    }
}

#[wasm_bindgen(js_name = singularValues)]
pub fn singular_values(matrix: &JsPicture) -> Js<Vec<f32>> {
    Ok(recover::singular_values(&picture_from(matrix, "matrix")?)?)
}

#[wasm_bindgen]
pub struct Recovery(crate::Recovery);

bind_steps!(Recovery.0);

#[wasm_bindgen]
impl Recovery {
    #[wasm_bindgen(constructor)]
    pub fn new(matrix: &JsPicture, options: &Object) -> Js<Self> {
        Ok(Self(crate::Recovery::new(&picture_from(matrix, "matrix")?, &options_from(options)?)?))
    }

    pub fn result(&self) -> JsValue {
        let result = self.0.result();
        extend(
            to_js(&result),
            [
                ("lowRank", picture(&result.low_rank)),
                ("sparse", picture(&result.sparse)),
                ("singularValues", floats(&result.singular_values)),
            ],
        )
    }
}

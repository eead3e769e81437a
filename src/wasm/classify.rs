//! The binding of galleries and their classifiers.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use super::convert::{
    Js, JsPicture, extend, floats, object, options_from, picture, picture_from, to_js,
};
use super::room::bind_room;
use super::steps::bind_steps;
use crate::Iterate;
use crate::classify::{ClassEvidence, PixelMap};
use crate::limits::ensure_room;

fn pixel_map(map: &PixelMap) -> JsValue {
    extend(to_js(map), [("picture", picture(&map.picture))])
}

#[wasm_bindgen]
pub fn methods() -> JsValue {
    to_js(&crate::methods())
}

#[wasm_bindgen]
pub struct Gallery(pub(super) crate::Gallery);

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
        let (probe, room) = (picture_from(probe, "probe")?, self.0.bytes_to_classify());
        ensure_room(room.max(probe.bytes_to_resize(self.0.width(), self.0.height())))?;
        Ok(Solver(self.0.start(&probe, &options_from(options)?)?, room))
    }
}

/// With the bytes that a call may need.
#[wasm_bindgen]
pub struct Solver(crate::Solver, u64);

bind_room!(Solver.1);

bind_steps!(Solver.0);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(js_name = warmStart)]
    pub fn warm_start(&mut self, earlier: &Self) {
        self.0.warm_start(&earlier.0);
    }

    pub fn prepare(&self) -> f32 {
        self.0.prepare()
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

    pub fn explain(&self) -> Js<JsValue> {
        ensure_room(self.1 + self.0.bytes_to_explain())?;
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
        Ok(object([
            ("classes", explanation.classes.iter().map(class).collect::<Array>().into()),
            ("singularValues", floats(&explanation.singular_values)),
        ]))
    }
}

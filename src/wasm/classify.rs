//! The binding of galleries and their classifiers.

use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, options_from, picture_from, typed};
use super::room::bind_room;
use super::steps::bind_steps;
use crate::classify::Explanation;
use crate::gallery::Skipped;
use crate::limits::ensure_room;
use crate::{Classification, Iterate, Method, Picture, Restoration};

#[derive(Serialize, Tsify)]
pub struct GallerySummary {
    labels: Vec<String>,
    size: usize,
    width: usize,
    height: usize,
    skipped: Vec<Skipped>,
}

#[derive(Serialize, Tsify)]
pub struct LabelledPicture {
    label: String,
    image: Picture,
}

#[wasm_bindgen]
pub fn methods() -> Vec<Ts<Method>> {
    crate::methods().into_iter().map(typed).collect()
}

#[wasm_bindgen]
pub struct Gallery(pub(super) crate::Gallery);

#[wasm_bindgen]
impl Gallery {
    pub fn summary(&self) -> Ts<GallerySummary> {
        typed(&GallerySummary {
            labels: self.0.labels().iter().map(ToString::to_string).collect(),
            size: self.0.len(),
            width: self.0.width(),
            height: self.0.height(),
            skipped: self.0.skipped().to_vec(),
        })
    }

    pub fn pictures(&self) -> Vec<Ts<LabelledPicture>> {
        let labelled =
            |at| LabelledPicture { label: self.0.label_of(at).into(), image: self.0.picture(at) };
        (0..self.0.len()).map(|at| typed(&labelled(at))).collect()
    }

    pub fn start(&self, probe: &JsPicture, options: &Object) -> Js<Solver> {
        let (probe, room) = (picture_from(probe, "probe")?, self.0.bytes_to_classify());
        ensure_room(room.max(probe.bytes_to_resize(self.0.width(), self.0.height())))?;
        Ok(Solver(self.0.start(&probe, &options_from(options)?)?, room))
    }

    pub fn restore(&self, probe: &JsPicture, label: &str) -> Js<Ts<Restoration>> {
        let (probe, room) = (picture_from(probe, "probe")?, self.0.bytes_to_restore());
        ensure_room(room.max(probe.bytes_to_resize(self.0.width(), self.0.height())))?;
        Ok(typed(&self.0.restore(&probe, label)?))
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

    pub fn result(&self) -> Ts<Classification> {
        typed(&self.0.result())
    }

    pub fn explain(&self) -> Js<Ts<Explanation>> {
        ensure_room(self.1 + self.0.bytes_to_explain())?;
        Ok(typed(&self.0.explain()))
    }
}

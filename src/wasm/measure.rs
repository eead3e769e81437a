//! The binding of sweeps.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::classify::Gallery;
use super::convert::{Js, extend, options_from, to_js};
use crate::experiment::{self, Cover, OCCLUDERS, Occluder, Point, Split, Sweep};

#[wasm_bindgen]
pub fn occluders() -> JsValue {
    to_js(OCCLUDERS.as_slice())
}

#[wasm_bindgen]
impl Gallery {
    pub fn measure(
        &self,
        probes: &Gallery,
        methods: Vec<Object>,
        occluder: &str,
        shares: Vec<f32>,
        seed: u32,
    ) -> Js<Measurement> {
        Ok(Measurement(experiment::Measurement::new(Sweep {
            methods: methods.iter().map(options_from).collect::<Js<_>>()?,
            cover: Cover::Drawn(Occluder::named(occluder)?),
            split: Split::between(&self.0, &probes.0),
            shares,
            seed,
        })?))
    }
}

#[wasm_bindgen]
pub struct Measurement(experiment::Measurement);

#[wasm_bindgen]
impl Measurement {
    pub fn step(&mut self) -> bool {
        self.0.step()
    }

    pub fn done(&self) -> usize {
        self.0.done()
    }

    pub fn total(&self) -> usize {
        self.0.total()
    }

    pub fn points(&self) -> Vec<JsValue> {
        let point = |point: &Point| {
            let [low, high] = point.rate.interval();
            extend(
                to_js(point),
                [
                    ("right", point.rate.right.into()),
                    ("trials", point.rate.trials.into()),
                    ("low", low.into()),
                    ("high", high.into()),
                ],
            )
        };
        self.0.points().iter().map(point).collect()
    }

    pub fn csv(&self) -> String {
        self.0.table().csv()
    }
}

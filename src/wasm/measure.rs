//! The binding of sweeps.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::classify::Gallery;
use super::convert::{Js, extend, options_from, to_js};
use super::room::bind_room;
use crate::experiment::{self, Cover, OCCLUDERS, Occluder, Partition, Point, Sweep};
use crate::limits::ensure_room;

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
        // Both sets are held as floats while the probes are chosen.
        let floats = |set: &Self| 4 * set.0.len() as u64 * set.0.area() as u64;
        ensure_room(floats(self) + floats(probes))?;
        let measurement = experiment::Measurement::new(Sweep {
            methods: methods.iter().map(options_from).collect::<Js<_>>()?,
            cover: Cover::Drawn(Occluder::named(occluder)?),
            partition: Partition::between(&self.0, &probes.0),
            shares,
            seed,
        })?;
        Ok(Measurement(measurement, self.0.bytes_to_classify()))
    }
}

/// With the bytes that a call may need.
#[wasm_bindgen]
pub struct Measurement(experiment::Measurement, u64);

bind_room!(Measurement.1);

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

//! The binding of the recovery experiments.

use js_sys::Array;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, object, pictures_from, to_js, total_area};
use super::room::bind_room;
use crate::experiment::recovery::{self, STUDIES, Setup};
use crate::experiment::{Cell, Face};
use crate::limits::ensure_room;

/// A face at the size at which the experiments cluster it.
const BYTES_A_FACE: u64 = 8 << 10;
/// The experiments make their own matrices, which are small.
const BYTES_A_STEP: u64 = 32 << 20;

#[wasm_bindgen(js_name = recoveryExperiments)]
pub fn recovery_experiments() -> JsValue {
    to_js(STUDIES.as_slice())
}

/// With the bytes that a call may need.
#[wasm_bindgen]
pub struct StudyRun(recovery::StudyRun, u64);

bind_room!(StudyRun.1);

#[wasm_bindgen]
impl StudyRun {
    #[wasm_bindgen(constructor)]
    pub fn new(
        name: &str,
        methods: Vec<String>,
        seed: u32,
        labels: Vec<String>,
        faces: Vec<JsPicture>,
    ) -> Js<Self> {
        // Each face is copied, and then resized.
        let copies = 4 * total_area(&faces, "faces")? + BYTES_A_FACE * faces.len() as u64;
        ensure_room(copies + 12 * faces.iter().map(JsPicture::area).max().unwrap_or(0))?;
        let face = |(label, picture)| Face { label, file: String::new(), picture };
        let faces = labels.into_iter().zip(pictures_from(&faces, "faces")?).map(face).collect();
        let setup = Setup { methods, seed, faces, ..Setup::default() };
        Ok(Self(recovery::StudyRun::new(name, &setup)?, BYTES_A_STEP))
    }

    pub fn step(&mut self) -> Js<bool> {
        Ok(self.0.step()?)
    }

    pub fn done(&self) -> usize {
        self.0.done()
    }

    pub fn total(&self) -> usize {
        self.0.total()
    }

    pub fn table(&self) -> JsValue {
        let table = self.0.table();
        let rows = table.rows.iter().map(|row| row.iter().map(shown).collect::<Array>());
        object([("columns", to_js(&table.columns)), ("rows", rows.collect::<Array>().into())])
    }

    pub fn charts(&self) -> JsValue {
        // Values not yet known are null, not undefined.
        self.0.charts().serialize(&Serializer::json_compatible()).unwrap_throw()
    }

    pub fn csv(&self) -> String {
        self.0.table().csv()
    }
}

fn shown(cell: &Cell) -> JsValue {
    match cell {
        Cell::Text(text) => text.into(),
        _ => cell.to_string().parse::<f64>().map_or(JsValue::NULL, Into::into),
    }
}

//! The binding of experiments.

use js_sys::Object;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::classify::Gallery;
use super::convert::{
    Js, JsPicture, from_js, options_from, picture_from, pictures_from, total_area, typed,
};
use super::room::bind_room;
use crate::experiment::recovery::{EXPERIMENTS, Planted, RecoveryExperiment, Setup};
use crate::experiment::{
    Accuracy, Chart, Condition, Cover, Face, OCCLUDERS, OTHERS, Occluder, Partition, Run, Table,
    others,
};
use crate::limits::ensure_room;

/// A face at the size at which the experiments cluster it.
const BYTES_A_FACE: u64 = 8 << 10;
/// The recovery experiments make their own matrices, which are small.
const BYTES_A_STEP: u64 = 32 << 20;

#[wasm_bindgen]
pub fn occluders() -> Vec<Ts<Occluder>> {
    OCCLUDERS.iter().map(typed).collect()
}

#[wasm_bindgen(js_name = recoveryExperiments)]
pub fn recovery_experiments() -> Vec<Ts<RecoveryExperiment>> {
    EXPERIMENTS.iter().map(typed).collect()
}

/// The truth, and what is seen of it, in a cell of the phase diagrams.
#[wasm_bindgen(js_name = plantedMatrices)]
pub fn planted_matrices(rank: u8, outliers: u8, missing: u8) -> Vec<Ts<crate::Picture>> {
    let [rank, outliers, missing] = [rank, outliers, missing].map(|level| level.min(100).into());
    Planted::square(rank, outliers, missing).matrices(0, 0).iter().map(typed).collect()
}

#[wasm_bindgen]
impl Gallery {
    pub fn others(&self, label: &str) -> Js<Self> {
        ensure_room(bytes_as_floats(self))?;
        Ok(Self(others(&self.0, label)?))
    }
}

fn bytes_as_floats(gallery: &Gallery) -> u64 {
    4 * gallery.0.len() as u64 * gallery.0.area() as u64
}

/// With the bytes that a call may need.
#[wasm_bindgen]
pub struct Experiment(Run, u64);

bind_room!(Experiment.1);

#[wasm_bindgen]
impl Experiment {
    /// `cover` is an occluder's name, or marks.
    #[expect(clippy::too_many_arguments, reason = "www/api has checked them one by one")]
    pub fn accuracy(
        gallery: &Gallery,
        probes: &Gallery,
        methods: Vec<Object>,
        cover: JsValue,
        photo: Option<JsPicture>,
        shares: Vec<f64>,
        shift: isize,
        strangers: bool,
        seed: u32,
    ) -> Js<Self> {
        // Both sets are held as floats while the probes are chosen.
        let galleries = if strangers { OTHERS as u64 + 2 } else { 1 };
        ensure_room(galleries * bytes_as_floats(gallery) + bytes_as_floats(probes))?;
        let methods = methods.iter().map(options_from).collect::<Js<Vec<_>>>()?;
        let cover = match cover.as_string() {
            Some(name) => Cover::Drawn(Occluder::named(&name)?),
            None => Cover::Fixed(from_js(cover, "marks")?),
        };
        let photo = photo.map(|photo| picture_from(&photo, "photo")).transpose()?;
        let condition = Condition { cover, photo, shares, shift, strangers, ..Condition::clean() };
        let partition = Partition::between(&gallery.0, &probes.0);
        let accuracy = Accuracy::new(partition, &methods, condition, seed)?;
        Ok(Self(Run::new(Box::new(accuracy)), gallery.0.bytes_to_classify()))
    }

    pub fn recovery(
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
        Ok(Self(Run::new((RecoveryExperiment::named(name)?.plan)(&setup)?), BYTES_A_STEP))
    }

    pub fn step(&mut self) -> Js<bool> {
        Ok(self.0.step()?)
    }

    pub fn done(&self) -> usize {
        self.0.finished().len()
    }

    pub fn total(&self) -> usize {
        self.0.protocol.trials()
    }

    pub fn table(&self) -> Ts<Table> {
        with_nulls(&self.0.protocol.table(self.0.finished()))
    }

    pub fn charts(&self) -> Vec<Ts<Chart>> {
        self.0.protocol.charts(self.0.finished()).iter().map(with_nulls).collect()
    }

    pub fn csv(&self) -> String {
        self.0.protocol.full_table(self.0.finished()).csv()
    }
}

/// Values not yet known are null, not undefined.
fn with_nulls<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(value.serialize(&Serializer::json_compatible()).unwrap_throw())
}

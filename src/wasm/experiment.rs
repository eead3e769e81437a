//! The binding of experiments.

use std::any::Any;
use std::sync::Arc;

use js_sys::{Function, Object, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::classify::Gallery;
use super::convert::{
    Js, JsPicture, from_js, options_from, picture_from, pictures_from, to_js, total_area, typed,
};
use super::import::file_from;
use super::room::bind_room;
use crate::experiment::recovery::{EXPERIMENTS, Planted, RecoveryExperiment, Setup};
use crate::experiment::{
    Accuracy, Chart, Condition, Contender, Cover, Face, OCCLUDERS, OTHERS, Occluder, OwnCover,
    Partition, Run, Table, TestSet, others,
};
use crate::limits::ensure_room;
use crate::{Error, Picture};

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
pub fn planted_matrices(rank: u8, outliers: u8, missing: u8) -> Vec<Ts<Picture>> {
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

/// www/api keeps what the caller's function threw, and throws that in this error's place.
fn threw(_: JsValue) -> Error {
    Error::new("the function threw")
}

/// Options, or a function that returns a string or null.
fn contender_from(method: &Object) -> Js<Contender> {
    let Some(function) = method.dyn_ref::<Function>().cloned() else {
        return Ok(Contender::BuiltIn(options_from(method)?));
    };
    let name = function.name().into();
    let classify = move |probe: &Picture| {
        let label = function.call1(&JsValue::NULL, &to_js(probe)).map_err(threw)?;
        Ok(label.as_string())
    };
    Ok(Contender::Own(name, Arc::new(classify)))
}

/// An occluder's name, a function that returns a picture, or marks.
fn cover_from(cover: JsValue) -> Js<Cover> {
    if let Some(name) = cover.as_string() {
        return Ok(Cover::Drawn(Occluder::named(&name)?));
    }
    let function = match cover.dyn_into::<Function>() {
        Ok(function) => function,
        Err(marks) => return Ok(Cover::Fixed(from_js(marks, "marks")?)),
    };
    Ok(Cover::Own(OwnCover(Arc::new(move |probe, share, seed| {
        // As the caller wrote it, and not 0.30000001.
        let share: f64 = share.to_string().parse().unwrap_throw();
        let covered = function.call3(&JsValue::NULL, &to_js(probe), &share.into(), &seed.into());
        picture_from(covered.map_err(threw)?.unchecked_ref(), "the occluder's result")
    }))))
}

/// With the bytes that a call may need, and its test set once that has been made.
#[wasm_bindgen]
pub struct Experiment(Run, u64, Option<TestSet>);

impl Experiment {
    fn with_test_set(&mut self) -> Js<(&mut Accuracy, &TestSet)> {
        let accuracy = (&mut *self.0.protocol as &mut dyn Any).downcast_mut::<Accuracy>();
        let accuracy = accuracy.ok_or_else(|| Error::new("only gallery.measure has a test set"))?;
        let set = self.2.take().map_or_else(|| TestSet::of(accuracy), Ok)?;
        Ok((accuracy, self.2.insert(set)))
    }
}

bind_room!(Experiment.1);

#[wasm_bindgen]
impl Experiment {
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
        let methods = methods.iter().map(contender_from).collect::<Js<Vec<_>>>()?;
        let cover = cover_from(cover)?;
        let photo = photo.map(|photo| picture_from(&photo, "photo")).transpose()?;
        let condition = Condition { cover, photo, shares, shift, strangers, ..Condition::clean() };
        let partition = Partition::between(&gallery.0, &probes.0);
        let accuracy = Accuracy::between(partition, methods, condition, seed)?;
        Ok(Self(Run::new(Box::new(accuracy)), gallery.0.bytes_to_classify(), None))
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
        Ok(Self(Run::new((RecoveryExperiment::named(name)?.plan)(&setup)?), BYTES_A_STEP, None))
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

    /// NaN for a method that has not finished a probe.
    pub fn times(&self) -> Vec<f64> {
        let accuracy = (&*self.0.protocol as &dyn Any).downcast_ref::<Accuracy>();
        let times = accuracy.map(|it| it.times(self.0.finished())).unwrap_or_default();
        times.into_iter().map(|time| time.unwrap_or(f64::NAN)).collect()
    }

    #[wasm_bindgen(js_name = testSetName)]
    pub fn test_set_name(&mut self) -> Js<String> {
        Ok(self.with_test_set()?.1.name().to_owned())
    }

    #[wasm_bindgen(js_name = testSet, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn test_set(&mut self, answers: bool, credit: Option<String>) -> Js<Vec<u8>> {
        Ok(self.with_test_set()?.1.to_npz(answers, credit.as_deref())?)
    }

    #[wasm_bindgen(js_name = addPredictions)]
    pub fn add_predictions(&mut self, path: &str, name: &str, bytes: &Uint8Array) -> Js<()> {
        let bytes = file_from(path, bytes)?;
        let (accuracy, set) = self.with_test_set()?;
        Ok(accuracy.add_predictions(name, set.score(path, &bytes)?)?)
    }

    pub fn csv(&self) -> String {
        self.0.protocol.full_table(self.0.finished()).csv()
    }
}

/// Values not yet known are null, not undefined.
fn with_nulls<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(value.serialize(&Serializer::json_compatible()).unwrap_throw())
}

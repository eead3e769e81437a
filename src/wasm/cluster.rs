//! The binding of subspace clustering, and of pictures as a matrix's columns.

use js_sys::Object;
use wasm_bindgen::prelude::*;

use super::convert::{
    Js, JsPicture, extend, from_js, options_from, picture, picture_from, pictures_from, to_js,
};
use super::steps::bind_steps;
use crate::recover::{self, ClusterOptions, matched_accuracy};

#[wasm_bindgen]
pub fn stack(pictures: Vec<JsPicture>) -> Js<JsValue> {
    Ok(picture(&recover::stack(&pictures_from(&pictures, "pictures")?)?))
}

#[wasm_bindgen]
pub fn unstack(matrix: &JsPicture, width: usize, height: usize) -> Js<Vec<JsValue>> {
    let pictures = recover::unstack(&picture_from(matrix, "matrix")?, width, height)?;
    Ok(pictures.iter().map(picture).collect())
}

#[wasm_bindgen(js_name = relativeError)]
pub fn relative_error(found: &JsPicture, truth: &JsPicture) -> Js<f64> {
    Ok(recover::relative_error(&picture_from(found, "found")?, &picture_from(truth, "truth")?)?)
}

#[wasm_bindgen]
pub struct Clustering {
    solver: recover::Clustering,
    labels: Option<Vec<String>>,
}

bind_steps!(Clustering.solver);

#[wasm_bindgen]
impl Clustering {
    #[wasm_bindgen(constructor)]
    pub fn new(
        matrix: &JsPicture,
        clusters: usize,
        clean: Option<Object>,
        lambda: Option<f64>,
        affinity: JsValue,
        labels: Option<Vec<String>>,
        seed: u32,
    ) -> Js<Self> {
        let matrix = picture_from(matrix, "matrix")?;
        let columns = matrix.width();
        if let Some(count) = labels.as_ref().map(Vec::len).filter(|count| *count != columns) {
            let message = format!("labels must name each of the {columns} columns, not {count}");
            return Err(JsError::new(&message));
        }
        let defaults = ClusterOptions::new(clusters);
        let options = ClusterOptions {
            clusters,
            clean: clean.as_ref().map(options_from).transpose()?,
            lambda: lambda.unwrap_or(defaults.lambda),
            affinity: from_js::<Option<_>>(affinity, "affinity")?.unwrap_or(defaults.affinity),
            seed,
        };
        Ok(Self { solver: recover::Clustering::new(&matrix, &options)?, labels })
    }

    pub fn result(&self) -> JsValue {
        let result = self.solver.result();
        let accuracy =
            self.labels.as_ref().map(|labels| matched_accuracy(&result.assignments, labels));
        extend(
            to_js(&result),
            [
                ("affinity", picture(&result.affinity)),
                ("cleaned", picture(&result.cleaned)),
                ("accuracy", accuracy.into()),
            ],
        )
    }
}

//! The binding of subspace clustering, and of pictures as a matrix's columns.

use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, from_js, full_matrix_from, matrix_from, options_from, typed};
use super::room::{self, bind_room, check_solvable};
use super::steps::bind_steps;
use crate::Picture;
use crate::limits::{MOST_VALUES, check_count, ensure_room};
use crate::recover::{self, ClusterOptions, matched_accuracy};

#[wasm_bindgen]
pub fn stack(pictures: Vec<JsPicture>) -> Js<Ts<Picture>> {
    let shapes = Vec::from_iter(pictures.iter().map(JsPicture::shape));
    let column = |at: usize| matrix_from(&pictures[at], &format!("pictures[{at}]"));
    Ok(typed(&recover::stack_each(&shapes, column)?))
}

#[wasm_bindgen]
pub fn unstack(matrix: &JsPicture, width: usize, height: usize) -> Js<Vec<Ts<Picture>>> {
    check_count(matrix.width(), MOST_VALUES, "columns")?;
    let pictures = recover::unstack(&matrix_from(matrix, "matrix")?, width, height)?;
    Ok(pictures.iter().map(typed).collect())
}

#[wasm_bindgen(js_name = relativeError)]
pub fn relative_error(found: &JsPicture, truth: &JsPicture) -> Js<f64> {
    Ok(recover::relative_error(
        &full_matrix_from(found, "found")?,
        &full_matrix_from(truth, "truth")?,
    )?)
}

/// A matrix's columns in groups. Until the cleaning ends, all are in group 0.
#[derive(Serialize, Tsify)]
#[tsify(type_params = "State = Status")]
pub struct Clustered {
    #[serde(flatten)]
    #[tsify(type = "Groups<State>")]
    groups: recover::Clustered,
    /// Given `labels`: the share of columns that are right, under the best matching of groups.
    #[serde(skip_serializing_if = "Option::is_none")]
    accuracy: Option<f64>,
}

#[wasm_bindgen]
pub struct Clustering {
    solver: recover::Clustering,
    labels: Option<Vec<String>>,
    room: u64,
}

bind_steps!(Clustering.solver);
bind_room!(Clustering.room);

#[wasm_bindgen]
impl Clustering {
    #[wasm_bindgen(constructor)]
    pub fn new(
        matrix: &JsPicture,
        clusters: usize,
        clean: Option<Object>,
        lambda: Option<f64>,
        #[wasm_bindgen(unchecked_param_type = "Affinity | undefined")] affinity: JsValue,
        labels: Option<Vec<String>>,
        seed: u32,
    ) -> Js<Self> {
        let columns = matrix.width();
        recover::check_columns(columns)?;
        // The affinity is decomposed too.
        let room = check_solvable(matrix)?.max(room::to_solve((columns * columns) as u64));
        ensure_room(room)?;
        let matrix = full_matrix_from(matrix, "matrix")?;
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
        Ok(Self { solver: recover::Clustering::new(&matrix, &options)?, labels, room })
    }

    pub fn result(&self) -> Ts<Clustered> {
        let groups = self.solver.result();
        let accuracy =
            self.labels.as_ref().map(|labels| matched_accuracy(&groups.assignments, labels));
        typed(&Clustered { groups, accuracy })
    }
}

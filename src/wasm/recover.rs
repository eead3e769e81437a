//! The binding of low-rank recovery, and of spectra.

use js_sys::Object;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture, full_matrix_from, matrix_from, options_from, typed};
use super::room::{bind_room, check_solvable};
use super::steps::bind_steps;
use crate::recover::{self, Norms};
use crate::{Method, Picture, Recovered};

#[wasm_bindgen(js_name = recoveryMethods)]
pub fn recovery_methods() -> Vec<Ts<Method>> {
    recover::recovery_methods().into_iter().map(typed).collect()
}

#[wasm_bindgen(js_name = cutToRank)]
pub fn cut_to_rank(matrix: &JsPicture, rank: usize) -> Js<Ts<Picture>> {
    check_solvable(matrix)?;
    Ok(typed(&recover::cut_to_rank(&full_matrix_from(matrix, "matrix")?, rank)?))
}

#[wasm_bindgen]
pub fn norms(matrix: &JsPicture) -> Js<Ts<Norms>> {
    check_solvable(matrix)?;
    Ok(typed(&recover::norms(&full_matrix_from(matrix, "picture")?)?))
}

#[wasm_bindgen(js_name = singularValues)]
pub fn singular_values(matrix: &JsPicture) -> Js<Vec<f32>> {
    check_solvable(matrix)?;
    Ok(recover::singular_values(&full_matrix_from(matrix, "matrix")?)?)
}

/// With the bytes that a call may need.
#[wasm_bindgen]
pub struct Recovery(crate::Recovery, u64);

bind_steps!(Recovery.0);
bind_room!(Recovery.1);

#[wasm_bindgen]
impl Recovery {
    #[wasm_bindgen(constructor)]
    pub fn new(matrix: &JsPicture, options: &Object) -> Js<Self> {
        let room = check_solvable(matrix)?;
        let matrix = matrix_from(matrix, "matrix")?;
        Ok(Self(crate::Recovery::new(&matrix, &options_from(options)?)?, room))
    }

    pub fn result(&self) -> Ts<Recovered> {
        typed(&self.0.result())
    }
}

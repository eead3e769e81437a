//! The binding of the Studio.

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::classify::Gallery;
use super::convert::{Js, typed};
use super::room::bind_room;
use crate::Picture;
use crate::gallery::{self, StudioProbe};
use crate::limits::ensure_room;

/// A few copies of one photo, as floats.
const BYTES_A_PROBE: u64 = 1 << 20;
/// A person's atoms, in the builder and in the gallery, for each of their probes.
const ATOM_BYTES_A_PROBE: u64 = 32 << 10;

/// With the bytes that a call may need.
#[wasm_bindgen]
pub struct Studio(gallery::Studio, u64);

bind_room!(Studio.1);

#[wasm_bindgen]
impl Studio {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &Uint8Array) -> Js<Self> {
        gallery::check_size(bytes.length().into()).map_err(|error| error.about("bytes"))?;
        ensure_room(2 * u64::from(bytes.length()))?;
        Ok(Self(gallery::Studio::new(&bytes.to_vec())?, BYTES_A_PROBE))
    }

    pub fn gallery(&self) -> Js<Gallery> {
        ensure_room(BYTES_A_PROBE + ATOM_BYTES_A_PROBE * self.0.probes().len() as u64)?;
        Ok(Gallery(self.0.gallery()?))
    }

    pub fn probes(&self) -> Vec<Ts<StudioProbe>> {
        self.0.probes().iter().map(typed).collect()
    }

    pub fn probe(
        &self,
        index: usize,
        azimuth: Option<f32>,
        elevation: Option<f32>,
    ) -> Js<Ts<Picture>> {
        Ok(typed(&self.0.probe(index, azimuth.zip(elevation).map(Into::into))?))
    }
}

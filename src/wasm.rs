//! The boundary with JavaScript. Pixels cross as typed arrays; only small values go through serde.
//! TypeScript's types are generated from the Rust types that derive `Tsify`.

mod align;
mod classify;
mod cluster;
mod convert;
mod experiment;
mod import;
mod npz;
mod pictures;
mod recover;
mod room;
mod steps;
mod studio;

//! The boundary with JavaScript. Pixels cross as typed arrays; only small values go through serde.

mod align;
mod classify;
mod cluster;
mod convert;
mod import;
mod measure;
mod paint;
mod pictures;
mod rearrange;
mod recover;
mod room;
mod steps;
mod study;

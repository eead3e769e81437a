//! BlazeFace's short-range network (Bazarevsky et al., 2019), as `faces/detector.py` converts it.

use std::sync::LazyLock;

use rten::{Model, ModelOptions, ValueView, op_registry};

use super::sighting::Sighting;
use crate::picture::Picture;
use crate::picture::warp::Place;

/// A view's sides are multiples of this.
pub const CELL: usize = 16;
/// The pixels between anchors, and the outputs that hold their scores and their shapes.
const HEADS: [(usize, [&str; 2]); 2] =
    [(8, ["classificator_8", "regressor_8"]), (CELL, ["classificator_16", "regressor_16"])];
/// A box's centre and size, then six landmarks, of which the eyes come first.
const VALUES_AN_ANCHOR: usize = 16;
/// Keeps the grain of a flat view from being raised to full contrast.
const LEAST_RANGE: f32 = 64.0;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    ModelOptions::with_ops(op_registry!(Add, Conv, MaxPool, Pad, Relu))
        .enable_optimization(false)
        .load_static_slice(include_bytes!("blazeface.onnx"))
        .expect("the built-in model is valid")
});

/// What each anchor with at least this score sees. It knows faces of about 25 to 100 pixels.
pub fn sightings(view: &Picture, least_score: f32) -> Vec<Sighting> {
    let levels = stretched_levels(view);
    let input = ValueView::from_shape([1, 1, view.height(), view.width()], &levels);
    let inputs = vec![(MODEL.input_ids()[0], input.expect("the shape is the view's").into())];
    let node = |name| MODEL.find_node(name).expect("the model has its heads");
    let outputs = Vec::from_iter(HEADS.iter().flat_map(|(_, names)| names.map(node)));
    let outputs = MODEL.run(inputs, &outputs, None).expect("the view is of whole cells");
    let values = |output: rten::Value| output.into_shape_vec::<f32, 4>().expect("it has 4 axes").1;
    let outputs = Vec::from_iter(outputs.into_iter().map(values));

    let least_logit = (least_score / (1.0 - least_score)).ln();
    let mut found = Vec::new();
    for ((stride, _), [logits, shapes]) in HEADS.into_iter().zip(outputs.as_chunks().0) {
        let across = view.width() / stride;
        let cells = across * (view.height() / stride);
        for (at, logit) in logits.iter().enumerate().filter(|(_, logit)| **logit >= least_logit) {
            let (anchor, cell) = (at / cells, at % cells);
            let value = |index: usize| shapes[(anchor * VALUES_AN_ANCHOR + index) * cells + cell];
            let home = Place::new((cell % across) as f32 + 0.5, (cell / across) as f32 + 0.5);
            let place = |index| home * stride as f32 + Place::new(value(index), value(index + 1));
            found.push(Sighting {
                centre: place(0),
                side: value(2),
                eyes: [place(4), place(6)],
                score: 1.0 / (1.0 + (-logit).exp()),
            });
        }
    }
    found.retain(|face| face.side > 1.0 && face.apart() > 0.1 * face.side);
    found
}

/// From -1 to 1, so that a dim face is as plain as a bright one.
fn stretched_levels(view: &Picture) -> Vec<f32> {
    let levels = view.data().iter().map(|level| level.clamp(0.0, 255.0));
    let (least, most) =
        levels.clone().fold((255.0, 0.0), |(a, b), level| (level.min(a), level.max(b)));
    let gain = 2.0 / (most - least).max(LEAST_RANGE);
    levels.map(|level| gain * (level - 0.5 * (least + most))).collect()
}

//! Sunglasses and a scarf. Lengths are shares of the picture's width, from the mark's anchor.

use std::f64::consts::TAU;

use super::canvas::{Canvas, Place, overlap};

const LENS_CENTRE: Place = [0.215, 0.025];
const LENS_RADII: [f64; 2] = [0.19, 0.16];
const RIM: f64 = 0.022;
const FRAME_SHADE: f64 = 8.0;

pub(super) fn sunglasses(canvas: &mut Canvas, at: Place) {
    let scale = canvas.width();
    let inside = |depth: f64| (depth * scale + 0.5).clamp(0.0, 1.0);
    let span = [-0.5, 0.5].map(|side| [at[0] + side * scale, at[1]]);
    for (pixel, centre) in canvas.pixels(span, 0.2 * scale + 1.0) {
        let [x, y] = [0, 1].map(|axis| (centre[axis] - at[axis]) / scale);
        let in_lens = [x.abs() - LENS_CENTRE[0], y - LENS_CENTRE[1]];
        let depth = lens_depth(in_lens);
        let frame = depth.max(bridge_depth(x, y)).max(arm_depth(x, y));
        canvas.paint(pixel, FRAME_SHADE, inside(frame));
        // Both lenses catch the same light, so the glint is not mirrored.
        let glass = glass_shade(in_lens[0] * x.signum(), in_lens[1]);
        canvas.paint(pixel, glass, inside(depth - RIM));
    }
}

/// How far inside a lens a point is. The lens is square at the brow and round at the cheek, and
/// slopes away from the nose.
fn lens_depth([outward, down]: Place) -> f64 {
    let below = down.max(0.0);
    let x = (outward - 0.9 * below * below).abs() / LENS_RADII[0];
    let y = down.abs() / LENS_RADII[1];
    let power = if down < 0.0 { 4.0 } else { 2.4 };
    (1.0 - (x.powf(power) + y.powf(power)).powf(power.recip())) * LENS_RADII[1]
}

fn bridge_depth(x: f64, y: f64) -> f64 {
    (0.028 - (y + 0.06 - 3.0 * x * x).abs()).min(0.08 - x.abs())
}

fn arm_depth(x: f64, y: f64) -> f64 {
    let outward = x.abs() - 0.43;
    (0.026 - (y + 0.07 - 0.2 * outward).abs()).min(0.07 - outward.abs())
}

fn glass_shade(x: f64, y: f64) -> f64 {
    let glint = (-((x + 0.7 * y + 0.07) / 0.028).powi(2)).exp();
    26.0 + 70.0 * y + 60.0 * glint * (0.6 - 3.0 * y).clamp(0.0, 1.0)
}

pub(super) fn scarf(canvas: &mut Canvas, at: Place) {
    let scale = canvas.width();
    let below = [[0.0, at[1] - 0.1 * scale], [scale, f64::INFINITY]];
    for (pixel, centre) in canvas.pixels(below, 1.0) {
        let [x, y] = [0, 1].map(|axis| (centre[axis] - at[axis]) / scale);
        // The cloth hangs from the ears, so it is lowest in the middle.
        let depth = y + 0.3 * (x * x).min(0.3);
        let opacity = overlap(depth * scale, 0.0, f64::INFINITY);
        canvas.paint(pixel, cloth_shade(x, depth), opacity);
    }
}

/// Ribbed wool, wound in folds that catch the light on top and crease beneath.
fn cloth_shade(x: f64, depth: f64) -> f64 {
    let folds = depth / 0.15 + depth * (2.2 * x + 0.5 * (7.0 * x).sin());
    let fold = (0.5 * TAU * folds).sin().abs().sqrt() + 0.18 * (TAU * folds).sin();
    let ribs = (TAU * 11.0 * (x + 0.25 * depth) + 2.0 * folds.floor()).sin();
    let roundness = 1.0 - (x * x).min(0.4);
    (20.0 + fold * (72.0 + 13.0 * ribs)) * roundness
}

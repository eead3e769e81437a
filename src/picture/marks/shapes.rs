//! Marks of plain geometry: strokes, blocks, bars and shadows.

use super::canvas::{Canvas, EVERYWHERE, Place, overlap, rectangle_overlap};

pub(super) fn stroke(canvas: &mut Canvas, path: &[Place], radius: f64, shade: f64) {
    for (pixel, opacity) in brushed(canvas, path, radius) {
        canvas.paint(pixel, shade, opacity);
    }
}

pub(super) fn erase(canvas: &mut Canvas, path: &[Place], radius: f64) {
    for (pixel, amount) in brushed(canvas, path, radius) {
        canvas.restore(pixel, amount);
    }
}

pub(super) fn block(canvas: &mut Canvas, corners: [Place; 2], shade: f64) {
    for (pixel, centre) in canvas.pixels(corners, 0.0) {
        canvas.paint(pixel, shade, rectangle_overlap(centre, corners));
    }
}

pub(super) fn bar(canvas: &mut Canvas, [from, to]: [Place; 2], radius: f64, shade: f64) {
    let along = if from == to { [1.0, 0.0] } else { offset(from, to) };
    let length = dot(along, along).sqrt();
    let across = [-along[1] / length, along[0] / length];
    for (pixel, centre) in canvas.pixels(EVERYWHERE, 0.0) {
        let distance = dot(offset(from, centre), across);
        canvas.paint(pixel, shade, overlap(distance, -radius, radius));
    }
}

pub(super) fn shadow(canvas: &mut Canvas, [from, to]: [Place; 2], strength: f64) {
    if from == to {
        return;
    }
    for (pixel, centre) in canvas.pixels(EVERYWHERE, 0.0) {
        let faded = progress(offset(from, centre), offset(from, to));
        canvas.dim(pixel, strength * (1.0 - faded));
    }
}

/// The pixels that a round brush touches along `path`, and how much of each. A pixel comes once,
/// so the edge does not harden where the pointer moved slowly.
fn brushed(
    canvas: &Canvas,
    path: &[Place],
    radius: f64,
) -> impl Iterator<Item = (usize, f64)> + use<> {
    let mut amounts = vec![0.0_f32; canvas.pixel_count()];
    let mut touched = Vec::new();
    // The first segment has no length, which makes a lone point a dot.
    let starts = path.first().into_iter().chain(path);
    for (&from, &to) in starts.zip(path) {
        let along = offset(from, to);
        for (pixel, centre) in canvas.pixels([from, to], radius + 0.5) {
            if amounts[pixel] == 1.0 {
                continue;
            }
            let reach = offset(from, centre);
            let nearest = progress(reach, along);
            let away = offset(along.map(|length| length * nearest), reach);
            let amount = overlap(dot(away, away).sqrt(), -radius, radius) as f32;
            if amounts[pixel] == 0.0 && amount > 0.0 {
                touched.push(pixel);
            }
            amounts[pixel] = amounts[pixel].max(amount);
        }
    }
    touched.into_iter().map(move |pixel| (pixel, amounts[pixel].into()))
}

/// How far along a segment, from 0 to 1, is the point nearest to `reach`.
fn progress(reach: Place, along: Place) -> f64 {
    (dot(reach, along) / dot(along, along).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
}

fn offset(from: Place, to: Place) -> Place {
    [to[0] - from[0], to[1] - from[1]]
}

fn dot(a: Place, b: Place) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

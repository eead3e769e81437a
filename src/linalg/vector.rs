//! Operations on slices. Reductions spell out their SIMD, as the compiler may not reorder sums.

use nalgebra::{DVectorView, DVectorViewMut};
use wide::f32x8;

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    DVectorView::from_slice(a, a.len()).dot(&DVectorView::from_slice(b, b.len()))
}

pub fn norm(values: &[f32]) -> f32 {
    dot(values, values).sqrt()
}

/// `‖a − b‖`
pub fn distance(a: &[f32], b: &[f32]) -> f32 {
    norm(&difference(a, b))
}

pub fn sum(values: &[f32]) -> f32 {
    let (lanes, rest) = values.as_chunks();
    let sum = lanes.iter().fold(f32x8::ZERO, |sum, lane| sum + f32x8::from_array(*lane));
    sum.reduce_add() + rest.iter().sum::<f32>()
}

pub fn sum_abs(values: &[f32]) -> f32 {
    let (lanes, rest) = values.as_chunks();
    let sum = lanes.iter().fold(f32x8::ZERO, |sum, lane| sum + f32x8::from_array(*lane).abs());
    sum.reduce_add() + rest.iter().map(|value| value.abs()).sum::<f32>()
}

pub fn max_abs(values: &[f32]) -> f32 {
    let (lanes, rest) = values.as_chunks();
    let most =
        lanes.iter().fold(f32x8::ZERO, |most, lane| most.fast_max(f32x8::from_array(*lane).abs()));
    most.to_array().iter().chain(rest).fold(0.0, |most, value| value.abs().max(most))
}

/// `sum += weight · values`
pub fn add_scaled(sum: &mut [f32], weight: f32, values: &[f32]) {
    assert_eq!(sum.len(), values.len());
    if let length @ 1.. = sum.len() {
        DVectorViewMut::from_slice(sum, length).axpy(
            weight,
            &DVectorView::from_slice(values, length),
            1.0,
        );
    }
}

pub fn scale(values: &mut [f32], factor: f32) {
    values.iter_mut().for_each(|value| *value *= factor);
}

pub fn zip_map(a: &[f32], b: &[f32], f: impl Fn(f32, f32) -> f32) -> Vec<f32> {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| f(*a, *b)).collect()
}

pub fn difference(a: &[f32], b: &[f32]) -> Vec<f32> {
    zip_map(a, b, |a, b| a - b)
}

/// The Euclidean norm, safe for any finite values.
pub fn wide_norm(values: &[f32]) -> f64 {
    values.iter().map(|value| f64::from(*value).powi(2)).sum::<f64>().sqrt()
}

/// The values at unit norm, and the norm that they had. Zero stays zero.
pub fn unit(values: &[f32]) -> (Vec<f32>, f64) {
    let norm = wide_norm(values);
    let factor = if norm > 0.0 { norm.recip() } else { 0.0 };
    (values.iter().map(|value| (f64::from(*value) * factor) as f32).collect(), norm)
}

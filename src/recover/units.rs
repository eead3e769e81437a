//! The offset and the scale that a method works in, found so that damage cannot set them.

use super::decomposition::sampled;
use crate::linalg::Matrix;
use crate::linalg::vector::max_abs;

/// An entry this many times further from the middle than is typical does not set the scale.
const GROSS: f32 = 50.0;
/// An offset of more than this many times the typical distance from it only costs digits.
const MOST_OFFSET: f32 = 16.0;

/// A method works on `(D − offset) / scale`.
#[derive(Debug, Clone, Copy)]
pub struct Units {
    pub offset: f32,
    pub scale: f32,
}

impl Units {
    /// With no offset, and a largest magnitude of 1.
    pub fn plain(data: &Matrix) -> Self {
        // A maximum passes over NaN.
        let largest = data.as_slice().iter().fold(0.0, |most, entry| entry.abs().max(most));
        Self { offset: 0.0, scale: positive(largest) }
    }

    /// About the middle value, so that `D` and `D + c` come out the same.
    pub fn centred(data: &Matrix) -> Self {
        Self::keeping(data, 0.0)
    }

    /// For an objective that an offset changes. The larger the offset is, the less more of it
    /// matters, so only the part that would drown the rest in rounding is taken off.
    pub fn within_precision(data: &Matrix) -> Self {
        Self::keeping(data, MOST_OFFSET)
    }

    fn keeping(data: &Matrix, most_offset: f32) -> Self {
        let [middle, typical] = middle_and_typical_distance(data);
        let offset = middle - middle.clamp(-most_offset * typical, most_offset * typical);
        let [low, high] = [-GROSS, GROSS].map(|reach| middle + reach * typical);
        // A comparison with NaN is false, so missing entries are passed over too.
        let size = |entry: &f32| if (low..=high).contains(entry) { entry - offset } else { 0.0 };
        let largest = |entries: &[f32]| max_abs(&entries.iter().map(size).collect::<Vec<_>>());
        let scale = data.as_slice().chunks(4096).map(largest).fold(0.0, f32::max);
        Self { offset, scale: positive(scale) }
    }

    pub fn convert(self, entry: f32) -> f32 {
        ((entry - self.offset) / self.scale).clamp(-1e34, 1e34)
    }

    pub fn applied(self, mut data: Matrix) -> Matrix {
        data.as_mut_slice().iter_mut().for_each(|entry| *entry = self.convert(*entry));
        data
    }
}

fn positive(scale: f32) -> f32 {
    if scale > 0.0 { scale.min(f32::MAX) } else { 1.0 }
}

/// Medians of the distinct values, so that a fill value counts once however much it covers.
fn middle_and_typical_distance(data: &Matrix) -> [f32; 2] {
    let mut values: Vec<f32> = sampled(data.len()).map(|at| data[at]).collect();
    values.retain(|value| !value.is_nan());
    values.sort_unstable_by(f32::total_cmp);
    values.dedup();
    let Some(&middle) = values.get(values.len().saturating_sub(1) / 2) else { return [0.0, 1.0] };
    let mut distances: Vec<f32> = values.iter().map(|value| (value - middle).abs()).collect();
    let half = distances.len() / 2;
    let typical = *distances.select_nth_unstable_by(half, f32::total_cmp).1;
    [middle, if typical > 0.0 { typical.min(f32::MAX / GROSS) } else { middle.abs() }]
}

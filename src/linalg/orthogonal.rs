//! Gram-Schmidt.

use std::array::from_fn;

use wide::f32x4;

use super::block::row_sums;
use super::vector::{add_scaled, dot, norm, scale};

/// With a smaller share of its length left, much of a vector is rounding that leans on the basis.
const SOUND_SHARE: f32 = 0.7;

/// Takes away whatever lies along an orthonormal basis.
pub fn remove_along(values: &mut [f32], basis: &[impl AsRef<[f32]>]) {
    let (fours, rest) = basis.as_chunks::<4>();
    for four in fours {
        let four = four.each_ref().map(|direction| &direction.as_ref()[..values.len()]);
        let ([a, b, c, d], along) = (four, dots(four, values));
        for at in 0..values.len() {
            values[at] -=
                (along[0] * a[at] + along[1] * b[at]) + (along[2] * c[at] + along[3] * d[at]);
        }
    }
    for direction in rest.iter().map(AsRef::as_ref) {
        add_scaled(values, -dot(direction, values), direction);
    }
}

/// Makes `values` the basis's next member, or zero. Returns the share of its length that was new.
pub fn orthonormalise(values: &mut [f32], basis: &[impl AsRef<[f32]>]) -> f32 {
    let whole = norm(values);
    remove_along(values, basis);
    let mut length = norm(values);
    if length < SOUND_SHARE * whole {
        remove_along(values, basis);
        length = norm(values);
    }
    scale(values, if length > 1e-18 { length.recip() } else { 0.0 });
    length / whole.max(1e-30)
}

/// Four at a time share each load of `values`.
fn dots(four: [&[f32]; 4], values: &[f32]) -> [f32; 4] {
    let (lanes, rest) = values.as_chunks::<4>();
    let four = four.map(|direction| direction.as_chunks::<4>());
    let [a, b, c, d] = four.map(|(lanes, _)| lanes);
    let mut sums = [f32x4::ZERO; 4];
    for ((((a, b), c), d), lane) in a.iter().zip(b).zip(c).zip(d).zip(lanes) {
        sums = from_fn(|at| sums[at] + f32x4::from(*[a, b, c, d][at]) * f32x4::from(*lane));
    }
    let sums = row_sums(sums).to_array();
    from_fn(|at| sums[at] + four[at].1.iter().zip(rest).map(|(a, b)| a * b).sum::<f32>())
}

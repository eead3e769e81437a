//! `A(x)` and `Aᵀ picture` for an iteration, whose arguments change less and less.
//!
//! The dictionary's kernels round their input to 16 bits. These keep what was last multiplied, and
//! multiply only the change, so the rounding shrinks as the steps do.

use super::Dictionary;
use crate::linalg::round_weights;
use crate::linalg::vector::{add_scaled, difference, norm};

/// Coefficients `x`, with their picture `A(x)`.
#[derive(Clone)]
pub struct Combination {
    x: Vec<f32>,
    rounded: Vec<f32>,
    picture: Vec<f32>,
}

impl Combination {
    pub fn zero(dictionary: &Dictionary) -> Self {
        let [x, picture] =
            [dictionary.len(), dictionary.shape().area()].map(|length| vec![0.0; length]);
        Self { x, rounded: Vec::new(), picture }
    }

    pub fn x(&self) -> &[f32] {
        &self.x
    }

    pub fn picture(&self) -> &[f32] {
        &self.picture
    }

    /// A second call with the same `x` doubles the picture's digits.
    pub fn set(&mut self, dictionary: &Dictionary, x: Vec<f32>) {
        let change =
            rounded_change(&dictionary.row_weights(&x), &mut self.rounded, &mut self.picture);
        dictionary.add_rows(&change, &mut self.picture);
        self.x = x;
    }
}

#[derive(Clone, Default)]
pub struct Correlation {
    rounded: Vec<f32>,
    products: Vec<f32>,
}

impl Correlation {
    /// `Aᵀ picture`. A second call with the same picture doubles the digits.
    pub fn of(&mut self, dictionary: &Dictionary, picture: &[f32]) -> &[f32] {
        self.products.resize(dictionary.len(), 0.0);
        let change = rounded_change(picture, &mut self.rounded, &mut self.products);
        add_scaled(&mut self.products, 1.0, &dictionary.correlate(&change));
        &self.products
    }
}

/// Moves `last` nearly to `next`, by a change that the kernels take exactly. It starts again from
/// zero if that is nearer, and so forgets the rounding of a larger past.
fn rounded_change(next: &[f32], last: &mut Vec<f32>, product: &mut [f32]) -> Vec<f32> {
    last.resize(next.len(), 0.0);
    let mut change = difference(next, last);
    if norm(&change) >= norm(next) {
        last.fill(0.0);
        product.fill(0.0);
        change.copy_from_slice(next);
    }
    round_weights(&mut change);
    add_scaled(last, 1.0, &change);
    change
}

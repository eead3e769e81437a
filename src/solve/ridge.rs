//! Ridge regression on the dictionary's smaller side:
//!
//! ```text
//! minimise  ‖h − A(x)‖² + c‖x‖²
//! x = (AᵀA + cI)⁻¹ Aᵀh,   or x = Aᵀw with w = (AAᵀ + cI)⁻¹ h
//! ```
//!
//! It solves for the change from the last answer, so each call mends the rounding of the one before.

use crate::gallery::{Combination, Correlation, Dictionary};
use crate::linalg::vector::{add_scaled, zip_map};

#[derive(Clone, Default)]
pub struct Ridge {
    /// Of `h − A(x)`.
    correlation: Correlation,
    w: Vec<f32>,
}

/// An `f32` factor needs a shift above its rounding. One above `c` only damps the step.
pub fn shift_for(dictionary: &Dictionary, c: f32) -> f32 {
    let rounding = if dictionary.is_overcomplete(dictionary.len()) {
        2e-7 * dictionary.len() as f32
    } else {
        0.0
    };
    c.max(rounding).max(1e-4)
}

impl Ridge {
    /// `misfit` is `h − A(x)` at the present `x`, and `shift` names the kept factor. Returns the next `x`.
    pub fn improve(
        &mut self,
        dictionary: &Dictionary,
        now: &Combination,
        misfit: &[f32],
        c: f32,
        shift: f32,
    ) -> Vec<f32> {
        if !dictionary.is_overcomplete(dictionary.len()) {
            let mut x =
                zip_map(self.correlation.of(dictionary, misfit), now.x(), |along, x| along - c * x);
            dictionary.solve_shifted(shift, &mut x);
            add_scaled(&mut x, 1.0, now.x());
            return x;
        }
        self.w.resize(misfit.len(), 0.0);
        let mut change = zip_map(misfit, &self.w, |misfit, w| misfit - c * w);
        dictionary.solve_shifted(shift, &mut change);
        add_scaled(&mut self.w, 1.0, &change);
        // Most of the change lies where the atoms hardly reach, and would drown the rest in one pass.
        let mut fine = Correlation::default();
        fine.of(dictionary, &change);
        zip_map(now.x(), fine.of(dictionary, &change), |x, change| x + change)
    }
}

//! The update of `x`: minimise `penalty(x) + μ/2 ‖shortfall − A(x − x_old)‖²`.
//!
//! Each way is given `descent = Aᵀ shortfall`. Each works out the change in `x`, not `x` itself,
//! so rounding shrinks as the steps do. Each returns its dual residual: the size of the gradient
//! that the update left unspent.

use super::lasso::Lasso;
use super::split::Split;
use crate::gallery::Dictionary;
use crate::linalg::vector::{add_scaled, difference, norm, zip_map};
use crate::solve::Penalty;

/// A shift names the kept factor of `AᵀA + shift · I` that the way solves with.
#[derive(Clone, Copy)]
pub enum Way {
    Ridge { lambda: f32, shift: f32 },
    Lasso,
    Split(f32),
}

#[derive(Clone)]
pub struct Coefficients {
    x: Vec<f32>,
    /// `x`, less the rounding of its last change, which the next one makes up.
    drawn: Vec<f32>,
    /// `A(drawn)`
    picture: Vec<f32>,
    lasso: Lasso,
    split: Split,
}

impl Coefficients {
    pub fn zero(dictionary: &Dictionary) -> Self {
        let zero = vec![0.0; dictionary.len()];
        let picture = vec![0.0; dictionary.shape().area()];
        Self {
            x: zero.clone(),
            drawn: zero,
            picture,
            lasso: Lasso::default(),
            split: Split::default(),
        }
    }

    pub fn picture(&self) -> &[f32] {
        &self.picture
    }

    pub fn values(&self) -> &[f32] {
        &self.x
    }

    /// `probe − A(x)`. Only a split leaves more than rounding between `x` and what is drawn.
    pub fn residual(&self, dictionary: &Dictionary, probe: &[f32], way: Way) -> Vec<f32> {
        let mut residual = difference(probe, &self.picture);
        if let Way::Split(_) = way {
            dictionary.accumulate(&mut difference(&self.drawn, &self.x), &mut residual);
        }
        residual
    }

    pub fn fit(
        &mut self,
        dictionary: &Dictionary,
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
        way: Way,
    ) -> f32 {
        let Self { x, drawn, lasso, split, .. } = self;
        let (change, unspent) = match way {
            Way::Ridge { lambda, shift } => {
                let mut change = zip_map(descent, drawn, |descent, x| descent - lambda / mu * x);
                dictionary.solve_shifted(shift, &mut change);
                *x = zip_map(drawn, &change, |x, change| x + change);
                (difference(x, drawn), ((mu * shift - lambda) * norm(&change)).abs())
            }
            Way::Lasso => {
                let unspent = lasso.improve(&dictionary.gram(), x, descent, penalty, mu);
                (difference(x, drawn), unspent)
            }
            Way::Split(shift) => split.improve(dictionary, (drawn, x), descent, penalty, mu, shift),
        };
        self.draw(dictionary, change);
        unspent
    }

    /// By one proximal gradient step of length `tau`.
    pub fn descend(
        &mut self,
        dictionary: &Dictionary,
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
        tau: f32,
    ) -> f32 {
        self.x =
            zip_map(&self.drawn, descent, |x, descent| penalty.prox(x + tau * descent, tau / mu));
        // What the step was asked to spend, since rounding hides a change that μ has frozen.
        let unspent = zip_map(&self.x, descent, |x, descent| penalty.unspent(x, mu * descent));
        self.draw(dictionary, difference(&self.x, &self.drawn));
        norm(&unspent)
    }

    fn draw(&mut self, dictionary: &Dictionary, mut change: Vec<f32>) {
        dictionary.accumulate(&mut change, &mut self.picture);
        add_scaled(&mut self.drawn, 1.0, &change);
    }
}

//! The update of `x`: minimise `penalty(x) + μ/2 ‖shortfall − A(x − x_old)‖²`.
//!
//! Each way is given `descent = Aᵀ shortfall`. Each works out the change in `x`, not `x` itself,
//! so rounding shrinks as the steps do. Each returns its dual residual: the size of the gradient
//! that the update left unspent.

use super::lasso::Lasso;
use crate::gallery::Dictionary;
use crate::linalg::vector::{add_scaled, difference, norm, zip_map};
use crate::solve::Penalty;

#[derive(Clone)]
pub struct Coefficients {
    x: Vec<f32>,
    /// `x`, less the rounding of its last change, which the next one makes up.
    drawn: Vec<f32>,
    /// `A(drawn)`
    picture: Vec<f32>,
    lasso: Lasso,
}

impl Coefficients {
    pub fn zero(dictionary: &Dictionary) -> Self {
        let zero = vec![0.0; dictionary.len()];
        let picture = vec![0.0; dictionary.shape().area()];
        Self { x: zero.clone(), drawn: zero, picture, lasso: Lasso::default() }
    }

    pub fn picture(&self) -> &[f32] {
        &self.picture
    }

    pub fn values(&self) -> &[f32] {
        &self.x
    }

    /// Ridge regression, through the kept factor of `AᵀA + shift · I`.
    pub fn fit_ridge(
        &mut self,
        dictionary: &Dictionary,
        descent: &[f32],
        lambda: f32,
        mu: f32,
        shift: f32,
    ) -> f32 {
        let mut change = zip_map(descent, &self.drawn, |descent, x| descent - lambda / mu * x);
        dictionary.solve_shifted(shift, &mut change);
        let unspent = (mu * shift - lambda) * norm(&change);
        self.x = zip_map(&self.drawn, &change, |x, change| x + change);
        self.draw(dictionary);
        unspent.abs()
    }

    pub fn fit_sparse(
        &mut self,
        dictionary: &Dictionary,
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
    ) -> f32 {
        let unspent = self.lasso.improve(&dictionary.gram(), &mut self.x, descent, penalty, mu);
        self.draw(dictionary);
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
        self.draw(dictionary);
        norm(&unspent)
    }

    fn draw(&mut self, dictionary: &Dictionary) {
        let mut change = difference(&self.x, &self.drawn);
        dictionary.accumulate(&mut change, &mut self.picture);
        add_scaled(&mut self.drawn, 1.0, &change);
    }
}

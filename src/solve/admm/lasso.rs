//! The update of `x` under a penalty with a kink at zero, by an active set:
//!
//! ```text
//! minimise  penalty(x) / μ + ½‖h − A(x)‖² + DAMPING/2 ‖x − x_old‖²
//! ```
//!
//! With the signs fixed this is a linear system in the few atoms that are in use. Each pass lets in
//! those that most violate the optimality conditions, then heads for that system's solution, and lets
//! go of any that reach zero on the way. The objective never rises, and the work grows linearly with
//! the gallery.
//!
//! Reference: Lee, Battle, Raina and Ng, *Efficient sparse coding algorithms*, 2007.

use crate::gallery::Dictionary;
use crate::linalg::GrowingCholesky;
use crate::linalg::vector::add_scaled;
use crate::solve::Penalty;

/// Keeps the system solvable when atoms repeat. It does not move the optimum of the whole run.
const DAMPING: f32 = 1e-4;
/// Similar atoms violate the conditions together, and most of a larger intake would leave again.
const LEAST_INTAKE: usize = 12;

#[derive(Clone, Default)]
pub struct Lasso {
    passes: usize,
    active: Vec<usize>,
    signs: Vec<f32>,
    factor: GrowingCholesky,
}

impl Lasso {
    pub fn new(passes: usize) -> Self {
        Self { passes, ..Self::default() }
    }

    /// `descent` is `Aᵀ(h − A(x))`. Returns the next `x`.
    pub fn improve(
        &mut self,
        dictionary: &Dictionary,
        x: &[f32],
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
    ) -> Vec<f32> {
        let (mut x, mut descent) = (x.to_vec(), descent.to_vec());
        for pass in 1..=self.passes {
            let violation = |x: f32, atom: usize| penalty.violation(x, mu * descent[atom]) / mu;
            // Until the active atoms have moved, the others' gradient says little.
            if pass > 1 || self.active.is_empty() {
                let idle = (0..x.len()).filter(|atom| x[*atom] == 0.0);
                let violators =
                    idle.map(|atom| (atom, violation(0.0, atom))).filter(|(_, by)| by.abs() > 0.0);
                if !self.admit(dictionary, violators.collect()) {
                    break;
                }
            }
            let mut changes: Vec<_> = self.active.iter().map(|atom| (*atom, -x[*atom])).collect();
            let violations =
                self.active.iter().zip(&self.signs).map(|(atom, sign)| violation(*sign, *atom));
            self.descend(&mut x, violations.collect());
            if pass < self.passes {
                changes.iter_mut().for_each(|(atom, change)| *change += x[*atom]);
                changes.retain(|(_, change)| *change != 0.0);
                add_scaled(&mut descent, -1.0, &dictionary.gram_times(&changes));
                changes.iter().for_each(|(atom, change)| descent[*atom] -= DAMPING * change);
            }
        }
        x
    }

    /// Lets in the worst violators, and tells whether there were any.
    fn admit(&mut self, dictionary: &Dictionary, mut violators: Vec<(usize, f32)>) -> bool {
        let worst = |a: &(usize, f32), b: &(usize, f32)| b.1.abs().total_cmp(&a.1.abs());
        let (known, room) = (self.active.len(), LEAST_INTAKE.max(self.active.len() / 2));
        if violators.len() > room {
            violators.select_nth_unstable_by(room, worst);
            violators.truncate(room);
        }
        violators.sort_unstable_by(worst);
        self.active.extend(violators.iter().map(|(atom, _)| atom));
        self.signs.extend(violators.iter().map(|(_, by)| by.signum()));
        for (at, mut row) in
            (known..).zip(dictionary.gram_entries(&self.active, &self.active[known..]))
        {
            row.truncate(at + 1);
            self.factor.push(row, DAMPING);
        }
        !violators.is_empty()
    }

    /// Takes the active atoms' violations to zero. Every one that stays ends away from zero.
    fn descend(&mut self, x: &mut [f32], mut violations: Vec<f32>) {
        loop {
            let mut change = violations.clone();
            self.factor.solve(&mut change);
            let to_zero = |at: usize| match self.signs[at] * change[at] < 0.0 {
                true => (x[self.active[at]] / change[at]).abs(),
                false => f32::INFINITY,
            };
            let to_zero: Vec<f32> = (0..change.len()).map(to_zero).collect();
            let length = to_zero.iter().copied().fold(1.0, f32::min);
            for at in (0..change.len()).rev() {
                let atom = self.active[at];
                x[atom] += length * change[at];
                violations[at] *= 1.0 - length;
                if to_zero[at] <= length || (length > 0.0 && self.signs[at] * x[atom] <= 0.0) {
                    x[atom] = 0.0;
                    self.active.remove(at);
                    self.signs.remove(at);
                    self.factor.remove(at);
                    violations.remove(at);
                }
            }
            if length >= 1.0 {
                return;
            }
        }
    }
}

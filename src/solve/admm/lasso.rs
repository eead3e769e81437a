//! The update of `x` under a penalty with a kink at zero, by an active set:
//!
//! ```text
//! minimise  penalty(x) / μ + ½‖shortfall − A(x − x_old)‖² + DAMPING/2 ‖x − x_old‖²
//! ```
//!
//! With the signs fixed this is a linear system in the few atoms that are in use. Each pass lets in
//! those that pull hardest, then heads for that system's solution, and lets go of any that reach
//! zero on the way. The objective never rises, and the work grows linearly with the gallery.
//!
//! Reference: Lee, Battle, Raina and Ng, *Efficient sparse coding algorithms*, 2007.

use crate::linalg::GrowingCholesky;
use crate::linalg::vector::{add_scaled, norm};
use crate::solve::Penalty;

/// Keeps the system solvable when atoms repeat. It does not move the optimum of the whole run.
const DAMPING: f32 = 1e-4;
/// The next step carries on from here, so these need not reach the solution.
const MOST_PASSES: usize = 4;
/// Similar atoms pull together, and most of a larger intake would leave again.
const LEAST_INTAKE: usize = 12;

#[derive(Clone, Default)]
pub struct Lasso {
    active: Vec<Member>,
    factor: GrowingCholesky,
}

#[derive(Clone, Copy)]
struct Member {
    atom: usize,
    sign: f32,
}

impl Lasso {
    /// `descent` is `Aᵀ shortfall`. Returns the size of the gradient that is left unspent.
    pub fn improve(
        &mut self,
        gram: &[Vec<f32>],
        x: &mut [f32],
        descent: &[f32],
        penalty: Penalty,
        mu: f32,
    ) -> f32 {
        let mut pull = descent.to_vec();
        let unspent = |x: &[f32], pull: &[f32]| -> Vec<f32> {
            x.iter().zip(pull).map(|(x, pull)| penalty.unspent(*x, mu * pull)).collect()
        };
        for pass in 0..MOST_PASSES {
            // Until the members have moved, the others' pull says little.
            let is_settled = pass > 0 || self.active.is_empty();
            if is_settled && !self.admit(gram, x, &unspent(x, &pull)) {
                break;
            }
            let before: Vec<_> = self.active.iter().map(|it| (it.atom, x[it.atom])).collect();
            let excess = |it: &Member| penalty.unspent(it.sign, mu * pull[it.atom]) / mu;
            self.descend(x, self.active.iter().map(excess).collect());
            for (atom, old) in before.into_iter().filter(|(atom, old)| x[*atom] != *old) {
                add_scaled(&mut pull, old - x[atom], &gram[atom]);
                pull[atom] += DAMPING * (old - x[atom]);
            }
        }
        norm(&unspent(x, &pull))
    }

    /// Whether any atom outside the set pulled hard enough to come in.
    fn admit(&mut self, gram: &[Vec<f32>], x: &[f32], unspent: &[f32]) -> bool {
        let mut callers: Vec<usize> =
            (0..x.len()).filter(|atom| x[*atom] == 0.0 && unspent[*atom].abs() > 0.0).collect();
        let hardest = |a: &usize, b: &usize| unspent[*b].abs().total_cmp(&unspent[*a].abs());
        let room = LEAST_INTAKE.max(self.active.len() / 2);
        if callers.len() > room {
            callers.select_nth_unstable_by(room, hardest);
            callers.truncate(room);
        }
        callers.sort_unstable_by(hardest);
        for &atom in &callers {
            let row = &gram[atom];
            self.factor.push(
                self.active.iter().map(|it| row[it.atom]).collect(),
                row[atom],
                DAMPING,
            );
            self.active.push(Member { atom, sign: unspent[atom].signum() });
        }
        !callers.is_empty()
    }

    /// Spends the members' `excess` of pull over penalty. Every member ends away from zero.
    fn descend(&mut self, x: &mut [f32], mut excess: Vec<f32>) {
        loop {
            let mut change = excess.clone();
            self.factor.solve(&mut change);
            let reach = |(it, change): (&Member, &f32)| match it.sign * change < 0.0 {
                true => (x[it.atom] / change).abs(),
                false => f32::INFINITY,
            };
            let reaches: Vec<f32> = self.active.iter().zip(&change).map(reach).collect();
            let share = reaches.iter().copied().fold(1.0, f32::min);
            for at in (0..change.len()).rev() {
                let Member { atom, sign } = self.active[at];
                x[atom] += share * change[at];
                excess[at] *= 1.0 - share;
                if reaches[at] <= share || (share > 0.0 && sign * x[atom] <= 0.0) {
                    x[atom] = 0.0;
                    self.active.remove(at);
                    self.factor.remove(at);
                    excess.remove(at);
                }
            }
            if share >= 1.0 {
                return;
            }
        }
    }
}

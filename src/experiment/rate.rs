//! A count of successes, and how far to trust it.

/// So many `right` out of so many `trials`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rate {
    /// The successes.
    pub right: usize,
    /// The attempts.
    pub trials: usize,
}

impl Rate {
    /// Counts one more trial.
    pub fn record(&mut self, right: bool) {
        self.right += usize::from(right);
        self.trials += 1;
    }

    /// From 0 to 100, or NaN with no trials.
    pub fn percent(self) -> f64 {
        100.0 * self.right as f64 / self.trials as f64
    }

    /// Wilson's 95% interval, within 0 to 1. Unlike the normal one, it has a width at 100%.
    pub fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.959_964;
        let trials = self.trials as f64;
        let lower_bound = |count: usize| {
            if count == 0 {
                return 0.0;
            }
            let count = count as f64;
            let reach = Z * (count * (trials - count) / trials + Z * Z / 4.0).sqrt();
            (count + Z * Z / 2.0 - reach) / (trials + Z * Z)
        };
        [lower_bound(self.right), 1.0 - lower_bound(self.trials - self.right)]
    }
}

impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(outcomes: I) -> Self {
        let mut rate = Self::default();
        outcomes.into_iter().for_each(|right| rate.record(right));
        rate
    }
}

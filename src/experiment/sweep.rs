//! Every method, at every share covered, on every probe.

use super::{Cover, Partition, seeded};
use crate::error::{Result, ensure};
use crate::limits::{MOST_METHODS, MOST_SHARES, check_count};
use crate::method::Options;
use crate::picture::{Mark, Picture};

/// The plan of a measurement. Each trial depends on the plan alone, and not on the others.
#[derive(Debug, Clone)]
pub struct Sweep {
    /// The gallery and the probes.
    pub partition: Partition,
    /// One series each. All see the same covered probes.
    pub methods: Vec<Options>,
    /// What goes over the probes.
    pub cover: Cover,
    /// How much of them it covers, from 0 to 1.
    pub shares: Vec<f32>,
    /// Picks the covers.
    pub seed: u32,
}

/// One classification in a [`Sweep`], as indices into its lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trial {
    /// Into the methods.
    pub series: usize,
    /// Into the shares.
    pub share: usize,
    /// Into the split's probes.
    pub probe: usize,
}

impl Sweep {
    /// Fails, naming the cause, if there is nothing to try or a share is out of range.
    pub fn check(&self) -> Result<()> {
        ensure!(!self.methods.is_empty(), "methods must name at least one method");
        ensure!(!self.shares.is_empty(), "shares must hold at least one share");
        check_count(self.methods.len(), MOST_METHODS, "methods")?;
        check_count(self.shares.len(), MOST_SHARES, "shares")?;
        for (at, share) in self.shares.iter().enumerate() {
            ensure!((0.0..=1.0).contains(share), "shares[{at}] must be from 0 to 1, not {share}");
        }
        ensure!(
            !self.partition.probes.is_empty(),
            "probes must hold a picture that is not in the gallery, of someone who is"
        );
        Ok(())
    }

    /// The pixels that a trial's method sees, and the marks that made them.
    pub fn covered(&self, trial: Trial) -> Result<(Picture, Vec<Mark>)> {
        let ((index, face), share) =
            (&self.partition.probes[trial.probe], self.shares[trial.share]);
        let mut rng = seeded(self.seed, [*index as u32, share.to_bits()]);
        self.cover.over(&face.picture, share, trial.probe, &mut rng)
    }

    /// The right answer to a trial.
    pub fn truth(&self, trial: Trial) -> &str {
        &self.partition.probes[trial.probe].1.label
    }
}

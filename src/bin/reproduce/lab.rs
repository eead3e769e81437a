//! Runs an experiment's trials in parallel.

use std::num::NonZeroUsize;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use occlusion_lab::Options;
use occlusion_lab::experiment::recovery::{Extent, Setup};
use occlusion_lab::experiment::{Accuracy, Condition, Figures, Partition, Protocol, Rate, Verdict};
use rayon::prelude::*;

use crate::data::Data;

/// What an experiment has to work with.
pub struct Lab<'a> {
    pub data: &'a Data,
    /// The methods to compare.
    pub methods: Vec<&'static str>,
    cut: Option<NonZeroUsize>,
    progress: ProgressBar,
}

/// How many of the cases hold.
pub fn percent(cases: impl Iterator<Item = bool>) -> f64 {
    cases.collect::<Rate>().percent()
}

impl<'a> Lab<'a> {
    pub fn new(data: &'a Data, methods: Vec<&'static str>, cut: Option<NonZeroUsize>) -> Self {
        let style = ProgressStyle::with_template("{elapsed_precise} {msg} {wide_bar} {pos}/{len}");
        let progress = ProgressBar::new(0).with_style(style.expect("the template is valid"));
        Self { data, methods, cut, progress: progress.with_finish(ProgressFinish::AndClear) }
    }

    /// The methods to compare, with their defaults.
    pub fn defaults(&self) -> Vec<Options> {
        self.methods.iter().map(|name| Options::method(name)).collect()
    }

    /// The seeds of `count` random splits, or of two in a cut.
    pub fn seeds(&self, count: u32) -> std::ops::Range<u32> {
        0..if self.cut.is_some() { count.min(2) } else { count }
    }

    /// For a recovery experiment, which compares its own methods.
    pub fn recovery_setup(&self) -> Setup {
        let extent = if self.cut.is_some() { Extent::Glance } else { Extent::Full };
        Setup { extent, ..Setup::default() }
    }

    /// Runs every trial, in as few parallel batches as those that wait for others allow.
    pub fn figures(&self, protocol: &dyn Protocol) -> Result<Vec<Figures>> {
        let (total, mut finished) = (protocol.trials(), Vec::new());
        self.progress.set_position(0);
        self.progress.set_length(total as u64);
        while finished.len() < total {
            let done = finished.len();
            let end = (done + 1..total).find(|trial| protocol.waits_for(*trial) > done);
            let run = |trial| {
                let figures = protocol.start(trial, &finished)?.run()?;
                self.progress.inc(1);
                Ok(figures)
            };
            let trials = (done..end.unwrap_or(total)).into_par_iter().with_max_len(1);
            finished.extend(trials.map(run).collect::<Result<Vec<_>>>()?);
        }
        Ok(finished)
    }

    /// Says what is being worked on: beside the bar, or in a log where there is no terminal.
    pub fn announce(&self, stage: &str) {
        if self.progress.is_hidden() {
            eprintln!("  {stage}");
        }
        self.progress.set_message(stage.to_owned());
    }

    /// Each method's percentage of right answers, over all the splits' probes.
    pub fn accuracy(
        &self,
        partitions: &[Partition],
        methods: &[Options],
        condition: &Condition,
    ) -> Result<Vec<f64>> {
        let verdicts = self.verdicts(partitions, methods, condition)?;
        Ok(verdicts.iter().map(|all| percent(all.iter().map(|verdict| verdict.right))).collect())
    }

    /// Each method's verdicts on all the splits' probes. A split's place seeds its covers.
    pub fn verdicts(
        &self,
        partitions: &[Partition],
        methods: &[Options],
        condition: &Condition,
    ) -> Result<Vec<Vec<Verdict>>> {
        let mut all = vec![Vec::new(); methods.len()];
        for (partition, seed) in partitions.iter().zip(0..) {
            // One method after another, so that the gallery keeps what each has prepared.
            for (verdicts, method) in all.iter_mut().zip(methods.chunks(1)) {
                let accuracy =
                    Accuracy::new(self.cut_down(partition), method, condition.clone(), seed)?;
                verdicts.extend(self.figures(&accuracy)?.iter().map(Verdict::of));
            }
        }
        Ok(all)
    }

    /// Spread over the probes, which come person by person.
    pub fn cut_down(&self, partition: &Partition) -> Partition {
        let all = partition.probes.len();
        let kept = self.cut.map_or(all, |cut| cut.get().min(all));
        let probes = (0..kept).map(|at| partition.probes[at * all / kept].clone());
        Partition { gallery: partition.gallery.clone(), probes: probes.collect() }
    }
}

//! Runs an experiment's sweeps in parallel.

use std::num::NonZeroUsize;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use occlusion_lab::experiment::recovery::{Extent, Figures, Protocol, Setup};
use occlusion_lab::experiment::{Cover, Partition, Rate, Sweep, Trial};
use occlusion_lab::{Options, Picture};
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

/// What is done to a probe before a method sees it.
#[derive(Clone)]
pub struct Condition {
    pub cover: Cover,
    pub share: f32,
    /// Applied over the cover.
    pub finish: fn(Picture) -> Picture,
}

impl Condition {
    pub fn clean() -> Self {
        Self::under(Cover::NONE, 0.0)
    }

    pub fn under(cover: Cover, share: f32) -> Self {
        Self { cover, share, finish: |picture| picture }
    }
}

#[derive(Clone)]
pub struct Verdict {
    pub right: bool,
    pub confident: bool,
}

/// How many of the cases hold.
pub fn percent(cases: impl Iterator<Item = bool>) -> f64 {
    let mut rate = Rate::default();
    cases.for_each(|holds| rate.record(holds));
    rate.percent()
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

    /// Runs the searching trials, and then the rest.
    pub fn figures(&self, protocol: &dyn Protocol) -> Result<Vec<Figures>> {
        self.progress.set_length(protocol.trials() as u64);
        let mut finished = Vec::new();
        for end in [protocol.searching_trials(), protocol.trials()] {
            let run = |trial| {
                let figures = protocol.start(trial, &finished)?.run()?;
                self.progress.inc(1);
                Ok(figures)
            };
            let trials = (finished.len()..end).into_par_iter().with_max_len(1);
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
        let unchecked = |options: &Options| options.clone().with("verify", false);
        let verdicts =
            self.verdicts(partitions, &Vec::from_iter(methods.iter().map(unchecked)), condition)?;
        Ok(verdicts.iter().map(|all| percent(all.iter().map(|verdict| verdict.right))).collect())
    }

    /// Each method's verdicts on all the splits' probes. A split's place seeds its covers.
    pub fn verdicts(
        &self,
        partitions: &[Partition],
        methods: &[Options],
        condition: &Condition,
    ) -> Result<Vec<Vec<Verdict>>> {
        let sweep = |(partition, seed)| Sweep {
            partition: self.cut_down(partition),
            methods: methods.to_vec(),
            cover: condition.cover.clone(),
            shares: vec![condition.share],
            seed,
        };
        let sweeps: Vec<_> = partitions.iter().zip(0..).map(sweep).collect();
        let probes: usize = sweeps.iter().map(|sweep| sweep.partition.probes.len()).sum();
        self.progress.set_position(0);
        self.progress.set_length((probes * methods.len()) as u64);

        let mut all = vec![Vec::new(); methods.len()];
        for sweep in &sweeps {
            for (all, verdicts) in all.iter_mut().zip(self.run(sweep, condition.finish)?) {
                all.extend(verdicts);
            }
        }
        Ok(all)
    }

    /// One method after another, so that the gallery keeps what each has prepared.
    fn run(&self, sweep: &Sweep, finish: fn(Picture) -> Picture) -> Result<Vec<Vec<Verdict>>> {
        sweep.check()?;
        let trial = |probe| Trial { series: 0, share: 0, probe };
        let pictures = (0..sweep.partition.probes.len())
            .into_par_iter()
            .map(|probe| Ok(finish(sweep.covered(trial(probe))?.0)))
            .collect::<Result<Vec<_>>>()?;
        let series = |options| {
            let verdict = |(probe, picture)| {
                let answer = sweep.partition.gallery.classify(picture, options)?;
                self.progress.inc(1);
                let right = answer.label == sweep.truth(trial(probe));
                Ok(Verdict { right, confident: answer.confident })
            };
            pictures.par_iter().enumerate().map(verdict).collect()
        };
        sweep.methods.iter().map(series).collect()
    }

    /// Spread over the probes, which come person by person.
    fn cut_down(&self, partition: &Partition) -> Partition {
        let all = partition.probes.len();
        let kept = self.cut.map_or(all, |cut| cut.get().min(all));
        let probes = (0..kept).map(|at| partition.probes[at * all / kept].clone());
        Partition { gallery: partition.gallery.clone(), probes: probes.collect() }
    }
}

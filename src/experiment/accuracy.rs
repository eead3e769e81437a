//! Every classifier, at every share covered, on every probe.

use std::collections::HashMap;
use std::sync::Mutex;

use rand::seq::SliceRandom;

use super::design::fixed;
use super::faces::OTHERS;
use super::{
    Axes, Chart, Condition, Failure, Figures, LineChart, MeasuredPoint, Partition, Protocol, Rate,
    Series, Table, Trial, others, seeded,
};
use crate::classify::method_for;
use crate::error::{Result, ensure};
use crate::gallery::Gallery;
use crate::limits::{MOST_METHODS, check_count};
use crate::method::Options;
use crate::picture::{Mark, Picture};
use crate::solve::{Iterate, Status};

const FAILURES_KEPT: usize = 8;

/// How often each method is right. Each probe visits every point before the next begins, and the
/// probes come in a shuffled order, so a run that is cut short is still a fair sample.
pub struct Accuracy {
    partition: Partition,
    methods: Vec<(&'static str, Options)>,
    condition: Condition,
    seed: u32,
    probe_order: Vec<usize>,
    /// For strangers, by the person left out. The last serves everyone after it.
    cut_galleries: Vec<Gallery>,
    /// By probe and share. Fitting marks to a share is too slow to repeat for every report.
    failed_marks: Mutex<HashMap<[usize; 2], Vec<Mark>>>,
}

/// What a trial of [`Accuracy`] found.
#[derive(Debug, Clone, Copy)]
pub struct Verdict {
    /// The best class counts, confident or not. For a stranger, "can't tell" is right.
    pub right: bool,
    /// False unless the condition has the check run.
    pub confident: bool,
}

impl Verdict {
    /// Reads a trial's figures.
    pub fn of(figures: &Figures) -> Self {
        Self { right: figures[0] == 1.0, confident: figures[1] == 1.0 }
    }
}

impl Accuracy {
    /// Checks the whole plan, so that a mistake shows before any work is done. All methods see the
    /// same covered probes, which `seed` picks.
    pub fn new(
        partition: Partition,
        methods: &[Options],
        condition: Condition,
        seed: u32,
    ) -> Result<Self> {
        let Partition { gallery, probes } = &partition;
        ensure!(!methods.is_empty(), "methods must name at least one method");
        check_count(methods.len(), MOST_METHODS, "methods")?;
        condition.check()?;
        ensure!(
            !probes.is_empty(),
            "probes must hold a picture that is not in the gallery, of someone who is"
        );
        probes.iter().try_for_each(|(_, face)| face.picture.check_picture("probe"))?;
        let named = |(at, options): (usize, &Options)| {
            let method = method_for(options).map_err(|e| e.about(format_args!("methods[{at}]")))?;
            let verify = condition.verify || condition.strangers;
            Ok((method.name, options.clone().with("verify", verify)))
        };
        let methods = methods.iter().enumerate().map(named).collect::<Result<_>>()?;
        let left_out =
            gallery.classes.iter().take(if condition.strangers { OTHERS + 1 } else { 0 });
        let cut_galleries =
            left_out.map(|class| others(gallery, &class.label)).collect::<Result<_>>()?;
        let mut probe_order: Vec<_> = (0..probes.len()).collect();
        probe_order.shuffle(&mut seeded(seed, [u32::MAX, 1]));
        let failed_marks = Mutex::default();
        let accuracy =
            Self { partition, methods, condition, seed, probe_order, cut_galleries, failed_marks };
        accuracy.covered(0, 0)?;
        Ok(accuracy)
    }

    /// The pixels that the methods see, and the marks on them, by the places of a probe and a share.
    pub fn covered(&self, probe: usize, share: usize) -> Result<(Picture, Vec<Mark>)> {
        let (index, face) = &self.partition.probes[probe];
        let share = self.condition.shares[share] as f32;
        let mut rng = seeded(self.seed, [*index as u32, share.to_bits()]);
        self.condition.applied(&face.picture, share, probe, &mut rng)
    }

    fn gallery_for(&self, label: &str) -> &Gallery {
        let whole = &self.partition.gallery;
        let own = whole.classes.iter().position(|class| class.label == label);
        let cut = own.and_then(|at| self.cut_galleries.get(at));
        cut.or(self.cut_galleries.last()).unwrap_or(whole)
    }

    fn trials_a_probe(&self) -> usize {
        self.methods.len() * self.condition.shares.len()
    }

    fn failure(&self, probe: usize, share: usize) -> Failure {
        let mut known = self.failed_marks.lock().expect("painting does not panic");
        let repaint = || self.covered(probe, share).expect("its trial has painted it").1;
        let marks = known.entry([probe, share]).or_insert_with(repaint).clone();
        Failure { probe: self.partition.probes[probe].0, marks }
    }

    /// One method's, share by share.
    fn points(&self, finished: &[Figures], series: usize) -> Vec<MeasuredPoint> {
        let shares = &self.condition.shares;
        let point = |(at, &share)| {
            let own = finished.iter().skip(series * shares.len() + at);
            let rights = own.step_by(self.trials_a_probe()).map(|one| Verdict::of(one).right);
            let rate @ Rate { right, trials } = rights.clone().collect();
            let missed = rights.zip(&self.probe_order).filter(|(right, _)| !right);
            let failures =
                missed.take(FAILURES_KEPT).map(|(_, probe)| self.failure(*probe, at)).collect();
            let (method, [low, high]) = (self.methods[series].0, rate.interval());
            MeasuredPoint { series, method, share, right, trials, low, high, failures }
        };
        shares.iter().enumerate().map(point).collect()
    }
}

impl Protocol for Accuracy {
    fn trials(&self) -> usize {
        self.trials_a_probe() * self.probe_order.len()
    }

    fn start(&self, trial: usize, _: &[Figures]) -> Result<Trial> {
        let probe = self.probe_order[trial / self.trials_a_probe()];
        let (point, shares) = (trial % self.trials_a_probe(), self.condition.shares.len());
        let (picture, _) = self.covered(probe, point % shares)?;
        let truth = self.partition.probes[probe].1.label.clone();
        let mut solver =
            self.gallery_for(&truth).start(&picture, &self.methods[point / shares].1)?;
        let (is_stranger, mut is_ready) = (self.condition.strangers, false);
        Ok(Trial::new(move || {
            // A large gallery takes seconds to get ready for a method, so that goes in steps too.
            is_ready = is_ready || solver.prepare() >= 1.0;
            Ok((is_ready && solver.step() != Status::Running).then(|| {
                let (label, confident) = solver.answer();
                let right = if is_stranger { !confident } else { label == truth };
                vec![right.into(), confident.into()]
            }))
        }))
    }

    fn table(&self, finished: &[Figures]) -> Table {
        let mut table =
            Table::new(["series", "method", "share", "right", "trials", "accuracy", "low", "high"]);
        for point in (0..self.methods.len()).flat_map(|series| self.points(finished, series)) {
            table.rows.push(vec![
                point.series.into(),
                point.method.into(),
                fixed(Some(point.share), 4),
                point.right.into(),
                point.trials.into(),
                fixed(point.accuracy(), 4),
                fixed(Some(point.low), 4),
                fixed(Some(point.high), 4),
            ]);
        }
        table
    }

    fn charts(&self, finished: &[Figures]) -> Vec<Chart> {
        let series = |(at, (name, _)): (usize, &(&str, _))| {
            let points = self.points(finished, at);
            let values = points.iter().map(MeasuredPoint::accuracy).collect();
            Series { points, ..Series::new(*name, values) }
        };
        let axes = Axes {
            title: "Accuracy".into(),
            x_label: "share of the face covered",
            y_label: "share right",
            xs: self.condition.shares.clone(),
        };
        let series = self.methods.iter().enumerate().map(series).collect();
        vec![Chart::Lines(LineChart { axes, log_x: false, log_y: false, series })]
    }
}

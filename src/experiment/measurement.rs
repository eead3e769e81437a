//! A sweep that runs one solver step at a time.

use rand::seq::SliceRandom;
use serde::Serialize;

use super::{Cell, Rate, Sweep, Table, Trial, seeded};
use crate::classify::{Solver, method_for};
use crate::error::Result;
use crate::picture::Mark;
use crate::solve::{Iterate, Status};

const FAILURES_KEPT: usize = 8;

/// A [`Sweep`] under way. Each probe visits every point before the next begins, and the probes come
/// in a shuffled order, so a run that is cut short is still a fair sample.
pub struct Measurement {
    sweep: Sweep,
    probe_order: Vec<usize>,
    points: Vec<Point>,
    done: usize,
    running: Option<(Solver, Vec<Mark>)>,
}

/// How one method has done at one share.
#[derive(Debug, Clone, Serialize)]
pub struct Point {
    /// An index into the sweep's methods.
    pub series: usize,
    /// That method's name.
    pub method: &'static str,
    /// The share covered.
    pub share: f32,
    /// Its successes so far.
    #[serde(skip)]
    pub rate: Rate,
    /// The first few probes that it named wrongly.
    pub failures: Vec<Failure>,
}

/// A trial that went wrong, in enough detail to repeat it.
#[derive(Debug, Clone, Serialize)]
pub struct Failure {
    /// The probe's index in the set that it came from.
    pub probe: usize,
    /// What was painted on it.
    pub marks: Vec<Mark>,
}

impl Measurement {
    /// Checks the whole plan, so that a mistake shows before any work is done.
    pub fn new(sweep: Sweep) -> Result<Self> {
        sweep.check()?;
        sweep
            .partition
            .probes
            .iter()
            .try_for_each(|(_, face)| face.picture.check_picture("probe"))?;
        sweep.covered(Trial { series: 0, share: 0, probe: 0 })?;
        let mut points = Vec::new();
        for (series, options) in sweep.methods.iter().enumerate() {
            let method =
                method_for(options).map_err(|e| e.about(format_args!("methods[{series}]")))?.name;
            let point =
                |&share| Point { series, method, share, rate: Rate::default(), failures: vec![] };
            points.extend(sweep.shares.iter().map(point));
        }
        let mut probe_order: Vec<_> = (0..sweep.partition.probes.len()).collect();
        probe_order.shuffle(&mut seeded(sweep.seed, [u32::MAX, 1]));
        Ok(Self { sweep, probe_order, points, done: 0, running: None })
    }

    /// Trials finished.
    pub fn done(&self) -> usize {
        self.done
    }

    /// Trials in all.
    pub fn total(&self) -> usize {
        self.points.len() * self.probe_order.len()
    }

    /// By method, then by share.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// Takes one solver step. True while there are more to take.
    pub fn step(&mut self) -> bool {
        if self.done == self.total() {
            return false;
        }
        let (point, shares) = (self.done % self.points.len(), self.sweep.shares.len());
        let probe = self.probe_order[self.done / self.points.len()];
        let trial = Trial { series: point / shares, share: point % shares, probe };
        let (mut solver, marks) =
            self.running.take().unwrap_or_else(|| self.start(trial).expect("the plan was checked"));
        if solver.step() == Status::Running {
            self.running = Some((solver, marks));
            return true;
        }
        let right = solver.result().label == self.sweep.truth(trial);
        let point = &mut self.points[point];
        point.rate.record(right);
        if !right && point.failures.len() < FAILURES_KEPT {
            point.failures.push(Failure { probe: self.sweep.partition.probes[probe].0, marks });
        }
        self.done += 1;
        self.done < self.total()
    }

    fn start(&self, trial: Trial) -> Result<(Solver, Vec<Mark>)> {
        let (picture, marks) = self.sweep.covered(trial)?;
        // The best class counts, confident or not.
        let options = self.sweep.methods[trial.series].clone().with("verify", false);
        Ok((self.sweep.partition.gallery.start(&picture, &options)?, marks))
    }

    /// A row for each point, as it stands.
    pub fn table(&self) -> Table {
        let mut table =
            Table::new(["series", "method", "share", "right", "trials", "accuracy", "low", "high"]);
        for Point { series, method, share, rate, .. } in &self.points {
            let [low, high] = rate.interval();
            let figure = |value| Cell::Number(value, 4);
            table.rows.push(vec![
                (*series).into(),
                (*method).into(),
                figure(f64::from(*share)),
                rate.right.into(),
                rate.trials.into(),
                figure(rate.percent() / 100.0),
                figure(low),
                figure(high),
            ]);
        }
        table
    }
}

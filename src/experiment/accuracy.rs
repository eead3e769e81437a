//! Every classifier, at every share covered, on every probe.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use rand::seq::SliceRandom;
use web_time::Instant;

use super::design::fixed;
use super::faces::OTHERS;
use super::{
    Axes, Chart, Condition, Cover, Failure, Figures, LineChart, MeasuredPoint, Partition,
    Predictions, Protocol, Rate, Series, Table, Trial, others, seeded,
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
    methods: Vec<(String, Contender)>,
    /// Curves that were worked out elsewhere.
    predictions: Vec<(String, Predictions)>,
    condition: Condition,
    seed: u32,
    probe_order: Vec<usize>,
    /// For strangers, by the person left out. The last serves everyone after it.
    cut_galleries: Vec<Gallery>,
    /// By probe and share. Fitting marks to a share is too slow to repeat for every report.
    failed_marks: Mutex<HashMap<[usize; 2], Vec<Mark>>>,
    /// Likewise. The caller's cover may be random, and all methods must see the same pixels.
    own_covers: Mutex<HashMap<[usize; 2], Picture>>,
}

/// Names a probe from its pixels, at the gallery's size.
pub type OwnMethod = Arc<dyn Fn(&Picture) -> Result<Option<String>> + Send + Sync>;

/// A classifier to measure.
#[derive(Clone)]
pub enum Contender {
    /// One of the crate's.
    BuiltIn(Options),
    /// The caller's, and its name.
    Own(String, OwnMethod),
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
        let contenders = methods.iter().cloned().map(Contender::BuiltIn).collect();
        Self::between(partition, contenders, condition, seed)
    }

    /// The same, where some of the methods may be the caller's own.
    pub fn between(
        partition: Partition,
        methods: Vec<Contender>,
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
        let named = |(at, contender): (usize, Contender)| match contender {
            Contender::BuiltIn(options) => {
                let method =
                    method_for(&options).map_err(|e| e.about(format_args!("methods[{at}]")))?;
                let verify = condition.verify || condition.strangers;
                Ok((method.name.to_owned(), Contender::BuiltIn(options.with("verify", verify))))
            }
            Contender::Own(ref name, _) => {
                ensure!(!condition.strangers, "methods[{at}]: a function cannot meet strangers");
                Ok((name.clone(), contender))
            }
        };
        let methods = methods.into_iter().enumerate().map(named).collect::<Result<_>>()?;
        let left_out =
            gallery.classes.iter().take(if condition.strangers { OTHERS + 1 } else { 0 });
        let cut_galleries =
            left_out.map(|class| others(gallery, &class.label)).collect::<Result<_>>()?;
        let mut probe_order: Vec<_> = (0..probes.len()).collect();
        probe_order.shuffle(&mut seeded(seed, [u32::MAX, 1]));
        let accuracy = Self {
            partition,
            methods,
            predictions: Vec::new(),
            condition,
            seed,
            probe_order,
            cut_galleries,
            failed_marks: Mutex::default(),
            own_covers: Mutex::default(),
        };
        accuracy.covered(0, 0)?;
        Ok(accuracy)
    }

    /// The pixels that the methods see, and the marks on them, by the places of a probe and a share.
    pub fn covered(&self, probe: usize, share: usize) -> Result<(Picture, Vec<Mark>)> {
        let own_covers = || self.own_covers.lock().expect("painting does not panic");
        if let Some(picture) = own_covers().get(&[probe, share]) {
            return Ok((picture.clone(), Vec::new()));
        }
        let ((index, face), amount) =
            (&self.partition.probes[probe], self.condition.shares[share] as f32);
        let mut rng = seeded(self.seed, [*index as u32, amount.to_bits()]);
        let covered = self.condition.applied(&face.picture, amount, probe, &mut rng)?;
        if let Cover::Own(_) = self.condition.cover {
            own_covers().insert([probe, share], covered.0.clone());
        }
        Ok(covered)
    }

    pub(super) fn partition(&self) -> &Partition {
        &self.partition
    }

    pub(super) fn condition(&self) -> &Condition {
        &self.condition
    }

    /// Adds a curve after the methods', from this measurement's [`TestSet`](super::TestSet).
    pub fn add_predictions(&mut self, name: &str, predictions: Predictions) -> Result<()> {
        let expected = self.probe_order.len() * self.condition.shares.len();
        ensure!(predictions.0.len() == expected, "{name} is for another test set");
        self.predictions.push((name.to_owned(), predictions));
        Ok(())
    }

    /// Each method's mean milliseconds a probe so far, without covering it or preparing the gallery.
    pub fn times(&self, finished: &[Figures]) -> Vec<Option<f64>> {
        let mean = |series| {
            let shares = self.condition.shares.len();
            let own = finished.chunks(shares).skip(series).step_by(self.methods.len()).flatten();
            let count = own.clone().count();
            (count > 0).then(|| own.map(|figures| figures[2]).sum::<f64>() / count as f64)
        };
        (0..self.methods.len()).map(mean).collect()
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.methods.iter().map(|it| &it.0).chain(self.predictions.iter().map(|it| &it.0))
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

    /// Whether a series was right at a share, for each probe so far in their shuffled order.
    fn rights(&self, finished: &[Figures], series: usize, share: usize) -> Vec<bool> {
        let shares = self.condition.shares.len();
        if let Some(at) = series.checked_sub(self.methods.len()) {
            let Predictions(rights) = &self.predictions[at].1;
            return self.probe_order.iter().map(|probe| rights[probe * shares + share]).collect();
        }
        let own = finished.iter().skip(series * shares + share).step_by(self.trials_a_probe());
        own.map(|figures| Verdict::of(figures).right).collect()
    }

    /// One series', share by share.
    fn points(&self, finished: &[Figures], series: usize, name: &str) -> Vec<MeasuredPoint> {
        let point = |(at, &share)| {
            let rights = self.rights(finished, series, at).into_iter();
            let rate @ Rate { right, trials } = rights.clone().collect();
            let missed = rights.zip(&self.probe_order).filter(|(right, _)| !right);
            let failures =
                missed.take(FAILURES_KEPT).map(|(_, probe)| self.failure(*probe, at)).collect();
            let (method, [low, high]) = (name.to_owned(), rate.interval());
            MeasuredPoint { series, method, share, right, trials, low, high, failures }
        };
        self.condition.shares.iter().enumerate().map(point).collect()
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
        let gallery = self.gallery_for(&truth);
        let options = match &self.methods[point / shares].1 {
            Contender::BuiltIn(options) => options,
            Contender::Own(name, method) => {
                let (name, method, labels) = (name.clone(), method.clone(), gallery.labels());
                let picture = picture.resized(gallery.width(), gallery.height());
                return Ok(Trial::new(move || {
                    let (label, time) = timed(|| method(&picture));
                    let label = label?;
                    if let Some(label) = &label {
                        ensure!(
                            labels.contains(label),
                            "{name} gave “{label:.40}”, which is not one of the gallery's labels, such as “{}”",
                            labels[0]
                        );
                    }
                    Ok(Some(vec![(label.as_ref() == Some(&truth)).into(), 0.0, time]))
                }));
            }
        };
        let (solver, mut time) = timed(|| gallery.start(&picture, options));
        let (mut solver, is_stranger, mut is_ready) = (solver?, self.condition.strangers, false);
        Ok(Trial::new(move || {
            // A large gallery takes seconds to get ready for a method, so that goes in steps too.
            is_ready = is_ready || solver.prepare() >= 1.0;
            let (verdict, spent) = timed(|| {
                (is_ready && solver.step() != Status::Running).then(|| {
                    let (label, confident) = solver.answer();
                    (if is_stranger { !confident } else { label == truth }, confident)
                })
            });
            time += spent;
            Ok(verdict.map(|(right, confident)| vec![right.into(), confident.into(), time]))
        }))
    }

    fn table(&self, finished: &[Figures]) -> Table {
        let mut table =
            Table::new(["series", "method", "share", "right", "trials", "accuracy", "low", "high"]);
        for point in self.names().enumerate().flat_map(|(at, name)| self.points(finished, at, name))
        {
            table.rows.push(vec![
                point.series.into(),
                point.method.as_str().into(),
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
        let series = |(at, name): (usize, &String)| {
            let points = self.points(finished, at, name);
            let values = points.iter().map(MeasuredPoint::accuracy).collect();
            Series { points, ..Series::new(name, values) }
        };
        let axes = Axes {
            title: "Accuracy".into(),
            x_label: "share of the face covered",
            y_label: "share right",
            xs: self.condition.shares.clone(),
        };
        let series = self.names().enumerate().map(series).collect();
        vec![Chart::Lines(LineChart { axes, log_x: false, log_y: false, series })]
    }
}

/// With the milliseconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64() * 1e3)
}

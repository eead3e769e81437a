//! Matrices as users bring them, each with the error that the default method must not exceed.

use rand::RngExt;
use rand_pcg::Pcg64;

use super::lettering::lettered;
use crate::error::Result;
use crate::experiment::seeded;
use crate::linalg::Matrix;
use crate::method::Options;
use crate::picture::Picture;
use crate::random::gaussian;
use crate::recover::{cut_to_rank, recover, stack};
use crate::solve::Status;

/// A damaged matrix, and what should come back.
pub struct Awkward {
    /// Cases of one kind share a name.
    pub kind: String,
    seen: Picture,
    /// NaN at entries that nothing could tell.
    truth: Picture,
    /// If none, it is 1.25 times `rpca`'s error, or 0.01 if that is more.
    bound: Option<f64>,
    /// Errors are shares of the damage, and not of the truth's spread about its mean.
    is_relative_to_damage: bool,
}

/// How the default method and `rpca` did on one matrix.
#[derive(Debug, Clone, Copy)]
pub struct Outcome {
    /// The default method's.
    pub error: f64,
    /// `rpca`'s.
    pub rpca_error: f64,
    /// The most that `error` may be.
    pub bound: f64,
    /// Why the default method stopped.
    pub status: Status,
}

impl Awkward {
    /// Every kind, drawn from a seed. The first photo is also the videos' background. Each of
    /// `stacks` is a name and a matrix of real pictures, one a column.
    pub fn drawn(seed: u32, photos: &[Picture], stacks: &[(&str, Picture)]) -> Result<Vec<Self>> {
        let rng = &mut seeded(seed, [u32::MAX, 4]);
        let mut cases = tables(rng);
        cases.extend(offsets_and_gaps(rng));
        for photo in photos {
            cases.extend(inked(photo, rng)?);
            cases.push(spoilt("photo", &photo.resized(128, 128), rng));
        }
        if let Some(photo) = photos.first() {
            for (frames, speed, pause) in [(100, 0.5, 0), (60, 1.0, 15), (200, 1.0, 0)] {
                cases.push(video(photo, frames, speed, pause, rng)?);
            }
        }
        cases.extend(stacks.iter().map(|(name, truth)| spoilt(name, truth, rng)));
        Ok(cases)
    }

    /// Runs both methods, which see the damaged matrix alone.
    pub fn outcome(&self) -> Result<Outcome> {
        let found = recover(&self.seen, &Options::default())?;
        let rpca_error = self.error(&recover(&self.seen, &Options::method("rpca"))?.low_rank);
        let bound = self.bound.unwrap_or((1.25 * rpca_error).max(0.01));
        Ok(Outcome { error: self.error(&found.low_rank), rpca_error, bound, status: found.status })
    }

    fn new(kind: impl Into<String>, seen: Picture, truth: Picture, bound: Option<f64>) -> Self {
        Self { kind: kind.into(), seen, truth, bound, is_relative_to_damage: false }
    }

    fn error(&self, found: &Picture) -> f64 {
        let judged = || self.truth.data().iter().enumerate().filter(|(_, truth)| !truth.is_nan());
        let distance = |from: &dyn Fn(usize) -> f64| {
            judged().map(|(at, truth)| (from(at) - f64::from(*truth)).powi(2)).sum::<f64>().sqrt()
        };
        let mean =
            judged().map(|(_, truth)| f64::from(*truth)).sum::<f64>() / judged().count() as f64;
        let scale = match self.is_relative_to_damage {
            true => distance(&|at| self.seen.data()[at].into()),
            false => distance(&|_| mean),
        };
        distance(&|at| found.data()[at].into()) / scale
    }
}

fn mapped(matrix: &Picture, mut change: impl FnMut([usize; 2], f32) -> f32) -> Picture {
    let (width, entries) = (matrix.width(), matrix.data().iter().enumerate());
    let entries = entries.map(|(at, entry)| change([at % width, at / width], *entry));
    Picture::computed(width, matrix.height(), entries.collect())
}

/// Its entries deviate by about 1 from `offset`.
fn low_rank([rows, columns]: [usize; 2], rank: usize, offset: f32, rng: &mut Pcg64) -> Picture {
    let [left, right] =
        [columns, rows].map(|side| Matrix::from_fn(side, rank, |_, _| gaussian(rng)));
    let transposed = (left * right.transpose() / (rank as f32).sqrt()).add_scalar(offset);
    Picture::computed(columns, rows, transposed.data.into())
}

fn spiked(matrix: &Picture, share: f64, rng: &mut Pcg64) -> Picture {
    mapped(matrix, |_, entry| match rng.random_bool(share) {
        true => entry + rng.random_range(-10.0..10.0),
        false => entry,
    })
}

fn tables(rng: &mut Pcg64) -> Vec<Awkward> {
    let kinds = [
        ([20, 3], 2, 0.0, 0.0),
        ([1000, 5], 4, 0.0, 0.0),
        ([200, 10], 3, 0.1, 0.0),
        ([500, 12], 3, 0.1, 0.01),
        ([500, 20], 8, 0.1, 0.01),
    ];
    let table = |(shape @ [rows, columns], rank, noise, share): ([usize; 2], usize, f32, f64)| {
        let truth = low_rank(shape, rank, 0.0, rng);
        let seen = spiked(&mapped(&truth, |_, entry| entry + noise * gaussian(rng)), share, rng);
        let kind = format!("table of {rows} × {columns}, rank {rank}");
        Awkward::new(kind, seen, truth, (noise == 0.0).then_some(0.01))
    };
    kinds.into_iter().flat_map(|kind| [kind; 6]).map(table).collect()
}

fn offsets_and_gaps(rng: &mut Pcg64) -> Vec<Awkward> {
    let mut cases = Vec::from([20.0, 293.0, 1e4].map(|offset| {
        let truth = low_rank([100, 80], 4, offset, rng);
        Awkward::new(format!("offset of {offset}"), spiked(&truth, 0.05, rng), truth, Some(0.01))
    }));
    let truth = low_rank([100, 80], 4, 0.0, rng);
    let dead =
        |matrix: &Picture, fill| mapped(matrix, |[x, _], entry| if x == 3 { fill } else { entry });
    let [seen, truth] = [dead(&spiked(&truth, 0.05, rng), 999_999.0), dead(&truth, f32::NAN)];
    cases.push(Awkward::new("a column of 999999", seen, truth, Some(0.01)));

    let truth = low_rank([100, 80], 4, 10.0, rng);
    let seen = mapped(&truth, |_, entry| if rng.random_bool(0.6) { 0.0 } else { entry });
    cases.push(Awkward::new("60% filled with zeros", seen, truth, Some(0.01)));

    let truth = low_rank([200, 150], 5, 0.0, rng);
    let seen = spiked(&truth, 0.05, rng);
    let seen = mapped(&seen, |_, entry| if rng.random_bool(0.5) { f32::NAN } else { entry });
    cases.push(Awkward::new("half missing", seen, truth, Some(1e-3)));
    cases
}

fn inked(photo: &Picture, rng: &mut Pcg64) -> Result<[Awkward; 2]> {
    let truth = cut_to_rank(&photo.resized(256, 256), 10)?;
    let [across, down]: [f32; 2] = [(); 2].map(|()| rng.random_range(95.0..165.0));
    let ringed = mapped(&truth, |[x, y], level| {
        if (42.0..55.0).contains(&(x as f32 - across).hypot(y as f32 - down)) { 0.0 } else { level }
    });
    let written = lettered(&truth, Some(255.0), 0.1, rng)?.picture;
    Ok([("black ring", ringed), ("white text", written)]
        .map(|(kind, seen)| Awkward::new(kind, seen, truth.clone(), Some(0.05))))
}

/// A bright square waits for `pause` frames, then crosses a still scene again and again.
fn video(
    photo: &Picture,
    frames: usize,
    speed: f32,
    pause: usize,
    rng: &mut Pcg64,
) -> Result<Awkward> {
    let background = photo.resized(64, 48);
    let frame = |number: usize| {
        let left = (number.saturating_sub(pause) as f32 * speed) as usize % 54;
        mapped(&background, |[x, y], level| {
            let is_square = (left..left + 10).contains(&x) && (20..30).contains(&y);
            (if is_square { 240.0 } else { level } + 2.0 * gaussian(rng)).round()
        })
    };
    let seen = stack(&Vec::from_iter((0..frames).map(frame)))?;
    let truth = stack(&vec![background; frames])?;
    let case = Awkward::new(format!("video of {frames} frames"), seen, truth, None);
    Ok(Awkward { is_relative_to_damage: true, ..case })
}

fn spoilt(name: &str, truth: &Picture, rng: &mut Pcg64) -> Awkward {
    let seen = mapped(truth, |_, level| match rng.random_bool(0.1) {
        true => rng.random_range(0.0..255.0),
        false => level,
    });
    Awkward::new(format!("{name}, 10% spoilt"), seen, truth.clone(), None)
}

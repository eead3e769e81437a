//! Fitting a person's photos to the clear pixels.
//!
//! The face is the photos' weighted mean, plus their departures from it, small moves and slopes of
//! light. A ridge holds all but the mean back in proportion to the noise: photos that explain the
//! clear pixels exactly are mixed freely, and ones that do not stay near their mean.

use super::likeness::Photo;
use super::noise::Noise;
use crate::linalg::vector::{add_scaled, difference, dot, norm, sum, zip_map};
use crate::linalg::{Cholesky, Shape, smooth};

/// The powers of a photo's merit that weigh it in the mean, and that free it from the ridge. The
/// first is high, since a mean of several poses is a ghost.
const FAVOUR: f32 = 12.0;
const FREEDOM: f32 = 4.0;
/// The ridges, for each unit of noise variance over the face's squared brightness.
const PHOTO_RIDGE: f32 = 0.025;
const MOVE_RIDGE: f32 = 0.01;
const LIGHT_RIDGE: f32 = 2.0;
/// The noise that the first fit assumes, as a share of the face's brightness.
const FIRST_NOISE: f32 = 0.15;
/// The part of the noise that is there even where the photos are all alike.
const EVEN_NOISE: f32 = 0.2;
/// The part of the noise that is there even in the dark. The rest grows with the light.
const DARK_NOISE: f32 = 0.7;
/// In a picture of this many pixels, a move of one is likely.
const USUAL_PIXELS: f32 = 56.0 * 64.0;

pub struct Fit {
    pub face: Vec<f32>,
    /// Each photo's coefficient.
    pub mix: Vec<f32>,
    /// The probe less the face.
    pub errors: Vec<f32>,
    pub noise: Noise,
    /// The face's root mean square, and never zero.
    pub brightness: f32,
}

pub struct Model {
    shape: Shape,
    /// Each photo's part in the mean.
    shares: Vec<f32>,
    /// How far each photo may depart from that, as a share of how far all may.
    freedoms: Vec<f32>,
    mean: Vec<f32>,
    departures: Vec<Vec<f32>>,
    /// Large where the photos differ, as at the hairline or a shadow's edge. About 1 on average.
    spreads: Vec<f32>,
    /// Each pixel's x and y, from −1 to 1.
    places: [Vec<f32>; 2],
}

impl Model {
    pub fn new(photos: &[Photo], shape: Shape) -> Self {
        let (mut mean, mut variance) = (vec![0.0; shape.area()], vec![0.0; shape.area()]);
        let [shares, freedoms] = [FAVOUR, FREEDOM].map(|power| {
            let weights = Vec::from_iter(photos.iter().map(|photo| photo.merit.powf(power) + 1e-6));
            Vec::from_iter(weights.iter().map(|weight| weight / sum(&weights)))
        });
        for (photo, share) in photos.iter().zip(&shares) {
            add_scaled(&mut mean, *share, &photo.pixels);
        }
        let departures = Vec::from_iter(photos.iter().map(|one| difference(&one.pixels, &mean)));
        // A slope counts too, since the pose is only known to half a pixel or so.
        let slopes = slopes(&mean, shape).map(|slope| (slope, 0.25));
        let parts = departures.iter().zip(freedoms.iter().copied());
        for (part, weight) in parts.chain(slopes.iter().map(|(slope, weight)| (slope, *weight))) {
            add_scaled(&mut variance, weight, &zip_map(part, part, |a, b| a * b));
        }
        let variance = smooth(variance, shape, 0.3);
        let usual = (sum(&variance) / shape.area() as f32).max(1e-20);
        let spread = |own: &f32| (EVEN_NOISE + (1.0 - EVEN_NOISE) * own / usual).sqrt();

        let line = |len: usize| (0..len).map(move |at| (2 * at + 1) as f32 / len as f32 - 1.0);
        let xs = Vec::from_iter(line(shape.width)).repeat(shape.height);
        let ys = line(shape.height).flat_map(|y| std::iter::repeat_n(y, shape.width)).collect();
        let spreads = variance.iter().map(spread).collect();
        Self { shape, shares, freedoms, mean, departures, spreads, places: [xs, ys] }
    }

    /// `clear` weighs the pixels, from 0 to 1.
    pub fn first_fit(&self, probe: &[f32], clear: &[f32]) -> Fit {
        self.fit(probe, clear, clear, &self.mean, FIRST_NOISE)
    }

    /// Starts from the last fit's face, and gives its outliers less weight.
    pub fn refit(&self, probe: &[f32], clear: &[f32], last: &Fit) -> Fit {
        let weights = zip_map(clear, &last.noise.trust(&last.errors), |a, b| a * b);
        self.fit(probe, clear, &weights, &last.face, last.noise.scale / last.brightness)
    }

    fn fit(&self, probe: &[f32], clear: &[f32], weights: &[f32], guess: &[f32], noise: f32) -> Fit {
        let changes = self.changes(guess);
        let mut atoms = vec![(&self.mean, 0.0)];
        let ridges = self.freedoms.iter().map(|freedom| PHOTO_RIDGE / freedom);
        atoms.extend(self.departures.iter().zip(ridges));
        atoms.extend(changes.iter().map(|(atom, ridge)| (atom, *ridge)));

        let weights = zip_map(weights, &self.spreads, |weight, spread| weight / (spread * spread));
        let (mut gram, mut parts) = (Vec::new(), Vec::new());
        for (at, (atom, ridge)) in atoms.iter().enumerate() {
            let weighted = zip_map(atom, &weights, |a, b| a * b);
            gram.push(Vec::from_iter(atoms[..=at].iter().map(|other| dot(&weighted, other.0))));
            gram[at][at] += ridge * noise * noise + 1e-5 * gram[at][at];
            parts.push(dot(&weighted, probe));
        }
        Cholesky::new(&gram, 1e-9).solve(&mut parts);

        let mut face = vec![0.0; probe.len()];
        atoms.iter().zip(&parts).for_each(|(atom, part)| add_scaled(&mut face, *part, atom.0));
        let own = &parts[1..=self.shares.len()];
        let shared = parts[0] - sum(own);
        let mix = zip_map(own, &self.shares, |own, share| own + shared * share);
        let brightness = norm(&face).max(1e-4) / (face.len() as f32).sqrt();
        let errors = difference(probe, &face);
        let lit = |level: f32| DARK_NOISE + (1.0 - DARK_NOISE) * level.abs() / brightness;
        let spreads = zip_map(&self.spreads, &face, |spread, level| spread * lit(level));
        let noise = Noise::of(&errors, &spreads, clear, brightness);
        Fit { face, mix, errors, noise, brightness }
    }

    /// What an affine move or a smooth change of light adds to a face, each with its ridge.
    fn changes(&self, face: &[f32]) -> Vec<(Vec<f32>, f32)> {
        let times = |a: &[f32], b: &[f32]| zip_map(a, b, |a, b| a * b);
        let (area, length) = (face.len() as f32, norm(face).max(1e-9));
        let face = Vec::from_iter(face.iter().map(|level| level / length));
        let ([x, y], mut changes) = (&self.places, Vec::new());
        for slope in slopes(&face, self.shape) {
            let moves = [times(&slope, x), times(&slope, y), slope];
            changes.extend(moves.map(|atom| (atom, MOVE_RIDGE * USUAL_PIXELS / area)));
        }
        let (across, down) = (times(&face, x), times(&face, y));
        let haze = vec![area.sqrt().recip(); face.len()];
        let lights = [times(&across, x), times(&across, y), times(&down, y), across, down, haze];
        changes.extend(lights.map(|atom| (atom, LIGHT_RIDGE)));
        changes
    }
}

/// Central differences across and down, and zero at the picture's edge.
pub fn slopes(pixels: &[f32], Shape { width, .. }: Shape) -> [Vec<f32>; 2] {
    let [mut across, down] = [1, width].map(|reach| {
        let mut slopes = vec![0.0; pixels.len()];
        let pairs = pixels.iter().zip(pixels.iter().skip(2 * reach));
        slopes[reach..].iter_mut().zip(pairs).for_each(|(slope, (a, b))| *slope = (b - a) / 2.0);
        slopes
    });
    across.chunks_exact_mut(width).for_each(|row| (row[0], row[width - 1]) = (0.0, 0.0));
    [across, down]
}

//! Moves the frame until the photo looks like one person, by robust Gauss-Newton steps.

use super::grid::Grid;
use super::span::Span;
use crate::linalg::vector::{add_scaled, dot, scale, unit, zip_map};
use crate::linalg::{Cholesky, Shape};
use crate::picture::Picture;
use crate::picture::warp::{Place, Similarity};

/// Pixels of the surroundings to one of the grid, along a side.
const DETAIL: usize = 2;

/// The part of the photo that the frame can reach, reduced once so that each step costs little.
pub struct Surroundings<'a> {
    grid: &'a Grid,
    picture: Picture,
    clicks: [Place; 2],
}

impl<'a> Surroundings<'a> {
    pub fn new(photo: &Picture, clicks: [Place; 2], grid: &'a Grid) -> Self {
        let Shape { width, height } = grid.shape;
        let margin = width.max(height).div_ceil(4);
        let padded = |length: usize| DETAIL * (length + 2 * margin);
        let shape = Shape { width: padded(width), height: padded(height) };
        let corner = Place::new(margin as f32, margin as f32);
        let within = grid.eyes.map(|eye| (eye + corner) * DETAIL as f32);
        let (values, _) = unit(photo.warped(Similarity::taking(within, clicks), shape).data());
        Self { grid, picture: Picture::computed(shape.width, shape.height, values), clicks: within }
    }

    /// What the frame shows, standardised, and how that changes with each of the four moves.
    fn seen_by(&self, fit: &Fit) -> (Vec<f32>, [Vec<f32>; 4]) {
        let grid = self.grid;
        let Shape { width, height } = grid.shape;
        // A border of one pixel gives every pixel of the grid its neighbours.
        let stride = width + 2;
        let eyes = grid.eyes.map(|eye| eye + Place::new(1.0, 1.0));
        let source = Similarity::taking(eyes, fit.moved(self.clicks));
        let bordered = self.picture.warped(source, Shape { width: stride, height: height + 2 });
        let levels = bordered.data();
        let inside = || (1..=height).flat_map(|y| y * stride + 1..=y * stride + width);

        let mut values: Vec<f32> = inside().map(|at| levels[at]).collect();
        let gain = grid.standardise(&mut values) * 0.5 * (eyes[1] - eyes[0]).re;
        let slope = |apart: usize| -> Vec<f32> {
            inside().map(|at| gain * (levels[at + apart] - levels[at - apart])).collect()
        };
        let (across, down) = (slope(1), slope(stride));
        let (growth, turn) = (grid.places.iter().zip(&across).zip(&down))
            .map(|((place, x), y)| (x * place.re + y * place.im, y * place.re - x * place.im))
            .unzip();
        let mut moves = [across, down, growth, turn];
        // Standardising undoes any loss of contrast, so a move onto flat skin gains nothing.
        let windowed = grid.windowed(&values);
        for change in &mut moves {
            let along = dot(change, &windowed);
            add_scaled(change, -along, &values);
        }
        (values, moves)
    }
}

/// A correction to the clicks.
#[derive(Clone, Copy, Default)]
pub struct Fit {
    /// Across, down, growth and turn, in units of the distance between the clicks.
    moves: [f32; 4],
    /// The less, the better the match and the nearer the clicks.
    pub cost: f32,
}

impl Fit {
    pub fn moved(&self, [left, right]: [Place; 2]) -> [Place; 2] {
        let [across, down, growth, turn] = self.moves;
        let (shift, spread) = (Place::new(across, down), Place::new(growth, turn) * 0.5);
        [left + (right - left) * (shift - spread), right + (right - left) * (shift + spread)]
    }

    pub fn improve(&mut self, around: &Surroundings, span: &Span, steps: usize) {
        let window = &around.grid.window;
        let spreads = [0.15, 0.15, 0.1, 0.1];
        let (noise, evidence) = (0.2, 40.0);
        let weights_for = |misfit: &[f32]| {
            zip_map(window, misfit, |share, misfit| {
                evidence * share / (noise * noise + misfit * misfit)
            })
        };
        let flat = vec![1.0; window.len()];
        let looks: Vec<&[f32]> = span.0.iter().chain([&flat]).map(Vec::as_slice).collect();
        let mut misfit = vec![0.0; window.len()];
        for step in 0..steps {
            let (values, mut changes) = around.seen_by(self);
            if step == 0 {
                // Covered pixels must lose their weight before they can pull the frame.
                for _ in 0..2 {
                    (_, misfit) = regress(&values, &looks, &weights_for(&misfit), &[]);
                }
            }
            changes.iter_mut().zip(spreads).for_each(|(change, spread)| scale(change, -spread));
            let columns: Vec<&[f32]> =
                changes.iter().map(Vec::as_slice).chain(looks.iter().copied()).collect();
            let home: [f32; 4] = std::array::from_fn(|at| -self.moves[at] / spreads[at]);
            let solution;
            (solution, misfit) = regress(&values, &columns, &weights_for(&misfit), &home);
            for ((moved, spread), by) in self.moves.iter_mut().zip(spreads).zip(&solution) {
                *moved = (*moved + spread * by).clamp(-3.0 * spread, 3.0 * spread);
            }
        }
        let loss = |(share, misfit): (&f32, &f32)| share * (noise * noise + misfit * misfit).ln();
        let strain = |(moved, spread): (&f32, f32)| (moved / spread).powi(2);
        self.cost = evidence * window.iter().zip(&misfit).map(loss).sum::<f32>()
            + self.moves.iter().zip(spreads).map(strain).sum::<f32>();
    }
}

/// Weighted least squares, with a unit pull of the first coefficients towards `home`.
/// Returns the coefficients and what they leave of the values.
fn regress(
    values: &[f32],
    columns: &[&[f32]],
    weights: &[f32],
    home: &[f32],
) -> (Vec<f32>, Vec<f32>) {
    let (mut gram, mut solution) = (Vec::new(), Vec::new());
    for (at, column) in columns.iter().enumerate() {
        let weighted = zip_map(column, weights, |value, weight| value * weight);
        gram.push(columns[..=at].iter().map(|other| dot(&weighted, other)).collect::<Vec<_>>());
        solution.push(dot(&weighted, values));
    }
    for (at, home) in home.iter().enumerate() {
        gram[at][at] += 1.0;
        solution[at] += home;
    }
    Cholesky::new(&gram, 1e-2).solve(&mut solution);
    let mut misfit = values.to_vec();
    columns.iter().zip(&solution).for_each(|(column, by)| add_scaled(&mut misfit, -by, column));
    (solution, misfit)
}

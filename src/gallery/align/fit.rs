//! Moves the frame until the photo looks like one person, by robust Gauss-Newton steps.

use super::grid::Grid;
use super::span::Span;
use crate::linalg::vector::{add_scaled, dot, scale, unit, zip_map};
use crate::linalg::{Cholesky, Shape};
use crate::picture::Picture;
use crate::picture::warp::{Place, Similarity};

/// How far the right frame tends to be from the clicks' frame, for each of a [`Fit`]'s moves.
const SPREADS: [f32; 4] = [0.2, 0.18, 0.1, 0.11];
/// The misfit at which a pixel loses half its weight.
const NOISE: f32 = 0.45;
/// How many independent pixels a picture is worth, against the clicks.
const EVIDENCE: f32 = 70.0;
/// Pixels of the surroundings to one of the grid, along a side.
const DETAIL: usize = 2;

/// The part of the photo that the frame can reach, reduced once so that each step costs little.
pub struct Surroundings<'a> {
    pub grid: &'a Grid,
    picture: Picture,
    clicks: [Place; 2],
}

impl<'a> Surroundings<'a> {
    pub fn new(photo: &Picture, clicks: [Place; 2], grid: &'a Grid) -> Self {
        let Shape { width, height } = grid.shape;
        let margin = width.max(height).div_ceil(3);
        let padded = |length: usize| DETAIL * (length + 2 * margin);
        let shape = Shape { width: padded(width), height: padded(height) };
        let corner = Place::new(margin as f32, margin as f32);
        let within = grid.eyes.map(|eye| (eye + corner) * DETAIL as f32);
        let (values, _) = unit(photo.warped(Similarity::taking(within, clicks), shape).data());
        Self { grid, picture: Picture::computed(shape.width, shape.height, values), clicks: within }
    }

    /// The features of what the frame shows.
    pub fn seen_by(&self, fit: &Fit) -> Vec<f32> {
        let source = Similarity::taking(self.grid.eyes, fit.moved(self.clicks));
        self.grid.features(self.picture.warped(source, self.grid.shape).data())
    }

    /// How those features change with each of the four moves.
    fn changes(&self, values: &[f32]) -> [Vec<f32>; 4] {
        let grid = self.grid;
        let [across, down] = grid.slopes(values);
        let (growth, turn) = (grid.places.iter().zip(&across).zip(&down))
            .map(|((place, x), y)| (x * place.re + y * place.im, y * place.re - x * place.im))
            .unzip();
        let mut moves = [across, down, growth, turn];
        // Standardising undoes any loss of contrast, so a move onto flat skin gains nothing.
        let windowed = grid.windowed(values);
        for change in &mut moves {
            let along = dot(change, &windowed);
            add_scaled(change, -along, values);
        }
        moves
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
    pub fn at(moves: [f32; 4]) -> Self {
        Self { moves, cost: 0.0 }
    }

    /// How unlikely it is that the clicks were this far off.
    pub fn strain(&self) -> f32 {
        self.moves.iter().zip(SPREADS).map(|(moved, spread)| (moved / spread).powi(2)).sum()
    }

    /// With the cost that it would have if every pixel had this squared misfit.
    pub fn rated(self, square: f32) -> Self {
        Self { cost: EVIDENCE * (NOISE * NOISE + square).ln() + self.strain(), ..self }
    }

    /// The share of the loss that the person's looks take away: 1 for an exact match, and 0 for
    /// what they explain no better than nothing does, such as a bare wall.
    pub fn likeness(&self, around: &Surroundings) -> f32 {
        let unexplained = self.cost_of(&around.seen_by(self), &around.grid.window);
        (unexplained - self.cost) / (unexplained - self.rated(0.0).cost).max(0.1 * EVIDENCE)
    }

    fn cost_of(&self, misfit: &[f32], window: &[f32]) -> f32 {
        let loss = |(share, misfit): (&f32, &f32)| share * (NOISE * NOISE + misfit * misfit).ln();
        EVIDENCE * window.iter().zip(misfit).map(loss).sum::<f32>() + self.strain()
    }

    pub fn moved(&self, [left, right]: [Place; 2]) -> [Place; 2] {
        let [across, down, growth, turn] = self.moves;
        let (shift, spread) = (Place::new(across, down), Place::new(growth, turn) * 0.5);
        [left + (right - left) * (shift - spread), right + (right - left) * (shift + spread)]
    }

    /// Lowers the Cauchy loss of the misfit plus the strain, by reweighted least squares.
    pub fn improve(&mut self, around: &Surroundings, span: &Span, steps: usize) {
        if span.0.is_empty() {
            return;
        }
        let window = &around.grid.window;
        let weights_for = |misfit: &[f32]| {
            zip_map(window, misfit, |share, misfit| {
                EVIDENCE * share / (NOISE * NOISE + misfit * misfit)
            })
        };
        let flat = vec![1.0; window.len()];
        let looks: Vec<&[f32]> = span.0.iter().chain([&flat]).map(Vec::as_slice).collect();
        let mut misfit = vec![0.0; window.len()];
        for step in 0..steps {
            let values = around.seen_by(self);
            let mut changes = around.changes(&values);
            if step == 0 {
                // Covered pixels must lose their weight before they can pull the frame.
                for _ in 0..2 {
                    (_, misfit) = regress(&values, &looks, &weights_for(&misfit), &[]);
                }
            }
            changes.iter_mut().zip(SPREADS).for_each(|(change, spread)| scale(change, -spread));
            let columns: Vec<&[f32]> =
                changes.iter().map(Vec::as_slice).chain(looks.iter().copied()).collect();
            let home: [f32; 4] = std::array::from_fn(|at| -self.moves[at] / SPREADS[at]);
            let solution;
            (solution, misfit) = regress(&values, &columns, &weights_for(&misfit), &home);
            for ((moved, spread), by) in self.moves.iter_mut().zip(SPREADS).zip(&solution) {
                *moved = (*moved + spread * by).clamp(-3.0 * spread, 3.0 * spread);
            }
        }
        self.cost = self.cost_of(&misfit, window);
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

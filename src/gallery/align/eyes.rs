//! Finds where a set of aligned faces has its eyes, by laying a sketch of a face over their mean.

use super::grid::reduced;
use super::span::orthonormal;
use crate::linalg::Shape;
use crate::linalg::orthogonal::remove_along;
use crate::linalg::vector::{add_scaled, dot, norm, unit};
use crate::picture::warp::{Place, Similarity, place_of};
use crate::picture::{Eyes, Picture};

/// The framing of the built-in faces.
pub const ORL: Eyes = [[0.315, 0.46], [0.685, 0.46]];

const MEAN_PIXELS: usize = 40 * 48;
const SKETCH: Shape = Shape { width: 16, height: 18 };
/// The sketch's top left corner and the side of its pixels. Here and below, places are measured
/// from the point between the eyes, in units of their distance.
const CORNER: Place = Place::new(-0.8, -0.4);
const PIXEL: f32 = 0.1;
/// Mirrored blobs: the centre, the spread across and down, and the brightness.
const FEATURES: [(Place, [f32; 2], f32); 6] = [
    (Place::new(0.5, 0.0), [0.17, 0.09], -1.0),   // eye
    (Place::new(0.5, -0.22), [0.22, 0.07], -0.4), // brow
    (Place::new(0.55, 0.4), [0.22, 0.16], 0.35),  // cheek
    (Place::new(0.0, 0.1), [0.1, 0.4], 0.15),     // nose
    (Place::new(0.15, 0.67), [0.1, 0.08], -0.3),  // nostril
    (Place::new(0.17, 1.07), [0.17, 0.09], -0.4), // mouth
];
/// The powers of x and y that make up shading. A head darkens steeply at its sides.
const SHADING: [(i32, i32); 10] =
    [(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2), (2, 1), (0, 3), (2, 2), (4, 0)];
/// The correlation with the sketch that makes a face.
const LEAST_LIKENESS: f32 = 0.63;

/// `None` if the pictures' mean shows no upright face.
pub fn find(pictures: impl ExactSizeIterator<Item = Picture>, full: Shape) -> Option<Eyes> {
    // How far off the sketch can be, as a share of the eyes' distance.
    let doubt = 0.15 + 0.2 / (pictures.len() as f32).sqrt();
    let shape = reduced(full, MEAN_PIXELS);
    let mut sum = vec![0.0; shape.area()];
    for picture in pictures {
        add_scaled(&mut sum, 1.0, &unit(picture.stretched(shape.width, shape.height).data()).0);
    }
    let mean = Picture::computed(shape.width, shape.height, sum);
    let sketch = Sketch::new();
    let eyes_at = |[x, y, apart]: [f32; 3]| [[x - apart / 2.0, y], [x + apart / 2.0, y]];
    let best_of = |tries: Vec<[f32; 3]>| {
        let rated = tries.into_iter().map(|at| (sketch.likeness(&mean, eyes_at(at)), at));
        rated.max_by(|a, b| a.0.total_cmp(&b.0))
    };

    let rough = |at: u16| [0.5, 0.16 + 0.02 * f32::from(at % 23), 0.2 + 0.03 * f32::from(at / 23)];
    let mut best = best_of((0..23 * 16).map(rough).collect())?;
    for step in [0.02, 0.02, 0.01, 0.01, 0.005] {
        let nudge = |at: u8, axis: usize| step * (f32::from(at / 3_u8.pow(axis as u32) % 3) - 1.0);
        let near = |at| std::array::from_fn(|axis| best.1[axis] + nudge(at, axis));
        best = best_of((0..27).map(near).collect())?;
    }

    let (likeness, eyes) = (best.0, eyes_at(best.1));
    // Photos framed as the built-in faces are must give that very framing back.
    let [found, usual] = [eyes, ORL].map(|eyes| eyes.map(|eye| place_of(eye, shape)));
    let reach = doubt * (usual[1] - usual[0]).re;
    let is_usual = (0..2).all(|eye| (found[eye] - usual[eye]).norm_sqr() < reach * reach);
    (likeness > LEAST_LIKENESS).then_some(if is_usual { ORL } else { eyes })
}

struct Sketch {
    /// At unit norm, with no shading left in it.
    values: Vec<f32>,
    /// Smooth changes of light, which say nothing of where the features are.
    shading: Vec<Vec<f32>>,
}

impl Sketch {
    fn new() -> Self {
        let drawn = |shade: &dyn Fn(Place) -> f32| -> Vec<f32> {
            SKETCH.centres().map(|centre| shade(CORNER + centre * PIXEL)).collect()
        };
        let powers = SHADING.into_iter();
        let shading = orthonormal(powers.map(|(x, y)| drawn(&|at| at.re.powi(x) * at.im.powi(y))));
        let half = |at: Place| -> f32 {
            let blob = |(centre, [wide, tall], brightness): (Place, [f32; 2], f32)| {
                let off = at - centre;
                brightness * (-0.5 * ((off.re / wide).powi(2) + (off.im / tall).powi(2))).exp()
            };
            FEATURES.into_iter().map(blob).sum()
        };
        let mut values = drawn(&|at| half(at) + half(-at.conj()));
        remove_along(&mut values, &shading);
        Self { values: unit(&values).0, shading }
    }

    fn likeness(&self, mean: &Picture, eyes: Eyes) -> f32 {
        let own = [-0.5, 0.5].map(|x| (Place::from(x) - CORNER) / PIXEL);
        let source = Similarity::taking(own, eyes.map(|eye| place_of(eye, mean.shape())));
        let (mut seen, _) = unit(mean.warped(source, SKETCH).data());
        remove_along(&mut seen, &self.shading);
        // Faint ripples on a flat mean do not count.
        dot(&seen, &self.values) / norm(&seen).max(0.02)
    }
}

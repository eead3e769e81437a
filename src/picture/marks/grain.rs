//! Random marks. Their patterns belong to the picture, and the rectangle only reveals them, so
//! nothing reshuffles while a corner is dragged.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::canvas::{Canvas, EVERYWHERE, Place, rectangle_overlap};

pub(super) fn noise(canvas: &mut Canvas, corners: [Place; 2], share: f64, seed: u32) {
    let mut rng = Pcg32::seed_from_u64(seed.into());
    for (pixel, centre) in canvas.pixels(EVERYWHERE, 0.0) {
        let (luck, shade): (f32, u8) = rng.random();
        if f64::from(luck) < share && rectangle_overlap(centre, corners) >= 0.5 {
            canvas.paint(pixel, shade.into(), 1.0);
        }
    }
}

pub(super) fn fur(canvas: &mut Canvas, corners: [Place; 2], seed: u32) {
    let field = RandomField::new(seed);
    let scale = canvas.width();
    for (pixel, centre) in canvas.pixels(corners, 0.0) {
        let shade = fur_shade(&field, centre.map(|length| length / scale));
        canvas.paint(pixel, shade, rectangle_overlap(centre, corners));
    }
}

/// Hairs and tufts on a mottled coat. They lie aslant and wave, since straight rows or columns
/// would have a low rank.
fn fur_shade(field: &RandomField, [x, y]: Place) -> f64 {
    let wave = 0.09 * field.at(3.0 * x + 40.0, 3.0 * y + 20.0);
    let (across, along) = (0.8 * x - 0.6 * y + wave, 0.6 * x + 0.8 * y);
    let hairs = field.at(42.0 * across, 9.0 * along);
    let tufts = field.at(17.0 * across, 5.0 * along + 24.0);
    let coat = field.at(5.0 * x, 5.0 * y + 48.0);
    (125.0 + 75.0 * hairs + 45.0 * tufts + 40.0 * coat).clamp(0.0, 255.0)
}

/// Value noise: random heights from −1 to 1 on a grid that wraps, joined smoothly.
struct RandomField(Vec<f32>);

impl RandomField {
    const SIDE: usize = 64;

    fn new(seed: u32) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed.into());
        let heights = (0..Self::SIDE * Self::SIDE).map(|_| 2.0 * rng.random::<f32>() - 1.0);
        Self(heights.collect())
    }

    fn at(&self, x: f64, y: f64) -> f64 {
        let wrap = |line: f64| (line as i64).rem_euclid(Self::SIDE as i64) as usize;
        let height = |x: f64, y: f64| f64::from(self.0[wrap(y) * Self::SIDE + wrap(x)]);
        let ease = |a: f64, b: f64, t: f64| a + (b - a) * t * t * (3.0 - 2.0 * t);
        let (left, top) = (x.floor(), y.floor());
        let row = |y: f64| ease(height(left, y), height(left + 1.0, y), x - left);
        ease(row(top), row(top + 1.0), y - top)
    }
}

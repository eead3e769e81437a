//! A clip drawn by code: people cross a square while the daylight changes.

use std::f32::consts::TAU;

use super::Picture;
use crate::random::{gaussian, seeded};

const WIDTH: usize = 128;
const HEIGHT: usize = 96;
const FRAMES: usize = 72;
/// Where the houses meet the paving.
const KERB: usize = 54;
/// The camera's standard deviation, in grey levels.
const NOISE: f32 = 1.5;

struct Walker {
    /// The row of the feet. Nearer people are taller.
    ground: f32,
    /// Where in the crossing the first frame finds them, from 0 to 1.
    start: f32,
    /// In the whole clip. Negative ones go leftwards.
    crossings: f32,
    coat: f32,
}

/// From front to back.
const WALKERS: [Walker; 5] = [
    Walker { ground: 92.0, start: 0.2, crossings: 1.0, coat: 28.0 },
    Walker { ground: 82.0, start: 0.75, crossings: -1.0, coat: 245.0 },
    Walker { ground: 74.0, start: 0.55, crossings: 2.0, coat: 60.0 },
    Walker { ground: 66.0, start: 0.05, crossings: -1.0, coat: 20.0 },
    Walker { ground: 61.0, start: 0.88, crossings: 1.0, coat: 235.0 },
];

/// Grey frames of 128 × 96, which loop. Somebody is in view in every one.
pub fn sample_clip() -> Vec<Picture> {
    let mut rng = seeded(0, [0, 0]);
    let frame = |number: usize| {
        let time = number as f32 / FRAMES as f32;
        let cloud = 0.18 * (TAU * time).sin();
        let level = |pixel: usize| {
            let (x, y) = (pixel % WIDTH, pixel / WIDTH);
            let person = WALKERS.iter().find_map(|walker| walker.shade(x as f32, y as f32, time));
            let light = 1.0 - cloud * x as f32 / WIDTH as f32;
            let lit = light * person.unwrap_or_else(|| square(x, y));
            (lit + NOISE * gaussian(&mut rng)).round().clamp(0.0, 255.0)
        };
        Picture::computed(WIDTH, HEIGHT, (0..WIDTH * HEIGHT).map(level).collect())
    };
    (0..FRAMES).map(frame).collect()
}

fn square(x: usize, y: usize) -> f32 {
    if y >= KERB {
        let depth = (y - KERB + 14) as f32;
        let [across, along] = [(x as f32 - 64.0) / depth * 2.2, 9.0 * depth.ln() / 2.0];
        return 140.0 + 22.0 * (across.floor() + along.floor()).rem_euclid(2.0) + 0.2 * depth;
    }
    let (house, from_middle) = (x / 32, (x % 32).abs_diff(16));
    let (eaves, wall) = [(20, 112.0), (12, 176.0), (24, 140.0), (16, 96.0)][house];
    if y < eaves {
        return if y + 11 >= eaves + from_middle * 2 / 3 { 66.0 } else { 205.0 - 0.8 * y as f32 };
    }
    let is_door = from_middle < 4 && y + 13 > KERB;
    let is_window =
        (6..12).contains(&from_middle) && (3..9).contains(&((y - eaves) % 12)) && y + 5 < KERB;
    if is_door || is_window { 48.0 + 0.4 * y as f32 } else { wall }
}

impl Walker {
    fn shade(&self, x: f32, y: f32, time: f32) -> Option<f32> {
        let (height, crossed) = (0.62 * (self.ground - 32.0), self.start + self.crossings * time);
        let middle = crossed.rem_euclid(1.0) * (WIDTH as f32 + 24.0) - 12.0;
        let [across, up] = [x - middle, self.ground - y].map(|length| length / height);
        let stride = 0.4 * (6.0 * TAU * crossed).sin() * (0.45 - up);
        if across.hypot(up - 0.9) < 0.1 {
            Some(if up > 0.93 { 35.0 } else { 215.0 })
        } else if (across / 0.14).powi(4) + ((up - 0.59) / 0.21).powi(4) < 1.0 {
            Some(self.coat)
        } else {
            ((0.0..0.45).contains(&up) && (across.abs() - stride.abs()).abs() < 0.06)
                .then_some(40.0)
        }
    }
}

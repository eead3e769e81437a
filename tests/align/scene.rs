//! Photos made by pasting a face over clutter, and a user's clicks on them.

use std::f32::consts::TAU;

use occlusion_lab::Picture;
use occlusion_lab::experiment::{Face, seeded};
use occlusion_lab::picture::{Eyes, Point, samples};
use rand::RngExt;

const MOST_TURN: f32 = 15.0 / 360.0 * TAU;
/// As a share of the width of the face's picture.
const MOST_SLIP: f32 = 0.05;
const SIZE: [usize; 2] = [400, 360];

pub struct Scene {
    pub photo: Picture,
    pub clicks: Eyes,
    /// The face picture's size in the photo, its centre there, and its turn.
    size: [f32; 2],
    centre: [f32; 2],
    turn: f32,
}

impl Scene {
    /// Pastes with code of its own, so that a fault in the crate's warp cannot cancel out.
    pub fn new(face: &Picture, eyes: Eyes, seed: u32, index: usize) -> Self {
        let mut rng = seeded(seed, [index as u32, 0]);
        let wide: f32 = rng.random_range(80.0..200.0);
        let size = [wide, wide * face.height() as f32 / face.width() as f32];
        let centre = SIZE.map(|side| side as f32 / 2.0 + rng.random_range(-30.0..30.0));
        let turn = rng.random_range(-MOST_TURN..MOST_TURN);

        let backdrop = samples().swap_remove(index % 3).1.stretched(SIZE[0], SIZE[1]);
        let large = face.stretched(8 * face.width(), 8 * face.height());
        let mut scene = Self { photo: backdrop, clicks: eyes, size, centre, turn };
        let level = |(at, behind): (usize, &f32)| {
            let pixel = [at % SIZE[0], at / SIZE[0]];
            let [u, v] =
                scene.in_face([0, 1].map(|axis| (pixel[axis] as f32 + 0.5) / SIZE[axis] as f32));
            if !(0.0..1.0).contains(&u) || !(0.0..1.0).contains(&v) {
                return *behind;
            }
            let (column, row) = (u * large.width() as f32, v * large.height() as f32);
            large.data()[row as usize * large.width() + column as usize]
        };
        let levels = scene.photo.data().iter().enumerate().map(level).collect();
        scene.photo = Picture::new(SIZE[0], SIZE[1], levels).unwrap();

        scene.clicks = eyes.map(|[x, y]| {
            // Evenly over a disc.
            let slip = MOST_SLIP * rng.random::<f32>().sqrt();
            let (sin, cos) = rng.random_range(0.0..TAU).sin_cos();
            scene.in_photo([x + slip * cos, y + slip * sin * size[0] / size[1]])
        });
        scene
    }

    /// Where a point of the face's picture went.
    pub fn in_photo(&self, [u, v]: Point) -> Point {
        let (x, y) = ((u - 0.5) * self.size[0], (v - 0.5) * self.size[1]);
        let (sin, cos) = self.turn.sin_cos();
        let place = [self.centre[0] + cos * x - sin * y, self.centre[1] + sin * x + cos * y];
        [place[0] / SIZE[0] as f32, place[1] / SIZE[1] as f32]
    }

    /// Where a point of the photo came from.
    pub fn in_face(&self, point: Point) -> Point {
        let [x, y] = [0, 1].map(|axis| point[axis] * SIZE[axis] as f32 - self.centre[axis]);
        let (sin, cos) = self.turn.sin_cos();
        [0.5 + (cos * x + sin * y) / self.size[0], 0.5 + (cos * y - sin * x) / self.size[1]]
    }

    /// The mean distance between two pairs of points in the photo, over the face picture's width.
    pub fn gap(&self, a: Eyes, b: Eyes) -> f32 {
        let apart = |eye: usize, axis: usize| (a[eye][axis] - b[eye][axis]) * SIZE[axis] as f32;
        (0..2).map(|eye| apart(eye, 0).hypot(apart(eye, 1))).sum::<f32>() / 2.0 / self.size[0]
    }
}

/// The person's and the picture's number in ORL.
pub fn numbers(face: &Face) -> [u32; 2] {
    [&face.label, &face.file]
        .map(|name| name.trim_matches(|c: char| !c.is_numeric()).parse().unwrap())
}

/// Those of the faces whose eyes the table gives.
pub fn with_eyes(faces: &[Face], table: &str) -> Vec<(Face, Eyes)> {
    let mut reader = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(table.as_bytes());
    let rows = reader.deserialize::<([u32; 2], Eyes)>().map(Result::unwrap);
    let face = |wanted| faces.iter().find(|face| numbers(face) == wanted).unwrap().clone();
    rows.map(|(wanted, eyes)| (face(wanted), eyes)).collect()
}

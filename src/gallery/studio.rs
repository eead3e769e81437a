//! One photo a person under simulated light, so that a probe lies near the span of its owner's
//! atoms, as the papers assume.

mod pack;

use rand::RngExt;
use rand_pcg::Pcg64;
use serde::Serialize;

use super::{Gallery, GalleryBuilder, WorkingSize};
use crate::error::{Result, ensure};
use crate::linalg::Shape;
use crate::picture::warp::{Place, Similarity};
use crate::picture::{Eyes, Lamp, Picture, Relief};
use crate::random::{gaussian, seeded};
use pack::Sitter;

/// `faces/relief.py` frames the photos to this size and these eyes.
const SHAPE: Shape = Shape { width: 56, height: 64 };
const EYES: Eyes = [[0.29, 0.34], [0.71, 0.34]];

const ATOM_LAMPS: [Lamp; 7] =
    [[0., 0.], [-30., 0.], [30., 0.], [0., 35.], [0., -30.], [-65., 15.], [65., 15.]];
const PROBES_EACH: usize = 3;
/// The least angle between a probe's own lamp and an atom's, in degrees.
const LEAST_APART: f32 = 10.0;
/// Along each axis, in pixels.
const MOST_MOVE: f32 = 0.3;
/// The camera's standard deviation, in grey levels.
const NOISE: f32 = 1.5;
/// How bright a picture's highlights come out, as a share of those of its photo.
const EXPOSURE: f32 = 1.2;

/// The faces of `faces/studio.zip`, which can be lit from any side.
#[derive(Debug, Clone)]
pub struct Studio {
    sitters: Vec<Sitter>,
    seed: u32,
}

/// One of a [`Studio`]'s probes, without its pixels.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StudioProbe {
    /// Whose face it is.
    pub label: String,
    /// Its own lamp, in whole degrees, which is none of the atoms'.
    pub lamp: Lamp,
}

impl Studio {
    /// Lists the pack. Its pictures are decoded when they are needed.
    pub fn new(pack: &[u8]) -> Result<Self> {
        let sitters = pack::read(pack)?;
        Ok(Self { sitters, seed: 0 })
    }

    /// The same faces, with other lamps, moves and noise for the probes. The usual seed is 0.
    pub fn with_seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// Each person in turn, under the same seven lamps.
    pub fn gallery(&self) -> Result<Gallery> {
        let size = WorkingSize { width: Some(SHAPE.width), height: Some(SHAPE.height) };
        let mut builder = GalleryBuilder::new(size);
        for sitter in &self.sitters {
            let pose = Pose::of(sitter, Place::ZERO)?;
            for lamp in ATOM_LAMPS {
                builder.add_picture(&sitter.label, &pose.shot(lamp, || 0.0)?)?;
            }
        }
        Ok(Gallery { known_eyes: Some(EYES), ..builder.build()? })
    }

    /// Three for each person in turn.
    pub fn probes(&self) -> Vec<StudioProbe> {
        let probe = |index: usize| StudioProbe {
            label: self.sitters[index / PROBES_EACH].label.clone(),
            lamp: self.own_lamp(index),
        };
        (0..PROBES_EACH * self.sitters.len()).map(probe).collect()
    }

    /// A probe in whole grey levels, under `lamp` or else its own. Its move and its noise are the
    /// same under every lamp.
    pub fn probe(&self, index: usize, lamp: Option<Lamp>) -> Result<Picture> {
        let count = PROBES_EACH * self.sitters.len();
        ensure!(index < count, "index must be from 0 to {}, not {index}", count - 1);
        let mut rng = self.chance(index, 1);
        let [x, y] = [(); 2].map(|()| rng.random_range(-MOST_MOVE..MOST_MOVE));
        let pose = Pose::of(&self.sitters[index / PROBES_EACH], Place::new(x, y))?;
        pose.shot(lamp.unwrap_or_else(|| self.own_lamp(index)), || NOISE * gaussian(&mut rng))
    }

    /// A person's probes are lit from near the front, from the left and from the right.
    fn own_lamp(&self, index: usize) -> Lamp {
        let azimuths = [-25..=25, -55..=-20, 20..=55][index % PROBES_EACH].clone();
        let mut rng = self.chance(index, 0);
        loop {
            let degrees = [rng.random_range(azimuths.clone()), rng.random_range(-20..=30)];
            let lamp = degrees.map(|angle: i8| f32::from(angle));
            let is_apart =
                |atom: &Lamp| (atom[0] - lamp[0]).hypot(atom[1] - lamp[1]) >= LEAST_APART;
            if ATOM_LAMPS.iter().all(is_apart) {
                return lamp;
            }
        }
    }

    /// Counts down, so as to share no draws with the covers, whose purposes count up.
    fn chance(&self, index: usize, purpose: u32) -> Pcg64 {
        seeded(self.seed, [u32::MAX - 1 - purpose, index as u32])
    }
}

/// A sitter in front of the camera.
struct Pose {
    relief: Relief,
    /// The level that the camera gives to the highlights.
    white: f32,
}

impl Pose {
    fn of(sitter: &Sitter, moved: Place) -> Result<Self> {
        let framed = |picture: Picture| {
            let zoom = picture.width() as f32 / SHAPE.width as f32;
            picture.warped(Similarity { origin: -moved * zoom, step: zoom.into() }, SHAPE)
        };
        let (photo, depth) = (framed(sitter.photo()?), framed(sitter.depth()?));
        let white = (EXPOSURE * highlights(&photo)).min(240.0);
        Ok(Self { relief: Relief::of_photo(photo, depth)?, white })
    }

    /// The camera sets its exposure, so a lamp at the side does not leave the picture dark.
    fn shot(&self, lamp: Lamp, mut noise: impl FnMut() -> f32) -> Result<Picture> {
        let lit = self.relief.lit(lamp)?;
        let gain = self.white / highlights(&lit).max(1.0);
        let level = |light: &f32| f32::from((gain * light + noise() + 0.5) as u8);
        Ok(Picture::computed(SHAPE.width, SHAPE.height, lit.data().iter().map(level).collect()))
    }
}

/// The level that a fiftieth of the pixels exceed.
fn highlights(picture: &Picture) -> f32 {
    // Levels are never negative, so their bits sort as they do, and faster.
    let mut levels = Vec::from_iter(picture.data().iter().map(|level| level.to_bits()));
    let rank = levels.len() - 1 - levels.len() / 50;
    f32::from_bits(*levels.select_nth_unstable(rank).1)
}

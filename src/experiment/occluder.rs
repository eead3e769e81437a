//! Random marks that cover a given share of a picture.

use std::f32::consts::TAU;

use rand::RngExt;
use rand_pcg::Pcg64;
use serde::Serialize;

use crate::error::{Error, Result};
use crate::picture::{Mark, Painting, Picture, Point};

/// A way to cover a picture with [`Mark`]s.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Occluder {
    /// Its name among the options.
    pub name: &'static str,
    /// A short caption.
    pub title: &'static str,
    /// Takes a black picture of the probe's size, and a share above 0.
    #[serde(skip)]
    draw: fn(&Picture, f32, &mut Pcg64) -> Vec<Mark>,
}

/// Every occluder.
pub static OCCLUDERS: [Occluder; 9] = [
    Occluder {
        name: "texture",
        title: "Textured block",
        draw: |blank, share, rng| {
            let [from, to] = square(blank, share, rng);
            vec![Mark::Texture { from, to, seed: rng.random() }]
        },
    },
    Occluder {
        name: "black",
        title: "Black block",
        draw: |blank, share, rng| flat(square(blank, share, rng), 0.0),
    },
    Occluder {
        name: "white",
        title: "White block",
        draw: |blank, share, rng| flat(square(blank, share, rng), 255.0),
    },
    Occluder {
        name: "level-bar",
        title: "Level bar",
        draw: |blank, share, rng| bar(blank, share, 0.0, rng),
    },
    Occluder {
        name: "diagonal-bar",
        title: "Diagonal bar",
        draw: |blank, share, rng| bar(blank, share, if rng.random() { 1.0 } else { -1.0 }, rng),
    },
    Occluder { name: "strokes", title: "Strokes of random greys", draw: strokes },
    Occluder {
        name: "noise",
        title: "Pixel noise",
        draw: |_, share, rng| {
            vec![Mark::Noise { from: [0.0; 2], to: [1.0; 2], share, seed: rng.random() }]
        },
    },
    Occluder { name: "scarf", title: "Scarf", draw: scarf },
    Occluder {
        name: "photo",
        title: "Photo",
        draw: |blank, share, rng| {
            let [from, to] = square(blank, share, rng);
            vec![Mark::Photo { from, to }]
        },
    },
];

impl Occluder {
    /// Fails with the list of names if none matches.
    pub fn named(name: &str) -> Result<&'static Self> {
        OCCLUDERS.iter().find(|occluder| occluder.name == name).ok_or_else(|| {
            let names = OCCLUDERS.each_ref().map(|occluder| occluder.name).join(", ");
            Error::new(format!("unknown occluder {name:?}: choose from {names}"))
        })
    }

    /// Marks that cover `share` of `picture`, to within about half a row of pixels.
    pub fn marks(&self, picture: &Picture, share: f32, rng: &mut Pcg64) -> Vec<Mark> {
        if share <= 0.0 || share.is_nan() {
            return Vec::new();
        }
        let black = vec![0.0; picture.data().len()];
        let blank = Picture::computed(picture.width(), picture.height(), black);
        (self.draw)(&blank, share.min(1.0), rng)
    }
}

/// The corners of a block of whole pixels, which is square where that fits.
fn square(blank: &Picture, share: f32, rng: &mut Pcg64) -> [Point; 2] {
    let (width, height) = (blank.width() as f32, blank.height() as f32);
    let area = share * width * height;
    let wide = area.sqrt().max(area / height).round().clamp(1.0, width);
    let tall = (area / wide).round().min(height);
    let mut start = |room: f32| rng.random_range(0..=room as u32) as f32;
    let (left, top) = (start(width - wide), start(height - tall));
    [[left / width, top / height], [(left + wide) / width, (top + tall) / height]]
}

fn flat([from, to]: [Point; 2], shade: f32) -> Vec<Mark> {
    vec![Mark::Block { from, to, shade }]
}

/// Black, through a point in the picture's middle third.
fn bar(blank: &Picture, share: f32, slope: f32, rng: &mut Pcg64) -> Vec<Mark> {
    let from = [(); 2].map(|()| rng.random_range(1.0..2.0) / 3.0);
    let to = [from[0] + 1.0, from[1] + slope];
    let thickest = 2.0 * aspect(blank);
    let grown = |extent: f32| Mark::Bar { from, to, size: extent * thickest, shade: 0.0 };
    vec![grown(extent_for(share, |extent| painted(blank, grown(extent)).covered))]
}

fn scarf(blank: &Picture, share: f32, rng: &mut Pcg64) -> Vec<Mark> {
    let (middle, sag) = (rng.random_range(0.4..0.6), 0.1 / aspect(blank));
    let grown = |extent: f32| Mark::Scarf { at: [middle, (1.0 + sag) * (1.0 - extent)] };
    vec![grown(extent_for(share, |extent| painted(blank, grown(extent)).covered))]
}

/// Adds strokes until the next would cover too much, and thins that one to fit.
fn strokes(blank: &Picture, share: f32, rng: &mut Pcg64) -> Vec<Mark> {
    const BRUSH: f32 = 0.12;
    const MOST_STROKES: usize = 1000;
    let white_share = |mask: &Picture| {
        mask.data().iter().filter(|level| **level > 127.0).count() as f32 / mask.data().len() as f32
    };
    let (mut marks, mut mask) = (Vec::new(), blank.clone());
    while marks.len() < MOST_STROKES {
        let (points, shade) = (wander(rng), rng.random::<u8>().into());
        let stroke = |extent: f32, shade| Mark::Stroke {
            points: points.clone(),
            size: extent * BRUSH,
            shade,
        };
        let masked = |extent| painted(&mask, stroke(extent, 255.0)).picture;
        let next = masked(1.0);
        if white_share(&next) >= share {
            marks.push(stroke(extent_for(share, |extent| white_share(&masked(extent))), shade));
            break;
        }
        marks.push(stroke(1.0, shade));
        mask = next;
    }
    marks
}

/// A short path that curves as a hand's does.
fn wander(rng: &mut Pcg64) -> Vec<Point> {
    let (mut at, mut heading): (Point, f32) = (rng.random(), rng.random_range(0.0..TAU));
    let mut points = vec![at];
    for _ in 0..5 {
        heading += rng.random_range(-0.7..0.7);
        at = [at[0] + 0.12 * heading.cos(), at[1] + 0.12 * heading.sin()];
        points.push(at);
    }
    points
}

/// The extent, above 0 and up to 1, at which a growing mark comes closest to covering `share`.
fn extent_for(share: f32, covered_at: impl Fn(f32) -> f32) -> f32 {
    let (mut low, mut high) = (0.0, 1.0);
    let mut best = (f32::INFINITY, 1.0);
    for _ in 0..12 {
        let extent = (low + high) / 2.0;
        let excess = covered_at(extent) - share;
        if excess.abs() < best.0 {
            best = (excess.abs(), extent);
        }
        *(if excess < 0.0 { &mut low } else { &mut high }) = extent;
    }
    best.1
}

fn painted(picture: &Picture, mark: Mark) -> Painting {
    picture.painted(&[mark]).expect("an occluder's marks are in range")
}

fn aspect(picture: &Picture) -> f32 {
    picture.height() as f32 / picture.width() as f32
}

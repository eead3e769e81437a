//! What can be put over a picture.

mod canvas;
mod clothes;
mod grain;
mod photo;
mod shapes;
mod text;

#[cfg(target_arch = "wasm32")]
pub(crate) use text::unwritable;

use serde::{Deserialize, Serialize};

use super::{Picture, cover_photo};
use crate::error::{Result, ensure};
use crate::limits::ensure_room;
use canvas::Canvas;

/// The coat's two layers, and a stroke's amounts and its growing list of pixels.
const BYTES_A_PIXEL: u64 = 28;

/// Shares of the picture's width and height, from its top left corner. May lie outside 0 to 1.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Point = [f32; 2];

/// Something put over a picture, in terms that do not depend on its resolution. A `size` is a
/// share of the picture's width, a `shade` is a grey level, and a `share` or `strength` runs from 0
/// to 1. `from` and `to` are a rectangle's opposite corners, but a bar runs through them from edge to
/// edge, and a shadow fades from one to the other. `at` is the bridge of the nose for sunglasses, a
/// scarf's upper edge, and a text's top left.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Mark {
    /// The trace of a round brush.
    Stroke {
        /// The path of the brush's centre.
        points: Vec<Point>,
        /// The brush's diameter, as a share of the picture's width.
        size: f32,
        /// A grey level from 0 to 255.
        shade: f32,
    },
    /// Takes earlier marks off along its path.
    Erase {
        /// The path of the eraser's centre.
        points: Vec<Point>,
        /// The eraser's diameter, as a share of the picture's width.
        size: f32,
    },
    /// A flat rectangle.
    Block {
        /// One corner.
        from: Point,
        /// The opposite corner.
        to: Point,
        /// A grey level from 0 to 255.
        shade: f32,
    },
    /// A straight band from edge to edge.
    Bar {
        /// A point on its centre line.
        from: Point,
        /// Another; the bar is level if the two coincide.
        to: Point,
        /// Its thickness, as a share of the picture's width.
        size: f32,
        /// A grey level from 0 to 255.
        shade: f32,
    },
    /// Dark glasses, sized for a face that fills the picture's width.
    Sunglasses {
        /// The bridge of the nose.
        at: Point,
    },
    /// A scarf, which covers everything below a point.
    Scarf {
        /// The middle of its upper edge.
        at: Point,
    },
    /// A rectangle of fur, whose matrix has a high rank.
    Texture {
        /// One corner.
        from: Point,
        /// The opposite corner.
        to: Point,
        /// Picks the pattern, which stays put when the corners move.
        seed: u32,
    },
    /// The photo that [`Picture::painted_with`] is given, or else the built-in one, cropped to fill
    /// a rectangle.
    Photo {
        /// One corner.
        from: Point,
        /// The opposite corner.
        to: Point,
    },
    /// Gives some of a rectangle's pixels random greys.
    Noise {
        /// One corner.
        from: Point,
        /// The opposite corner.
        to: Point,
        /// Each pixel's chance of being hit, from 0 to 1.
        share: f32,
        /// Picks the pixels and greys, which stay put when the corners move.
        seed: u32,
    },
    /// A shadow with a straight, soft edge.
    Shadow {
        /// The shadow is full here and behind here.
        from: Point,
        /// It has faded to nothing here; there is no shadow if the two coincide.
        to: Point,
        /// The share of the light that the full shadow takes, from 0 to 1.
        strength: f32,
    },
    /// Writing with hard edges, which wraps at the picture's right edge.
    Text {
        /// May hold line breaks. A character that the font lacks shows as a box.
        text: String,
        /// Its top left corner.
        at: Point,
        /// A letter's height and width, as a share of the picture's width.
        size: f32,
        /// A grey level from 0 to 255, or none for a random grey at each pixel.
        #[serde(skip_serializing_if = "Option::is_none")]
        shade: Option<f32>,
        /// Picks the random greys.
        seed: u32,
    },
}

/// A picture with marks on it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Painting {
    /// The result, in whole grey levels if the original was.
    pub picture: Picture,
    /// The share of pixels that are at least half under marks, or that lost a tenth of their light
    /// to a shadow.
    pub covered: f32,
}

/// What the marks so far have left on a picture, before rounding, for more marks to go over.
pub(crate) struct Coat {
    pub levels: Vec<f32>,
    /// How far each pixel is covered, from 0 to 1.
    pub cover: Vec<f32>,
}

impl Picture {
    /// Draws `marks` over the picture, in order.
    ///
    /// # Errors
    ///
    /// If a mark's field is not finite or is out of its range, or the picture has gaps.
    pub fn painted(&self, marks: &[Mark]) -> Result<Painting> {
        self.painted_with(marks, None)
    }

    /// The same, with a photo for [`Mark::Photo`] to show in place of [`cover_photo`].
    pub fn painted_with(&self, marks: &[Mark], photo: Option<&Self>) -> Result<Painting> {
        Ok(self.painted_over(None, marks, photo)?.0)
    }

    /// Goes on from the coat that earlier marks left. The result is that of drawing all at once.
    pub(crate) fn painted_over(
        &self,
        beneath: Option<Coat>,
        marks: &[Mark],
        photo: Option<&Self>,
    ) -> Result<(Painting, Coat)> {
        self.check_picture("picture")?;
        photo.map_or(Ok(()), |photo| photo.check_picture("photo"))?;
        let pixels = self.data.len();
        ensure_room(BYTES_A_PIXEL * pixels as u64)?;
        let coat =
            beneath.unwrap_or_else(|| Coat { levels: self.data.clone(), cover: vec![0.0; pixels] });
        ensure!(
            coat.levels.len() == pixels && coat.cover.len() == pixels,
            "the coat is from a picture of another size"
        );
        let mut canvas = Canvas::new(self, coat);
        for (index, mark) in marks.iter().enumerate() {
            mark.draw(&mut canvas, photo)
                .map_err(|error| error.about(format_args!("marks[{index}]")))?;
        }
        Ok(canvas.finish())
    }
}

impl Mark {
    /// Checks each field as it turns into pixels.
    fn draw(&self, canvas: &mut Canvas, photo: Option<&Picture>) -> Result<()> {
        let (width, height) = (canvas.width(), canvas.height());
        let place = |name: &str, &[x, y]: &Point| {
            ensure!(x.is_finite() && y.is_finite(), "{name} must be finite, not [{x}, {y}]");
            Ok([f64::from(x) * width, f64::from(y) * height])
        };
        let ends = |from, to| Ok([place("from", from)?, place("to", to)?]);
        let path = |points: &[Point]| -> Result<Vec<_>> {
            points.iter().map(|point| place("points", point)).collect()
        };
        let radius = |size: f32| {
            ensure!(size > 0.0 && size.is_finite(), "size must be finite and above 0, not {size}");
            Ok(f64::from(size) * width / 2.0)
        };
        let level = |shade: f32| up_to(255.0, "shade", shade);

        match self {
            Self::Stroke { points, size, shade } => {
                shapes::stroke(canvas, &path(points)?, radius(*size)?, level(*shade)?);
            }
            Self::Erase { points, size } => shapes::erase(canvas, &path(points)?, radius(*size)?),
            Self::Block { from, to, shade } => {
                shapes::block(canvas, ends(from, to)?, level(*shade)?)
            }
            Self::Bar { from, to, size, shade } => {
                shapes::bar(canvas, ends(from, to)?, radius(*size)?, level(*shade)?);
            }
            Self::Sunglasses { at } => clothes::sunglasses(canvas, place("at", at)?),
            Self::Scarf { at } => clothes::scarf(canvas, place("at", at)?),
            Self::Texture { from, to, seed } => grain::fur(canvas, ends(from, to)?, *seed),
            Self::Photo { from, to } => {
                photo::paste(canvas, ends(from, to)?, photo.unwrap_or_else(|| cover_photo()))?;
            }
            Self::Noise { from, to, share, seed } => {
                grain::noise(canvas, ends(from, to)?, up_to(1.0, "share", *share)?, *seed);
            }
            Self::Shadow { from, to, strength } => {
                shapes::shadow(canvas, ends(from, to)?, up_to(1.0, "strength", *strength)?);
            }
            Self::Text { text, at, size, shade, seed } => {
                let (size, shade) = (2.0 * radius(*size)?, shade.map(level).transpose()?);
                text::write(canvas, text, place("at", at)?, size, shade, *seed);
            }
        }
        Ok(())
    }
}

fn up_to(most: f32, name: &str, value: f32) -> Result<f64> {
    ensure!((0.0..=most).contains(&value), "{name} must be from 0 to {most}, not {value}");
    Ok(value.into())
}

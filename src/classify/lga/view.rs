//! The size and sharpness at which pictures are compared.

use super::signs::{Grid, Signs};
use crate::picture::Picture;

/// A photo's level places take their sign from this much of its blurred self.
const TIE_BREAK: f32 = 0.1;

#[derive(Clone, Copy, PartialEq)]
pub struct View {
    pub width: usize,
    pub height: usize,
    /// The weight of each neighbour in a blur of three pixels, across and then down.
    pub softness: f32,
}

impl View {
    pub fn grid(self) -> Grid {
        Grid::over(self.width, self.height)
    }

    pub fn of_probe(self, probe: &Picture, steep: f32) -> Signs {
        Signs::new(&blurred(&self.scaled(probe), self.softness), steep)
    }

    pub fn of_photo(self, photo: &Picture) -> Signs {
        Signs::new(&blurred(&self.scaled(photo), self.softness.max(TIE_BREAK / 4.0)), f32::INFINITY)
    }

    /// At this size, with the brightest pixel just under 1: whole levels would be rounded.
    fn scaled(self, picture: &Picture) -> Picture {
        let brightest = picture.data().iter().fold(f32::MIN_POSITIVE, |most, v| most.max(v.abs()));
        let data = picture.data().iter().map(|value| value / brightest * 0.999).collect();
        like(picture, data).stretched(self.width, self.height)
    }
}

pub fn blurred(picture: &Picture, softness: f32) -> Picture {
    let (width, last) = (picture.width(), picture.height() - 1);
    let mix = |before: f32, here: f32, after: f32| here + softness * (before + after - 2.0 * here);
    let line = |y: usize| &picture.data()[y.min(last) * width..][..width];
    let mut data = Vec::with_capacity(picture.data().len());
    for y in 0..=last {
        let (above, here, below) = (line(y.saturating_sub(1)), line(y), line(y + 1));
        let row: Vec<f32> = (0..width).map(|x| mix(above[x], here[x], below[x])).collect();
        let across = |x: usize| mix(row[x.saturating_sub(1)], row[x], row[(x + 1).min(width - 1)]);
        data.extend((0..width).map(across));
    }
    like(picture, data)
}

fn like(picture: &Picture, data: Vec<f32>) -> Picture {
    Picture::new(picture.width(), picture.height(), data).unwrap()
}

//! Colouring values for a canvas.

use serde::Deserialize;
use tsify::Tsify;

use crate::error::{Result, ensure};

/// Colours for the values from `low` to `high`. Values beyond take the end colours.
#[derive(Deserialize, Tsify)]
pub struct Palette {
    low: f32,
    high: f32,
    /// Red, green and blue from 0 to 255, evenly spaced from `low` to `high`.
    stops: Vec<[f32; 3]>,
}

impl Palette {
    /// Four bytes a value. NaN has no colour, and is transparent.
    pub fn rgba(&self, values: &[f32]) -> Result<Vec<[u8; 4]>> {
        ensure!(!self.stops.is_empty(), "stops must hold a colour");
        let colours: [_; 256] = std::array::from_fn(|level| self.colour(level as f32 / 255.0));
        let gain = 255.0 / (self.high - self.low);
        let level = |value: f32| usize::from(((value - self.low) * gain + 0.5) as u8);
        let colour = |value: &f32| if value.is_nan() { [0; 4] } else { colours[level(*value)] };
        Ok(values.iter().map(colour).collect())
    }

    fn colour(&self, share: f32) -> [u8; 4] {
        let place = share * (self.stops.len() - 1) as f32;
        let (from, to) = (self.stops[place as usize], self.stops[place.ceil() as usize]);
        let mixed = |at: usize| (from[at] + (to[at] - from[at]) * place.fract() + 0.5) as u8;
        [mixed(0), mixed(1), mixed(2), 255]
    }
}

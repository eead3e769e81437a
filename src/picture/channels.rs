//! Merging a decoded picture's channels into grey levels.
//!
//! `image` would drop transparency, and weights colours unlike JPEG, Pillow and MATLAB.

use super::depth::Scale;
use crate::error::Result;

/// What a pixel's first channels hold, and how many they are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Colours {
    Grey = 1,
    Rgb = 3,
    Cmyk = 4,
}

/// What the channel after the colours holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alpha {
    None,
    Straight,
    Premultiplied,
}

#[derive(Clone, Copy)]
pub(super) struct Channels {
    pub count: usize,
    pub colours: Colours,
    pub alpha: Alpha,
    /// Whether each channel is stored whole, and not each pixel.
    pub planar: bool,
}

impl Channels {
    /// `full` is the sample that means opaque. It means white too, unless `fit` is set.
    pub fn grey_levels<T>(self, samples: &[T], full: f64, fit: bool) -> Result<Vec<u8>>
    where
        T: Copy + Into<f64>,
    {
        let (pixels, colours) = (samples.len() / self.count, self.colours as usize);
        let (next_pixel, next_channel) = if self.planar { (1, pixels) } else { (self.count, 1) };
        let sample = |pixel: usize, channel: usize| -> f64 {
            samples[pixel * next_pixel + channel * next_channel].into()
        };
        let opacity = |pixel| match self.alpha {
            Alpha::None => 1.0,
            _ => (sample(pixel, colours) / full) as f32,
        };
        let scale = if fit && self.colours != Colours::Cmyk {
            let seen = (0..pixels).filter(|&pixel| opacity(pixel) > 0.0);
            Scale::fitting(seen.flat_map(|pixel| (0..colours).map(move |at| sample(pixel, at))))?
        } else {
            Scale::between(0.0, full)
        };
        let level_of = |pixel| {
            let level = |channel| f32::from(scale.level(sample(pixel, channel)));
            let luma = || 0.299 * level(0) + 0.587 * level(1) + 0.114 * level(2);
            let grey = match self.colours {
                Colours::Grey => level(0),
                Colours::Rgb => luma(),
                Colours::Cmyk => (255.0 - luma()) * (1.0 - level(3) / 255.0),
            };
            let opacity = opacity(pixel);
            let shown = if self.alpha == Alpha::Straight { grey * opacity } else { grey };
            (shown + 255.0 * (1.0 - opacity) + 0.5) as u8
        };
        Ok((0..pixels).map(level_of).collect())
    }
}

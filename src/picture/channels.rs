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
    pub fn bytes_to_grey(self, samples: &[u8]) -> Vec<u8> {
        self.merged(samples, f32::from, |alpha| f32::from(alpha) / 255.0)
    }

    /// `full` is the sample that means opaque. It means white too, unless `fit` is set.
    pub fn deep_to_grey<T>(self, samples: &[T], full: f64, fit: bool) -> Result<Vec<u8>>
    where
        T: Copy + Into<f64>,
    {
        let scale = if fit && self.colours != Colours::Cmyk {
            let (colours, (pixels, step)) = (self.colours as usize, self.pixels(samples));
            let seen =
                pixels.filter(|it| self.alpha == Alpha::None || it[colours * step].into() > 0.0);
            Scale::fitting(
                seen.flat_map(|pixel| (0..colours).map(move |at| pixel[at * step].into())),
            )?
        } else {
            Scale::between(0.0, full)
        };
        let level = |sample: T| f32::from(scale.level(sample.into()));
        let opaque = self.opaque_in_fewer_bits(samples).filter(|_| fit).unwrap_or(full);
        Ok(self.merged(samples, level, |alpha| (alpha.into() / opaque) as f32))
    }

    /// A file that holds 12 bits in 16 has 4,095 for opaque.
    fn opaque_in_fewer_bits<T: Copy + Into<f64>>(self, samples: &[T]) -> Option<f64> {
        let (pixels, step) = (self.alpha != Alpha::None).then(|| self.pixels(samples))?;
        let most =
            pixels.map(|pixel| pixel[self.colours as usize * step].into()).fold(0.0, f64::max);
        (most >= 255.0 && (most + 1.0).log2().fract() == 0.0).then_some(most)
    }

    fn merged<T: Copy>(
        self,
        samples: &[T],
        level: impl Fn(T) -> f32,
        opacity: impl Fn(T) -> f32,
    ) -> Vec<u8> {
        let (pixels, step) = self.pixels(samples);
        let level_of = |pixel: &[T]| {
            let level = |channel: usize| level(pixel[channel * step]);
            let luma = || 0.299 * level(0) + 0.587 * level(1) + 0.114 * level(2);
            let grey = match self.colours {
                Colours::Grey => level(0),
                Colours::Rgb => luma(),
                Colours::Cmyk => (255.0 - luma()) * (1.0 - level(3) / 255.0),
            };
            let opacity = || opacity(pixel[self.colours as usize * step]);
            let on_white = match self.alpha {
                Alpha::None => grey,
                Alpha::Straight => grey * opacity() + 255.0 * (1.0 - opacity()),
                Alpha::Premultiplied => grey + 255.0 * (1.0 - opacity()),
            };
            (on_white + 0.5) as u8
        };
        pixels.map(level_of).collect()
    }

    /// The samples from each pixel's first on, and the step from one of its channels to the next.
    fn pixels<T>(self, samples: &[T]) -> (impl Iterator<Item = &[T]>, usize) {
        let pixels = samples.len() / self.count;
        let (stride, step) = if self.planar { (1, pixels) } else { (self.count, 1) };
        ((0..pixels).map(move |pixel| &samples[pixel * stride..]), step)
    }
}

/// A canvas's pixels, merged as a PNG of them would be.
pub(crate) fn rgba_to_grey(samples: &[u8]) -> Vec<u8> {
    Channels { count: 4, colours: Colours::Rgb, alpha: Alpha::Straight, planar: false }
        .bytes_to_grey(samples)
}

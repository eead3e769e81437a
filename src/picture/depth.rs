//! Choosing black and white for samples of more than 8 bits.
//!
//! A file's type says little of them: cameras put 10 or 12 bits in 16, and floats have no range.

use crate::error::{Result, ensure};

/// The share of the brightest sample that a picture must span. A thermal camera's spans far less.
const LEAST_CONTRAST: f64 = 1.0 / 8.0;

/// Maps a sample to the whole part of `sample × gain + offset`.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    gain: f64,
    offset: f64,
}

impl Scale {
    /// Rounds to the nearest level.
    pub fn between(black: f64, white: f64) -> Self {
        let gain = 255.0 / (white - black);
        Self { gain, offset: 0.5 - black * gain }
    }

    /// A scale that clips no sample. It keeps 0 as black unless that would flatten the picture.
    pub fn fitting(samples: impl Iterator<Item = f64>) -> Result<Self> {
        let (mut darkest, mut brightest) = (f64::MAX, f64::MIN);
        let (mut are_finite, mut are_whole, mut are_widened) = (true, true, true);
        samples.for_each(|sample| {
            darkest = if sample < darkest { sample } else { darkest };
            brightest = if sample > brightest { sample } else { brightest };
            are_finite &= sample.is_finite();
            are_whole &= sample == f64::from(sample as u32);
            // Editors widen 8 bits to 16 by repeating the byte.
            are_widened &= sample == f64::from(sample as u16 & 0xFF) * 257.0;
        });
        ensure!(
            are_finite,
            "some pixels are infinite or not numbers; give them values, and save it again"
        );
        let is_faint = darkest < brightest && brightest - darkest < brightest * LEAST_CONTRAST;
        let is_usual = |white: &f64| (white / 2.0..=*white).contains(&brightest);
        Ok(if are_widened {
            Self::top_byte_of(16)
        } else if darkest < 0.0 || (is_faint && !(are_whole && brightest <= 255.0)) {
            Self::between(darkest, brightest)
        } else if are_whole && brightest > 1.0 {
            Self::top_byte_of((u32::BITS - (brightest as u32).leading_zeros()).max(8))
        } else {
            Self::between(0.0, [1.0, 255.0].into_iter().find(is_usual).unwrap_or(brightest))
        })
    }

    /// Unlike rounding, this undoes both ways of deepening 8 bits: shifting and scaling.
    fn top_byte_of(bits: u32) -> Self {
        Self { gain: 1.0 / f64::from(1 << (bits - 8)), offset: 0.0 }
    }

    pub fn level(self, sample: f64) -> u8 {
        (sample * self.gain + self.offset) as u8
    }
}

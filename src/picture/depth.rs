//! Choosing black and white for samples of more than 8 bits.
//!
//! A file's type says little of them: cameras put 10 or 12 bits in 16, and floats have no range.

use crate::error::{Result, ensure};

/// Maps a sample to the whole part of `sample × gain + offset`.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    gain: f64,
    offset: f64,
}

impl Scale {
    /// Rounds to the nearest level.
    pub fn between(black: f64, white: f64) -> Self {
        let gain = 255.0 / (white - black);
        Self { gain, offset: 0.5 - black * gain }
    }

    /// A scale that clips no sample, and on which the brightest of a deep picture is at least 128.
    pub fn fitting(samples: impl Iterator<Item = f64> + Clone) -> Result<Self> {
        let (mut darkest, mut brightest, mut are_whole) = (0.0, 0.0, true);
        for sample in samples.clone() {
            ensure!(
                sample.is_finite(),
                "some pixels are infinite or not numbers; give them values, and save it again"
            );
            darkest = if sample < darkest { sample } else { darkest };
            brightest = if sample > brightest { sample } else { brightest };
            are_whole &= sample == f64::from(sample as u32);
        }
        if are_whole && brightest != 1.0 {
            // Editors widen 8 bits to 16 by repeating the byte.
            let is_widened = samples.into_iter().all(|sample| (sample as u32).is_multiple_of(257));
            let used = u32::BITS - (brightest as u32).leading_zeros();
            return Ok(Self::top_byte_of(used.max(if is_widened { 16 } else { 8 })));
        }
        let is_usual = |white: &f64| darkest == 0.0 && (white / 2.0..=*white).contains(&brightest);
        Ok(Self::between(darkest, [1.0, 255.0].into_iter().find(is_usual).unwrap_or(brightest)))
    }

    /// Unlike rounding, this undoes both ways of deepening 8 bits: shifting and scaling.
    fn top_byte_of(bits: u32) -> Self {
        Self { gain: 1.0 / f64::from(1 << (bits - 8)), offset: 0.0 }
    }

    pub fn level(self, sample: f64) -> u8 {
        (sample * self.gain + self.offset) as u8
    }
}

//! Moving a picture's pixels about.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use serde::Deserialize;

use super::Picture;

/// What a shuffle moves as one piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Pieces {
    /// Each pixel alone.
    Pixels,
    /// Whole rows.
    Rows,
}

impl Picture {
    /// The same pieces in a random order, which `seed` picks.
    pub fn shuffled(&self, pieces: Pieces, seed: u32) -> Self {
        let length = match pieces {
            Pieces::Pixels => 1,
            Pieces::Rows => self.width,
        };
        let mut order: Vec<&[f32]> = self.data.chunks(length).collect();
        order.shuffle(&mut Pcg64::seed_from_u64(seed.into()));
        Self::computed(self.width, self.height, order.concat())
    }

    /// Moved to the right, or to the left if `pixels` is negative. The edge repeats into the gap.
    pub fn shifted(&self, pixels: isize) -> Self {
        let source =
            |x: usize| x.saturating_add_signed(pixels.saturating_neg()).min(self.width - 1);
        let rows = self.data.chunks(self.width);
        let mut data = Vec::with_capacity(self.data.len());
        data.extend(rows.flat_map(|row| (0..self.width).map(move |x| row[source(x)])));
        Self::computed(self.width, self.height, data)
    }
}

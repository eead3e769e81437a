//! The block occlusion of the published experiments.

use rand::{Rng, RngExt};

use super::Picture;

impl Picture {
    /// Pastes `texture`, stretched to a block, over a `share` of the picture at a random place.
    ///
    /// The block is square where that fits, and lies wholly inside the picture. A `share` is held
    /// to the range 0 to 1, and one too small for a pixel covers nothing.
    pub fn under_block(&self, texture: &Picture, share: f32, rng: &mut impl Rng) -> Self {
        let area = f64::from(share.clamp(0.0, 1.0)) * self.data.len() as f64;
        let pixels = |length: f64| length.round_ties_even() as usize;
        // In a low picture the block widens, to cover its share all the same.
        let wide = pixels(area.sqrt().max(area / self.height as f64)).min(self.width);
        let tall = pixels(area / wide as f64).min(self.height);
        let mut covered = self.clone();
        if wide == 0 || tall == 0 {
            return covered;
        }
        let top = rng.random_range(0..=self.height - tall);
        let left = rng.random_range(0..=self.width - wide);
        let block = texture.stretched(wide, tall);
        let rows = covered.data.chunks_exact_mut(self.width).skip(top);
        for (row, block_row) in rows.zip(block.data.chunks_exact(wide)) {
            row[left..left + wide].copy_from_slice(block_row);
        }
        covered
    }
}

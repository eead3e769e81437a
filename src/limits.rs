//! How large an input can be, and whether there is memory for it. `docs/api.md` lists the limits.
//!
//! A size is held to its limit before anything is copied. That suits one call, but galleries and
//! solvers stay alive side by side, so each call also asks for room before it allocates.

use std::fmt::Display;

use crate::error::{Result, ensure};

/// Of a picture or a matrix.
pub const MAX_MEGAPIXELS: u64 = 100;
/// Of a picture, since resampling keeps weights for every row and column.
pub const MAX_SIDE: u32 = 1_000_000;
/// Of a file, packed or inflated.
pub const MOST_MEGABYTES: u64 = 500;
/// Of a matrix that is decomposed or recovered.
pub const MOST_ENTRIES: usize = 1 << 25;
/// Of a gallery's pictures as they wait to be enrolled. Their atoms take up to 3/4 as much again.
pub const MOST_GALLERY_MEGABYTES: u64 = 2000;
/// In a list, such as a matrix's columns as pictures.
pub const MOST_VALUES: usize = 1_000_000;
/// In one measurement or experiment.
pub const MOST_METHODS: usize = 100;
/// In one measurement.
pub const MOST_SHARES: usize = 1000;

pub fn check_matrix(width: usize, height: usize) -> Result<()> {
    ensure!(width > 0 && height > 0, "a size of {width} × {height} has no pixels");
    ensure!(
        (width as u64).saturating_mul(height as u64) <= MAX_MEGAPIXELS * 1_000_000,
        "a size of {width} × {height} is over the limit of {MAX_MEGAPIXELS} megapixels"
    );
    Ok(())
}

pub fn check_picture(width: usize, height: usize) -> Result<()> {
    check_matrix(width, height)?;
    ensure!(
        width.max(height) <= MAX_SIDE as usize,
        "a size of {width} × {height} is over the limit of {MAX_SIDE} pixels a side"
    );
    Ok(())
}

pub fn check_entries(width: usize, height: usize) -> Result<()> {
    ensure!(
        width.saturating_mul(height) <= MOST_ENTRIES,
        "a matrix of {width} × {height} is over the limit of {MOST_ENTRIES} entries"
    );
    Ok(())
}

pub fn check_count(count: usize, most: usize, things: impl Display) -> Result<()> {
    ensure!(count <= most, "{count} {things} are over the limit of {most}");
    Ok(())
}

/// Fails unless `bytes` can be allocated now.
///
/// A failed allocation is a trap in wasm, which leaves the module's stack and heap as they were
/// midway. Elsewhere the system pages memory in as it is used, and asking would tell nothing.
pub fn ensure_room(bytes: u64) -> Result<()> {
    #[cfg(target_arch = "wasm32")]
    ensure!(
        heap::has_room(bytes),
        "this needs {} MB, which would pass the limit of WebAssembly's memory (4 GB, or less on \
         some devices); dispose of galleries and solvers, or use smaller inputs",
        (bytes + heap::SPARE).div_ceil(1_000_000)
    );
    let _ = bytes;
    Ok(())
}

#[cfg(target_arch = "wasm32")]
mod heap {
    use std::hint::black_box;

    const PAGE: u64 = 1 << 16;
    const ADDRESSABLE: u64 = 1 << 32;
    /// For all that is too small to count.
    pub const SPARE: u64 = 32 << 20;
    /// Any host grants this much. Not asking keeps small jobs' memory small, as it never shrinks.
    const GRANTED: u64 = 256 << 20;

    /// Only allocating tells what the host will grant. The pages are not touched.
    pub fn has_room(bytes: u64) -> bool {
        let wanted = bytes + SPARE;
        if std::arch::wasm32::memory_size::<0>() as u64 * PAGE + wanted <= GRANTED {
            return true;
        }
        if wanted >= ADDRESSABLE {
            return false;
        }
        // The heap grows by the whole of a request that does not fit, however much is free at its
        // end. Small pieces grow it by what is lacking alone.
        let pieces = std::iter::repeat_n(SPARE, wanted.div_ceil(SPARE) as usize);
        // Then in one stretch, or two, as no allocation can be over half of the address space.
        let first = wanted.min(ADDRESSABLE / 2 - PAGE);
        can_hold(pieces) && can_hold([first, wanted - first].into_iter())
    }

    fn can_hold(mut sizes: impl Iterator<Item = u64>) -> bool {
        let mut held = Vec::new();
        sizes.all(|size| {
            let mut trial = Vec::<u8>::new();
            let is_granted = trial.try_reserve_exact(size as usize).is_ok();
            held.push(black_box(trial));
            is_granted
        })
    }
}

//! How well each window of a probe agrees with each photo.

use std::array::from_fn;

use wide::u8x16;

use super::popcount::{Bundle, LANES, count_unlike};
use super::signs::{Cell, Grid, REACH, SHIFTS, Shift, Signs, shifts};

/// Half of the signs in a window: the mismatch that chance gives.
const CHANCE: u8 = 128;
/// The longest shifts are many, and so find more by luck. They pay this many signs.
const TOLL: u8 = 4;

/// The probe's cells at one shift.
pub struct Shifted {
    is_longest: bool,
    cells: Vec<Cell>,
    /// Each window's mismatch before any sign is compared. A sign that does not count is half wrong.
    blanks: Vec<u8>,
}

impl Shifted {
    pub fn all(signs: &Signs) -> Vec<Self> {
        let at = |shift: Shift| {
            let cells = signs.cells(shift);
            let dead = Vec::from_iter(cells.iter().map(|cell| cell.live.count_zeros() as u16));
            let blanks = signs.grid.window_sums(&dead).iter().map(|sum| (sum / 2) as u8).collect();
            Self { is_longest: shift.iter().any(|by| by.abs() == REACH), cells, blanks }
        };
        shifts().map(at).collect()
    }

    fn handicap(&self, window: usize) -> u8 {
        self.blanks[window] + TOLL * u8::from(self.is_longest)
    }
}

/// The windows in which two probes differ at any shift.
pub fn changed_windows(grid: Grid, probe: &[Shifted], other: &[Shifted]) -> Vec<bool> {
    let differs = |at: usize| probe.iter().zip(other).any(|(a, b)| a.cells[at] != b.cells[at]);
    let cells = Vec::from_iter((0..grid.columns * grid.rows).map(|at| u16::from(differs(at))));
    grid.window_sums(&cells).iter().map(|changed| *changed > 0).collect()
}

/// Like less unlike signs, as a share of the window's.
pub fn agreement(mismatch: u8) -> f32 {
    1.0 - f32::from(mismatch) / f32::from(CHANCE)
}

/// The signs of many photos.
pub struct PhotoSigns {
    grid: Grid,
    len: usize,
    /// For each cell, the photos in bundles.
    cells: Vec<Vec<Bundle>>,
}

impl PhotoSigns {
    /// Empty, with room for this many photos.
    pub fn new(grid: Grid, room: usize) -> Self {
        let bundles = |_| Vec::with_capacity(room.div_ceil(LANES));
        Self { grid, len: 0, cells: (0..grid.columns * grid.rows).map(bundles).collect() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Adds a photo, given as the positive signs of each cell.
    pub fn push(&mut self, words: &[u64]) {
        let (bundle, lane) = (self.len / LANES, self.len % LANES);
        for (bundles, word) in self.cells.iter_mut().zip(words) {
            bundles.resize(bundle + 1, Bundle::default());
            for (lanes, byte) in bundles[bundle].iter_mut().zip(word.to_le_bytes()) {
                lanes.as_mut_array()[lane] = byte;
            }
        }
        self.len += 1;
    }

    /// Shows `visit` each wanted window, and its mismatch with every photo at that photo's best shift.
    pub fn search(
        &self,
        probe: &[Shifted],
        is_wanted: impl Fn(usize) -> bool,
        mut visit: impl FnMut(usize, &[u8]),
    ) {
        // A window's cells lie within this many of each other, so no more counts are kept.
        let slots = self.grid.columns + 2;
        let (mut unlike, mut held) = (vec![Vec::new(); slots], vec![None; slots]);
        let mut least = Vec::new();
        for (window, place) in self.grid.windows().enumerate().filter(|(at, _)| is_wanted(*at)) {
            let cells = self.grid.cells_of(place);
            for cell in cells {
                if held[cell % slots].replace(cell) != Some(cell) {
                    let (photos, counts) = (&self.cells[cell], &mut unlike[cell % slots]);
                    counts.resize(photos.len(), [u8x16::ZERO; SHIFTS]);
                    count_unlike(photos, &from_fn(|shift| probe[shift].cells[cell]), counts);
                }
            }
            let handicaps: [_; SHIFTS] = from_fn(|at| u8x16::splat(probe[at].handicap(window)));
            let [a, b, c, d] = cells.map(|cell| &unlike[cell % slots]);
            least.clear();
            least.extend(a.iter().zip(b).zip(c.iter().zip(d)).map(|((a, b), (c, d))| {
                (0..SHIFTS).fold(u8x16::splat(u8::MAX), |least, at| {
                    let sum = (a[at] + b[at] + c[at]).saturating_add(d[at]);
                    least.min(sum.saturating_add(handicaps[at]))
                })
            }));
            visit(window, &bytemuck::cast_slice(&least)[..self.len]);
        }
    }
}

/// Each window's mismatch with one photo, shift by shift. `words` are its cells' positive signs.
pub fn compare(grid: Grid, probe: &[Shifted], words: &[u64]) -> Vec<Vec<u8>> {
    let at_shift = |shifted: &Shifted| {
        let unlike =
            |(cell, word): (&Cell, &u64)| ((cell.positive ^ word) & cell.live).count_ones() as u16;
        let cells: Vec<u16> = shifted.cells.iter().zip(words).map(unlike).collect();
        let sums = grid.window_sums(&cells).into_iter().zip(&shifted.blanks);
        sums.map(|(sum, blank)| (sum + u16::from(*blank)).min(255) as u8).collect()
    };
    probe.iter().map(at_shift).collect()
}

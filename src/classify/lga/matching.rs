//! How well each window of a probe agrees with each photo.

use wide::u8x16;

use super::popcount::{Bundle, LANES, count_unlike, spread};
use super::signs::{Cell, Grid, REACH, Shift, Signs, shifts};

/// Half of the signs in a window: the mismatch that chance gives.
const CHANCE: u8 = 128;
/// The longest shifts are many, and so find more by luck. They pay this many signs.
const TOLL: u8 = 4;

/// The probe's cells at one shift.
pub struct Shifted {
    pub shift: Shift,
    cells: Vec<Cell>,
}

impl Shifted {
    pub fn all(signs: &Signs) -> Vec<Self> {
        shifts().map(|shift| Self { shift, cells: signs.cells(shift) }).collect()
    }

    /// A window's mismatch before any sign is compared. A sign that does not count is half wrong.
    fn handicap(&self, cells: [usize; 4]) -> u8 {
        let dead: u32 = cells.iter().map(|cell| self.cells[*cell].live.count_zeros()).sum();
        (dead / 2) as u8 + TOLL * u8::from(self.shift.iter().any(|by| by.abs() == REACH))
    }
}

/// Like less unlike signs, as a share of the window's.
pub fn agreement(mismatch: u8) -> f32 {
    1.0 - f32::from(mismatch) / f32::from(CHANCE)
}

/// The signs of many photos.
pub struct Album {
    grid: Grid,
    len: usize,
    /// For each cell, the photos in bundles.
    cells: Vec<Vec<Bundle>>,
}

impl Album {
    pub fn new(grid: Grid, len: usize, photos: impl Iterator<Item = Signs>) -> Self {
        let bundles = vec![Bundle::default(); len.div_ceil(LANES)];
        let mut cells = vec![bundles; grid.columns * grid.rows];
        for (photo, signs) in photos.enumerate() {
            for (bundles, cell) in cells.iter_mut().zip(signs.cells([0, 0])) {
                let bytes = cell.positive.to_le_bytes();
                for (lanes, byte) in bundles[photo / LANES].iter_mut().zip(bytes) {
                    lanes.as_mut_array()[photo % LANES] = byte;
                }
            }
        }
        Self { grid, len, cells }
    }

    /// Shows `visit` each window's mismatch with every photo, at that photo's best shift.
    pub fn search(&self, probe: &[Shifted], mut visit: impl FnMut(&[u8])) {
        let (columns, bundles) = (self.grid.columns, self.cells[0].len());
        // Two rows of cells are all that a window needs.
        let mut unlike = vec![vec![u8x16::ZERO; probe.len() * bundles]; 2 * columns];
        let mut least = vec![u8x16::ZERO; bundles];
        for (index, photos) in self.cells.iter().enumerate() {
            let by_shift = unlike[index % (2 * columns)].chunks_exact_mut(bundles);
            for (counts, shifted) in by_shift.zip(probe) {
                let cell = shifted.cells[index];
                let (positive, live) = (spread(cell.positive), spread(cell.live));
                for (count, photos) in counts.iter_mut().zip(photos) {
                    *count = count_unlike(photos, &positive, &live);
                }
            }
            let (column, row) = (index % columns, index / columns);
            if column == 0 || row == 0 {
                continue;
            }
            let cells = self.grid.cells_of([column - 1, row - 1]);
            let counts = cells.map(|cell| &unlike[cell % (2 * columns)]);
            least.fill(u8x16::splat(u8::MAX));
            for (at, shifted) in probe.iter().enumerate() {
                let handicap = u8x16::splat(shifted.handicap(cells));
                let [a, b, c, d] = counts.map(|counts| &counts[at * bundles..][..bundles]);
                for (at, least) in least.iter_mut().enumerate() {
                    let sum = (a[at] + b[at] + c[at]).saturating_add(d[at]);
                    *least = least.min(sum.saturating_add(handicap));
                }
            }
            visit(&bytemuck::cast_slice(&least)[..self.len]);
        }
    }

    /// Each window's agreement with one photo, shift by shift.
    pub fn compare(&self, probe: &[Shifted], photo: usize) -> Vec<Vec<f32>> {
        let word = |bundles: &Vec<Bundle>| {
            u64::from_le_bytes(bundles[photo / LANES].map(|lanes| lanes.as_array()[photo % LANES]))
        };
        let words: Vec<u64> = self.cells.iter().map(word).collect();
        let at_shift = |shifted: &Shifted| {
            // Twice the mismatch, to keep the halves whole.
            let doubled = |(cell, word): (&Cell, &u64)| {
                2 * ((cell.positive ^ word) & cell.live).count_ones() + cell.live.count_zeros()
            };
            let cells: Vec<u32> = shifted.cells.iter().zip(&words).map(doubled).collect();
            let sum = |window| self.grid.cells_of(window).iter().map(|at| cells[*at]).sum::<u32>();
            self.grid.windows().map(|window| agreement((sum(window) / 2).min(255) as u8)).collect()
        };
        probe.iter().map(at_shift).collect()
    }
}

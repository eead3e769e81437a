//! A picture as the signs of its slopes and bends, packed a cell to a word.

use crate::picture::Picture;

/// A cell's side in pixels. At four signs a pixel, a cell fills 64 bits.
pub const CELL: usize = 4;
/// The longest shift that is searched, in pixels.
pub const REACH: isize = 2;
/// How many shifts that makes.
pub const SHIFTS: usize = (2 * REACH as usize + 1).pow(2);
/// Steeper differences in a probe, as a share of its brightest pixel, are mostly a cover's.
pub const STEEP: f32 = 0.125;
/// Differences under this share of the brightest pixel are rounding, and have no sign.
const LEVEL: f32 = 2e-4;

/// Right and down, in pixels.
pub type Shift = [isize; 2];

/// Every shift that is searched.
pub fn shifts() -> impl Iterator<Item = Shift> {
    (-REACH..=REACH).flat_map(|down| (-REACH..=REACH).map(move |right| [right, down]))
}

/// Cells in a row and in a column. There are at least two each way, to make one window.
#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn over(width: usize, height: usize) -> Self {
        Self { columns: width.div_ceil(CELL).max(2), rows: height.div_ceil(CELL).max(2) }
    }

    /// The column and row of each window's first cell, in reading order.
    pub fn windows(self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.rows - 1).flat_map(move |row| (0..self.columns - 1).map(move |at| [at, row]))
    }

    /// The indices of a window's cells.
    pub fn cells_of(self, [column, row]: [usize; 2]) -> [usize; 4] {
        [0, 1, self.columns, self.columns + 1].map(|step| row * self.columns + column + step)
    }

    /// Each window's sum of a value for each cell.
    pub fn window_sums(self, cells: &[u16]) -> Vec<u16> {
        let pairs = |values: &[u16], apart: usize| -> Vec<u16> {
            values.iter().zip(&values[apart..]).map(|(a, b)| a + b).collect()
        };
        let sums = pairs(&pairs(cells, self.columns), 1);
        Vec::from_iter(sums.chunks(self.columns).map(|row| &row[..self.columns - 1])).concat()
    }
}

/// One cell: which of its differences count, and which are positive.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cell {
    pub live: u64,
    pub positive: u64,
}

/// A row and those on either side of it. The picture's edge stands in for what lies beyond.
pub fn rows_around(picture: &Picture, y: usize) -> [&[f32]; 3] {
    let row = |y: usize| &picture.data()[y * picture.width()..][..picture.width()];
    [y.saturating_sub(1), y, (y + 1).min(picture.height() - 1)].map(row)
}

/// The row with its first and last values repeated.
pub fn with_edges(row: &[f32]) -> Vec<f32> {
    [&row[..1], row, &row[row.len() - 1..]].concat()
}

pub struct Signs {
    pub grid: Grid,
    stride: usize,
    /// The live and positive bits of the four pixels that start at each place, with a margin.
    runs: Vec<u32>,
}

impl Signs {
    /// The brightest pixel of `picture` is about 1. Differences over `steep` do not count.
    pub fn new(picture: &Picture, steep: f32) -> Self {
        let (width, height, margin) = (picture.width(), picture.height(), REACH as usize);
        let grid = Grid::over(width, height);
        let stride = grid.columns * CELL + 2 * margin;
        let mut runs = vec![0; stride * (grid.rows * CELL + 2 * margin)];
        // Each pixel's live bits, and its positive bits in the upper half.
        let mut bits = vec![0_u32; stride + CELL];
        for y in 0..height {
            let [above, here, below] = rows_around(picture, y);
            let wide = with_edges(here);
            let neighbours = wide.iter().zip(&wide[2..]).zip(above.iter().zip(below));
            for ((bits, here), ((left, right), (up, down))) in
                bits[margin..].iter_mut().zip(here).zip(neighbours)
            {
                let [left, right, up, down] = [left, right, up, down].map(|other| other - here);
                let signs = |change: f32| {
                    let is_live = (change.abs() > LEVEL) & (change.abs() <= steep);
                    u32::from(is_live) | u32::from(change > LEVEL) << 16
                };
                *bits = signs(down)
                    | signs(right) << 1
                    | signs(down + up) << 2
                    | signs(right + left) << 3;
            }
            for (run, four) in
                runs[(y + margin) * stride..][..stride].iter_mut().zip(bits.windows(CELL))
            {
                *run = four[0] | four[1] << 4 | four[2] << 8 | four[3] << 12;
            }
        }
        Self { grid, stride, runs }
    }

    /// The cells of a grid that is moved by `shift`, in reading order.
    pub fn cells(&self, shift: Shift) -> Vec<Cell> {
        let [left, top] = shift.map(|by| (REACH + by) as usize);
        let mut cells = vec![Cell::default(); self.grid.columns * self.grid.rows];
        for (row, cells) in cells.chunks_exact_mut(self.grid.columns).enumerate() {
            for line in 0..CELL {
                let runs = &self.runs[(top + row * CELL + line) * self.stride + left..];
                for (cell, run) in cells.iter_mut().zip(runs.iter().step_by(CELL)) {
                    cell.live |= u64::from(run & 0xffff) << (16 * line);
                    cell.positive |= u64::from(run >> 16) << (16 * line);
                }
            }
        }
        cells
    }
}

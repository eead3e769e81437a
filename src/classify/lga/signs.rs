//! A picture as the signs of its slopes and bends, packed a cell to a word.

use crate::picture::Picture;

/// A cell's side in pixels. At four signs a pixel, a cell fills 64 bits.
pub const CELL: usize = 4;
/// The longest shift that is searched, in pixels.
pub const REACH: isize = 2;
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
}

/// One cell: which of its differences count, and which are positive.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub live: u64,
    pub positive: u64,
}

pub struct Signs {
    grid: Grid,
    stride: usize,
    /// The live and positive bits of the four pixels that start at each place, with a margin.
    runs: Vec<[u16; 2]>,
}

impl Signs {
    /// The brightest pixel of `picture` is about 1. Differences over `steep` do not count.
    pub fn new(picture: &Picture, steep: f32) -> Self {
        let (width, height, margin) = (picture.width(), picture.height(), REACH as usize);
        let grid = Grid::over(width, height);
        let stride = grid.columns * CELL + 2 * margin;
        let mut runs = vec![[0; 2]; stride * (grid.rows * CELL + 2 * margin)];
        let line = |y: usize| &picture.data()[y.min(height - 1) * width..][..width];
        for y in 0..height {
            let (above, here, below) = (line(y.saturating_sub(1)), line(y), line(y + 1));
            let runs = &mut runs[(y + margin) * stride..][..stride];
            for x in 0..width {
                let [left, right, up, down] =
                    [here[x.saturating_sub(1)], here[(x + 1).min(width - 1)], above[x], below[x]]
                        .map(|neighbour| neighbour - here[x]);
                for (bit, change) in [down, right, down + up, right + left].iter().enumerate() {
                    let is_live = (change.abs() > LEVEL) & (change.abs() <= steep);
                    runs[x + margin][0] |= u16::from(is_live) << bit;
                    runs[x + margin][1] |= u16::from(*change > LEVEL) << bit;
                }
            }
            for x in (0..stride - 1).rev() {
                runs[x] = [0, 1].map(|kind| runs[x][kind] | runs[x + 1][kind] << 4);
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
                for (cell, [live, positive]) in cells.iter_mut().zip(runs.iter().step_by(CELL)) {
                    cell.live |= u64::from(*live) << (16 * line);
                    cell.positive |= u64::from(*positive) << (16 * line);
                }
            }
        }
        cells
    }
}

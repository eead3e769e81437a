//! Entries so large that they would set the scale of the whole problem, such as 999999 for "missing".
//!
//! A method that prices errors entry by entry gives the same `L` however far out an outlier lies. So
//! such entries are pulled in first, and what was taken off them is added to `S` afterwards.

use crate::linalg::Matrix;
use crate::linalg::vector::max_abs;

/// No entry of a low-rank matrix with spread-out factors is this many times its typical size.
const MOST_TIMES_TYPICAL: f32 = 50.0;

/// `None` if no entry is that far out.
pub fn pulled_in(data: &Matrix) -> Option<Matrix> {
    // Counting tells whether the median is large enough, and is quicker than finding it.
    let largest = max_abs(data.as_slice());
    let sizes = || data.as_slice().iter().map(|entry| entry.abs());
    let near = sizes().filter(|size| MOST_TIMES_TYPICAL * size >= largest).count();
    if 2 * near >= sizes().filter(|size| *size > 0.0).count() {
        return None;
    }
    let overall = typical(data.iter());
    // Rows and columns may be in different units, which is no damage.
    let rows: Vec<f32> = data.row_iter().map(|row| typical(row.iter())).collect();
    let columns: Vec<f32> = data.column_iter().map(|column| typical(column.iter())).collect();
    Some(data.map_with_location(|row, column, entry| {
        let expected = (rows[row] / overall * columns[column]).max(rows[row]).max(columns[column]);
        let limit = MOST_TIMES_TYPICAL * expected.max(overall);
        entry.clamp(-limit, limit)
    }))
}

/// The median magnitude of those that are not zero.
fn typical<'a>(entries: impl Iterator<Item = &'a f32>) -> f32 {
    let mut sizes: Vec<f32> = entries.map(|entry| entry.abs()).filter(|size| *size > 0.0).collect();
    let middle = sizes.len() / 2;
    if sizes.is_empty() { 0.0 } else { *sizes.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

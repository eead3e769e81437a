//! Pictures as a matrix's columns, and the distance between matrices.

use std::borrow::Borrow;

use crate::error::{Result, ensure};
use crate::limits::{MOST_VALUES, check_count, check_matrix, ensure_room};
use crate::linalg::Shape;
use crate::picture::Picture;

/// A matrix with a column for each picture. They must be of one size, and may have gaps.
pub fn stack(pictures: &[Picture]) -> Result<Picture> {
    stack_each(&Vec::from_iter(pictures.iter().map(Picture::shape)), |at| Ok(&pictures[at]))
}

/// Asks for each `picture` in turn, once their `shapes` are known to make a matrix.
pub(crate) fn stack_each<P: Borrow<Picture>>(
    shapes: &[Shape],
    picture: impl Fn(usize) -> Result<P>,
) -> Result<Picture> {
    ensure!(!shapes.is_empty(), "pictures must hold at least one picture");
    let (columns, first) = (shapes.len(), shapes[0]);
    for (at, shape) in shapes.iter().enumerate() {
        same_size(*shape, first).map_err(|error| error.about(format!("pictures[{at}]")))?;
    }
    check_matrix(first.width, first.height).map_err(|error| error.about("pictures[0]"))?;
    check_matrix(columns, first.area()).map_err(|error| error.about("the stacked pictures"))?;
    ensure_room(4 * (columns * first.area()) as u64)?;
    let mut data = vec![0.0; columns * first.area()];
    for at in 0..columns {
        let column = data[at..].iter_mut().step_by(columns);
        column.zip(picture(at)?.borrow().data()).for_each(|(entry, value)| *entry = *value);
    }
    Ok(Picture::computed(columns, first.area(), data))
}

/// Each of a matrix's columns as a picture.
pub fn unstack(matrix: &Picture, width: usize, height: usize) -> Result<Vec<Picture>> {
    ensure!(
        width.checked_mul(height) == Some(matrix.height()),
        "a column of {} entries is not a picture of {width} × {height}",
        matrix.height()
    );
    check_count(matrix.width(), MOST_VALUES, "columns")?;
    ensure_room(4 * matrix.data().len() as u64 + 64 * matrix.width() as u64)?;
    let column = |at| matrix.data()[at..].iter().step_by(matrix.width()).copied().collect();
    Ok((0..matrix.width()).map(|at| Picture::computed(width, height, column(at))).collect())
}

/// `‖found − truth‖ / ‖truth‖` in the Frobenius norm. It is 0 if they are equal, even if both are zero.
pub fn relative_error(found: &Picture, truth: &Picture) -> Result<f64> {
    same_size(found.shape(), truth.shape()).map_err(|error| error.about("found"))?;
    found.check_finite().map_err(|error| error.about("found"))?;
    truth.check_finite().map_err(|error| error.about("truth"))?;
    let pairs = found.data().iter().zip(truth.data());
    let error: f64 = pairs.map(|(a, b)| (f64::from(*a) - f64::from(*b)).powi(2)).sum();
    let size: f64 = truth.data().iter().map(|entry| f64::from(*entry).powi(2)).sum();
    Ok(if error == 0.0 { 0.0 } else { (error / size).sqrt() })
}

fn same_size(shape: Shape, wanted: Shape) -> Result<()> {
    let size = |Shape { width, height }| format!("{width} × {height}");
    ensure!(shape == wanted, "its size is {}, not {}", size(shape), size(wanted));
    Ok(())
}

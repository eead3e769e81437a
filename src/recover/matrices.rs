//! Pictures as a matrix's columns, and the distance between matrices.

use crate::error::{Result, ensure};
use crate::picture::Picture;

/// A matrix with a column for each picture. They must be of one size.
pub fn stack(pictures: &[Picture]) -> Result<Picture> {
    ensure!(!pictures.is_empty(), "pictures must hold at least one picture");
    for (at, picture) in pictures.iter().enumerate() {
        same_size(picture, &pictures[0]).map_err(|error| error.about(format!("pictures[{at}]")))?;
    }
    let pixels = pictures[0].data().len();
    let row = |pixel| pictures.iter().map(move |picture| picture.data()[pixel]);
    Ok(Picture::computed(pictures.len(), pixels, (0..pixels).flat_map(row).collect()))
}

/// Each of a matrix's columns as a picture.
pub fn unstack(matrix: &Picture, width: usize, height: usize) -> Result<Vec<Picture>> {
    ensure!(
        width.checked_mul(height) == Some(matrix.height()),
        "a column of {} entries is not a picture of {width} × {height}",
        matrix.height()
    );
    let column = |at| matrix.data()[at..].iter().step_by(matrix.width()).copied().collect();
    Ok((0..matrix.width()).map(|at| Picture::computed(width, height, column(at))).collect())
}

/// `‖found − truth‖ / ‖truth‖` in the Frobenius norm. It is 0 if they are equal, even if both are zero.
pub fn relative_error(found: &Picture, truth: &Picture) -> Result<f64> {
    same_size(found, truth).map_err(|error| error.about("found"))?;
    let pairs = found.data().iter().zip(truth.data());
    let error: f64 = pairs.map(|(a, b)| (f64::from(*a) - f64::from(*b)).powi(2)).sum();
    let size: f64 = truth.data().iter().map(|entry| f64::from(*entry).powi(2)).sum();
    Ok(if error == 0.0 { 0.0 } else { (error / size).sqrt() })
}

fn same_size(picture: &Picture, model: &Picture) -> Result<()> {
    let [size, wanted] = [picture, model].map(|one| format!("{} × {}", one.width(), one.height()));
    ensure!(size == wanted, "its size is {size}, not {wanted}");
    Ok(())
}

//! The maths again, in `f64` and by other means, to check the solvers against.

use nalgebra::DMatrix;
use occlusion_lab::{Gallery, Picture};

pub fn unit(picture: &Picture) -> DMatrix<f64> {
    let values = picture.data().iter().map(|value| f64::from(*value));
    DMatrix::from_row_iterator(picture.height(), picture.width(), values).normalize()
}

/// `A(x)` over the atoms that `keep` accepts.
pub fn mix(gallery: &Gallery, x: &[f32], keep: impl Fn(usize) -> bool) -> DMatrix<f64> {
    let used = (0..x.len()).filter(|atom| x[*atom] != 0.0 && keep(*atom));
    let zero = DMatrix::zeros(gallery.height(), gallery.width());
    used.fold(zero, |sum, atom| sum + unit(&gallery.picture(atom)) * f64::from(x[atom]))
}

pub fn truncated_norm(matrix: &DMatrix<f64>, spared: usize) -> f64 {
    let squares = (matrix.transpose() * matrix).symmetric_eigenvalues();
    let mut values: Vec<f64> = squares.iter().map(|square| square.max(0.0).sqrt()).collect();
    values.sort_by(|a, b| b.total_cmp(a));
    values[spared..].iter().sum()
}

pub fn objective(gallery: &Gallery, probe: &Picture, method: &str, lambda: f64, x: &[f32]) -> f64 {
    let residual = unit(probe) - mix(gallery, x, |_| true);
    let sparse = lambda * x.iter().map(|x| f64::from(x.abs())).sum::<f64>();
    let ridge = lambda / 2.0 * x.iter().map(|x| f64::from(*x).powi(2)).sum::<f64>();
    match method {
        "msr" => truncated_norm(&residual, 0) + sparse,
        "nmr" => truncated_norm(&residual, 0) + ridge,
        "tnmr" => truncated_norm(&residual, 3) + ridge,
        "src" => residual.abs().sum() + sparse,
        _ => panic!("no objective for {method}"),
    }
}

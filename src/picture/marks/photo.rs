//! Covering with another picture.

use super::canvas::{Canvas, Place};
use crate::error::Result;
use crate::picture::Picture;

/// A rectangle that reaches further off the canvas shows the photo enlarged, not finer.
const MOST_OVERHANG: f64 = 2.0;

/// Fills whole pixels, so that the photo is resampled once.
pub(super) fn paste(canvas: &mut Canvas, corners: [Place; 2], photo: &Picture) -> Result<()> {
    let [from, to] = corners.map(|corner| corner.map(f64::round));
    let [wide, tall] = [0, 1].map(|axis| (to[axis] - from[axis]).abs());
    if wide == 0.0 || tall == 0.0 {
        return Ok(());
    }
    let overhang = (wide / canvas.width()).max(tall / canvas.height());
    let zoom = (MOST_OVERHANG / overhang).min(1.0);
    let [width, height] = [wide, tall].map(|side| (side * zoom).ceil() as usize);
    let fitted = photo.try_resized(width, height)?;
    for (pixel, centre) in canvas.pixels([from, to], 0.0) {
        let [x, y] = [0, 1].map(|axis| ((centre[axis] - from[axis].min(to[axis])) * zoom) as usize);
        let level = fitted.data()[y.min(height - 1) * width + x.min(width - 1)];
        canvas.paint(pixel, level.into(), 1.0);
    }
    Ok(())
}

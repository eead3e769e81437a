//! Extended Yale B's lighting subsets.

use std::ops::RangeInclusive;

use super::{Face, Partition};
use crate::error::Result;

/// The subset, from 1 to 5, of a file named as in `yaleB01_P00A+035E-20.pgm`.
pub fn subset(file: &str) -> Option<usize> {
    // A little over the limits, since some lights lie exactly on one.
    const LAST_ANGLES: [f64; 4] = [12.05, 25.05, 52.05, 77.05];
    let angles = file.split_once("_P00A")?.1.split('.').next()?;
    let (azimuth, elevation) = angles.split_once('E')?;
    let cos = |degrees: &str| Some(degrees.parse::<f64>().ok()?.to_radians().cos());
    let angle = (cos(azimuth)? * cos(elevation)?).acos().to_degrees();
    Some(1 + LAST_ANGLES.iter().filter(|last| angle > **last).count())
}

/// Enrols the subsets `known`, and asks about the subset `asked`.
pub fn partition(faces: &[Face], known: RangeInclusive<usize>, asked: usize) -> Result<Partition> {
    let subset_of = |at: usize| subset(&faces[at].file).unwrap_or(0);
    Partition::by(faces, |at| known.contains(&subset_of(at)), |at| subset_of(at) == asked)
}

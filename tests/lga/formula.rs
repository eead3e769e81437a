//! The scores of `lga`'s sharp view, a pixel at a time.

use occlusion_lab::{Gallery, Picture};

/// Pixels by place. The edges repeat.
fn reader(picture: &Picture) -> impl Fn(isize, isize) -> f32 {
    let brightest = picture.data().iter().copied().fold(0.0, f32::max);
    let held = |at: isize, len: usize| at.clamp(0, len as isize - 1) as usize;
    move |x, y| {
        let at = held(y, picture.height()) * picture.width() + held(x, picture.width());
        picture.data()[at] / brightest * 0.999
    }
}

fn differences(at: impl Fn(isize, isize) -> f32, x: isize, y: isize) -> [f32; 4] {
    let [left, right, up, down] =
        [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].map(|other| other - at(x, y));
    [down, right, down + up, right + left]
}

fn agreement(photo: &Picture, probe: &Picture, corner: [isize; 2], shift: [isize; 2]) -> f32 {
    let (width, height) = (photo.width() as isize, photo.height() as isize);
    let is_inside = |x, y| (0..width).contains(&x) && (0..height).contains(&y);
    let (photo, probe) = (reader(photo), reader(probe));
    let blurred = |x: isize, y: isize| -> f32 {
        let (x, y) = (x.clamp(0, width - 1), y.clamp(0, height - 1));
        let taps = [(-1, 0.025), (0, 0.95), (1, 0.025)];
        let line = |y| taps.map(|(by, tap)| tap * photo(x + by, y)).iter().sum::<f32>();
        taps.map(|(by, tap)| tap * line(y + by)).iter().sum()
    };
    let mut sum = if shift.iter().any(|by| by.abs() == 2) { -8 } else { 0 };
    for (x, y) in (0..64).map(|at| (corner[0] + at % 8, corner[1] + at / 8)) {
        if is_inside(x + shift[0], y + shift[1]) {
            let known = if is_inside(x, y) { differences(blurred, x, y) } else { [0.0; 4] };
            for (seen, known) in differences(&probe, x + shift[0], y + shift[1]).iter().zip(known) {
                if seen.abs() > 2e-4 && seen.abs() <= 0.125 {
                    sum += if (*seen > 0.0) == (known > 2e-4) { 1 } else { -1 };
                }
            }
        }
    }
    // The method counts in pairs of signs.
    (sum as f32 / 2.0).ceil() / 128.0
}

/// In the order of the gallery's labels.
pub fn scores(gallery: &Gallery, probe: &Picture) -> Vec<f32> {
    let starts = |side: usize| (0..side.saturating_sub(4).max(1) as isize).step_by(4);
    let row = |y| starts(gallery.width()).map(move |x| [x, y]);
    let corners: Vec<_> = starts(gallery.height()).flat_map(row).collect();
    let labels = gallery.labels();
    let (mut scores, count) = (vec![0.0; labels.len()], labels.len() as f32);
    for corner in &corners {
        let at_best_shift = |atom: usize| {
            let photo = gallery.picture(atom);
            let at_shift = |at: isize| agreement(&photo, probe, *corner, [at % 5 - 2, at / 5 - 2]);
            (0..25).map(at_shift).fold(-1.0, f32::max)
        };
        let at_best_photo = |label: &String| {
            let atoms = (0..gallery.len()).filter(|atom| gallery.label_of(*atom) == label);
            atoms.map(at_best_shift).fold(-1.0, f32::max)
        };
        let agreements: Vec<f32> = labels.iter().map(at_best_photo).collect();
        let mean = agreements.iter().sum::<f32>() / count;
        let deviation = (agreements.iter().map(|a| (a - mean).powi(2)).sum::<f32>() / count).sqrt();
        let best = agreements.iter().copied().fold(0.0, f32::max);
        for (score, agreement) in scores.iter_mut().zip(agreements) {
            let standing = (agreement - mean).max(0.0) / (deviation + 2.0 / 256.0);
            *score += best.powi(3) * standing.powi(2) / corners.len() as f32;
        }
    }
    scores
}

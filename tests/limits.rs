//! Sizes over a limit, and pictures with gaps, get an error and never a panic.

use std::fmt::Debug;

use occlusion_lab::gallery::zip_pictures;
use occlusion_lab::recover::{self, ClusterOptions, stack, unstack};
use occlusion_lab::{Gallery, Options, Picture, Result, WorkingSize};

const EYES: [[f32; 2]; 2] = [[0.3, 0.4], [0.7, 0.4]];

fn ramp(width: usize, height: usize) -> Picture {
    Picture::new(width, height, (0..width * height).map(|at| (at % 97) as f32).collect()).unwrap()
}

fn gappy() -> Picture {
    let mut data = ramp(12, 10).data().to_vec();
    data[13] = f32::NAN;
    Picture::with_gaps(12, 10, data).unwrap()
}

fn gallery_of(picture: Picture) -> Result<Gallery> {
    Gallery::from_images([("ann", picture)], WorkingSize::default())
}

#[track_caller]
fn assert_refused(result: Result<impl Debug>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn only_nan_marks_a_gap() {
    assert_refused(Picture::new(1, 1, vec![f32::NAN]), "must be finite");
    assert_refused(
        Picture::with_gaps(2, 1, vec![f32::NAN, f32::INFINITY]),
        "inf at row 0, column 1",
    );
    assert_refused(Picture::with_gaps(2, 2, vec![0.0]), "data has length 1");
}

#[test]
fn gaps_are_refused_wherever_they_mean_nothing() {
    let (whole, gappy, cause) = (ramp(12, 10), gappy(), "NaN at row 1, column 1");
    let gallery = gallery_of(whole.clone()).unwrap();
    assert_refused(gallery_of(gappy.clone()), cause);
    assert_refused(gallery.classify(&gappy, &Options::default()), cause);
    assert_refused(gallery.align(&gappy, EYES), cause);
    assert_refused(gappy.framed(EYES, 8, 8, EYES), cause);
    assert_refused(gappy.painted(&[]), cause);
    assert_refused(whole.painted_with(&[], Some(&gappy)), cause);
    assert_refused(recover::norms(&gappy), cause);
    assert_refused(recover::cut_to_rank(&gappy, 1), cause);
    assert_refused(recover::relative_error(&whole, &gappy), cause);
    assert_refused(recover::cluster(&gappy, &ClusterOptions::new(2)), cause);
    assert_refused(zip_pictures(&[("ann", gappy)], &[("ann", whole)]), cause);
}

#[test]
fn gaps_move_with_their_pixels() {
    let gaps = |picture: &Picture| -> Vec<usize> {
        (0..picture.data().len()).filter(|at| picture.data()[*at].is_nan()).collect()
    };
    let matrix = stack(&[ramp(12, 10), gappy()]).unwrap();
    assert_eq!(gaps(&matrix), [27]);
    assert_eq!(gaps(&unstack(&matrix, 12, 10).unwrap()[1]), [13]);
    assert_eq!(gaps(&gappy().shifted(2)), [15]);
    let halved = gaps(&gappy().resized(6, 5));
    assert!(halved.contains(&0) && halved.iter().all(|at| at % 6 < 3 && at / 6 < 3), "{halved:?}");
}

#[test]
fn sizes_are_held_to_the_limits() {
    let (small, long) = (ramp(12, 10), ramp(1_000_001, 1));
    assert_refused(Picture::new(25_000, 25_000, Vec::new()), "100 megapixels");
    assert_refused(small.try_resized(25_000, 25_000), "100 megapixels");
    assert_refused(small.try_resized(50_000_000, 1), "1000000 pixels a side");
    assert_refused(small.try_resized(0, 1), "no pixels");
    assert_eq!(small.try_resized(6, 5).unwrap(), small.resized(6, 5));
    assert_refused(gallery_of(long.clone()), "1000000 pixels a side");
    assert_refused(unstack(&long, 1, 1), "limit of 1000000");
    let frame = || Picture::new(1920, 1080, vec![0.0; 1920 * 1080]).unwrap();
    assert_refused(stack(&Vec::from_iter((0..49).map(|_| frame()))), "100 megapixels");
}

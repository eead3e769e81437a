//! Random letters over a given share of a picture.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::error::Result;
use crate::picture::{Mark, Picture};

/// Letters in a line, and the lines that then fit a square picture.
const COLUMNS: usize = 16;
const LINES: usize = 13;

pub struct Lettered {
    pub picture: Picture,
    pub is_text: Vec<bool>,
}

/// Fills places on typed lines, in a random order, until `share` is covered.
pub fn lettered(
    picture: &Picture,
    shade: Option<f32>,
    share: f32,
    rng: &mut Pcg64,
) -> Result<Lettered> {
    let mut letters: Vec<_> =
        (0..COLUMNS * LINES).map(|at| (at, rng.random_range('A'..='Z'))).collect();
    letters.shuffle(rng);
    let seed = rng.random();
    let marks = |count: usize, shade| {
        let mut page = [' '; COLUMNS * LINES];
        letters[..count].iter().for_each(|(at, letter)| page[*at] = *letter);
        let text = page.chunks(COLUMNS).flat_map(|line| line.iter().chain(&['\n'])).collect();
        [Mark::Text { text, at: [0.0; 2], size: 1.0 / COLUMNS as f32, shade, seed }]
    };
    let blank =
        Picture::computed(picture.width(), picture.height(), vec![0.0; picture.data().len()]);
    let stencil = |count| blank.painted(&marks(count, Some(255.0)));
    let counts: Vec<usize> = (0..letters.len()).collect();
    let count =
        counts.partition_point(|count| stencil(*count).is_ok_and(|ink| ink.covered < share));
    Ok(Lettered {
        picture: picture.painted(&marks(count, shade))?.picture,
        is_text: stencil(count)?.picture.data().iter().map(|level| *level > 0.0).collect(),
    })
}

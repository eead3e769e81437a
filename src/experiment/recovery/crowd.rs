//! Random people's faces under white blocks, as the columns of a matrix.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::error::Result;
use crate::experiment::Face;
use crate::picture::Picture;
use crate::recover::stack;

pub const SIDE: usize = 40;
pub const FACES_EACH: usize = 6;

/// One person's faces.
pub type Person = Vec<Picture>;

/// Those who have faces enough.
pub fn people(faces: &[Face]) -> Vec<Person> {
    let mut people = BTreeMap::<_, Person>::new();
    for face in faces {
        people.entry(&face.label).or_default().push(face.picture.resized(SIDE, SIDE));
    }
    people.into_values().filter(|faces| faces.len() >= FACES_EACH).collect()
}

/// The matrix, and whose face each column is. Every face has a square of `block` pixels a side.
pub fn drawn(
    people: &[Person],
    count: usize,
    block: usize,
    rng: &mut Pcg64,
) -> Result<(Picture, Vec<usize>)> {
    let mut faces = Vec::new();
    for (label, person) in people.sample(rng, count).enumerate() {
        faces.extend(person.sample(rng, FACES_EACH).map(|face| (label, face)));
    }
    // So that the order of the columns tells nothing.
    rand::seq::SliceRandom::shuffle(faces.as_mut_slice(), rng);
    let white = Picture::computed(1, 1, vec![255.0]);
    let share = (block as f32 / SIDE as f32).powi(2);
    let (labels, covered): (Vec<_>, Vec<_>) = faces
        .into_iter()
        .map(|(label, face)| (label, face.under_block(&white, share, rng)))
        .unzip();
    Ok((stack(&covered)?, labels))
}

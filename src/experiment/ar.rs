//! The conditions of the AR faces. Each session has 13 shots, and the second's are 14 to 26.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Face, Partition};
use crate::error::{Result, ensure};

/// Shots of a session, counted from 1.
pub type Shots = RangeInclusive<usize>;

/// Neutral, smiling, angry and screaming.
pub const EXPRESSIONS: Shots = 1..=4;
/// Lit from the left, the right and both sides.
pub const LIGHTS: Shots = 5..=7;
/// The expressions and the lights.
pub const UNDISGUISED: Shots = 1..=7;
/// In sunglasses, under three lights.
pub const SUNGLASSES: Shots = 8..=10;
/// In a scarf, under three lights.
pub const SCARF: Shots = 11..=13;

const SESSION: usize = 13;

/// The person and the shot of a file named as in `M-001-01.bmp`, `m-001-1.bmp` or `w-12-14.pgm`.
pub fn shot(file: &str) -> Option<(String, usize)> {
    let stem = file.split('.').next()?.to_ascii_lowercase();
    let [sex @ ("m" | "w"), person, shot] = stem.split('-').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (person, shot): (usize, usize) = (person.parse().ok()?, shot.parse().ok()?);
    (1..=2 * SESSION).contains(&shot).then(|| (format!("{sex}-{person:03}"), shot))
}

/// Enrols the shots `known` and asks about the shots `asked`, from both sessions, of the people
/// who came to both.
pub fn partition(faces: &[Face], known: &Shots, asked: &Shots) -> Result<Partition> {
    let shots: Vec<_> = faces.iter().map(|face| shot(&face.file)).collect();
    let came = |session: usize| -> BTreeSet<_> {
        let taken = shots.iter().flatten().filter(|(_, shot)| (shot - 1) / SESSION == session);
        taken.map(|(person, _)| person).collect()
    };
    let people = &came(0) & &came(1);
    ensure!(!people.is_empty(), "nobody has pictures from both of AR's sessions");
    let among = |wanted: &Shots, at: usize| {
        shots[at].as_ref().is_some_and(|(person, shot)| {
            people.contains(person) && wanted.contains(&((shot - 1) % SESSION + 1))
        })
    };
    Partition::by(faces, |at| among(known, at), |at| among(asked, at))
}

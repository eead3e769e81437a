//! Choosing the pictures to keep out of a gallery, as probes.

use std::collections::HashMap;

const LEAST_TO_SHARE: usize = 3;
const ONE_IN: usize = 5;
const MOST_A_PERSON: usize = 5;

/// Whether to hold out each picture: about a fifth of each person's, spread evenly through them.
/// Nobody gives more than five, and a person with one or two pictures gives none.
pub fn hold_out(labels: &[impl AsRef<str>]) -> Vec<bool> {
    let mut people: HashMap<&str, Vec<usize>> = HashMap::new();
    for (at, label) in labels.iter().enumerate() {
        people.entry(label.as_ref()).or_default().push(at);
    }
    let mut held = vec![false; labels.len()];
    for theirs in people.values().filter(|theirs| theirs.len() >= LEAST_TO_SHARE) {
        let count = ((theirs.len() + ONE_IN / 2) / ONE_IN).min(MOST_A_PERSON);
        for stretch in 0..count {
            held[theirs[(2 * stretch + 1) * theirs.len() / (2 * count)]] = true;
        }
    }
    held
}

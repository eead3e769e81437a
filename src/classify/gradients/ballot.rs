//! How a window votes.

/// Keeps a window on which everyone agrees from voting on tiny differences.
const LEAST_SPREAD: f32 = 2.0 / 256.0;

/// How a window with these agreements turns one of them into a vote.
pub fn ballot(agreements: &[f32]) -> impl Fn(f32) -> f32 {
    let count = agreements.len() as f32;
    // With nobody to stand out from, a person is measured from chance.
    let mean = if count > 1.0 { agreements.iter().sum::<f32>() / count } else { 0.0 };
    let spread = (agreements.iter().map(|a| (a - mean).powi(2)).sum::<f32>() / count).sqrt();
    let clarity = agreements.iter().copied().fold(0.0, f32::max).powi(3);
    let factor = clarity / (spread + LEAST_SPREAD).powi(2);
    move |agreement| factor * (agreement - mean).max(0.0).powi(2)
}

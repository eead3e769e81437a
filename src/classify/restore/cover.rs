//! Choosing the covered pixels, by a minimum cut.
//!
//! Each pixel, and each step between neighbours, has two explanations: the fit with its noise, or a
//! cover, whose levels and steps are learnt from the pixels last thought covered. The outline is
//! cheap across a step that neither explains.

use super::fit::{Fit, slopes};
use super::noise::Noise;
use crate::linalg::vector::{add_scaled, difference, max_abs, sum, zip_map};
use crate::linalg::{Shape, smooth, weighted_min_cut};

/// Agreement that speaks neither for a cover nor against one.
const NEUTRAL: f32 = 0.25;
/// Slopes of this share of the face's brightness give agreement half of its say.
const FAINT: f32 = 0.012;
/// Evidence fades where probe and face are both darker than this share of the face's brightness,
/// since a deep shadow is as flat as paint.
const SHADOW: f32 = 0.35;
/// What any covered pixel costs, so that where nothing tells, the probe is left alone.
const PRESUMPTION: f32 = 0.1;
/// The weights of the evidence. Neighbours repeat each other, so each counts for less than it would.
const AGREEMENT: f32 = 2.0;
const LEVELS: f32 = 0.18;
const STEPS: f32 = 0.23;
/// The most log odds that one level or step can give.
const MOST_ODDS: f32 = 3.0;
/// The price of a pixel of outline, what it falls by as the step across it gets less likely under
/// each explanation, and the least that it can come to.
const OUTLINE: f32 = 2.0;
const AS_COVER: f32 = 0.15;
const AS_FACE: f32 = 0.3;
const LEAST_OUTLINE: f32 = 0.1;
/// A step of this share of the face's brightness is twice as noisy as a level place.
const STEEP: f32 = 0.1;
/// Until the cover is this share of the picture, it is thought to be much like any cover.
const DOUBT: f32 = 0.07;
const BINS: usize = 16;

/// 1 for each clear pixel, and 0 for the rest. `clear` is the last guess.
pub fn clear_pixels(
    probe: &[f32],
    fit: &Fit,
    agreement: &[f32],
    clear: &[f32],
    shape: Shape,
) -> Vec<f32> {
    // With no likeness anywhere, the fit is to the cover itself, and its errors mean nothing.
    if agreement.iter().all(|one| *one < NEUTRAL) {
        return vec![0.0; probe.len()];
    }
    let odds = |covered: f32, clear: f32| (covered - clear).clamp(-MOST_ODDS, MOST_ODDS);
    let covered = Vec::from_iter(clear.iter().map(|clear| 1.0 - clear));
    let as_face = fit.noise.costs(&fit.errors, fit.brightness);
    let as_cover = level_costs(probe, &covered, fit.brightness);
    let mut costs = zip_map(agreement, &texture(fit, shape), |agreement, texture| {
        AGREEMENT * texture * (agreement - NEUTRAL)
    });
    add_scaled(&mut costs, LEVELS, &zip_map(&as_cover, &as_face, odds));

    let outlines = [1, shape.width].map(|reach| {
        let steps = |values: &[f32]| difference(&values[reach..], &values[..values.len() - reach]);
        // Across, the last pixel of a row and the first of the next are no pair.
        let unwrapped = |mut pairs: Vec<f32>| {
            let ends = pairs.iter_mut().skip(shape.width - 1).step_by(shape.width);
            ends.filter(|_| reach == 1).for_each(|pair| *pair = 0.0);
            pairs
        };
        let both = |of: &[f32]| unwrapped(zip_map(&of[reach..], &of[..of.len() - reach], f32::min));
        let (errors, mut spreads) = (steps(&fit.errors), steps(&fit.face));
        for (step, scale) in spreads.iter_mut().zip(&fit.noise.scales) {
            *step = scale / fit.noise.scale + step.abs() / (STEEP * fit.brightness);
        }
        let noise = Noise::of(&errors, &spreads, &both(clear), fit.brightness);
        let as_face = noise.costs(&errors, fit.brightness);
        let as_cover = step_costs(&steps(probe), &both(&covered), fit.brightness);

        let shared = unwrapped(zip_map(&as_cover, &as_face, odds));
        add_scaled(&mut costs[reach..], STEPS / 2.0, &shared);
        add_scaled(&mut costs[..shared.len()], STEPS / 2.0, &shared);
        let outline = |covered: f32, clear: f32| {
            (OUTLINE - AS_COVER * covered - AS_FACE * clear).max(LEAST_OUTLINE)
        };
        zip_map(&as_cover, &as_face, outline)
    });
    let shadow = (SHADOW * fit.brightness).powi(2);
    for ((cost, seen), face) in costs.iter_mut().zip(probe).zip(&fit.face) {
        let light = seen * seen + face * face;
        *cost = PRESUMPTION + *cost * light / (light + shadow);
    }
    let chosen = weighted_min_cut(&costs, shape, &outlines);
    chosen.into_iter().map(|covered| f32::from(!covered)).collect()
}

/// From 0 to 1. Where the face is level, as in a shadow or on a wall, its signs are noise, and would
/// not agree even if it were clear.
fn texture(fit: &Fit, shape: Shape) -> Vec<f32> {
    let ([across, down], faint) = (slopes(&fit.face, shape), (FAINT * fit.brightness).powi(2));
    let steepness = zip_map(&across, &down, |a, b| a * a + b * b);
    smooth(steepness.iter().map(|own| own / (own + faint)).collect(), shape, 0.6)
}

/// Negative log densities of the probe's levels under a cover, which before learning are all alike.
fn level_costs(probe: &[f32], covered: &[f32], brightness: f32) -> Vec<f32> {
    let width = max_abs(probe).max(2.0 * brightness) / BINS as f32;
    let bins = Vec::from_iter(probe.iter().map(|level| (level.abs() / width) as u8));
    learnt_costs(&bins, covered, |_| width / brightness)
}

/// The same for steps, in bins that widen by octaves, so that flat paint stands out.
fn step_costs(steps: &[f32], covered: &[f32], brightness: f32) -> Vec<f32> {
    const FINEST: f32 = 1.0 / 256.0;
    // A float's exponent and first bit: two bins an octave.
    let bin = |step: &f32| {
        let size = 1.0 + step.abs() / (FINEST * brightness);
        ((size.to_bits() - 1f32.to_bits()) >> 22).min(BINS as u32) as u8
    };
    let width = |bin: usize| FINEST * (1 << (bin / 2)) as f32;
    learnt_costs(&Vec::from_iter(steps.iter().map(bin)), covered, width)
}

fn learnt_costs(bins: &[u8], weights: &[f32], width: impl Fn(usize) -> f32) -> Vec<f32> {
    let slot = |bin: &u8| usize::from(*bin).min(BINS - 1);
    let mut counts = [DOUBT * bins.len() as f32 / BINS as f32; BINS];
    bins.iter().zip(weights).for_each(|(bin, weight)| counts[slot(bin)] += weight);
    let total = sum(&counts);
    let costs: [f32; BINS] = std::array::from_fn(|bin| (width(bin) * total / counts[bin]).ln());
    bins.iter().map(|bin| costs[slot(bin)]).collect()
}

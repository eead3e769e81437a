//! The minimum cut of a grid of pixels.
//!
//! Choosing pixels to minimise `Σ cost + smoothness · outline` stays exact when each choice is relaxed
//! to the interval from 0 to 1, and rounded afterwards (Chan, Esedoḡlu and Nikolova, 2006). Chambolle
//! and Pock's primal-dual steps (2011) solve that in whole rows at a time; their dual is the flow.

use super::Shape;

/// Enough for all but near ties, where either side costs much the same.
const STEPS: usize = 100;
/// Each step's length; their product must not exceed 1/8.
const STRIDE: f32 = 0.35;

/// Which pixels to choose.
pub fn min_cut(costs: &[f32], shape: Shape, smoothness: f32) -> Vec<bool> {
    let outlines = [1, shape.width].map(|reach| vec![smoothness; shape.area() - reach]);
    weighted_min_cut(costs, shape, &outlines)
}

/// The same where the outline's price varies: `outlines` has that of parting each pixel from the
/// next one across, and from the one below.
pub fn weighted_min_cut(costs: &[f32], shape: Shape, outlines: &[Vec<f32>; 2]) -> Vec<bool> {
    let (width, area) = (shape.width, shape.area());
    // `flows[k][at + reach]` runs from pixel `at` to pixel `at + reach`, if that is its neighbour.
    let reaches = [1, width];
    let mut flows = reaches.map(|reach| vec![0.0; area + reach]);
    let (mut chosen, mut ahead) = (vec![0.5; area], vec![0.5f32; area]);
    for _ in 0..STEPS {
        for ((flow, reach), outline) in flows.iter_mut().zip(reaches).zip(outlines) {
            let pairs = ahead.iter().zip(&ahead[reach..]).zip(outline);
            for (flow, ((here, there), most)) in flow[reach..].iter_mut().zip(pairs) {
                let next = *flow + STRIDE * (there - here);
                // `clamp` would check each pair of bounds, which keeps the loop out of SIMD.
                let next = if next < -most { -most } else { next };
                *flow = if *most < next { *most } else { next };
            }
        }
        flows[0].iter_mut().step_by(width).for_each(|wrapping| *wrapping = 0.0);

        let [across, down] = &flows;
        let inflows = across.iter().zip(&across[1..]).zip(down.iter().zip(&down[width..]));
        let pixels = chosen.iter_mut().zip(&mut ahead).zip(costs);
        for (((chosen, ahead), cost), ((left, right), (above, below))) in pixels.zip(inflows) {
            let next = (*chosen - STRIDE * (cost + left - right + above - below)).clamp(0.0, 1.0);
            (*ahead, *chosen) = (2.0 * next - *chosen, next);
        }
    }
    chosen.into_iter().map(|share| share > 0.5).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::linalg::testing::{seeded_cases, uniform};

    proptest! {
        #![proptest_config(seeded_cases())]
        #[test]
        fn no_other_choice_costs_less(width in 1..5usize, height in 1..4usize, smoothness in 0.0..0.6f32, seed in 0..999u64) {
            let costs = uniform(width * height, seed);
            let price = |chosen: &dyn Fn(usize) -> bool| -> f32 {
                let edge = |at: usize, next: usize| f32::from(u8::from(chosen(at) != chosen(next))) * smoothness;
                let of_pixel = |at: usize| {
                    let right = if (at + 1).is_multiple_of(width) { 0.0 } else { edge(at, at + 1) };
                    let below = if at + width < costs.len() { edge(at, at + width) } else { 0.0 };
                    right + below + if chosen(at) { costs[at] } else { 0.0 }
                };
                (0..costs.len()).map(of_pixel).sum()
            };
            let found = min_cut(&costs, Shape { width, height }, smoothness);
            let least = (0..1u32 << costs.len()).map(|set| price(&|at| set >> at & 1 == 1)).fold(0.0, f32::min);
            prop_assert!(price(&|at| found[at]) < least + 0.02);
        }
    }
}

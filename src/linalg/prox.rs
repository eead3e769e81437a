//! Proximal maps: the minimiser over `e` of `by · f(e) + ½‖e − m‖²`, for each `f`.

/// For `f = |·|`.
pub fn shrink(value: f32, by: f32) -> f32 {
    value - value.clamp(-by, by)
}

/// For `f = ‖·‖_*`: the gains that [`Spectrum::rescaled`](super::Spectrum::rescaled) takes.
pub fn shrinking_gains(singular_values: &[f32], by: f32) -> Vec<f32> {
    singular_values.iter().take_while(|value| **value > by).map(|value| 1.0 - by / value).collect()
}

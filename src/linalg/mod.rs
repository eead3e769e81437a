//! Spectra, proximal maps and the kernels that the solvers spend their time in.

mod block;
mod byte_matrix;
mod cholesky;
mod cut;
mod eigen;
mod growing_cholesky;
pub(crate) mod orthogonal;
mod product;
pub(crate) mod prox;
mod smooth;
mod spectrum;
mod svd;
mod tridiagonal;
pub(crate) mod vector;

pub(crate) use byte_matrix::{ByteMatrix, round_weights};
pub(crate) use cholesky::Cholesky;
pub(crate) use cut::{min_cut, weighted_min_cut};
pub(crate) use eigen::Eigen;
pub(crate) use growing_cholesky::GrowingCholesky;
pub(crate) use product::MatrixRef;
pub(crate) use smooth::{smooth, smooth_down};
pub(crate) use spectrum::{Shape, Spectrum};
pub(crate) use svd::{Matrix, Svd, singular_values, with_columns_scaled};

#[cfg(test)]
pub(crate) mod testing {
    use rand::{RngExt, SeedableRng};

    /// Seeded values between −1 and 1.
    pub fn uniform(count: usize, seed: u64) -> Vec<f32> {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(seed);
        (0..count).map(|_| rng.random_range(-1.0..1.0)).collect()
    }

    /// A few repeatable cases, which keeps property tests quick.
    pub fn seeded_cases() -> proptest::test_runner::Config {
        proptest::test_runner::Config {
            cases: 96,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        }
    }
}

//! What the test files share.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod faces;
pub mod truth;

use std::path::Path;

use proptest::test_runner::{Config, RngSeed};

/// Property tests that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(cases) }
}

/// A file from the folder that `OCCLUSION_LAB_DATA` names. Without one, says that the test is skipped.
pub fn data_file(name: &str) -> Option<Vec<u8>> {
    let Some(folder) = std::env::var_os("OCCLUSION_LAB_DATA").filter(|folder| !folder.is_empty())
    else {
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        eprintln!("skipped {test}: set OCCLUSION_LAB_DATA to a folder with {name}");
        return None;
    };
    let path = Path::new(&folder).join(name);
    Some(std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display())))
}

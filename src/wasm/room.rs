//! The memory that calls need, for those whose solvers do not ask for it themselves.
//!
//! A value that JavaScript keeps has a `checkRoom`, which `www/api/handle.ts` calls before each use.

use wasm_bindgen::prelude::*;

use super::convert::{Js, JsPicture};
use crate::limits::{MOST_VALUES, check_count, check_entries, ensure_room};

/// In the labels, paths or texts of one argument.
const MOST_CHARACTERS: usize = 50_000_000;
/// A value or a character is copied, parsed and perhaps laid out, all at once.
const BYTES_A_VALUE: u64 = 128;
const BYTES_A_CHARACTER: u64 = 24;
/// How many arrays of the matrix's size a recovery or decomposition makes in one call.
const COPIES_TO_SOLVE: u64 = 6;

/// For an argument that is not pixels, before the glue copies it.
#[wasm_bindgen(js_name = checkBulk)]
pub fn check_bulk(name: &str, values: f64, characters: f64) -> Js<()> {
    check_count(values as usize, MOST_VALUES, format_args!("values in {name}"))?;
    check_count(characters as usize, MOST_CHARACTERS, format_args!("characters in {name}"))?;
    Ok(ensure_room(BYTES_A_VALUE * values as u64 + BYTES_A_CHARACTER * characters as u64)?)
}

/// The bytes that any one call needs to work on a matrix of so many entries.
pub fn to_solve(entries: u64) -> u64 {
    4 * COPIES_TO_SOLVE * entries
}

/// Checks that a matrix can be recovered or decomposed, and returns [`to_solve`]'s bytes.
pub fn check_solvable(matrix: &JsPicture) -> Js<u64> {
    check_entries(matrix.width(), matrix.height())?;
    let bytes = to_solve(matrix.area());
    ensure_room(bytes)?;
    Ok(bytes)
}

/// The bytes that writing a zip needs: its files, and a buffer that grows by doubling.
pub fn to_zip(bytes: u64) -> u64 {
    bytes + 4 * bytes.min(crate::gallery::MOST_MEGABYTES * 1_000_000)
}

/// Binds `checkRoom` to the field that holds the bytes which any one call may need.
macro_rules! bind_room {
    ($binding:ident . $bytes:tt) => {
        #[wasm_bindgen]
        impl $binding {
            #[wasm_bindgen(js_name = checkRoom)]
            pub fn check_room(&self) -> Js<()> {
                Ok(crate::limits::ensure_room(self.$bytes)?)
            }
        }
    };
}

pub(super) use bind_room;

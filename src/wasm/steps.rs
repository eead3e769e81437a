//! What every solver's binding shares.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STATUS: &str = r#"
/** Why a solver stopped. */
export type Status = Exclude<StepStatus, "running">;
"#;

/// Binds the [`Iterate`](crate::Iterate) in a struct's field. wasm-bindgen cannot export a trait.
macro_rules! bind_steps {
    ($binding:ident . $solver:tt) => {
        #[wasm_bindgen]
        impl $binding {
            pub fn step(&mut self) -> bool {
                crate::Iterate::step(&mut self.$solver) == crate::Status::Running
            }

            pub fn status(&self) -> Ts<crate::Status> {
                typed(&crate::Iterate::status(&self.$solver))
            }

            pub fn progress(&self) -> Ts<crate::solve::Progress> {
                typed(&crate::Iterate::progress(&self.$solver))
            }
        }
    };
}

pub(super) use bind_steps;

//! What every solver's binding shares.

/// Binds the [`Iterate`](crate::Iterate) in a struct's field. wasm-bindgen cannot export a trait.
macro_rules! bind_steps {
    ($binding:ident . $solver:tt) => {
        #[wasm_bindgen]
        impl $binding {
            pub fn step(&mut self) -> bool {
                crate::Iterate::step(&mut self.$solver) == crate::Status::Running
            }

            pub fn status(&self) -> JsValue {
                to_js(&crate::Iterate::status(&self.$solver))
            }

            pub fn progress(&self) -> JsValue {
                to_js(&crate::Iterate::progress(&self.$solver))
            }
        }
    };
}

pub(super) use bind_steps;

//! Everything that differs between the desktop and the browser. Both sides export the same names.

#[cfg_attr(not(target_family = "wasm"), path = "native/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
mod current;

pub use current::*;

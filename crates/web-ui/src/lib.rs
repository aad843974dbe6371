//! Sweepstack in a web page: a canvas, input, sound and storage. `cargo xtask web` makes a site of it.
//!
//! It has no screen, rule or layout. `browser` is all that calls the browser, and is built only for
//! WebAssembly. The other modules turn what a browser reports into the shell's input, and are tested
//! anywhere.

#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only the browser calls it"))]

#[cfg(target_family = "wasm")]
mod browser;
mod gamepad;
mod keyboard;
mod mouse;

#[cfg(target_family = "wasm")]
pub use browser::{records, run_job, start};

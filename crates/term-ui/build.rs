//! Has the linker put the functions that a game runs side by side, by `function-order.ld`.
//!
//! Linux maps a program in large pieces. Scattered, that sixth of the code would bring most of the
//! rest into memory with it, and a key would wait for more pages.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=function-order.ld");
    let is_release = var("PROFILE").is_ok_and(|profile| profile == "release");
    let is_measured_system = var("TARGET").is_ok_and(|it| it == "x86_64-unknown-linux-gnu");
    if is_release
        && is_measured_system
        && has_usual_linker()
        && let Ok(folder) = var("CARGO_MANIFEST_DIR")
    {
        println!("cargo::rustc-link-arg-bins=-T{folder}/function-order.ld");
    }
}

/// Others, such as mold and gold, cannot read the script.
fn has_usual_linker() -> bool {
    let has_link_flags = var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"));
    !has_link_flags && var("RUSTC_LINKER").is_err() && var("MOLD_PATH").is_err()
}

//! Names the platforms on which minifb speaks X11, so that the code can say `cfg(x11)`.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(x11)");
    if var("CARGO_CFG_UNIX").is_ok() && var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os != "macos") {
        println!("cargo::rustc-cfg=x11");
    }
}

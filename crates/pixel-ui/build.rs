//! Names the platforms on which minifb speaks X11, so that the code can say `cfg(x11)`, and gives the
//! program for Windows its icon and its manifest.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=windows");
    println!("cargo::rustc-check-cfg=cfg(x11)");
    if var("CARGO_CFG_UNIX").is_ok() && var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os != "macos") {
        println!("cargo::rustc-cfg=x11");
    }
    if var("CARGO_CFG_WINDOWS").is_ok() {
        add_resources();
    }
}

/// The program plays without them, so a missing resource compiler does not stop the build.
fn add_resources() {
    let added = winresource::WindowsResource::new()
        .set("FileDescription", "Sweepstack")
        .set("ProductName", "Sweepstack")
        .set_icon("windows/icon.ico")
        .set_manifest_file("windows/manifest.xml")
        .compile();
    // Other systems lack Microsoft's linker too, so they can only be type-checking.
    let is_only_checked =
        !cfg!(windows) && var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc");
    if let Err(cause) = added
        && !is_only_checked
    {
        println!(
            "cargo::warning=the window will have no icon, and be blurred on a dense screen, \
             as no resource compiler could be run: {cause}"
        );
    }
}

//! Sweepstack in a window.
//!
//! [`PixelFrontend`] reports the keyboard and the mouse to a [`game_shell::Session`], paints its scenes
//! with a [`pixel_paint::Painter`] and plays its sounds. It knows no screen and no game.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     game_shell::main(pixel_ui::PixelFrontend::default())
//! }
//! ```
//!
//! This library serves the program and its tests. It is not a stable interface: embed `game-shell` instead.

#![doc(hidden)]

mod capture;
mod clipboard;
mod frontend;
mod sound;
mod window;

pub use frontend::PixelFrontend;

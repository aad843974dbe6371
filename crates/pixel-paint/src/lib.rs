//! Sweepstack's scenes as pixels, and its sounds as samples.
//!
//! A [`Painter`] keeps a picture up to date with the scenes of a [`game_shell::Session`], and a [`Mixer`]
//! turns the session's sounds into a stream of samples. Showing and playing them is a frontend's job:
//! nothing here touches a window, a device, a file, a thread or a clock.
//!
//! ```
//! use std::time::Instant;
//!
//! use game_shell::{Session, input::Input};
//! use pixel_paint::Painter;
//!
//! let home = tempfile::tempdir()?;
//! let mut session = Session::open(&["mines"], home.path())?;
//! let mut painter = Painter::new(800, 720, session.look());
//! session.set_text_metrics(painter.metrics());
//! session.input(Instant::now(), Input::Resize(painter.viewport()));
//! painter.paint(&session.scene());
//! assert_eq!(painter.pixels()[0], 0x0f1219);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This library serves Sweepstack's own frontends. It is not a stable interface: embed `game-shell` instead.

#![forbid(unsafe_code)]

mod area;
mod canvas;
mod chart;
mod colour;
mod command;
mod damage;
mod draw_list;
mod flight;
mod font;
mod led;
mod mask;
mod mask_cache;
mod metrics;
mod painter;
mod panels;
mod path;
mod scale;
mod sound;
mod sprites;
#[cfg(test)]
mod tests;
mod text;
mod tiles;
mod widgets;

pub use area::Area;
pub use colour::unpack;
pub use font::{FontFiles, icon_characters};
pub use metrics::Metrics;
pub use painter::Painter;
pub use scale::{Screen, Size, opening_size, reopening_size};
pub use sound::Mixer;
pub use sprites::icon;

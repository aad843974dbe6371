//! Sweepstack's terminal frontend: it turns keys and the mouse into the shell's inputs, and the
//! shell's scenes into characters.

mod abilities;
mod paint;

pub use abilities::{Abilities, Colours};
pub use paint::Painter;

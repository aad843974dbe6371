//! The calls into Windows, and all of the crate's unsafe code there.
//!
//! minifb keeps only the latest state of each button, so a touchpad's tap falls between two looks. It
//! also swallows Alt, and cannot sleep until there is input. Only its window's procedure sees more.
#![expect(unsafe_code, reason = "Windows is called as a C library")]

mod console;
mod desktop;
mod keyboard;
mod procedure;
mod subclassed;
mod surface;

pub(super) use console::close_own_console;
pub(crate) use console::show_if_unseen;
pub(super) use desktop::main_screen;
pub(super) use keyboard::keymap;
pub(super) use procedure::wait;
pub(super) use subclassed::Subclassed;

//! The window itself: opening it, waiting for what happens to it, and showing pixels in it.
//!
//! minifb opens it everywhere. Its way of reading input loses short clicks and cannot sleep, so on X11
//! the events are read from the connection instead; other systems are polled. Both offer one `Window`.

mod create;
mod event;
mod input;
mod keymap;
#[cfg(any(not(x11), test))]
mod learned;
#[cfg(not(x11))]
mod polled;
mod screen;
#[cfg(x11)]
mod x11;

pub(crate) use event::Event;
pub(crate) use input::Translator;
#[cfg(not(x11))]
pub(crate) use polled::Window;
#[cfg(x11)]
pub(crate) use x11::Window;

//! The window itself: opening it, waiting for what happens to it, and showing pixels in it.
//!
//! minifb opens it everywhere. Its way of reading input loses short clicks, so each system has a
//! module that reads them first. All three offer one `Window`.

mod create;
mod event;
mod input;
mod keymap;
#[cfg(not(target_os = "macos"))]
mod layouts;
#[cfg(any(target_os = "macos", test))]
mod learned;
#[cfg(target_os = "macos")]
mod macos;
mod screen;
#[cfg(any(windows, all(x11, test)))]
mod windows;
#[cfg(x11)]
mod x11;

pub(crate) use event::Event;
pub(crate) use input::Translator;
#[cfg(target_os = "macos")]
pub(crate) use macos::Window;
#[cfg(windows)]
pub(crate) use windows::{Window, show_if_unseen};
#[cfg(x11)]
pub(crate) use x11::Window;

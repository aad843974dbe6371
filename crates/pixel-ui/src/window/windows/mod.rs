//! The window on Windows, which sleeps until something happens and misses nothing.

mod decode;
#[cfg(windows)]
mod win32;
#[cfg(windows)]
mod window;

#[cfg(windows)]
pub(crate) use {win32::show_if_unseen, window::Window};

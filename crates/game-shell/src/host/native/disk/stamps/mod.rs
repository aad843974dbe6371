//! What tells whether a file has changed.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use self::unix::{of_file, of_names, of_path};
#[cfg(windows)]
pub(super) use self::windows::{of_file, of_names, of_path};

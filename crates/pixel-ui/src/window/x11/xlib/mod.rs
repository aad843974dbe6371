//! The calls into Xlib, and all of the crate's unsafe code.
//!
//! minifb keeps only the latest state of each button, so a touchpad's tap falls between two looks. It
//! also cannot sleep until there is input, or show less than the whole picture. All three need its
//! connection to the server, which only Xlib can use.
#![expect(unsafe_code, reason = "Xlib is a C library")]

mod connection;
mod errors;
mod probe;
mod surface;

pub(super) use connection::Connection;

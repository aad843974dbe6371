//! Minesweeper and a falling-block game, with no clock, I/O, thread or entropy inside.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(test)]
extern crate std;

pub mod blocks;
pub mod mines;
mod rng;
pub mod text;

pub use rng::Rng;

//! `sweepstack-pixel` on a virtual display, played with a real pointer and real keys.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod display;
mod game;
mod keyboard;
mod mouse;
mod pictures;
mod pinned;
mod sound;
mod wine;

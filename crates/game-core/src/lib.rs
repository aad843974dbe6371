//! Minesweeper and a falling-block game, with no clock, I/O, thread or entropy inside.
//!
//! Both [`mines::Mines`] and [`blocks::Blocks`] are a [`Game`]: a config and a seed, moved on by whole
//! milliseconds and by actions. Play one through a [`Recorder`], which keeps every action, so that a
//! game in progress is always a [`replay::Replay`] that has not ended.
//!
//! ```
//! use game_core::mines::{Action, Cell, Config, Level, Mines};
//! use game_core::replay::Replay;
//! use game_core::Recorder;
//!
//! let mut recorder = Recorder::<Mines>::new(Config::new(Level::Beginner.spec()), 7);
//! recorder.play(1200, Action::Open(Cell::new(4, 4)));
//!
//! let saved = recorder.replay().to_bytes();
//! let resumed = Recorder::resume(Replay::<Mines>::from_bytes(&saved)?);
//! assert_eq!(resumed.game(), recorder.game());
//! # Ok::<(), game_core::replay::ReplayError>(())
//! ```

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(test)]
extern crate std;

pub mod blocks;
mod game;
pub mod mines;
mod recorder;
pub mod replay;
mod rng;
pub mod text;

pub use game::{Game, Millis, Outcome};
pub use recorder::Recorder;
pub use rng::Rng;

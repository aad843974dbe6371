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
//!
//! [`forms`] reads what players bring from other programs: replays, boards, ids, links and fumens.
//!
//! # The `detect-cpu` feature
//!
//! It is off by default, and needs `std`. With it, [`blocks::engine`] uses AVX2 or AVX-512 on a CPU that has
//! them. Without it, the engine uses what the build's target is sure to have. The results are the same.
//!
//! # The `serde` feature
//!
//! It is off by default, and needs no `std`. It lets the questions and answers of slow work, such as
//! positions, replays and hints, be sent to another thread or a web worker. Reading checks what the
//! constructors check. The form is for passing values within one version of this crate and may change in
//! any release, so store nothing in it: replays have [files](replay::Replay::to_bytes), and boards have text.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(test)]
extern crate std;

pub mod blocks;
pub mod duel;
pub mod forms;
mod game;
pub mod mines;
mod recorder;
pub mod replay;
mod rng;
#[cfg(feature = "serde")]
mod serde_forms;
pub mod text;
mod tier;

pub use game::{Game, Millis, Outcome};
pub use recorder::Recorder;
pub use rng::Rng;
pub use tier::Tier;

//! Where the time of a game went: pauses, long trips, flags that no chord used, and empty chords.
//!
//! Each cost is measured against the player's own usual time for a move in that game, and no moment is
//! counted twice.
//!
//! ```
//! use game_core::Recorder;
//! use game_core::mines::delays::{self, Kind};
//! use game_core::mines::{Action, Cell, Config, Layout, Mines};
//!
//! let layout: Layout = "*.*.*\n.....".parse()?;
//! let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
//! recorder.play(0, Action::Lay(layout));
//! for (at, x) in [(200, 0), (400, 1), (600, 2), (3600, 3), (3800, 4)] {
//!     recorder.play(at, Action::Open(Cell::new(x, 1)));
//! }
//!
//! let found = delays::find(recorder.replay(), &|| false);
//! assert!(matches!(found[0].kind, Kind::Pause(_)));
//! assert_eq!(found[0].cost, 2800);
//! # Ok::<(), game_core::mines::BoardError>(())
//! ```

mod clicks;
mod delay;
mod find;
mod pause;
#[cfg(test)]
mod tests;
mod trip;

pub use delay::{Delay, Kind, Seen};
pub use find::find;

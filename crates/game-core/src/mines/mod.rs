//! Minesweeper.
//!
//! A [`Config`] says which board is played and how; [`Mines`] takes each [`Action`] and tells every
//! cell's [`Look`]. The [`solver`] reads a [`Position`], [`training`] makes exercises, [`delays`] finds
//! where a game's time went, and [`formats`] reads other programs' files.
//!
//! ```
//! use game_core::Recorder;
//! use game_core::mines::{Action, Cell, Config, Level, Look, Mines};
//!
//! let mut recorder = Recorder::<Mines>::new(Config::new(Level::Expert.spec()), 7);
//! let first = Cell::new(4, 4);
//! recorder.play(0, Action::Open(first));
//!
//! // Under everyday rules, the first click makes an opening.
//! assert_eq!(recorder.game().look(first), Look::Open(0));
//! ```

mod action;
mod board_text;
mod codec;
mod config;
pub mod delays;
mod difficulty;
mod fewest_clicks;
pub mod formats;
mod game;
mod grid;
mod layout;
mod mouse;
mod position;
mod position_text;
mod ranged;
pub mod solver;
mod spec;
pub mod training;

pub use action::{Action, Button, Event, Spot};
pub use board_text::BoardError;
pub use config::{Assists, Config, Grade, Source};
pub use difficulty::Difficulty;
pub use game::{Clicks, Look, Mines};
pub use grid::{Cell, Size, SizeError};
pub use layout::{FirstClick, Layout};
pub use position::Position;
pub use position_text::{PositionError, PositionReader};
pub use spec::{Level, Spec, SpecError};

//! Minesweeper.

mod action;
mod board_text;
mod codec;
mod config;
mod difficulty;
pub mod formats;
mod game;
mod grid;
mod layout;
mod mouse;
mod position;
pub mod solver;
mod spec;

pub use action::{Action, Button, Event, Spot};
pub use board_text::BoardError;
pub use config::{Assists, Config, Source};
pub use difficulty::Difficulty;
pub use game::{Clicks, Look, Mines};
pub use grid::{Cell, Size, SizeError};
pub use layout::{FirstClick, Layout};
pub use position::{Position, PositionError, PositionReader};
pub use spec::{Level, Spec, SpecError};

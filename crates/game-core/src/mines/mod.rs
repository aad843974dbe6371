//! Minesweeper.

mod board_text;
mod grid;
mod layout;
mod position;
pub mod solver;
mod spec;

pub use board_text::BoardError;
pub use grid::{Cell, Size, SizeError};
pub use layout::{FirstClick, Layout};
pub use position::{Position, PositionError, PositionReader};
pub use spec::{Level, Spec, SpecError};

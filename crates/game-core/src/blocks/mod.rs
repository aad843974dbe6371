//! The falling-block game.

mod clear;
mod control;
mod piece;
mod rotation;
mod well;

pub use clear::{Clear, Spin, Streaks};
pub use control::Control;
pub use piece::{Orientation, Piece, Point, Pose};
pub use rotation::{RotationSystem, Turn};
pub use well::{Block, Well, WellError, WellSize};

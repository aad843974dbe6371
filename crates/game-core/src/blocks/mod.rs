//! The falling-block game.

mod action;
mod clear;
mod codec;
mod config;
mod control;
pub mod engine;
pub mod fumen;
mod game;
mod handling;
mod nes_timing;
mod piece;
mod player;
mod queue;
mod rotation;
mod rules;
mod scoring;
mod seat;
mod timing;
mod well;

pub use action::{Action, Event, Lock, Side};
pub use clear::{Clear, Spin, Streaks};
pub use config::{Config, Mode};
pub use control::Control;
pub use game::Blocks;
pub use handling::Handling;
pub use piece::{Orientation, Piece, Point, Pose};
pub use player::{Falling, Player};
pub use rotation::{RotationSystem, Turn};
pub use rules::{Entry, Gravity, Preset, Randomizer, Rules, Scoring, Timing};
pub use scoring::Stats;
pub use well::{Block, Well, WellError, WellSize};

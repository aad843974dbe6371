//! The falling-block game.
//!
//! A [`Config`] joins [`Rules`] to a [`Mode`]; [`Blocks`] takes each [`Action`], and its [`Player`] has
//! the well, the pieces and the score. The [`engine`] plans placements, the [`coach`] judges them,
//! [`training`] sets them as exercises, and [`fumen`] shares them.
//!
//! ```
//! use game_core::Recorder;
//! use game_core::blocks::{Action, Blocks, Config, Control, Mode, Piece};
//!
//! let mut config = Config::modern(Mode::Marathon);
//! config.queue = vec![Piece::O];
//! let mut recorder = Recorder::<Blocks>::new(config, 7);
//! recorder.play(250, Action::Tap(Control::HardDrop));
//!
//! assert_eq!(recorder.game().player().well().stack_height(), 2);
//! ```

mod action;
mod battle;
mod clear;
pub mod coach;
mod codec;
mod config;
mod control;
pub mod engine;
pub mod fumen;
mod game;
mod garbage;
mod handling;
mod nes_timing;
mod piece;
mod player;
mod queue;
mod rotation;
mod rules;
mod sandbox;
mod scoring;
mod set_up;
mod timed_player;
mod timing;
pub mod training;
mod well;

pub use action::{Action, Edit, Event, FriendMove, Lock, Side};
pub use battle::Battle;
pub use clear::{Clear, Spin, Streaks};
pub use config::{Config, Mode};
pub use control::Control;
pub use game::Blocks;
pub use handling::Handling;
pub use piece::{Orientation, Piece, Point, Pose, Turn};
pub use player::{Falling, Player};
pub use rotation::RotationSystem;
pub use rules::{Entry, Gravity, Preset, Randomizer, Rules, Scoring, Timing};
pub use scoring::Stats;
pub use set_up::SetUp;
pub use well::{Block, Well, WellError, WellSize};

pub use crate::duel::Round;

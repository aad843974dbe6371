//! The move generator, the perfect-clear finder and the bot, for the modern and the league's rules in a
//! standard well.
//!
//! [`Movement`] lists where a piece can go in a [`Field`] and the keys that take it there.
//! [`PerfectClear`], [`Bot`] and [`Digger`] plan from a [`View`]. Their budgets are counted in steps,
//! so the same question always gets the same answer.
//!
//! ```
//! use game_core::blocks::engine::{Bot, View};
//! use game_core::blocks::{Action, Blocks, Config, Mode};
//! use game_core::{Game, Recorder};
//!
//! let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Marathon), 7);
//! let view = View::of(recorder.game().player()).expect("a piece is in play");
//!
//! let mut bot = Bot::new();
//! bot.see(&view);
//! bot.think(100);
//! for key in view.keys(bot.choices()[0].placement).expect("the bot's choice can be reached") {
//!     recorder.play(0, Action::Tap(key));
//! }
//! assert_eq!(recorder.game().turns(), 1);
//! ```

#![expect(clippy::inline_always, reason = "only inlined code gets the vectors chosen at run time")]

mod bot;
mod corners;
mod dig;
mod field;
mod keys;
mod kicks;
mod movement;
mod network;
mod perfect;
mod placement;
mod plane;
mod reach;
mod shape;
#[cfg(test)]
mod tests;
mod vectors;
mod view;

#[doc(hidden)]
pub use bot::tuning;
pub use bot::{Bot, Choice, Level, Verdict};
#[doc(hidden)]
pub use dig::tuning as dig_tuning;
pub use dig::{DigPlan, Digger, GarbageRows};
pub use field::Field;
pub use movement::Movement;
pub use perfect::{Pattern, PatternError, PerfectClear, PerfectClearError};
pub use placement::Placement;
pub use view::{Bag, View};

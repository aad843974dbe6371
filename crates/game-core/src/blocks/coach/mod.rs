//! Judges a player's placements and keys, and advises on the next piece. It gives values, not words.
//!
//! A game's [`Goal`] says what it is judged by. [`Review::of`] reviews a replay at once, and a
//! [`Transcript`] does it in slices. A [`Mark`] can be [tried again](Mark::retry), and a [`Position`]
//! gives [hints](Position::hint).
//!
//! ```
//! use game_core::Recorder;
//! use game_core::blocks::coach::Fault;
//! use game_core::blocks::{Action, Blocks, Config, Control, Mode};
//!
//! let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Zen), 7);
//! for key in [Control::Left, Control::Left, Control::Right, Control::HardDrop] {
//!     recorder.play(0, Action::Tap(key));
//! }
//! let fault = recorder.game().player().last_lock().and_then(Fault::of).expect("one key would do");
//! assert_eq!((fault.used, fault.fewest), (3, vec![Control::Left]));
//! ```

mod classic;
mod collapse;
mod finesse;
mod goal;
mod hindsight;
mod hint;
mod marks;
mod openers;
mod placed;
mod plan;
mod position;
mod praise;
mod reasons;
mod retry;
mod review;
mod search;
mod sprint;
mod stacking;
pub(super) mod surface;
#[cfg(test)]
mod tests;
mod turns;
mod verdict;

pub use finesse::{Fault, Finesse, serves};
pub use goal::{Cost, Goal, Unit};
pub use hint::{Hint, Purpose, perfect_clear};
pub use marks::{Mark, Move, Repair, Severity, Step};
pub use openers::Opener;
pub use position::Position;
pub use praise::{Feat, Praise};
pub use reasons::Reason;
pub use retry::{Grade, Retry};
pub use review::Review;
pub use sprint::{FaultGroup, Split, SprintAnalysis};
pub use turns::{Transcript, Turn};

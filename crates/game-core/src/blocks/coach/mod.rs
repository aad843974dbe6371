//! Judges a player's placements and keys, and advises on the next piece. It gives values, not words.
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

mod advice;
mod finesse;
mod review;

pub use advice::{best_placement, perfect_clear, serves};
pub use finesse::{Fault, Finesse};
pub use review::{Mark, Reason, Severity, review};

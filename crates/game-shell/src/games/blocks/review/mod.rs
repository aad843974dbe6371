//! The review of a game: each mistake beside the better move, and where a sprint's time went.

mod attempt;
mod diagram;
mod findings;
mod keys;
mod moves_view;
mod screen;
mod state;
mod time_view;

pub(super) use keys::KEYS;
pub(super) use state::ReviewScreen;

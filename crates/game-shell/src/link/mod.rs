//! The link between two friends' programs: meeting, keeping strangers out, and delivering messages in
//! order across any number of broken connections. It knows no game. `docs/protocol.md` describes it.

mod admission;
mod dialling;
mod ending;
mod invitation;
mod message;
mod state;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use admission::Hosting;
pub(crate) use ending::Ending;
pub(crate) use invitation::{Code, Invitation};
pub(crate) use message::{Message, Terms};
pub(crate) use state::{Link, PATIENCE};

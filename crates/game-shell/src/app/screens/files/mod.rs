//! Files from outside: browsing for one, choosing among the things in it, and importing old replays.

mod browser;
mod chooser;
mod import;

pub(crate) use browser::Browser;
pub(crate) use chooser::{Chooser, Offer};

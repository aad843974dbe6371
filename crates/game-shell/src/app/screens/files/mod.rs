//! Files from outside: browsing for one, choosing among the things in it, and importing old replays.

mod browser;
mod chooser;
mod import;
mod page;

pub(crate) use browser::{Browser, Purpose};
pub(crate) use chooser::{Chooser, Offer};
pub(crate) use import::ImportRun;

use crate::app::context::Context;
use crate::app::screen::Go;

/// Goes to the screen on which the player finds files.
pub(super) fn find(purpose: Purpose, cx: &Context) -> Go {
    if cx.capabilities.is_page {
        Go::to(page::PageFiles::new(purpose))
    } else {
        Go::to(Browser::new(purpose, None))
    }
}

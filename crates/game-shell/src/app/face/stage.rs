//! The circumstances in which a game is drawn.

use super::result_view::ResultView;
use crate::app::context::Context;
use crate::library::Summary;
use crate::scene::{Role, Span, Style};

/// Who is in front of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Player,
    Watcher,
}

/// How a game stands on screen, which decides the keys that work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    InPlay,
    Ended,
    InViewer,
}

pub(crate) struct Stage<'a, Remark, Tracker> {
    pub(crate) cx: &'a Context,
    pub(crate) audience: Audience,
    /// The clock stands still, so nothing may be shown that helps to think ahead.
    pub(crate) is_paused: bool,
    /// Hints and odds wait until the game has been stored as practice.
    pub(crate) may_show_help: bool,
    pub(crate) result: Option<ResultView>,
    pub(crate) remark: Option<&'a Remark>,
    /// Every remark on a replay, in order.
    pub(crate) review: &'a [Remark],
    /// What has been gathered of a game that a person plays.
    pub(crate) tracker: Option<&'a Tracker>,
    /// The player's best game of this setup, to race against.
    pub(crate) best: Option<&'a Summary>,
}

/// A sentence beside a board.
#[derive(Clone, Debug)]
pub(crate) struct Caption(pub(crate) Span);

impl Caption {
    pub(crate) fn new(text: impl AsRef<str>, role: Role) -> Self {
        Self(Span::new(text, role, Style::Body))
    }
}

//! The review's keys.

use crate::input::Key;
use crate::settings::{Binding, Keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::blocks) enum Command {
    Earlier,
    Later,
    Try,
    WatchLine,
    TurnPage,
    Replay,
}

pub(in crate::games::blocks) const KEYS: Keys<Command> = Keys {
    table: "keys.review",
    title: "Blocks review",
    bindings: &[
        (Command::Earlier, Binding::new("earlier_mark", "Earlier mark", &[Key::Char('b')])),
        (Command::Later, Binding::new("next_mark", "Next mark", &[Key::Char('n')])),
        (Command::Try, Binding::new("try", "Try it again", &[Key::Enter])),
        (Command::WatchLine, Binding::new("watch", "Watch the better line", &[Key::Space])),
        (Command::TurnPage, Binding::new("time", "Where the time went (sprint)", &[Key::Tab])),
        (Command::Replay, Binding::new("replay", "Watch the whole replay", &[Key::Char('v')])),
    ],
    fixed: &[("Choose a mark", "↑  ↓  Wheel  Click")],
};

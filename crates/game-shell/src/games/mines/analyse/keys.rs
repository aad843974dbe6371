//! The keys that edit a position.

use crate::input::Key;
use crate::settings::{Binding, Keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::games::mines) enum Command {
    Cover,
    /// Adds this many.
    Mines(i8),
    Columns(i8),
    Rows(i8),
    New,
    Undo,
    Copy,
    Paste,
    Play,
}

pub(in crate::games::mines) const KEYS: Keys<Command> = Keys {
    table: "keys.analyse",
    title: "Analyse",
    bindings: &[
        (
            Command::Cover,
            Binding::new("cover", "Cover the cell", &[Key::Space, Key::Backspace]).done_by_touch(),
        ),
        (Command::Mines(-1), Binding::new("fewer_mines", "Fewer mines", &[Key::Char('-')])),
        (
            Command::Mines(1),
            Binding::new("more_mines", "More mines", &[Key::Char('+'), Key::Char('=')]),
        ),
        (Command::Columns(-1), Binding::new("narrower", "Narrower", &[Key::Char('[')])),
        (Command::Columns(1), Binding::new("wider", "Wider", &[Key::Char(']')])),
        (Command::Rows(-1), Binding::new("shorter", "Shorter", &[Key::Char(',')])),
        (Command::Rows(1), Binding::new("taller", "Taller", &[Key::Char('.')])),
        (Command::New, Binding::new("new", "Clear, or next level", &[Key::Char('n')])),
        (Command::Undo, Binding::new("undo", "Undo", &[Key::Char('u')])),
        (Command::Copy, Binding::new("copy", "Copy as text", &[Key::Char('c')])),
        (Command::Paste, Binding::new("paste", "Paste, in the window", &[Key::Char('v')])),
        (Command::Play, Binding::new("play", "Play on from here", &[Key::Enter])),
    ],
    fixed: &[
        ("Set a number", "0 to 8"),
        ("Paint a number", "Left click"),
        ("Cover", "Right click"),
    ],
};

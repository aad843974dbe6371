//! Minesweeper's keys.

use game_core::mines::Mines;

use crate::app::Audience;
use crate::input::Key;
use crate::settings::{Binding, Keys, Settings};
use crate::ui::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Moves the cursor by this many columns and rows.
    Step(i8, i8),
    /// Moves it by as many screens.
    Leap(i8, i8),
    Open,
    Flag,
    Hint,
    Odds,
}

pub(super) const KEYS: Keys<Command> = Keys {
    table: "keys.mines",
    title: "Mines",
    bindings: &[
        (Command::Open, Binding::new("open", "Open or chord", &[Key::Space, Key::Enter])),
        (Command::Flag, Binding::new("flag", "Flag", &[Key::Char('f')])),
        (Command::Step(-1, 0), Binding::new("left", "Left", &[Key::Left, Key::Char('h')])),
        (Command::Step(1, 0), Binding::new("right", "Right", &[Key::Right, Key::Char('l')])),
        (Command::Step(0, -1), Binding::new("up", "Up", &[Key::Up, Key::Char('k')])),
        (Command::Step(0, 1), Binding::new("down", "Down", &[Key::Down, Key::Char('j')])),
        (Command::Leap(-1, 0), Binding::new("page_left", "A screen left", &[Key::Home])),
        (Command::Leap(1, 0), Binding::new("page_right", "A screen right", &[Key::End])),
        (Command::Leap(0, -1), Binding::new("page_up", "A screen up", &[Key::PageUp])),
        (Command::Leap(0, 1), Binding::new("page_down", "A screen down", &[Key::PageDown])),
        (Command::Hint, Binding::new("hint", "Hint", &[Key::Char('t')])),
        (Command::Odds, Binding::new("odds", "Show or hide the odds", &[Key::Char('p')])),
    ],
    fixed: &[
        ("Open", "Left click"),
        ("Flag", "Right click"),
        ("Chord", "Middle, or both"),
        ("Scroll", "Wheel"),
    ],
};

pub(super) fn hints(game: &Mines, audience: Audience, settings: &Settings) -> Vec<Hint> {
    let shown: &[_] = match (audience, game.config().ranked) {
        (Audience::Watcher, _) => &[(Command::Odds, "odds")],
        (Audience::Player, true) => &[(Command::Open, "open"), (Command::Flag, "flag")],
        (Audience::Player, false) => &[
            (Command::Open, "open"),
            (Command::Flag, "flag"),
            (Command::Hint, "hint"),
            (Command::Odds, "odds"),
        ],
    };
    shown
        .iter()
        .filter_map(|&(command, action)| Hint::bound(&KEYS, settings, &[command], action))
        .collect()
}

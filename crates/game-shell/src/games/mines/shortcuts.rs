//! The keys that make no move: for another game, and for a closer look at this one.

use game_core::mines::Level;

use super::keys::{self, Command};
use crate::app::{Phase, screens};
use crate::input::Key;
use crate::settings::{Binding, KeyGroup, Keys, Settings};
use crate::ui::{Event, Hint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortcut {
    Level(Level),
    FlagMode,
    Counters,
    Again,
    SameBoard,
    Time,
    Fewest,
    Path,
    FriendsBoard,
}

pub(super) const KEYS: Keys<Shortcut> = Keys {
    table: "keys.speed",
    title: "Speed play",
    bindings: &[
        (Shortcut::Again, Binding::new("again", "Play again", &[Key::Space])),
        (
            Shortcut::SameBoard,
            Binding::new("same_board", "The same board again", &[Key::Char('s')]),
        ),
        (Shortcut::Time, Binding::new("time", "Where the time went", &[Key::Char('g')])),
        (Shortcut::Fewest, Binding::new("fewest", "Watch the fewest clicks", &[Key::Char('z')])),
        (Shortcut::Path, Binding::new("path", "The mouse's path", &[Key::Char('m')])),
        (
            Shortcut::FriendsBoard,
            Binding::new("friends_board", "The friend's side of a race", &[Key::Char('x')]),
        ),
        (Shortcut::Counters, Binding::new("counters", "Choose the counters", &[Key::Char('c')])),
        (Shortcut::FlagMode, Binding::new("flag_mode", "Left click flags", &[Key::Tab])),
        (Shortcut::Level(Level::Beginner), Binding::new("beginner", "Beginner", &[Key::Char('1')])),
        (
            Shortcut::Level(Level::Intermediate),
            Binding::new("intermediate", "Intermediate", &[Key::Char('2')]),
        ),
        (Shortcut::Level(Level::Expert), Binding::new("expert", "Expert", &[Key::Char('3')])),
    ],
    fixed: &[],
};

impl Shortcut {
    /// What `event` asks for in `phase`.
    pub(super) fn of(event: Event, phase: Phase, settings: &Settings) -> Option<Self> {
        let key = event.pressed()?;
        let shortcut = KEYS.command(settings, key)?;
        (shortcut.works_in(phase) && is_free(key, phase, settings)).then_some(shortcut)
    }

    /// The first of its keys that works in `phase`.
    pub(super) fn key(self, phase: Phase, settings: &Settings) -> Option<Key> {
        KEYS.all_keys(settings, self).into_iter().find(|&key| is_free(key, phase, settings))
    }

    pub(super) fn hint(
        self,
        action: &'static str,
        phase: Phase,
        settings: &Settings,
    ) -> Option<Hint> {
        self.key(phase, settings).map(|key| Hint::key(key, action))
    }

    fn works_in(self, phase: Phase) -> bool {
        match self {
            Self::Counters => true,
            Self::FlagMode => phase == Phase::InPlay,
            Self::Again | Self::SameBoard => phase == Phase::Ended,
            Self::Level(_) => phase != Phase::InViewer,
            Self::Time | Self::Fewest | Self::Path | Self::FriendsBoard => phase != Phase::InPlay,
        }
    }
}

/// Those that work in `phase`.
pub(super) fn group(phase: Phase) -> KeyGroup {
    KEYS.group_of(|shortcut| shortcut.works_in(phase))
}

/// A shortcut gives way to every other use that the player has for its key.
fn is_free(key: Key, phase: Phase, settings: &Settings) -> bool {
    let is_the_boards = match keys::KEYS.command(settings, key) {
        Some(Command::Open | Command::Flag) => phase == Phase::InPlay,
        command => command.is_some(),
    };
    !is_the_boards && !screens::is_bound_by_player(key, phase, settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn by_default_each_has_a_key_wherever_it_works() {
        for phase in [Phase::InPlay, Phase::Ended, Phase::InViewer] {
            for (shortcut, _) in KEYS.bindings.iter().filter(|it| it.0.works_in(phase)) {
                assert!(shortcut.key(phase, &Settings::default()).is_some(), "{shortcut:?}");
            }
        }
    }
}

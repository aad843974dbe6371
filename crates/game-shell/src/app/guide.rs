//! What a screen tells the help about itself.

use crate::settings::KeyGroup;
use crate::settings::general::Command;

/// A word that players use, and its meaning in a line.
pub(crate) type Term = (&'static str, &'static str);

/// An action, and the keys or the clicks for it. Two spaces part one from the next.
pub(crate) type Control = (&'static str, &'static str);

/// The keys that work on one screen, and the terms that it uses.
pub(crate) struct Guide {
    /// Those that cannot be rebound.
    pub(super) controls: Vec<(&'static str, String)>,
    pub(super) groups: Vec<KeyGroup>,
    /// The general commands that work here, each with what it does here.
    pub(super) commands: &'static [(Command, &'static str)],
    /// What fingers do, which a phone lists in place of keys.
    pub(super) touches: &'static [Control],
    pub(super) terms: Vec<Term>,
    /// The name of the game whose terms are explained too.
    pub(super) game: Option<&'static str>,
}

impl Guide {
    /// The ways to move in any list.
    pub(crate) const LIST: &[Control] = &[
        ("Choose a row", "↑  ↓  K  J  Wheel"),
        ("By a page", "PageUp  PageDown"),
        ("First or last", "Home  End"),
    ];

    /// The ways to choose a setting and to change it.
    pub(crate) const FORM: &[Control] = &[
        ("Choose a row", "↑  ↓  K  J  Wheel"),
        ("First or last", "Home  End"),
        ("Change", "←  →  H  L"),
        ("Switch", "Space  Click"),
        ("Type a number", "0-9  Backspace"),
    ];

    /// For a screen that the pause and quit keys go back from.
    pub(crate) fn new() -> Self {
        Self {
            controls: Vec::new(),
            groups: Vec::new(),
            commands: &[(Command::Pause, "Go back"), (Command::Quit, "Go back")],
            touches: &[("Choose", "Tap"), ("Scroll", "Drag")],
            terms: Vec::new(),
            game: None,
        }
    }

    /// For a game in play, where every general command works.
    pub(crate) fn in_play() -> Self {
        Self::new().commands(&[
            (Command::Pause, "Pause or go back"),
            (Command::Quit, "Pause, then quit"),
            (Command::Restart, "Restart (press twice)"),
            (Command::RestartNow, "Restart at once"),
        ])
    }

    pub(crate) fn commands(self, commands: &'static [(Command, &'static str)]) -> Self {
        Self { commands, ..self }
    }

    pub(crate) fn controls(self, controls: &[Control]) -> Self {
        controls.iter().fold(self, |guide, &(action, keys)| guide.control(action, keys.to_owned()))
    }

    pub(crate) fn control(mut self, action: &'static str, keys: String) -> Self {
        self.controls.push((action, keys));
        self
    }

    pub(crate) fn keys(mut self, group: impl Into<Option<KeyGroup>>) -> Self {
        self.groups.extend(group.into());
        self
    }

    pub(crate) fn more_keys(mut self, groups: Vec<KeyGroup>) -> Self {
        self.groups.extend(groups);
        self
    }

    pub(crate) fn terms(mut self, terms: &[Term]) -> Self {
        self.terms.extend(terms);
        self
    }

    /// With the terms of the game that has this name in files.
    pub(crate) fn terms_of(self, game: &'static str) -> Self {
        Self { game: Some(game), ..self }
    }
}

impl From<KeyGroup> for Guide {
    fn from(group: KeyGroup) -> Self {
        Self::new().keys(group)
    }
}

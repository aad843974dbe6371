//! Keys, as screens name them.

use crate::input::Key;
use crate::scene::{Icon, Role, Span, Style};
use crate::settings::general::{self, Command};
use crate::settings::{KeyGroup, Keys, Settings};

/// A key and what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) caps: String,
    pub(crate) action: &'static str,
    /// The key that a click on the hint stands for.
    pub(crate) key: Option<Key>,
    /// For its button on a phone.
    pub(crate) icon: Option<Icon>,
    /// Its button is filled, as a mode that is in force.
    pub(crate) is_on: bool,
    /// Its button is one step away, and so are those after it.
    pub(crate) is_minor: bool,
    /// It has a button, although a tap or a thumb could be taken to do the same.
    pub(crate) is_kept: bool,
}

impl Hint {
    pub(crate) fn key(key: Key, action: &'static str) -> Self {
        Self { key: Some(key), ..Self::named(key_cap(key), action) }
    }

    /// A hint that is no one key, and cannot be clicked.
    pub(crate) fn named(caps: impl Into<String>, action: &'static str) -> Self {
        Self {
            caps: caps.into(),
            action,
            key: None,
            icon: None,
            is_on: false,
            is_minor: false,
            is_kept: false,
        }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub(crate) fn kept(self) -> Self {
        Self { is_kept: true, ..self }
    }

    /// What it does, as a button says it.
    pub(crate) fn label(&self) -> String {
        let (first, rest) = self.action.split_at_checked(1).unwrap_or_default();
        first.to_uppercase() + rest
    }

    pub(crate) fn minor(self) -> Self {
        Self { is_minor: true, ..self }
    }

    /// The keys that `commands` have now; `None` if they have none.
    pub(crate) fn bound<C: Copy + PartialEq>(
        keys: &Keys<C>,
        settings: &Settings,
        commands: &[C],
        action: &'static str,
    ) -> Option<Self> {
        let mut bound = commands.iter().filter_map(|&command| keys.key(settings, command));
        let first = Self::key(bound.next()?, action);
        let with_next =
            |hint: Self, key| Self::named(format!("{} {}", hint.caps, key_cap(key)), action);
        Some(bound.fold(first, with_next))
    }

    pub(crate) fn general(
        settings: &Settings,
        command: Command,
        action: &'static str,
    ) -> Option<Self> {
        Self::bound(&general::KEYS, settings, &[command], action)
    }

    pub(crate) fn help(settings: &Settings) -> Option<Self> {
        Self::general(settings, Command::Help, "help").map(Self::minor)
    }

    /// The same for a game that plays with `keys`. Where Shift is one, no sign is named that may need it.
    pub(crate) fn help_beside(keys: &KeyGroup, settings: &Settings) -> Option<Self> {
        let plays_with_shift = keys.has(Key::Shift, settings);
        let is_sign = |key| matches!(key, Key::Char(typed) if !typed.is_alphabetic());
        let mut bound = general::KEYS.all_keys(settings, Command::Help).into_iter();
        bound
            .find(|&key| !(plays_with_shift && is_sign(key)))
            .map(|key| Self::key(key, "help").minor())
    }

    /// The key that pauses or goes back.
    pub(crate) fn back(settings: &Settings, action: &'static str) -> Self {
        Self::general(settings, Command::Pause, action)
            .unwrap_or_else(|| Self::key(Key::Esc, action))
    }
}

/// A key as screens show it.
pub(crate) fn key_cap(key: Key) -> String {
    match key {
        Key::Left => "←".to_owned(),
        Key::Right => "→".to_owned(),
        Key::Up => "↑".to_owned(),
        Key::Down => "↓".to_owned(),
        named => named.to_string(),
    }
}

/// All the keys of one action, as screens show them.
pub(crate) fn key_caps(keys: &[Key]) -> String {
    if keys.is_empty() {
        "none".to_owned()
    } else {
        keys.iter().copied().map(key_cap).collect::<Vec<_>>().join("  ")
    }
}

/// A cap for each of `keys`, which two spaces part.
pub(crate) fn cap_spans(keys: &str) -> Vec<Span> {
    let cap =
        |key| [Span::new(" ", Role::Text, Style::Body), Span::new(key, Role::Text, Style::Key)];
    keys.split("  ").flat_map(cap).skip(1).collect()
}

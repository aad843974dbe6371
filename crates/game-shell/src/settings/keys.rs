//! Which keys do what.

use super::Settings;
use crate::input::Key;

/// One action that keys can be bound to.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) defaults: &'static [Key],
    pub(crate) goes_by_place: bool,
}

impl Binding {
    pub(crate) const fn new(
        name: &'static str,
        label: &'static str,
        defaults: &'static [Key],
    ) -> Self {
        Self { name, label, defaults, goes_by_place: false }
    }
}

/// The actions of one screen, each standing for a command of type `C`.
pub(crate) struct Keys<C: 'static> {
    pub(crate) table: &'static str,
    pub(crate) title: &'static str,
    pub(crate) bindings: &'static [(C, Binding)],
    /// What the help also lists, and cannot be rebound: an action, and how it is done.
    pub(crate) fixed: &'static [(&'static str, &'static str)],
}

/// [`Keys`] without their commands, for listing and rebinding.
#[derive(Clone, Debug)]
pub(crate) struct KeyGroup {
    pub(crate) table: &'static str,
    pub(crate) title: &'static str,
    pub(crate) bindings: Vec<&'static Binding>,
    pub(crate) fixed: &'static [(&'static str, &'static str)],
}

impl<C: Copy + PartialEq> Keys<C> {
    /// What `key` is bound to now.
    pub(crate) fn command(&self, settings: &Settings, key: Key) -> Option<C> {
        let mut bindings = self.bindings.iter();
        bindings
            .find(|(_, binding)| settings.keys(self.table, binding).contains(&key))
            .map(|&(command, _)| command)
    }

    /// The first key of `command`, which is the one that screens name.
    pub(crate) fn key(&self, settings: &Settings, command: C) -> Option<Key> {
        let (_, binding) = self.bindings.iter().find(|&&(bound, _)| bound == command)?;
        settings.keys(self.table, binding).first().copied()
    }

    pub(crate) fn group(&self) -> KeyGroup {
        self.group_of(|_| true)
    }

    /// The part that `offered` accepts.
    pub(crate) fn group_of(&self, offered: impl Fn(C) -> bool) -> KeyGroup {
        let bindings = self.bindings.iter().filter(|&&(command, _)| offered(command));
        let bindings = bindings.map(|(_, binding)| binding).collect();
        KeyGroup { table: self.table, title: self.title, bindings, fixed: self.fixed }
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

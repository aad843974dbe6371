//! Which keys do what.

use super::values::{Change, Settings, Value};
use crate::input::Key;

/// One action that keys can be bound to.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    /// As they are on an American keyboard.
    pub(crate) defaults: &'static [Key],
    /// Its defaults were chosen for the fingers, and keep their places in any layout.
    goes_by_place: bool,
    /// It does what a finger does on the screen itself, and so gets no button on a phone.
    pub(crate) is_done_by_touch: bool,
}

impl Binding {
    pub(crate) const fn new(
        name: &'static str,
        label: &'static str,
        defaults: &'static [Key],
    ) -> Self {
        Self { name, label, defaults, goes_by_place: false, is_done_by_touch: false }
    }

    pub(crate) const fn by_place(self) -> Self {
        Self { goes_by_place: true, ..self }
    }

    pub(crate) const fn done_by_touch(self) -> Self {
        Self { is_done_by_touch: true, ..self }
    }

    /// The keys that the player has bound, if they have.
    fn bound<'a>(&self, table: &'static str, settings: &'a Settings) -> Option<&'a [Key]> {
        match settings.value((table, self.name))? {
            Value::Keys(keys) => Some(keys),
            _ => None,
        }
    }

    pub(crate) fn default_keys(&self, settings: &Settings) -> impl Iterator<Item = Key> {
        self.bound_or_default(None, settings)
    }

    fn bound_or_default(
        &self,
        bound: Option<&[Key]>,
        settings: &Settings,
    ) -> impl Iterator<Item = Key> {
        let follows_layout = self.goes_by_place && bound.is_none();
        let placed =
            move |&key| if follows_layout { settings.keyboard.in_place_of(key) } else { key };
        bound.unwrap_or(self.defaults).iter().map(placed)
    }

    /// Its keys in the table `table`.
    fn keys(&self, table: &'static str, settings: &Settings) -> impl Iterator<Item = Key> {
        self.bound_or_default(self.bound(table, settings), settings)
    }

    fn has(&self, key: Key, table: &'static str, settings: &Settings) -> bool {
        self.keys(table, settings).any(|own| own == key)
    }

    /// Whether `key` is one of its defaults only because of where the layout has put it.
    fn has_moved_to(&self, key: Key, table: &'static str, settings: &Settings) -> bool {
        !self.defaults.contains(&key)
            && self.bound(table, settings).is_none()
            && self.default_keys(settings).any(|default| default == key)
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

impl<C: Copy + PartialEq> Keys<C> {
    /// What `key` is bound to now. A key that the player bound wins over a default that moved onto it.
    pub(crate) fn command(&self, settings: &Settings, key: Key) -> Option<C> {
        let mut moved_onto_it = None;
        for (command, binding) in self.bindings {
            if !binding.has(key, self.table, settings) {
                continue;
            }
            if !binding.has_moved_to(key, self.table, settings) {
                return Some(*command);
            }
            moved_onto_it.get_or_insert(*command);
        }
        moved_onto_it
    }

    /// The first key of `command`, which is the one that screens name.
    pub(crate) fn key(&self, settings: &Settings, command: C) -> Option<Key> {
        self.binding(command)?.keys(self.table, settings).next()
    }

    pub(crate) fn all_keys(&self, settings: &Settings, command: C) -> Vec<Key> {
        let binding = self.binding(command);
        binding.map(|binding| binding.keys(self.table, settings).collect()).unwrap_or_default()
    }

    fn binding(&self, command: C) -> Option<&Binding> {
        self.bindings.iter().find(|&&(bound, _)| bound == command).map(|(_, binding)| binding)
    }

    /// Whether the player has bound `key` to one of these actions.
    pub(crate) fn is_bound_by_player(&self, settings: &Settings, key: Key) -> bool {
        let mut bound = self.bindings.iter().filter_map(|(_, it)| it.bound(self.table, settings));
        bound.any(|keys| keys.contains(&key))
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

/// [`Keys`] without their commands, for listing and rebinding.
#[derive(Clone, Debug)]
pub(crate) struct KeyGroup {
    pub(crate) table: &'static str,
    pub(crate) title: &'static str,
    pub(crate) bindings: Vec<&'static Binding>,
    pub(crate) fixed: &'static [(&'static str, &'static str)],
}

impl KeyGroup {
    /// Only what can be rebound.
    pub(crate) fn without_fixed(self) -> Self {
        Self { fixed: &[], ..self }
    }

    pub(crate) fn keys(&self, binding: &Binding, settings: &Settings) -> Vec<Key> {
        binding.keys(self.table, settings).collect()
    }

    pub(crate) fn has(&self, key: Key, settings: &Settings) -> bool {
        self.bindings.iter().any(|binding| binding.has(key, self.table, settings))
    }

    /// Whether the keyboard's layout has moved one of the defaults onto `key`.
    pub(crate) fn has_moved_to(&self, key: Key, settings: &Settings) -> bool {
        self.bindings.iter().any(|binding| binding.has_moved_to(key, self.table, settings))
    }

    pub(crate) fn bind(&self, binding: &Binding, keys: Vec<Key>) -> Change {
        Change { address: (self.table, binding.name), value: Some(Value::Keys(keys)) }
    }

    /// Goes back to the defaults, which follow the keyboard's layout as bound keys do not.
    pub(crate) fn reset(&self, binding: &Binding) -> Change {
        Change { address: (self.table, binding.name), value: None }
    }
}

//! What the player has set.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use game_core::duel::Name;

use crate::input::{Key, KeyboardLayout};

/// A table and a name in `settings.toml`. The table is empty at the top of the file.
pub(crate) type Address = (&'static str, &'static str);

/// An address that is hashed by its two lengths alone. That is quick, and every scene looks up dozens.
#[derive(Clone, Debug, PartialEq, Eq)]
struct MapKey(Address);

impl Hash for MapKey {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (table, name) = self.0;
        (table.len(), name.len()).hash(hasher);
    }
}

/// A value as the file holds it. Code reads it through its typed setting instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Switch(bool),
    Number(u32),
    /// A number on its way to the file, where it is written with a point.
    Tenths(u32),
    Choice(&'static str),
    Name(Option<Name>),
    Keys(Vec<Key>),
}

/// A new value, on its way to the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(super) address: Address,
    /// `None` takes it out, which leaves the default.
    pub(super) value: Option<Value>,
}

/// The values that the player has set. All others are at their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    values: HashMap<MapKey, Value, foldhash::fast::FixedState>,
    /// It comes from the frontend, and moves the default keys that go by place.
    pub(crate) keyboard: KeyboardLayout,
    /// So does this: the player has buttons on a screen, and words must not name keys.
    pub(crate) has_no_keys: bool,
}

impl Settings {
    pub(crate) fn apply(&mut self, change: Change) {
        let key = MapKey(change.address);
        match change.value {
            Some(Value::Tenths(tenths)) => self.values.insert(key, Value::Number(tenths)),
            Some(value) => self.values.insert(key, value),
            None => self.values.remove(&key),
        };
    }

    pub(super) fn value(&self, address: Address) -> Option<&Value> {
        self.values.get(&MapKey(address))
    }
}

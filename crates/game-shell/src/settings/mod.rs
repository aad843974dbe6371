//! The player's settings. Each is described once, and that serves the file, the screens and the docs.

pub(crate) mod file;
pub(crate) mod general;
mod keys;
mod setting;

use std::collections::HashMap;

pub(crate) use keys::{Binding, KeyGroup, Keys, key_cap, key_caps};
pub(crate) use setting::{Kind, Setting};

use crate::input::{Key, KeyboardLayout};
use crate::scene::{Look, Theme};

/// A table and a name in `settings.toml`.
type Address = (&'static str, &'static str);

/// The values that differ from their defaults.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    values: HashMap<Address, u32>,
    keys: HashMap<Address, Vec<Key>>,
    pub(crate) layout: KeyboardLayout,
}

/// All that there is to set, which the games add to.
pub(crate) struct Schema {
    pub(crate) settings: Vec<&'static Setting>,
    pub(crate) keys: Vec<KeyGroup>,
}

/// A new value, on its way to the file.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Value(&'static Setting, u32),
    Keys(Address, Vec<Key>),
}

impl Settings {
    pub(crate) fn get(&self, setting: &Setting) -> u32 {
        self.values.get(&(setting.table, setting.name)).copied().unwrap_or(setting.default)
    }

    pub(crate) fn is_on(&self, switch: &Setting) -> bool {
        self.get(switch) != 0
    }

    /// The item of `items` that stands where the chosen name stands in the setting's list.
    pub(crate) fn choice<T: Copy>(&self, setting: &Setting, items: &[T]) -> T {
        items[self.get(setting) as usize]
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Value(setting, value) => {
                _ = self.values.insert((setting.table, setting.name), value);
            }
            Change::Keys(address, keys) => _ = self.keys.insert(address, keys),
        }
    }

    /// The keys of one action in the table `table`.
    pub(crate) fn keys(&self, table: &'static str, binding: &Binding) -> Vec<Key> {
        match self.keys.get(&(table, binding.name)) {
            Some(bound) => bound.clone(),
            None if binding.goes_by_place => {
                binding.defaults.iter().map(|&key| self.layout.in_place_of(key)).collect()
            }
            None => binding.defaults.to_vec(),
        }
    }

    pub(crate) fn look(&self) -> Look {
        Look {
            theme: self.choice(&general::THEME, Theme::ALL),
            ascii: self.is_on(&general::ASCII),
            scale: self.get(&general::SCALE) as u16,
            volume: if self.is_on(&general::MUTE) { 0 } else { self.get(&general::VOLUME) as u8 },
        }
    }
}

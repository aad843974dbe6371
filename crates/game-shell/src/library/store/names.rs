//! Finding the files that the index does not know yet.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use super::folders::{Shelf, Store};
use crate::error::Error;

/// A hash that stands for a name. These are far quicker to compare than names, and among a million
/// the chance that any two are equal is under one in 30 million.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NameKey(u64);

impl NameKey {
    pub(super) fn of(name: &str) -> Self {
        Self(FixedState::default().hash_one(name))
    }
}

/// The names of the replays on a shelf, to be crossed off one by one.
#[derive(Default)]
pub(super) struct NameList {
    /// The names share one text, as an allocation for each would slow the listing.
    text: String,
    /// Where each name that is left stands in the text.
    places: HashMap<NameKey, Range<usize>>,
}

impl NameList {
    pub(super) fn of(shelf: Shelf, store: &Store) -> Result<Self, Error> {
        let mut text = String::new();
        let mut places = Vec::new();
        store.each_name(shelf, |name| {
            let start = text.len();
            text.push_str(name);
            places.push((NameKey::of(name), start..text.len()));
        })?;
        // The map is made last, when its size is known, so that it never has to grow.
        Ok(Self { text, places: places.into_iter().collect() })
    }

    /// Returns whether the name was there.
    pub(super) fn cross_off(&mut self, key: NameKey) -> bool {
        self.places.remove(&key).is_some()
    }

    /// Those that have not been crossed off, in no order.
    pub(super) fn remaining(&self) -> Vec<&str> {
        self.places.values().map(|place| &self.text[place.clone()]).collect()
    }
}

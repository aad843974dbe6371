//! Holding the names in a large folder against those that the index knows.

use foldhash::HashMap;

use super::folders::{Shelf, Store};
use super::index::digest;
use crate::error::Error;

/// No name of a file holds it.
const END_OF_NAME: char = '/';

/// What stands for a name. These are far quicker to compare than names, and among a million the
/// chance that any two are equal is under one in 30 million.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NameKey(u64);

impl NameKey {
    pub(super) fn of(name: &str) -> Self {
        Self(digest(name.as_bytes()))
    }
}

/// The names of the replays on a shelf, to be crossed off one by one.
#[derive(Default)]
pub(super) struct NameList {
    /// They share one text, as an allocation for each would slow the listing.
    text: String,
    /// Where each name that is left begins in the text.
    starts: HashMap<NameKey, usize>,
}

impl NameList {
    pub(super) fn of(shelf: Shelf, store: &Store) -> Result<Self, Error> {
        let mut text = String::new();
        let mut starts = Vec::new();
        store.each_name(shelf, |name| {
            starts.push((NameKey::of(name), text.len()));
            text.push_str(name);
            text.push(END_OF_NAME);
        })?;
        Ok(Self { text, starts: starts.into_iter().collect() })
    }

    /// Returns whether the name was there.
    pub(super) fn cross_off(&mut self, key: NameKey) -> bool {
        self.starts.remove(&key).is_some()
    }

    /// Those that have not been crossed off, in no order.
    pub(super) fn remaining(&self) -> Vec<&str> {
        let name_at = |&start: &usize| self.text[start..].split(END_OF_NAME).next();
        self.starts.values().filter_map(name_at).collect()
    }
}

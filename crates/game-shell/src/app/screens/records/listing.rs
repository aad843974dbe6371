//! The stored games, for a screen that lists them.

use std::sync::Arc;

use crate::host::{Queue, Task};
use crate::library::{Freshness, Library, Listing, Record};

/// A listing that trusts the index comes first, as it is quick. The files are checked behind it, and
/// a second listing takes its place if one has changed.
#[derive(Default)]
pub(super) struct LiveListing {
    shown: Option<Arc<Listing>>,
    reading: Task<Arc<Listing>>,
    /// This listing is shown, but its files are yet to be checked.
    unchecked: Option<Arc<Listing>>,
    checking: Task<Option<Listing>>,
}

impl LiveListing {
    pub(super) fn get(&self) -> Option<&Arc<Listing>> {
        self.shown.as_ref()
    }

    /// Oldest first. There are none until the first listing has come.
    pub(super) fn records(&self) -> &[Record] {
        self.shown.as_ref().map_or(&[], |listing| &listing.records)
    }

    pub(super) fn reload(&mut self, library: &Library) {
        self.checking = Task::default();
        self.reading = library.with_listing(|_, listing| listing);
    }

    pub(super) fn is_reading(&self) -> bool {
        self.reading.is_pending()
    }

    /// Returns whether another listing has come.
    pub(super) fn update(&mut self) -> bool {
        if let Some(listing) = self.reading.take() {
            self.unchecked = Some(Arc::clone(&listing));
            self.shown = Some(listing);
            return true;
        }
        let Some(corrected) = self.checking.take().flatten() else { return false };
        self.shown = Some(Arc::new(corrected));
        true
    }

    /// Begins to check the files of a new listing. That would slow the making of its table, so it
    /// is done afterwards.
    pub(super) fn check_files(&mut self, library: &Library) {
        let Some(listing) = self.unchecked.take() else { return };
        self.checking = library.read(Queue::Listings, move |store, cancelled| {
            let is_outdated = !store.confirms(&listing);
            is_outdated.then(|| store.list(Freshness::CheckFiles, &mut |_, _| !cancelled()))
        });
    }
}

//! Why the latest games were lost. Judging one is slow, so what is found is cached by the game's content.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::folders::Store;
use super::index::{Record, digest};
use super::listing::Listing;
use crate::library::records::{GameResult, Setup, StoredGame};

const LOSSES_COUNTED: usize = 100;

/// By the digest of a game's file. `None` is a loss that teaches nothing.
type Findings = BTreeMap<u64, Option<Finding>>;

type ShouldStop<'a> = &'a dyn Fn() -> bool;

/// A game's own account of one loss, with its type erased.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Finding(Box<[u8]>);

impl Finding {
    pub(crate) fn encode(value: &impl Serialize) -> Option<Self> {
        Some(Self(postcard::to_stdvec(value).ok()?.into()))
    }

    pub(crate) fn decode<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&self.0).ok()
    }
}

/// How one game judges its losses.
#[derive(Clone, Copy)]
pub(crate) struct LossJudge {
    /// Raise it whenever a finding would come out otherwise.
    pub(crate) version: u32,
    /// `None` leaves the loss out.
    pub(crate) judge: fn(Box<dyn StoredGame>, ShouldStop) -> Option<Finding>,
}

impl Listing {
    /// The player's own lost games of `setup`, the latest first.
    pub(crate) fn losses(&self, setup: &Setup) -> impl Iterator<Item = &Record> {
        self.records.iter().rev().filter(move |Record { summary, .. }| {
            summary.own && summary.result == GameResult::Lost && summary.setup == *setup
        })
    }
}

impl Store {
    /// The findings of the player's latest losses in `setup`, or of some of them if it is told to stop.
    pub(crate) fn judge_losses(
        &self,
        listing: &Listing,
        setup: &Setup,
        judge: LossJudge,
        should_stop: ShouldStop,
    ) -> Vec<Finding> {
        let name = format!("losses-{}", setup.game());
        let signature = format!("SWPLOSSES {} {}\n", judge.version, env!("CARGO_PKG_VERSION"));
        let read_known = || self.read_cache::<Findings>(&name, &signature).unwrap_or_default();
        let known = read_known();
        let mut new = Findings::new();
        let mut latest = Vec::new();
        for record in listing.losses(setup) {
            if let Some(finding) = known.get(&record.digest) {
                latest.extend(finding.clone());
            } else if let Some(game) = self.read_as_listed(record) {
                let finding = (judge.judge)(game, should_stop);
                // A judge that was stopped may have answered wrongly.
                if should_stop() {
                    break;
                }
                latest.extend(finding.clone());
                new.insert(record.digest, finding);
            }
            if latest.len() == LOSSES_COUNTED {
                break;
            }
        }
        if !new.is_empty() {
            // Another program may have added some meanwhile.
            new.append(&mut read_known());
            self.write_cache(&name, &signature, &new);
        }
        latest
    }

    /// The game of `record`, unless its file has changed or gone since it was listed.
    pub(super) fn read_as_listed(&self, record: &Record) -> Option<Box<dyn StoredGame>> {
        let bytes = self.read_bytes(&record.file).ok()?;
        if digest(&bytes) != record.digest {
            return None;
        }
        Some(self.parse(&record.file, &bytes).ok()?.game)
    }
}

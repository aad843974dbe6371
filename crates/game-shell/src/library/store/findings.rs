//! What is found by judging stored games. That is slow, so it is cached by each game's content.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::folders::Store;
use super::index::{Record, digest};
use crate::library::records::StoredGame;

/// By the digest of a game's file.
type Findings = BTreeMap<u64, Option<Finding>>;

pub(super) type ShouldStop<'a> = &'a dyn Fn() -> bool;

/// What a judge says of one game, with its type erased.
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

/// One question that is put to the games of one kind.
#[derive(Clone, Copy)]
pub(crate) struct Judge {
    /// The name of that kind.
    pub(crate) game: &'static str,
    /// With the name of the game, it makes that of the cache.
    pub(crate) subject: &'static str,
    /// Raise it whenever a finding would come out otherwise.
    pub(crate) version: u32,
    /// `None` leaves the game out.
    pub(crate) find: fn(Box<dyn StoredGame>, ShouldStop) -> Option<Finding>,
}

impl Store {
    /// The first `most` findings among `records`, or some of them if it is told to stop.
    pub(crate) fn findings<'a>(
        &self,
        judge: Judge,
        records: impl IntoIterator<Item = &'a Record>,
        most: usize,
        should_stop: ShouldStop,
    ) -> Vec<(&'a Record, Finding)> {
        let name = format!("{}-{}", judge.subject, judge.game);
        let signature = format!("SWPFINDINGS {} {}\n", judge.version, env!("CARGO_PKG_VERSION"));
        let read_known = || self.read_cache::<Findings>(&name, &signature).unwrap_or_default();
        let known = read_known();
        let mut new = Findings::new();
        let mut found = Vec::new();
        for record in records.into_iter().filter(|it| it.summary.setup.game() == judge.game) {
            let finding = if let Some(finding) = known.get(&record.digest) {
                finding.clone()
            } else {
                let Some(game) = self.read_as_listed(record) else { continue };
                let finding = (judge.find)(game, should_stop);
                // A judge that was stopped may have answered wrongly.
                if should_stop() {
                    break;
                }
                new.insert(record.digest, finding.clone());
                finding
            };
            found.extend(finding.map(|finding| (record, finding)));
            if found.len() == most {
                break;
            }
        }
        if !new.is_empty() {
            // Another program may have added some meanwhile.
            new.append(&mut read_known());
            self.write_cache(&name, &signature, &new);
        }
        found
    }

    /// The game of `record`, unless its file has changed or gone since it was listed.
    pub(crate) fn read_as_listed(&self, record: &Record) -> Option<Box<dyn StoredGame>> {
        let bytes = self.read_bytes(&record.file).ok()?;
        if digest(&bytes) != record.digest {
            return None;
        }
        Some(self.parse(&record.file, &bytes).ok()?.game)
    }
}

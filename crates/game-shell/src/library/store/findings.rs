//! What is found by judging stored games. That is slow, so it is cached by each game's content.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::folders::Store;
use super::index::{Record, digest};
use crate::host::{AnyJob, Runner};
use crate::library::records::StoredGame;

/// By the digest of a game's file.
type Findings = BTreeMap<u64, Option<Finding>>;

/// Gives the job that examines a game, unless the game is of another kind.
pub(crate) type Examine<Answer> = fn(Box<dyn StoredGame>) -> Option<Box<dyn AnyJob<Answer>>>;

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
    /// An answer of `None` leaves the game out.
    pub(crate) find: Examine<Option<Finding>>,
}

impl Store {
    /// The first `most` findings among `records`, or some of them once nobody waits.
    pub(crate) async fn findings<'a>(
        &self,
        judge: Judge,
        records: Vec<&'a Record>,
        most: usize,
        runner: &Runner,
    ) -> Vec<(&'a Record, Finding)> {
        let name = format!("{}-{}", judge.subject, judge.game);
        let signature = format!("SWPFINDINGS {} {}\n", judge.version, env!("CARGO_PKG_VERSION"));
        let read_known = || self.read_cache::<Findings>(&name, &signature).unwrap_or_default();
        let known = read_known();
        let mut new = Findings::new();
        let mut found = Vec::new();
        for record in records {
            if !record.summary.setup.is_of(judge.game) {
                continue;
            }
            let finding = if let Some(finding) = known.get(&record.digest) {
                finding.clone()
            } else {
                let Some(job) = self.read_as_listed(record).and_then(judge.find) else { continue };
                let Some(finding) = runner.run(job).await else { break };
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

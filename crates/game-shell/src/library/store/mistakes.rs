//! Making cards of the mistakes in stored games. That is slow, so a cache notes the games that are done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::findings::Examine;
use super::folders::Store;
use super::index::Record;
use super::listing::Listing;
use super::training_files::TrainingLog;
use crate::host::{Host, Runner};
use crate::library::training::{Day, Entry, Fact, History};

const CACHE: &str = "cards-made";
const SIGNATURE: &str = "SWPCARDS 1\n";

pub(crate) type FindMistakes = Examine<Vec<FoundMistake>>;

#[derive(Serialize, Deserialize)]
pub(crate) struct FoundMistake {
    /// The name of the course that teaches it.
    pub(crate) course: String,
    /// Its stored form.
    pub(crate) json: String,
}

/// One for each kind of game, by its name.
pub(crate) type MistakeFinders = Vec<(&'static str, FindMistakes)>;

/// What the cache holds.
#[derive(Default, Serialize, Deserialize)]
struct Done {
    /// By the digests of their files.
    games: BTreeSet<u64>,
    /// The names of the files that their cards went into.
    files: BTreeSet<String>,
}

/// Games to make cards of.
pub(crate) struct Batch {
    /// Each with whether the history has its cards already.
    games: Vec<(Record, bool)>,
    finders: MistakeFinders,
    date: u64,
    day: Day,
    /// For the name of the file.
    random: u64,
}

impl Batch {
    pub(crate) fn new(
        games: impl Iterator<Item = Record>,
        history: &History,
        finders: MistakeFinders,
        host: &Host,
        day: Day,
    ) -> Self {
        let with_state = |record: Record| {
            let has_cards = history.card(&record.card_id(0)).is_some();
            (record, has_cards)
        };
        let games = games.map(with_state).collect();
        Self { games, finders, date: host.clock.date(), day, random: host.entropy.seed() }
    }
}

impl Record {
    /// The id of a card from this game, which is the same on every machine.
    fn card_id(&self, number: usize) -> String {
        format!("{}-{:x}-{number}", self.summary.started, self.lineage().seed)
    }
}

impl Store {
    /// Those of the player's `latest` finished games that have not been looked at, the latest first.
    pub(crate) fn games_without_cards(
        &self,
        listing: &Listing,
        latest: usize,
        most: usize,
    ) -> Vec<Record> {
        let done = self.games_done().games;
        let waiting =
            listing.finished().take(latest).filter(|record| !done.contains(&record.digest));
        waiting.take(most).cloned().collect()
    }

    /// Returns the new cards. If the disk does not take them, their games are looked at again next time.
    pub(crate) async fn make_cards(&self, batch: Batch, runner: &Runner) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut done = Vec::new();
        for (record, has_cards) in batch.games {
            if !has_cards {
                let Some(game) = self.read_as_listed(&record) else { continue };
                let finder = batch.finders.iter().find(|(name, _)| *name == game.game());
                let Some(job) = finder.and_then(|(_, find)| find(game)) else { continue };
                let Some(mistakes) = runner.run(job).await else { break };
                let card = |(number, found): (usize, FoundMistake)| Fact::Card {
                    card: record.card_id(number),
                    game: record.summary.setup.game().to_owned(),
                    played: record.summary.started,
                    course: found.course,
                    mistake: serde_json::from_str(&found.json).unwrap_or_default(),
                };
                let facts = mistakes.into_iter().enumerate().map(card);
                entries.extend(facts.map(|fact| Entry { at: batch.date, day: batch.day, fact }));
            }
            done.push(record.digest);
        }
        let stem = TrainingLog::stem(batch.date, batch.random);
        let mut log = TrainingLog::new(stem, entries.clone());
        if log.write(self).is_ok() && !done.is_empty() {
            let mut all_done = self.games_done();
            all_done.games.extend(done);
            all_done.files.extend((!entries.is_empty()).then(|| log.file_name(entries.len())));
            self.write_cache(CACHE, SIGNATURE, &all_done);
        }
        entries
    }

    /// Nothing counts as done once a file of cards is lost, so that its cards are made again.
    fn games_done(&self) -> Done {
        let done: Done = self.read_cache(CACHE, SIGNATURE).unwrap_or_default();
        let files = self.storage.names(&self.training_folder()).unwrap_or_default();
        if done.files.is_subset(&files.into_iter().collect()) { done } else { Done::default() }
    }
}

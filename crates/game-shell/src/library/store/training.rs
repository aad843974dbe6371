//! The training history, as the input thread uses it.

use jiff::tz::TimeZone;

use super::findings::Judge;
use super::folders::Store;
use super::handle::Library;
use super::index::Record;
use super::mistakes::{Batch, MistakeFinders};
use super::slow_patterns::SlowPattern;
use super::training_files::TrainingLog;
use crate::error::Error;
use crate::host::{Queue, Task};
use crate::library::training::{Card, Day, Entry, Fact, History};

/// Games are looked at this many at a time, so that their cards show soon.
const BATCH: usize = 4;
const MOST_GAMES_AT_ONE_GO: usize = 400;
/// Older games wait while this many cards have yet to be seen.
const ENOUGH_NEW_CARDS: usize = 45;
/// These games are looked at however many cards are waiting.
const LATEST_GAMES: usize = 8;

/// How far back to look for mistakes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    LatestGames,
    UntilEnough,
}

/// What screens show of the cards. It is kept, as there may be thousands.
#[derive(Default)]
pub(crate) struct Outlook {
    /// The ids of today's cards.
    pub(crate) due: Vec<String>,
    pub(crate) cards: usize,
    pub(crate) learned: usize,
    unseen: usize,
    /// The last few mistakes, the latest first.
    pub(crate) latest: Vec<Card>,
}

/// What a listing tells of the games.
struct Games {
    without_cards: Vec<Record>,
    /// The last few that were won or lost.
    latest: Vec<Record>,
    last_played: Option<String>,
}

#[derive(Default)]
pub(crate) struct Training {
    history: History,
    outlook: Outlook,
    today: Day,
    is_loaded: bool,
    /// With how many of the own entries it has.
    loading: Task<(History, Vec<Error>, usize)>,
    fault: Option<Error>,
    /// What this program has added, and how the names of its files begin.
    own: Vec<Entry>,
    stem: Option<String>,
    has_listed_games: bool,
    /// The name of the game that was played last.
    last_played: Option<String>,
    listing: Task<Games>,
    finders: MistakeFinders,
    /// The oldest first.
    waiting: Vec<Record>,
    looked_at: usize,
    making_cards: Task<Vec<Entry>>,
    pause_judges: Vec<Judge>,
    finding_patterns: Task<Vec<SlowPattern>>,
    slow_patterns: Vec<SlowPattern>,
}

/// Reading.
impl Training {
    /// Reads the history again, as another program may have added to it.
    pub(crate) fn load(&mut self, library: &Library, zone: &TimeZone) {
        self.today = Day::at(library.host().clock.date(), zone);
        let (own, stem) = (self.own.clone(), self.stem.clone());
        self.loading = library.read(Queue::Reviews, move |store, _| {
            let count = own.len();
            let (history, faults) = store.history_with(own, stem.as_deref());
            (history, faults, count)
        });
    }

    /// The same at once, for when there is no input yet to hold up.
    pub(crate) fn load_now(&mut self, library: &Library, zone: &TimeZone) {
        self.today = Day::at(library.host().clock.date(), zone);
        let (history, faults) = library.store().history();
        self.take_history(history, faults, 0);
    }

    /// Begins to make cards of the games that have none yet, and to look for pauses in the latest.
    pub(crate) fn look_for_mistakes(
        &mut self,
        library: &Library,
        finders: MistakeFinders,
        pause_judges: Vec<Judge>,
        depth: Depth,
    ) {
        self.pause_judges = pause_judges;
        self.finders = finders;
        let latest = if depth == Depth::LatestGames { LATEST_GAMES } else { usize::MAX };
        self.listing = library.with_listing(move |store, listing| {
            let last = listing.records.iter().rfind(|record| record.summary.is_players());
            Games {
                without_cards: store.games_without_cards(&listing, latest, MOST_GAMES_AT_ONE_GO),
                latest: listing.finished().take(LATEST_GAMES).cloned().collect(),
                last_played: last.map(|record| record.summary.setup.game().to_owned()),
            }
        });
    }

    /// Stops that, so that a game has the machine to itself.
    pub(crate) fn stop_looking(&mut self) {
        self.listing = Task::default();
        self.waiting.clear();
        self.making_cards = Task::default();
        self.finding_patterns = Task::default();
    }

    /// Takes what has been worked out. Returns what is wrong with a file, once.
    pub(crate) fn update(&mut self, library: &Library) -> Option<Error> {
        if let Some((history, faults, own)) = self.loading.take() {
            self.take_history(history, faults, own);
        }
        if let Some(Games { mut without_cards, latest, last_played }) = self.listing.take() {
            let judges = self.pause_judges.clone();
            self.finding_patterns = library
                .read_with_jobs(Queue::Reviews, async move |store, runner| {
                    store.slow_patterns(&judges, &latest, &runner).await
                });
            without_cards.reverse();
            self.waiting = without_cards;
            self.looked_at = 0;
            self.last_played = last_played;
            self.has_listed_games = true;
        }
        if let Some(patterns) = self.finding_patterns.take() {
            self.slow_patterns = patterns;
        }
        if let Some(cards) = self.making_cards.take() {
            for card in cards {
                self.history.add(card);
            }
            self.refresh();
        }
        if self.looked_at >= LATEST_GAMES && self.outlook.unseen >= ENOUGH_NEW_CARDS {
            self.waiting.clear();
        }
        let is_busy = self.loading.is_pending() || self.making_cards.is_pending();
        if self.is_loaded && !is_busy && !self.waiting.is_empty() {
            self.begin_batch(library);
        }
        self.fault.take()
    }

    fn begin_batch(&mut self, library: &Library) {
        let games = self.waiting.split_off(self.waiting.len().saturating_sub(BATCH));
        self.looked_at += games.len();
        let batch = Batch::new(
            games.into_iter().rev(),
            &self.history,
            self.finders.clone(),
            library.host(),
            self.today,
        );
        self.making_cards = library.read_with_jobs(Queue::Reviews, async move |store, runner| {
            store.make_cards(batch, &runner).await
        });
    }

    fn take_history(&mut self, mut history: History, faults: Vec<Error>, own_in_it: usize) {
        self.own[own_in_it..].iter().for_each(|entry| history.add(entry.clone()));
        self.history = history;
        if !std::mem::replace(&mut self.is_loaded, true) {
            self.fault = faults.into_iter().next();
        }
        self.refresh();
    }

    fn refresh(&mut self) {
        let cards = self.history.cards();
        self.outlook = Outlook {
            due: self.history.queue(self.today).iter().map(|card| card.id.clone()).collect(),
            cards: cards.len(),
            learned: self.history.learned(),
            unseen: cards.iter().filter(|card| card.is_new()).count(),
            latest: cards.into_iter().take(LATEST_GAMES).cloned().collect(),
        };
    }
}

/// Using it.
impl Training {
    /// It is empty until it [is loaded](Self::is_loaded).
    pub(crate) fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    pub(crate) fn slow_patterns(&self) -> &[SlowPattern] {
        &self.slow_patterns
    }

    /// The day on which it was last read or added to.
    pub(crate) fn today(&self) -> Day {
        self.today
    }

    pub(crate) fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Whether the history has been read, and the games listed.
    pub(crate) fn knows_player(&self) -> bool {
        self.is_loaded && self.has_listed_games
    }

    pub(crate) fn last_played(&self) -> Option<&str> {
        self.last_played.as_deref()
    }

    pub(crate) fn is_looking(&self) -> bool {
        self.listing.is_pending() || self.making_cards.is_pending() || !self.waiting.is_empty()
    }

    /// Adds `fact` at once, and has it written.
    pub(crate) fn note(&mut self, fact: Fact, library: &Library, zone: &TimeZone) {
        let date = library.host().clock.date();
        self.today = Day::at(date, zone);
        let entry = self.history.next_entry(fact, date, self.today);
        let new_stem = || TrainingLog::stem(date, library.host().entropy.seed());
        library.save_training(self.stem.get_or_insert_with(new_stem).clone(), entry.clone());
        self.own.push(entry.clone());
        self.history.add(entry);
        self.refresh();
    }
}

impl Store {
    /// The history on the disk, and what is wrong with its files.
    pub(crate) fn history(&self) -> (History, Vec<Error>) {
        self.history_with(Vec::new(), None)
    }

    /// The same with `own` entries in place of the files that begin with `stem`, which may lag behind.
    fn history_with(&self, own: Vec<Entry>, stem: Option<&str>) -> (History, Vec<Error>) {
        let mut read = self.read_training(stem);
        read.entries.extend(own);
        // A card of a game from a later release could never be answered, and would stay due.
        read.entries.retain(|entry| match &entry.fact {
            Fact::Card { game, .. } => self.catalog.has_game(game),
            _ => true,
        });
        (History::of(read.entries), read.faults)
    }
}

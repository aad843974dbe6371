//! Storing a game while it is played.

use game_core::Game;
use game_core::replay::{Origin, Replay, Storable, Writer};

use crate::host::Task;
use crate::library::store::{Claim, GameId, Library};

/// Half of the second that a crash may cost, which leaves the other half to a slow disk.
const SAVE_EVERY: u64 = 500;

pub(super) struct Autosave {
    library: Library,
    /// A game is stored only from its first move, and only if a person plays it.
    id: Option<GameId>,
    writer: Writer,
    next_save: u64,
    is_behind: bool,
}

impl Autosave {
    pub(super) fn new(library: &Library) -> Self {
        let library = library.clone();
        Self { library, id: None, writer: Writer::default(), next_save: 0, is_behind: false }
    }

    /// For a game whose file holds all that `writer` has seen.
    pub(super) fn claimed(library: &Library, claim: Claim, writer: Writer) -> Self {
        let id = Some(library.begin_claimed(claim));
        Self { id, writer, ..Self::new(library) }
    }

    pub(super) fn library(&self) -> &Library {
        &self.library
    }

    pub(super) fn has_begun(&self) -> bool {
        self.id.is_some()
    }

    /// The first move has been made.
    pub(super) fn begin<G: Game>(&mut self, replay: &Replay<G>) {
        if self.id.is_none() && replay.notes().origin == Origin::Player {
            self.id = Some(self.library.begin_new(replay.notes().started));
        }
    }

    /// Takes note that the game has moved on, and saves it if that is due.
    pub(super) fn keep_up<G: Storable>(&mut self, replay: &Replay<G>, now: u64) {
        self.is_behind = self.has_begun();
        if now >= self.next_save {
            self.save(replay, now);
        }
    }

    pub(super) fn next_wake(&self) -> Option<u64> {
        self.is_behind.then_some(self.next_save)
    }

    pub(super) fn save<G: Storable>(&mut self, replay: &Replay<G>, now: u64) {
        self.is_behind = false;
        let Some(id) = self.id else { return };
        let bytes = self.writer.catch_up(replay);
        if !bytes.is_empty() {
            self.library.append(id, bytes);
            self.next_save = now + SAVE_EVERY;
        }
    }

    /// Tells when what has been saved is safe from a power cut; `None` if nothing is stored.
    pub(super) fn sync(&self) -> Option<Task<bool>> {
        Some(self.library.sync(self.id?))
    }

    /// Whether the game has more actions than a replay can hold.
    pub(super) fn is_full(&self) -> bool {
        self.writer.is_full()
    }

    /// Saves the game for the last time. The task tells whether it is safely on disk.
    pub(super) fn put_away<G: Storable>(&mut self, replay: &Replay<G>) -> Task<bool> {
        self.save(replay, 0);
        let Some(id) = self.id.take() else { return Task::default() };
        self.library.put_away(id, replay.ending().map(|_| replay.to_bytes()))
    }
}

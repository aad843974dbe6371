//! Storing a game while it is played.

use game_core::Game;
use game_core::replay::{Ending, Origin, Replay, Storable, Writer};

use super::Context;
use super::effect::{Request, Task};
use crate::format;

/// Half of the second that a crash may cost, which leaves the other half to a slow disk.
const SAVE_EVERY: u64 = 500;

/// How the file name of a game that began at `started` begins. Names sort by age.
pub(crate) fn stamp(started: u64) -> String {
    format::timestamp(started).strftime("%Y%m%d-%H%M%S-%3f").to_string()
}

pub(crate) struct Keeper {
    name: String,
    writer: Writer,
    stage: Stage,
    /// Whether `--record` follows this game.
    records: bool,
    next_save: u64,
    is_behind: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// A game is stored only from its first move.
    Untouched,
    InPlay,
    PutAway,
}

impl Keeper {
    pub(crate) fn new<G: Game>(replay: &Replay<G>, records: bool, cx: &mut Context) -> Self {
        let name =
            format!("{}-{:08x}.sweep", stamp(replay.notes().started), cx.fresh_seed() as u32);
        Self {
            writer: Writer::default(),
            stage: Stage::Untouched,
            ..Self::resumed(name, replay, records)
        }
    }

    /// The keeper of a game whose file holds all of `replay`.
    pub(crate) fn resumed<G: Game>(name: String, replay: &Replay<G>, records: bool) -> Self {
        let writer = Writer::after(replay);
        Self { name, writer, stage: Stage::InPlay, records, next_save: 0, is_behind: false }
    }

    pub(crate) fn note_move(&mut self) {
        if self.stage == Stage::Untouched {
            self.stage = Stage::InPlay;
        }
    }

    /// Whether `--record` should follow a restart. It stays with the first game that is played to its end.
    pub(crate) fn records_next<G: Game>(&self, replay: &Replay<G>) -> bool {
        self.records && replay.ending() != Some(Ending::Finished)
    }

    /// Takes note that the game has moved on, and saves it if that is due.
    pub(crate) fn keep_up<G: Storable>(&mut self, replay: &Replay<G>, cx: &mut Context) {
        self.is_behind = self.stores(replay);
        if cx.now() >= self.next_save {
            self.save(replay, cx);
        }
    }

    pub(crate) fn next_wake(&self) -> Option<u64> {
        self.is_behind.then_some(self.next_save)
    }

    pub(crate) fn save<G: Storable>(&mut self, replay: &Replay<G>, cx: &mut Context) {
        self.is_behind = false;
        if self.stores(replay) {
            let was_full = self.writer.is_full();
            let bytes = self.writer.catch_up(replay);
            if self.writer.is_full() && !was_full {
                cx.tell("This game has outgrown its replay, which keeps it up to here.");
            }
            if !bytes.is_empty() {
                cx.request(Request::Append { name: self.name.clone(), bytes });
                self.next_save = cx.now() + SAVE_EVERY;
            }
        }
    }

    /// Saves the game for the last time. If it has ended, the task tells when it is safely on disk.
    pub(crate) fn put_away<G: Storable>(
        &mut self,
        replay: &Replay<G>,
        cx: &mut Context,
    ) -> Option<Task<bool>> {
        self.save(replay, cx);
        let stores = self.stores(replay);
        let stage = std::mem::replace(&mut self.stage, Stage::PutAway);
        if stage != Stage::PutAway && self.records {
            cx.request(Request::Record {
                bytes: replay.to_bytes(),
                has_moves: stage == Stage::InPlay,
            });
        }
        let name = stores.then(|| self.name.clone())?;
        if replay.ending().is_none() {
            cx.request(Request::Release { name });
            return None;
        }
        Some(cx.ask(|saved| Request::Finish { name, whole: replay.to_bytes(), saved }))
    }

    fn stores<G: Game>(&self, replay: &Replay<G>) -> bool {
        self.stage == Stage::InPlay && replay.notes().origin == Origin::Player
    }
}

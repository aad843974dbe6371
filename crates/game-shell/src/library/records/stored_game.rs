//! A replay of whichever game.

use std::any::Any;

use game_core::replay::{Notes, Replay, Writer};
use game_core::{Millis, Recorder};

use super::recorded::{Recorded, summarise};
use super::summary::Summary;

/// What a game shares with its copies, its earlier states and any other way that it went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lineage {
    pub(crate) started: u64,
    pub(crate) seed: u64,
}

/// A [`Replay`] with its game's type erased.
pub(crate) trait StoredGame: Any + Send {
    /// The game's name in files and JSON.
    fn game(&self) -> &'static str;

    fn notes(&self) -> &Notes;

    fn lineage(&self) -> Lineage;

    /// How long it was played for, without its pauses.
    fn length(&self) -> Millis;

    fn to_bytes(&self) -> Vec<u8>;

    /// Plays it through the rules, which takes a while.
    fn summary(&self) -> Summary;

    /// The bytes to append to its file to make it practice. It plays it through too.
    fn practice_mark(&self) -> Vec<u8>;

    /// See [`Recorded::fingerprint`]. It plays it through too.
    fn fingerprint(&self) -> u64;

    /// It as a file with this extension: its own, or that of one of [`Recorded::EXPORTS`].
    fn export(&self, extension: &str) -> Result<Vec<u8>, String>;

    /// Whether `part` is this very game, or this game as it stood earlier.
    fn contains(&self, part: &dyn StoredGame) -> bool;
}

impl dyn StoredGame {
    /// The replay, if it is of the game `G`.
    pub(crate) fn of<G: Recorded>(&self) -> Option<&Replay<G>> {
        (self as &dyn Any).downcast_ref()
    }

    /// As [`of`](Self::of), without a copy.
    pub(crate) fn into_replay<G: Recorded>(self: Box<Self>) -> Option<Replay<G>> {
        (self as Box<dyn Any>).downcast().ok().map(|replay| *replay)
    }
}

impl<G: Recorded> StoredGame for Replay<G> {
    fn game(&self) -> &'static str {
        G::NAME
    }

    fn notes(&self) -> &Notes {
        self.notes()
    }

    fn lineage(&self) -> Lineage {
        Lineage { started: self.notes().started, seed: self.seed() }
    }

    fn length(&self) -> Millis {
        self.length()
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.to_bytes()
    }

    fn summary(&self) -> Summary {
        let mut tracker = G::Tracker::default();
        let game = self.play_out_telling(&mut |event| G::track(&mut tracker, &event));
        summarise(self, &game, &tracker)
    }

    fn practice_mark(&self) -> Vec<u8> {
        let mut recorder = Recorder::resume(self.clone());
        recorder.notes_mut().practice = true;
        Writer::after(self).catch_up(recorder.replay())
    }

    fn fingerprint(&self) -> u64 {
        self.play_out().fingerprint(self)
    }

    fn export(&self, extension: &str) -> Result<Vec<u8>, String> {
        match G::EXPORTS.iter().find(|format| format.extension == extension) {
            Some(format) => (format.encode)(self),
            None => Ok(self.to_bytes()),
        }
    }

    fn contains(&self, part: &dyn StoredGame) -> bool {
        let Some(part) = part.of::<G>() else { return false };
        let begins_alike = self.lineage() == part.lineage()
            && self.config() == part.config()
            && self.moves().starts_with(part.moves());
        if !begins_alike {
            return false;
        }
        if part.ending().is_some() {
            return (self.ending(), self.end()) == (part.ending(), part.end());
        }
        // Time alone changes a game too, so the part must not have waited past this one's next move.
        let next_move = self.moves().get(part.moves().len());
        part.length() <= next_move.map_or(self.length(), |next| next.at)
    }
}

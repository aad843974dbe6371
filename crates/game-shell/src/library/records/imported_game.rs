//! A game from outside, made ready for the library.

use game_core::replay::{Origin, Replay};
use game_core::{Millis, Recorder};

use super::recorded::Recorded;
use super::stored_game::StoredGame;

pub(crate) struct ImportedGame {
    pub(crate) game: Box<dyn StoredGame>,
    pub(crate) timer: Millis,
    pub(crate) fingerprint: u64,
}

impl ImportedGame {
    /// A game that was left in another program cannot go on, so it counts as given up.
    pub(super) fn of_foreign<G: Recorded>(mut recorder: Recorder<G>) -> Self {
        recorder.abandon();
        let game = recorder.game();
        let (timer, fingerprint) = (game.timer(), game.fingerprint(recorder.replay()));
        Self { game: Box::new(recorder.into_replay()), timer, fingerprint }
    }

    /// A replay in our own format. It was not played in this home, so it is kept apart like any other.
    pub(super) fn of_own_format<G: Recorded>(bytes: &[u8]) -> Result<Self, String> {
        let replay = Replay::<G>::from_bytes(bytes).map_err(|cause| cause.to_string())?;
        match (replay.notes().origin, replay.ending()) {
            (Origin::Bot, _) => return Err("it is a game of the computer's".to_owned()),
            (Origin::Player, None) => return Err("the game has not ended".to_owned()),
            _ => {}
        }
        let mut recorder = Recorder::resume(replay);
        let notes = recorder.notes_mut();
        notes.origin = Origin::Foreign;
        if notes.program.is_empty() {
            "Sweepstack".clone_into(&mut notes.program);
        }
        Ok(Self::of_foreign(recorder))
    }
}

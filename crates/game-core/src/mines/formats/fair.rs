//! A fair game as a plain one, which is all that other programs can play.

use alloc::vec::Vec;

use super::WriteError;
use crate::mines::{Action, Mines, Source};
use crate::replay::{Ending, Move, Replay};
use crate::{Game, Recorder};

/// The same clicks on the mines where they ended. No move of the mines changed what was shown, so the
/// board changes as it did. It is marked as practice, since no tournament would count it.
pub(super) fn on_last_layout(replay: &Replay<Mines>) -> Result<Replay<Mines>, WriteError> {
    let ended = replay.play_out();
    let layout = ended.layout().ok_or(WriteError::NoMines)?;
    if ended.is_awaiting_mines() {
        return Err(WriteError::ClickUndecided);
    }
    let mut config = *replay.config();
    config.source = Source::Fixed;
    let mut plain = Recorder::<Mines>::new(config, 0);
    *plain.notes_mut() = replay.notes().clone();
    plain.notes_mut().practice = true;
    plain.play(0, Action::Lay(layout.clone()));

    let mut game = Mines::new(replay.config(), replay.seed());
    let mut held_back = Vec::new();
    for Move { at, action } in replay.moves() {
        game.apply(action, &mut |_| ());
        if !matches!(action, Action::Lay(_) | Action::MoveMines(_)) {
            held_back.push(action.clone());
        }
        // A click is told when it took effect, so that the game ends at the same time.
        if !game.is_awaiting_mines() {
            for action in held_back.drain(..) {
                plain.play(*at, action);
            }
        }
    }
    plain.advance(replay.length());
    if replay.ending() == Some(Ending::Abandoned) {
        plain.abandon();
    }
    Ok(plain.into_replay())
}

//! Each game's keys, layout and figures. A game is one module here, and one line in [`ALL`].

pub(crate) mod blocks;
pub(crate) mod mines;

use game_core::replay::{self, Replay, ReplayError};

use crate::app::GameKind;
use crate::app::any_replay::{AnyReplay, Presented};
use crate::app::presenter::Presenter;

pub(crate) const ALL: &[&GameKind] = &[&mines::KIND, &blocks::KIND];

/// Reads what is intact of a replay file of any game, and tells how many bytes that was.
pub(crate) fn salvage(bytes: &[u8]) -> Result<(Box<dyn AnyReplay>, usize), ReplayError> {
    let name = replay::game_name(bytes)?;
    let game = ALL.iter().find(|game| game.name == name).ok_or(ReplayError::OtherGame(name))?;
    (game.salvage)(bytes)
}

fn salvage_as<P: Presenter>(bytes: &[u8]) -> Result<(Box<dyn AnyReplay>, usize), ReplayError> {
    let (replay, intact) = Replay::salvage(bytes)?;
    Ok((Box::new(Presented::<P>(replay)), intact))
}

/// The parts of a setup, joined.
fn join(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

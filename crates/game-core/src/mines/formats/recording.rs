//! Another program's game, with what its file tells beyond the moves.

use alloc::string::String;

use crate::mines::{Config, FirstClick, Mines, Source};
use crate::replay::Replay;

/// A game from another program.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recording {
    /// The game, on a fixed board.
    pub replay: Replay<Mines>,
    /// When it began, in the file's own words, if that is a local time with no zone.
    pub local_date: Option<String>,
    /// How the other program laid the mines.
    pub(super) source: Source,
}

impl Recording {
    /// The game as the ranked one that it was, so that it compares with those played here. A game on a
    /// board that was known, or laid in a way that has no equal here, keeps its fixed board.
    ///
    /// `seed` tells it from other games, and has no say in its mines.
    pub fn into_ranked(self, seed: u64) -> Replay<Mines> {
        let ranked = self.source != Source::Fixed;
        let config = Config { source: self.source, ranked, ..*self.replay.config() };
        self.replay.with_start(config, seed)
    }
}

/// How the mines are laid in a game mode, as RMV and EVF number them.
pub(super) fn source_of(mode: u16) -> Source {
    match mode {
        0 => Source::Random(FirstClick::Safe),
        5..=10 => Source::NoGuess,
        _ => Source::Fixed,
    }
}

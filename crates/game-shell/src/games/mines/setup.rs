//! Which games of Minesweeper compete with each other, and what those are called.

use std::fmt;
use std::ops::RangeInclusive;

use game_core::duel::Name;
use game_core::mines::{Assists, Config, FirstClick, Grade, Level, Source, Spec};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct MinesSetup {
    spec: Spec,
    source: Source,
    bbbv: Option<RangeInclusive<u32>>,
    ranked: bool,
    assists: Assists,
    friend: Option<Name>,
}

impl MinesSetup {
    pub(super) fn of(config: &Config) -> Self {
        let Config { spec, source, ranked, assists, .. } = *config;
        let friend = config.friend.map(|friend| friend.name);
        Self { spec, source, bbbv: config.bbbv(), ranked, assists, friend }
    }

    pub(super) fn friend(&self) -> Option<Name> {
        self.friend
    }

    fn source_name(&self) -> Option<&'static str> {
        match self.source {
            Source::NoGuess => Some("no guess"),
            Source::Graded(Grade::Easy) => Some("easy logic"),
            Source::Graded(Grade::Medium) => Some("medium logic"),
            Source::Graded(Grade::Hard) => Some("hard logic"),
            Source::Fair => Some("fair"),
            Source::Fixed => Some("fixed board"),
            Source::Random(FirstClick::Safe) if !self.ranked => Some("no first opening"),
            _ => None,
        }
    }

    fn rules_name(&self) -> Option<&'static str> {
        match (self.ranked, self.assists.click_chords, self.assists.chord_flags) {
            (true, false, false) => Some("ranked"),
            (true, true, false) => Some("ranked · click chords"),
            (true, _, true) => Some("ranked · assisted"),
            (false, true, true) => None,
            (false, true, false) => Some("click chords only"),
            (false, false, true) => Some("chord flags only"),
            (false, false, false) => Some("no assists"),
        }
    }
}

/// Such as "3BV 120 to 150".
pub(super) fn name_of_range(range: &RangeInclusive<u32>) -> String {
    match (*range.start(), *range.end()) {
        (least, u32::MAX) => format!("3BV from {least}"),
        (0, most) => format!("3BV up to {most}"),
        (least, most) if least == most => format!("3BV {least}"),
        (least, most) => format!("3BV {least} to {most}"),
    }
}

impl fmt::Display for MinesSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spec.level() {
            Some(Level::Beginner) => f.write_str("Beginner"),
            Some(Level::OldBeginner) => f.write_str("Beginner 8x8"),
            Some(Level::Intermediate) => f.write_str("Intermediate"),
            Some(Level::Expert) => f.write_str("Expert"),
            _ => self.spec.fmt(f),
        }?;
        let range = self.bbbv.as_ref().map(name_of_range);
        let race = self.friend.map(|friend| format!("against {friend}"));
        let parts = [self.source_name(), range.as_deref(), self.rules_name(), race.as_deref()];
        parts.into_iter().flatten().try_for_each(|part| write!(f, " · {part}"))
    }
}

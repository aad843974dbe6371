//! A course as a player has it.

use game_core::{Millis, Tier};

use crate::app::game_kind::{GameKind, Games};
use crate::app::trainer::{Course, Request};
use crate::error::Error;
use crate::format;
use crate::library::{History, MARK, OwnOpener, Progress, SET_LENGTH};

/// One of a game's courses, or an opener of the player's own.
#[derive(Clone)]
pub(crate) struct Subject {
    pub(crate) game: &'static GameKind,
    pub(super) course: &'static Course,
    pub(super) opener: Option<OwnOpener>,
}

impl Subject {
    pub(super) fn all_of(game: &'static GameKind, history: &History) -> Vec<Self> {
        let built_in = (game.trainer.courses)().into_iter();
        let mut subjects: Vec<_> =
            built_in.map(|course| Self { game, course, opener: None }).collect();
        if let Some(own) = &game.trainer.own_openers {
            let subject =
                |it: &OwnOpener| Self { game, course: &own.course, opener: Some(it.clone()) };
            subjects.extend(history.openers().iter().map(subject));
        }
        subjects
    }

    pub(crate) fn all(games: Games, history: &History) -> Vec<Self> {
        games.0.iter().flat_map(|game| Self::all_of(game, history)).collect()
    }

    pub(crate) fn named(name: &str, games: Games, history: &History) -> Result<Self, Error> {
        let mut all = Self::all(games, history).into_iter();
        all.find(|subject| subject.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            Error::usage(format_args!("there is no course {name:?}; `train list` names them all"))
        })
    }

    /// Its name on the command line.
    pub(crate) fn name(&self) -> String {
        match &self.opener {
            Some(opener) => opener.course_name(),
            None => self.course.name.to_owned(),
        }
    }

    /// Its name in the history.
    pub(super) fn key(&self) -> String {
        self.opener.as_ref().map_or_else(|| self.name(), OwnOpener::key)
    }

    pub(crate) fn title(&self) -> &str {
        self.opener.as_ref().map_or(self.course.title, |opener| &opener.name)
    }

    pub(crate) fn request(&self, tier: Tier, seed: u64) -> Request {
        match &self.opener {
            Some(opener) => Request::Opener { fumen: opener.fumen.clone(), tier, seed },
            None => Request::Exercise { course: self.name(), tier, seed },
        }
    }

    pub(crate) fn progress<'a>(&self, history: &'a History) -> Option<&'a Progress> {
        history.progress(&self.key())
    }

    pub(super) fn mastery(&self) -> Millis {
        self.course.mastery
    }

    pub(crate) fn is_mastered(&self, history: &History) -> bool {
        self.progress(history).is_some_and(|progress| progress.is_mastered(self.mastery()))
    }

    /// Its place among the tiers, from 0.
    pub(crate) fn tier(&self, history: &History) -> usize {
        self.progress(history).map_or(0, Progress::tier)
    }

    pub(super) fn share(&self, history: &History) -> f32 {
        if self.is_mastered(history) {
            1.0
        } else {
            self.progress(history).map_or(0.0, Progress::share)
        }
    }

    /// Its time and accuracy of late, in a few words.
    pub(crate) fn standing(&self, history: &History) -> String {
        match self.progress(history).map(|progress| (progress.accuracy(), progress.pace())) {
            None | Some(((_, 0), _)) => "Not started".to_owned(),
            Some(((right, all), pace)) => {
                let pace = pace.map(|pace| format::seconds(pace) + " · ").unwrap_or_default();
                format!("{pace}{} right", format::percent(right, all))
            }
        }
    }

    /// What it takes to go further.
    pub(super) fn mark(&self, history: &History) -> String {
        let (tier, tiers) = (self.tier(history) + 1, Tier::ALL.len());
        let limit = self.mastery() / 1000;
        if self.is_mastered(history) {
            format!(
                "Mastered: {MARK} of {SET_LENGTH} right at level {tiers}, within {limit} s each."
            )
        } else if tier == tiers {
            format!(
                "Level {tier} of {tiers}. {MARK} of {SET_LENGTH} right with no hint, typically within {limit} s, masters it."
            )
        } else {
            format!(
                "Level {tier} of {tiers}. {MARK} of {SET_LENGTH} right with no hint opens the next."
            )
        }
    }
}

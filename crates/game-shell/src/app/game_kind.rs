//! How a game is registered with the menus.

use game_core::duel::Name;
use game_core::replay::Moment;
use serde_json::Value;

use super::context::Context;
use super::face::Clipping;
use super::guide::{Guide, Term};
use super::loss_report::LossReview;
use super::screen::{Go, Opened, Outside};
use super::settings_section::SettingsSection;
use super::showcase::{Facet, Showcase};
use super::trainer::Trainer;
use crate::error::Error;
use crate::input::Key;
use crate::library::{Claim, FigureColumn, Judge, MistakeFinders, Setup, SlowFigure, StoredGame};
use crate::link::Link;
use crate::scene::Icon;
use crate::settings::{AnySetting, KeyGroup, Settings};

type Start = fn(&mut Context) -> Go;

/// One game, without its types.
pub(crate) struct GameKind {
    /// Its name in files and JSON.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) icon: Icon,
    pub(crate) showcase: Showcase,
    /// Starts it from the home screen.
    pub(crate) shortcut: Key,
    /// Every setting that it has.
    pub(crate) settings: fn() -> Vec<&'static dyn AnySetting>,
    pub(crate) keys: fn() -> Vec<KeyGroup>,
    /// What the help explains, wherever the game is shown.
    pub(crate) terms: &'static [Term],
    /// What fingers do in it.
    pub(crate) touches: &'static [(&'static str, &'static str)],
    /// The choices that are on offer for a new game, given those already made.
    pub(crate) options: fn(&Settings) -> Vec<&'static dyn AnySetting>,
    /// The game that those choices make.
    pub(crate) chosen: fn(&Settings) -> Result<Setup, Error>,
    pub(crate) play: Start,
    /// Its own columns in the records, the most telling first.
    pub(crate) columns: &'static [FigureColumn],
    /// One that its records have only on request, with what players call it.
    pub(crate) slow_figure: Option<(&'static str, SlowFigure)>,
    pub(crate) facets: &'static [Facet],
    /// Its section of the settings.
    pub(crate) preferences: fn(&Context) -> Box<dyn SettingsSection>,
    /// For "why you lost" in the records.
    pub(crate) losses: Option<LossReview>,
    pub(crate) trainer: Trainer,
    pub(crate) friendly: Friendly,
    pub(crate) openers: Openers,
}

/// How a stored game of one kind gets its screen, or is copied. Each plays the whole game through.
pub(crate) struct Openers {
    pub(super) watch: fn(Box<dyn StoredGame>, Option<Moment>) -> Option<Opened>,
    pub(super) resume: fn(Box<dyn StoredGame>, Claim) -> Option<Opened>,
    pub(super) clippings: &'static [Clipping],
}

/// How it is played against a friend.
pub(crate) struct Friendly {
    /// What hosting it is called.
    pub(crate) hosting: &'static str,
    /// The host's choices, and the rules that they make.
    pub(crate) options: fn(&Settings) -> Vec<&'static dyn AnySetting>,
    pub(crate) rules: fn(&Settings) -> Value,
    /// Whom a stored game was played against.
    pub(crate) friend_in: fn(&Setup) -> Option<Name>,
    pub(crate) at_one_keyboard: Option<AtOneKeyboard>,
    pub(crate) matches: Matches,
}

pub(crate) struct AtOneKeyboard {
    pub(crate) options: fn(&Settings) -> Vec<&'static dyn AnySetting>,
    pub(crate) chosen: fn(&Settings) -> Setup,
    pub(crate) play: fn(&mut Context) -> Go,
}

/// What needs the game's types.
pub(crate) struct Matches {
    /// The match on a link whose two sides have met.
    pub(super) open: fn(Link, Games, &Context) -> Result<Go, Error>,
    /// The game that some rules make for a host.
    pub(super) setup: fn(&Value, Name) -> Option<Setup>,
}

/// Reads what may be of any game, and leads to its screen.
type OpenOutside = fn(Outside, Games, &Context) -> Go;

/// Every game.
#[derive(Clone, Copy)]
pub(crate) struct Games(pub(crate) &'static [&'static GameKind], OpenOutside);

impl Games {
    pub(crate) const fn new(kinds: &'static [&'static GameKind], open: OpenOutside) -> Self {
        Self(kinds, open)
    }

    pub(super) fn open_outside(self, outside: Outside, cx: &Context) -> Go {
        let Self(_, open) = self;
        open(outside, self, cx)
    }

    /// A setup with its game, as in "Mines · Expert".
    pub(crate) fn describe(self, setup: &Setup, cx: &Context) -> String {
        let title = self.named(setup.game()).map_or("", |game| game.title);
        format!("{title} · {}", cx.library.catalog().describe(setup))
    }

    /// The viewer begins at `from`, or else at the start.
    pub(crate) fn watch(
        self,
        game: Box<dyn StoredGame>,
        from: Option<Moment>,
    ) -> Result<Opened, Error> {
        let opened = self.named(game.game()).and_then(|kind| (kind.openers.watch)(game, from));
        opened.ok_or_else(no_screen)
    }

    pub(crate) fn resume(
        self,
        (game, claim): (Box<dyn StoredGame>, Claim),
    ) -> Result<Opened, Error> {
        let opened = self.named(game.game()).and_then(|kind| (kind.openers.resume)(game, claim));
        opened.ok_or_else(no_screen)
    }

    /// The place among them of the game that `setup` is of.
    pub(super) fn place_of(self, setup: &Setup) -> Option<usize> {
        self.0.iter().position(|game| setup.is_of(game.name))
    }

    /// Adds the terms and the touches of the game that `guide` names.
    pub(super) fn add_terms(self, guide: Guide) -> Guide {
        let Some(game) = guide.game.and_then(|name| self.named(name)) else { return guide };
        Guide { touches: game.touches, ..guide.terms(game.terms) }
    }

    pub(super) fn loss_review(self, setup: &Setup) -> Option<&'static LossReview> {
        self.named(setup.game())?.losses.as_ref()
    }

    /// What finds the mistakes in a game of any of them.
    pub(crate) fn mistake_finders(self) -> MistakeFinders {
        self.0.iter().map(|game| (game.name, game.trainer.mistakes)).collect()
    }

    /// What finds the pauses at patterns, for the games that have any.
    pub(super) fn pause_judges(self) -> Vec<Judge> {
        self.0.iter().filter_map(|game| game.trainer.pauses).collect()
    }

    pub(crate) fn named(self, name: &str) -> Option<&'static GameKind> {
        self.0.iter().copied().find(|game| game.name == name)
    }
}

fn no_screen() -> Error {
    Error::failed("this program has no screen for that game")
}

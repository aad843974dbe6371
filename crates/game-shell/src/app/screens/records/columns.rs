//! The columns of the table of games.

use super::filter::Filter;
use crate::app::context::Context;
use crate::app::game_kind::GameKind;
use crate::format;
use crate::library::{GameResult, Summary};
use crate::scene::{Align, Role, Span};
use crate::ui::{Heading, body, dim, strong};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Rank,
    Setup,
    Time,
    /// One of the game's own, by its place among them.
    Figure(usize),
    Result,
    /// The program that an imported game came from.
    Source,
    Played,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub(super) column: Column,
    pub(super) rises: bool,
}

impl Order {
    /// With the best or the newest first.
    pub(super) fn by(column: Column) -> Self {
        Self { column, rises: !matches!(column, Column::Figure(_) | Column::Played) }
    }
}

impl Column {
    /// Games have ranks only within one setup.
    pub(super) fn all(filter: &Filter, has_imported: bool) -> Vec<Self> {
        let first = if filter.setup.is_some() { Self::Rank } else { Self::Setup };
        let mut columns = vec![first, Self::Time];
        columns.extend((0..filter.game.columns.len()).map(Self::Figure));
        columns.push(Self::Result);
        columns.extend(has_imported.then_some(Self::Source));
        columns.push(Self::Played);
        columns
    }

    pub(super) fn heading(self, game: &GameKind) -> Heading {
        match self {
            Self::Rank => Heading::new("Rank", Align::Left, 2),
            Self::Setup => Heading::new("Setup", Align::Left, 4),
            Self::Time => Heading::new("Time", Align::Right, 4),
            Self::Figure(0) => Heading::new(game.columns[0].name, Align::Right, 2),
            Self::Figure(place) => Heading::new(game.columns[place].name, Align::Right, 1),
            Self::Result => Heading::new("Result", Align::Right, 3),
            Self::Source => Heading::new("From", Align::Right, 4),
            Self::Played => Heading::new("Played", Align::Right, 3),
        }
    }

    pub(super) fn cell(
        self,
        game: &Summary,
        rank: Option<u32>,
        kind: &GameKind,
        cx: &Context,
    ) -> Span {
        match self {
            Self::Rank => match rank {
                Some(1) => strong("1", Role::Warning),
                Some(rank) => body(format::grouped(rank.into())),
                None => dim(""),
            },
            Self::Setup => body(cx.library.catalog().describe(&game.setup)),
            Self::Time if game.result == GameResult::Won => {
                strong(format::exact_time(game.time), Role::Text)
            }
            Self::Time => dim(format::exact_time(game.time)),
            Self::Figure(place) => body((kind.columns[place].value)(game).to_string()),
            Self::Result => match game.result {
                result if game.is_imported() => dim(result.name()),
                result if !game.own => dim(format!("{}, not yours", result.name())),
                result if game.practice => dim(format!("{}, practice", result.name())),
                GameResult::Won => strong("won", Role::Good),
                result => dim(result.name()),
            },
            Self::Source => dim(game.program.as_deref().map_or("here", short_name)),
            Self::Played => dim(played(game, cx)),
        }
    }
}

/// A program's name without its version, or the word that nearly all of them begin with.
pub(super) fn short_name(program: &str) -> &str {
    let name = program.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or_default();
    let name = name.trim_end().trim_end_matches(" Release").trim_end_matches(" v");
    let name = name.strip_prefix("Minesweeper ").filter(|rest| rest.len() > 1).unwrap_or(name);
    if name.is_empty() { program } else { name }
}

pub(super) fn played(game: &Summary, cx: &Context) -> String {
    format::recent_date(game.started, cx.host().clock.date(), cx.zone())
}

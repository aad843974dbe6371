//! `sweepstack mines`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use game_core::mines::Source;
use game_core::text;

use super::board::{BoardArgs, GradeName};
use super::tools::MinesTool;

#[derive(Debug, Default, Args)]
pub(crate) struct MinesArgs {
    #[command(subcommand)]
    pub(crate) tool: Option<MinesTool>,
    #[command(flatten)]
    pub(crate) spec: BoardArgs,
    /// Lay a board that logic alone can clear
    #[arg(long, conflicts_with = "board")]
    no_guess: bool,
    /// Lay a board that needs no guess, and logic of this grade
    #[arg(long, ignore_case = true, conflicts_with = "board")]
    grade: Option<GradeName>,
    /// Play without luck: a guess that you could not avoid lives, and any other dies
    #[arg(long, conflicts_with_all = ["board", "ranked", "no_guess", "grade"])]
    fair: bool,
    /// Practise on boards whose 3BV is in a range, such as 120-150
    #[arg(long, value_name = "LEAST-MOST", value_parser = typed_range, conflicts_with_all = ["board", "no_guess", "grade", "fair"])]
    pub(super) bbbv: Option<RangeInclusive<u32>>,
    /// Play as tournaments do: no pause, beginner is 8x8, and no assists unless set for ranked games
    #[arg(long)]
    pub(crate) ranked: bool,
    /// Play the mines of a board, a replay, a game id or a board link, with no first-click protection
    #[arg(long, value_name = "FILE|TEXT", conflicts_with_all = ["level", "size", "mines"])]
    pub(crate) board: Option<PathBuf>,
}

impl MinesArgs {
    /// Whether an option for playing was given, which a tool would not see.
    pub(crate) fn sets_up_a_game(&self) -> bool {
        let Self { tool: _, spec, no_guess, grade, fair, bbbv, ranked, board } = self;
        let names_a_source =
            *no_guess || grade.is_some() || *fair || bbbv.is_some() || board.is_some();
        spec.names_a_board() || names_a_source || *ranked
    }

    /// Where the mines are to come from, if not from plain chance.
    pub(super) fn source(&self) -> Option<Source> {
        match self.grade {
            Some(grade) => Some(Source::Graded(grade.into())),
            None if self.no_guess => Some(Source::NoGuess),
            None => self.fair.then_some(Source::Fair),
        }
    }
}

fn typed_range(typed: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let clean: String = text::symbols(typed).collect();
    let (least, most) = clean.split_once(['-', '–']).unwrap_or((&clean, &clean));
    let range = least.parse().ok().zip(most.parse().ok()).map(|(least, most)| least..=most);
    let is_possible = |range: &RangeInclusive<u32>| !range.is_empty() && *range.end() > 0;
    range.filter(is_possible).ok_or("write the least and the most 3BV, such as 120-150")
}

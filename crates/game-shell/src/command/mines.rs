//! `sweepstack mines`.

use std::path::PathBuf;

use clap::Args;

use super::board::BoardArgs;
use super::tools::MinesTool;

#[derive(Debug, Default, Args)]
pub(crate) struct MinesArgs {
    #[command(subcommand)]
    pub(crate) tool: Option<MinesTool>,
    #[command(flatten)]
    pub(crate) spec: BoardArgs,
    /// Lay a board that logic alone can clear
    #[arg(long, conflicts_with_all = ["board", "ranked"])]
    pub(crate) no_guess: bool,
    /// Play as tournaments do: no assists, no pause, and beginner is 8x8
    #[arg(long)]
    pub(crate) ranked: bool,
    /// Play the layout in a board or replay file, with no first-click protection
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "size", "mines"])]
    pub(crate) board: Option<PathBuf>,
}

impl MinesArgs {
    /// Whether an option for playing was given, which a tool would not see.
    pub(crate) fn sets_up_a_game(&self) -> bool {
        let Self { tool: _, spec, no_guess, ranked, board } = self;
        spec.names_a_board() || *no_guess || *ranked || board.is_some()
    }
}

//! The counters of the game on screen. What is slow to work out is kept from one frame to the next.

use game_core::mines::{Action, Difficulty, Layout, Mines};
use game_core::{Game, Outcome};

use super::fewest::{FindFewest, is_quick_to_measure};
use super::rows::{self, Reading, Row};
use super::tally::Tally;
use crate::app::Context;
use crate::host::Task;
use crate::library::{Figure, Quantity};
use crate::settings::Settings;

#[derive(Default)]
pub(in crate::games::mines) struct Meter {
    may_tell: bool,
    /// The game's count of turns when its board was last looked at.
    turn: Option<u32>,
    /// `None` before the mines are laid, and until the end of a game on a large board.
    board: Option<Difficulty>,
    /// The board that the fewest clicks are of.
    searched: Option<Layout>,
    searching: Task<Vec<Action>>,
    fewest: Option<u32>,
}

impl Meter {
    /// Nothing of the board is measured unless it `may_tell` the player.
    pub(crate) fn update(&mut self, game: &Mines, may_tell: bool, cx: &Context) {
        self.may_tell = may_tell;
        if let Some(clicks) = self.searching.take() {
            self.fewest = Some(clicks.len() as u32);
        }
        let Some(layout) = game.layout().filter(|_| may_tell) else {
            (self.turn, self.board) = (None, None);
            return;
        };
        let is_quick = is_quick_to_measure(game.size());
        if self.turn.replace(game.turns()) != Some(game.turns()) {
            self.board = (is_quick || game.outcome().is_some()).then(|| game.difficulty());
        }
        self.search(layout, cx);
    }

    /// Begins to look for the fewest clicks on `layout`, if they are wanted and not at hand.
    pub(crate) fn search(&mut self, layout: &Layout, cx: &Context) {
        let wants_fewest =
            is_quick_to_measure(layout.size()) && rows::FEWEST.is_chosen.get(cx.settings());
        if wants_fewest && self.searched.as_ref() != Some(layout) {
            self.searched = Some(layout.clone());
            self.searching = cx.spawn(FindFewest(layout.clone()));
        }
    }

    pub(crate) fn withholds_some(&self, settings: &Settings) -> bool {
        !self.may_tell
            && rows::ALL.iter().any(|row| row.gives_board_away && row.is_chosen.get(settings))
    }

    /// The rows that the player has chosen, without those that may not be shown yet.
    pub(crate) fn figures(&self, game: &Mines, settings: &Settings) -> Vec<Figure> {
        let tally = Tally::of(game, self.board.unwrap_or_default());
        let reading = Reading { tally, fewest: self.fewest, may_tell: self.may_tell };
        let is_shown =
            |row: &&Row| row.is_chosen.get(settings) && (self.may_tell || !row.gives_board_away);
        let figure = |row: &Row| {
            let is_known = self.board.is_some() || !row.gives_board_away;
            Figure::new(
                row.label(),
                if is_known { (row.value)(&reading) } else { Quantity::Unknown },
            )
        };
        rows::ALL.iter().copied().filter(is_shown).map(figure).collect()
    }

    /// The same for a result, which leads with the time. The pace of a win is that time too.
    pub(crate) fn figures_of_result(&self, game: &Mines, settings: &Settings) -> Vec<Figure> {
        let is_won = game.board_outcome() == Some(Outcome::Won);
        let is_the_time =
            |name| name == rows::TIME.label() || (is_won && name == rows::PACE.label());
        let mut figures = self.figures(game, settings);
        figures.retain(|figure| !is_the_time(figure.name));
        figures
    }
}

//! The result of a game of Minesweeper.

use game_core::mines::Mines;
use game_core::{Game, Outcome};

use super::MinesFace;
use crate::app::{Clipping, Pace, Phase, Reporting};
use crate::games::mines::files;
use crate::games::mines::records::Tracker;
use crate::games::mines::shortcuts::Shortcut;
use crate::library::{Figure, Quantity, Summary};
use crate::settings::Settings;
use crate::ui::Hint;

impl Reporting for MinesFace {
    const CLIPPINGS: &'static [Clipping] = files::CLIPPINGS;

    fn headline(game: &Mines) -> &'static str {
        let config = game.config();
        let is_won = game.outcome() == Some(Outcome::Won);
        let is_decided = config.round.is_decided(game.outcome());
        match (config.friend, config.round.first_to, is_won) {
            (None, _, true) => "Cleared!",
            (None, _, false) => "Mine hit",
            (Some(_), 1, true) => "You win!",
            (Some(_), 1, false) => "You lose",
            (Some(_), _, true) if is_decided => "Match won!",
            (Some(_), _, false) if is_decided => "Match lost",
            (Some(_), _, true) => "Round won",
            (Some(_), _, false) => "Round lost",
        }
    }

    fn hero(game: &Mines) -> Quantity {
        Quantity::Time(game.timer())
    }

    fn progress(game: &Mines, tracker: &Tracker) -> Option<f32> {
        // A race has shown the share with its opening all along.
        Some(if game.config().friend.is_some() { game.progress() } else { tracker.progress(game) })
    }

    fn pace(&self, _: &Mines, _: &Tracker, _: Option<&Summary>) -> Option<Pace> {
        self.study.as_ref()?.pace()
    }

    fn figures(&self, game: &Mines, _: &Tracker, settings: &Settings) -> Vec<Figure> {
        self.meter.figures_of_result(game, settings)
    }

    fn result_actions(game: &Mines, settings: &Settings) -> Vec<Hint> {
        let other_board = match game.config().friend {
            Some(_) => (Shortcut::FriendsBoard, "Their board"),
            None => (Shortcut::SameBoard, "Same board"),
        };
        let actions = [other_board, (Shortcut::Time, "Time lost")];
        actions
            .into_iter()
            .filter_map(|(it, action)| it.hint(action, Phase::Ended, settings))
            .collect()
    }
}

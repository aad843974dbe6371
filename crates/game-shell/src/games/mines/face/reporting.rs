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
        if game.outcome() == Some(Outcome::Won) { "Cleared!" } else { "Mine hit" }
    }

    fn hero(game: &Mines) -> Quantity {
        Quantity::Time(game.timer())
    }

    fn progress(game: &Mines, tracker: &Tracker) -> Option<f32> {
        Some(tracker.progress(game))
    }

    fn pace(&self, _: &Mines, _: &Tracker, _: Option<&Summary>) -> Option<Pace> {
        self.study.as_ref()?.pace()
    }

    fn figures(&self, game: &Mines, _: &Tracker, settings: &Settings) -> Vec<Figure> {
        self.meter.figures_of_result(game, settings)
    }

    fn result_actions(settings: &Settings) -> Vec<Hint> {
        let actions = [(Shortcut::SameBoard, "Same board"), (Shortcut::Time, "Time lost")];
        actions
            .into_iter()
            .filter_map(|(it, action)| it.hint(action, Phase::Ended, settings))
            .collect()
    }
}

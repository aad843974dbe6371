//! What the result of a game says.

use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Blocks, Mode};
use game_core::{Game, Outcome};

use super::BlocksFace;
use crate::app::{Again, Clipping, Pace, Reporting};
use crate::games::blocks::records::{self, Tracker};
use crate::games::blocks::{matches, people, report};
use crate::library::{Figure, Quantity, Summary};
use crate::settings::Settings;

impl Reporting for BlocksFace {
    const CLIPPINGS: &'static [Clipping] = &[Clipping {
        what: "fumen",
        text: |game| {
            let replay = game.of::<Blocks>().ok_or("it is another game")?;
            Fumen::from_replay(replay).map(|fumen| fumen.to_string()).map_err(|it| it.to_string())
        },
    }];

    fn headline(game: &Blocks) -> &'static str {
        let is_match = matches::is_match(game.config());
        match (game.config().mode, game.outcome() == Some(Outcome::Won)) {
            (_, is_won) if people::is_at_one_keyboard(game.config()) => {
                match (is_won, is_match && matches::is_decided(game)) {
                    (true, true) => "Match to Player 1!",
                    (true, false) => "Player 1 wins",
                    (false, true) => "Match to Player 2!",
                    (false, false) => "Player 2 wins",
                }
            }
            (_, true) if is_match && matches::is_decided(game) => "Match won!",
            (_, false) if is_match && matches::is_decided(game) => "Match lost",
            (_, true) if is_match => "Round won",
            (_, false) if is_match => "Round lost",
            (Mode::Versus, true) => "You win!",
            (Mode::Versus, false) => "You lose",
            (Mode::Ultra, true) => "Time!",
            (_, true) => "Finished!",
            (_, false) => "Game over",
        }
    }

    fn again(game: &Blocks) -> Again {
        match game.config().mode {
            _ if matches::has_sequel(game) => Again { button: "Next round", hint: "next round" },
            Mode::Versus if game.config().round.is_rated => {
                Again { button: "Next bot", hint: "next bot" }
            }
            _ if game.config().friend.is_some() => Again { button: "Rematch", hint: "rematch" },
            _ => Again::USUAL,
        }
    }

    fn hero(game: &Blocks) -> Quantity {
        report::hero(game)
    }

    fn progress(game: &Blocks, _: &Tracker) -> Option<f32> {
        let mode = game.config().mode;
        let share = game.player().progress() as f32 / game.config().goal()? as f32;
        records::is_raced(mode).then_some(share)
    }

    fn pace(&self, game: &Blocks, tracker: &Tracker, best: Option<&Summary>) -> Option<Pace> {
        report::pace(game, tracker, best)
    }

    fn figures(&self, game: &Blocks, tracker: &Tracker, _: &Settings) -> Vec<Figure> {
        report::figures(game, tracker)
    }
}

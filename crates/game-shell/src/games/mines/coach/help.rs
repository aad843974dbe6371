//! The hint and the odds that are on show.

use game_core::Game;
use game_core::mines::solver::Hint;
use game_core::mines::{Cell, Mines};

use super::jobs::{FindHint, FindOdds, Survey, position};
use crate::app::{Caption, Context};
use crate::host::Task;
use crate::scene::{MarkKind, Role};

#[derive(Default)]
pub(in crate::games::mines) struct Coach {
    /// The game's count of turns when it was last looked at.
    turn: Option<u32>,
    hinting: Task<Option<Hint>>,
    hint: Option<Hint>,
    wants_odds: bool,
    surveying: Task<Option<Survey>>,
    /// It stays until the next is ready, so that the overlay does not blink at every move.
    survey: Option<Survey>,
}

impl Coach {
    pub(crate) fn ask_hint(&mut self, game: &Mines, near: Cell, cx: &mut Context) {
        if game.has_started() {
            self.update(game, cx);
            self.hinting = cx.spawn(FindHint { position: position(game), near });
        } else {
            cx.notify("Open any cell to begin; the coach needs a number to work from.");
        }
    }

    pub(crate) fn toggle_odds(&mut self) {
        *self = Self { wants_odds: !self.wants_odds, ..Self::default() };
    }

    /// Keeps up with the game. Returns the cell of a hint that has just arrived.
    pub(crate) fn update(&mut self, game: &Mines, cx: &Context) -> Option<Cell> {
        if self.turn != Some(game.turns()) {
            let survey = self.survey.take();
            *self =
                Self { turn: Some(game.turns()), wants_odds: self.wants_odds, ..Self::default() };
            if self.wants_odds && game.has_started() && game.outcome().is_none() {
                self.surveying = cx.spawn(FindOdds(position(game)));
                self.survey = survey;
            }
        }
        if let Some(survey) = self.surveying.take() {
            self.survey = survey;
        }
        self.hint = self.hinting.take()?;
        self.hint.as_ref()?.cell()
    }

    /// Whether it has anything to show that a player could profit from.
    pub(crate) fn has_help(&self) -> bool {
        self.hint.is_some() || self.survey.is_some()
    }

    /// The percentage to show on a covered cell.
    pub(crate) fn odds(&self, game: &Mines, cell: Cell) -> Option<u8> {
        let place = usize::from(cell.y) * usize::from(game.size().width()) + usize::from(cell.x);
        *self.survey.as_ref()?.risks.get(place)?
    }

    pub(crate) fn marks(&self) -> Vec<(Cell, MarkKind)> {
        let evidence = match &self.hint {
            Some(Hint::Safe(proof)) => proof.numbers(),
            _ => &[],
        };
        let best_guess = || self.survey.as_ref()?.guess.map(|(cell, _)| cell);
        let advised = self.hint.as_ref().and_then(Hint::cell).or_else(best_guess);
        let evidence = evidence.iter().map(|&cell| (cell, MarkKind::Evidence));
        evidence.chain(advised.map(|cell| (cell, MarkKind::Advised))).collect()
    }

    pub(crate) fn caption(&self) -> Option<Caption> {
        Some(match (&self.hint, &self.survey) {
            _ if self.hinting.is_pending() => Caption::new("Thinking…", Role::Dim),
            (Some(hint @ Hint::Safe(_)), _) => Caption::new(hint.to_string(), Role::Good),
            (Some(hint), _) => Caption::new(hint.to_string(), Role::Warning),
            (None, Some(survey)) => Caption::new(describe(survey), Role::Good),
            (None, None) if self.surveying.is_pending() => {
                Caption::new("Working out the odds…", Role::Dim)
            }
            (None, None) if self.wants_odds => {
                Caption::new("The odds show once a cell is open.", Role::Dim)
            }
            (None, None) => return None,
        })
    }
}

fn describe(survey: &Survey) -> String {
    let safe = match (survey.safe_cells, survey.guess) {
        (0, Some((_, risk))) => format!("No safe cell. The best guess is {}% safe.", 100 - risk),
        (0, None) => "No safe cell was found.".to_owned(),
        (1, _) => "One cell is safe.".to_owned(),
        (safe, _) => format!("{safe} cells are safe."),
    };
    match survey.elsewhere {
        _ if !survey.is_exact => {
            format!("{safe} Part of the board is too tangled to settle, and shows no odds.")
        }
        Some(risk) => format!("{safe} Unmarked cells risk {risk}%."),
        None => safe,
    }
}

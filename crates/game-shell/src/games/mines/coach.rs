//! Hints and odds. The solver works off the input thread, on what the player can see.

use game_core::Game;
use game_core::mines::solver::{self, Analysis, Budget, Hint, Odds};
use game_core::mines::{Cell, Mines, Position};

use crate::app::Context;
use crate::app::effect::{self, Task};
use crate::scene::{MarkKind, Role};

#[derive(Default)]
pub(super) struct Coach {
    /// The game's count of turns when it was last looked at.
    turn: Option<u32>,
    hinting: Option<Task<Option<Hint>>>,
    hint: Option<Hint>,
    wants_odds: bool,
    surveying: Option<Task<Option<Survey>>>,
    /// It stays until the next is ready, so that the overlay does not blink at every move.
    survey: Option<Survey>,
}

struct Survey {
    analysis: Analysis,
    guess: Option<Cell>,
    caption: String,
}

/// What the player sees.
pub(super) fn position(game: &Mines) -> Position {
    Position::from_fn(game.config().spec, |cell| game.number(cell))
}

fn is_beside_number(game: &Mines, cell: Cell) -> bool {
    game.size().neighbours(cell).any(|near| game.number(near).is_some())
}

impl Survey {
    fn of(game: &Mines, budget: &mut Budget) -> Option<Self> {
        let analysis = solver::analyse(&position(game), budget).ok()?;
        let safe = analysis.safe().count();
        let guess = if safe == 0 && analysis.is_exact() { analysis.best(budget) } else { None };
        let mut caption = match (safe, guess.and_then(|guess| analysis.odds(guess))) {
            (0, Some(odds)) => {
                format!("No safe cell. The best guess is {}% safe.", 100 - percent(odds)?)
            }
            (0, None) => "No safe cell was found.".to_owned(),
            (1, _) => "One cell is safe.".to_owned(),
            (safe, _) => format!("{safe} cells are safe."),
        };
        let mut unseen = game.size().cells().filter(|&cell| !is_beside_number(game, cell));
        if !analysis.is_exact() {
            caption += " Part of the board is too tangled to settle, and shows no odds.";
        } else if let Some(risk) = unseen.find_map(|cell| analysis.odds(cell)).and_then(percent) {
            caption = format!("{caption} Unmarked cells risk {risk}%.");
        }
        Some(Self { analysis, guess, caption })
    }
}

/// Only certainty rounds to 0 or 100, and an estimate is not shown at all.
fn percent(odds: Odds) -> Option<u8> {
    match odds {
        Odds::Safe => Some(0),
        Odds::Mine => Some(100),
        Odds::Exact(risk) => Some((risk * 100.0).round().clamp(1.0, 99.0) as u8),
        Odds::Estimate(_) => None,
    }
}

impl Coach {
    pub(super) fn ask_hint(&mut self, game: &Mines, near: Cell, cx: &mut Context) {
        if !game.has_started() {
            return cx.tell("Open any cell to begin; the coach needs a number to work from.");
        }
        self.update(game, cx);
        let game = game.clone();
        self.hinting = Some(cx.think(move |cancelled| {
            solver::hint(&position(&game), near, &mut Budget::default().cancel_when(cancelled)).ok()
        }));
    }

    pub(super) fn toggle_odds(&mut self) {
        *self = Self { wants_odds: !self.wants_odds, ..Self::default() };
    }

    /// Keeps up with the game. Returns the cell of a hint that has just arrived.
    pub(super) fn update(&mut self, game: &Mines, cx: &mut Context) -> Option<Cell> {
        if self.turn.replace(game.turns()) != Some(game.turns()) {
            (self.hinting, self.hint, self.surveying) = (None, None, None);
            if self.wants_odds && game.has_started() && game.outcome().is_none() {
                let game = game.clone();
                self.surveying = Some(cx.think(move |cancelled| {
                    Survey::of(&game, &mut Budget::default().cancel_when(cancelled))
                }));
            } else {
                self.survey = None;
            }
        }
        if let Some(survey) = effect::finished(&mut self.surveying) {
            self.survey = survey;
        }
        self.hint = Some(effect::finished(&mut self.hinting)??);
        self.hint.as_ref()?.cell()
    }

    /// Whether it is showing anything that a player could profit from.
    pub(super) fn has_helped(&self) -> bool {
        self.hint.is_some() || self.survey.is_some()
    }

    /// The percentage to show on a covered cell.
    pub(super) fn odds(&self, game: &Mines, cell: Cell) -> Option<u8> {
        let survey = self
            .survey
            .as_ref()
            .filter(|survey| survey.guess == Some(cell) || is_beside_number(game, cell))?;
        percent(survey.analysis.odds(cell)?)
    }

    pub(super) fn marks(&self) -> Vec<(Cell, MarkKind)> {
        let evidence = match &self.hint {
            Some(Hint::Safe(proof)) => proof.numbers(),
            _ => &[],
        };
        let advised =
            self.hint.as_ref().and_then(Hint::cell).or_else(|| self.survey.as_ref()?.guess);
        evidence
            .iter()
            .map(|&cell| (cell, MarkKind::Evidence))
            .chain(advised.map(|cell| (cell, MarkKind::Advised)))
            .collect()
    }

    pub(super) fn caption(&self) -> Option<(String, Role)> {
        match (&self.hint, &self.survey) {
            _ if self.hinting.is_some() => Some(("Thinking…".to_owned(), Role::Dim)),
            (Some(hint @ Hint::Safe(_)), _) => Some((hint.to_string(), Role::Good)),
            (Some(hint), _) => Some((hint.to_string(), Role::Warning)),
            (None, Some(survey)) => Some((survey.caption.clone(), Role::Good)),
            (None, None) if self.surveying.is_some() => {
                Some(("Working out the odds…".to_owned(), Role::Dim))
            }
            (None, None) => self
                .wants_odds
                .then(|| ("The odds show once a cell is open.".to_owned(), Role::Dim)),
        }
    }
}

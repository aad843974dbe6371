//! The review of a whole game.

use alloc::vec::Vec;

use super::super::analysis::Analysis;
use super::super::budget::Budget;
use super::super::field::{Field, State};
use super::clicks;
use super::guess::Guess;
use super::judge::judge;
use super::loss::{Verdict, judge_loss};
use crate::mines::{Mines, Source};
use crate::replay::Replay;

/// Judging one guess may take this much, which keeps a review quick.
const STEPS_PER_GUESS: u64 = 16_000_000;

/// The guesses of one game. Made by [`review`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    guesses: Vec<Guess>,
    survival: Vec<f64>,
    verdict: Option<Verdict>,
}

/// Finds and judges every guess in `replay`. The first click counts only if it hit a mine.
///
/// ```
/// use game_core::Recorder;
/// use game_core::mines::solver::{Budget, GuessKind, review};
/// use game_core::mines::{Action, Cell, Config, Layout, Mines};
///
/// let layout: Layout = "*..".parse()?;
/// let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
/// recorder.play(0, Action::Lay(layout));
/// recorder.play(100, Action::Open(Cell::new(1, 0)));
/// recorder.play(900, Action::Open(Cell::new(2, 0)));
///
/// let review = review(recorder.replay(), &mut Budget::default());
/// assert_eq!(review.guesses()[0].kind, GuessKind::Forced);
/// assert_eq!(review.survival(), [0.5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(replay: &Replay<Mines>, budget: &mut Budget) -> Review {
    // The verdict matters most, so it has the first call on the budget.
    let (verdict, mut fatal_guesses) = judge_loss(replay, budget).unzip();
    let is_fair = replay.config().source == Source::Fair;
    let mut review = Review { verdict, ..Review::default() };
    let mut view = Analysis::unsettled(Field::new(replay.config().spec));
    clicks::for_each(replay, |click| {
        let mut guesses = Vec::new();
        if click.is_fatal() {
            guesses = fatal_guesses.take().unwrap_or_default();
        } else if click.is_choice {
            for &(cell, _) in &click.chosen {
                let judgement = with_a_share(budget, |budget| judge(&mut view, cell, budget));
                guesses.extend(judgement.map(|judgement| judgement.of_click(&click, cell, false)));
            }
        }
        for (index, guess) in guesses.iter().enumerate() {
            let risk = match &guesses[..index] {
                _ if is_fair => f64::from(u8::from(click.is_fatal())),
                [] => guess.odds.risk(),
                earlier => {
                    with_a_share(budget, |budget| risk_after(&view.field, earlier, guess, budget))
                }
            };
            review.survival.push(review.survival.last().unwrap_or(&1.0) * (1.0 - risk));
        }
        review.guesses.extend(guesses);
        for (cell, number) in click.shown {
            view.field.open(view.field.id(cell), number);
        }
    });
    review
}

/// Runs `work` on the steps for one guess, and always leaves some for the guesses after it.
fn with_a_share<T>(budget: &mut Budget, work: impl FnOnce(&mut Budget) -> T) -> T {
    budget.lend_half(|budget| budget.lend(STEPS_PER_GUESS, work))
}

/// The risk of one cell of a chord, given that the `earlier` ones are safe.
fn risk_after(field: &Field, earlier: &[Guess], guess: &Guess, budget: &mut Budget) -> f64 {
    if budget.spend(field.squares.len()).is_err() {
        return guess.odds.risk();
    }
    let mut view = Analysis::unsettled(field.clone());
    for id in earlier.iter().map(|earlier| field.id(earlier.cell)) {
        if field.state(id) == State::Unknown {
            view.field.prove(id, State::Safe);
        }
    }
    match view.settle(budget) {
        Ok(()) => view.odds(guess.cell).unwrap_or(guess.odds).risk(),
        Err(_) => 1.0,
    }
}

impl Review {
    /// Every guess, in order.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// For each guess, the chance of surviving it and all before it. In a fair game that is 1 or 0.
    pub fn survival(&self) -> &[f64] {
        &self.survival
    }

    /// Why the game was lost, if it was.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }
}

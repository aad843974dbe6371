//! What the review says about a guess or a loss.

use game_core::mines::solver::{self, Budget, Cause, Guess, GuessKind, Odds, Verdict, Worth};
use game_core::mines::{Cell, Mines};
use game_core::replay::Replay;
use serde::{Deserialize, Serialize};

use super::annotation::Annotation;
use super::message::{Message, coloured};
use super::sight::Sight;
use crate::app::SeekMark;
use crate::scene::{Icon, RegionKind, Role, SignKind};

#[derive(Serialize, Deserialize)]
pub(crate) struct Remark {
    guess: Guess,
    /// For the guess that lost the game, with the board as it was just before.
    loss: Option<(Verdict, Sight)>,
    /// The chance of having survived this guess and all before it.
    pub(in crate::games::mines) survival: f64,
}

pub(in crate::games::mines) fn review(
    replay: &Replay<Mines>,
    should_stop: &dyn Fn() -> bool,
) -> Vec<Remark> {
    let review = solver::review(replay, &mut Budget::default().cancel_when(should_stop));
    let remark = |(&guess, &survival): (&Guess, _)| match review
        .verdict()
        .filter(|verdict| verdict.guess().cell == guess.cell)
    {
        Some(verdict) => Remark { survival, ..Remark::of_loss(verdict, replay) },
        None => Remark { guess, loss: None, survival },
    };
    review.guesses().iter().zip(review.survival()).map(remark).collect()
}

pub(in crate::games::mines) fn verdict(
    replay: &Replay<Mines>,
    should_stop: &dyn Fn() -> bool,
) -> Option<Remark> {
    let verdict = solver::verdict(replay, &mut Budget::default().cancel_when(should_stop))?;
    Some(Remark::of_loss(verdict, replay))
}

impl Remark {
    fn of_loss(verdict: Verdict, replay: &Replay<Mines>) -> Self {
        let guess = *verdict.guess();
        let before = Sight::of(&guess.game_before(replay));
        Self { guess, loss: Some((verdict, before)), survival: 0.0 }
    }

    /// The cell that it teaches most to ask about.
    pub(in crate::games::mines) fn subject(&self) -> Cell {
        match (&self.loss, self.guess.kind) {
            (Some((verdict, _)), _) => verdict.to_explain(),
            (None, GuessKind::Needless { safe, .. }) => safe,
            (None, _) => self.guess.cell,
        }
    }

    /// The board before a loss.
    pub(in crate::games::mines) fn before(&self) -> Option<&Sight> {
        self.loss.as_ref().map(|(_, before)| before)
    }

    /// The cause of a loss, or what would have been the cause if this guess had lost.
    fn cause(&self) -> Cause {
        match (&self.loss, self.guess.kind) {
            (Some((verdict, _)), _) => verdict.cause(),
            (None, GuessKind::Needless { .. }) => Cause::NeedlessGuess,
            (None, GuessKind::Poor { .. }) => Cause::PoorGuess,
            (None, GuessKind::Forced) => Cause::BadLuck,
            (None, _) => Cause::Unsettled,
        }
    }

    pub(in crate::games::mines) fn mark(&self) -> SeekMark {
        let (role, sign) = match self.cause() {
            Cause::BadLuck => (Role::Good, '~'),
            Cause::PoorGuess => (Role::Warning, '?'),
            Cause::Unsettled => (Role::Dim, '.'),
            _ => (Role::Bad, '!'),
        };
        SeekMark { moment: self.guess.before, role, sign }
    }

    pub(in crate::games::mines) fn annotation(&self) -> Annotation {
        let mut annotation = Annotation::default();
        annotation.outline(self.guess.cell, Role::Bad);
        match (self.cause(), self.guess.better) {
            (Cause::WrongFlag, _) => {
                let flags: Vec<Cell> = self.guess.wrong_flags().collect();
                annotation.region(self.guess.chord.as_slice(), RegionKind::Outline, Role::Accent);
                annotation.region(&flags, RegionKind::Dashed, Role::Warning);
            }
            (Cause::BadLuck | Cause::Unsettled, _) | (_, None) => {}
            (_, Some(better)) => {
                annotation.region(&[better], RegionKind::Dashed, Role::Good);
                if matches!(self.guess.kind, GuessKind::Needless { .. }) {
                    annotation.sign(&[better], SignKind::Safe);
                }
            }
        }
        annotation
    }

    pub(in crate::games::mines) fn message(&self) -> Message {
        let Guess { odds, worth, kind, .. } = self.guess;
        let (good, bad) = (Role::Good, Role::Bad);
        let (icon, title, words) = match self.cause() {
            Cause::WrongFlag => {
                let number = self
                    .before()
                    .zip(self.guess.chord)
                    .and_then(|(it, cell)| it.position.number(cell));
                let flags =
                    if self.guess.wrong_flags().count() == 1 { "this flag" } else { "these flags" };
                let text = format!(
                    "The [{}] trusted [{flags}]. Flag only what you have proved.",
                    number.unwrap_or(0)
                );
                (
                    Icon::FlagOff,
                    "A wrong flag, then a chord",
                    coloured(&text, &[Role::Accent, Role::Warning]),
                )
            }
            Cause::NeedlessGuess => {
                let text = format!("[This cell] was provably safe. [Your guess] risked {odds}.");
                (Icon::Eye, "A guess, with a safe cell there", coloured(&text, &[good, bad]))
            }
            Cause::CertainMine => {
                let safe = if matches!(kind, GuessKind::Needless { .. }) {
                    " [This one] was safe."
                } else {
                    ""
                };
                let text = format!("The numbers proved that [your cell] was a mine.{safe}");
                (Icon::Bomb, "A certain mine", coloured(&text, &[bad, good]))
            }
            Cause::Slip => {
                let text = "[This cell] was safe. Let the pointer come to rest before you click.";
                (Icon::Target, "A slip onto the cell next door", coloured(text, &[good]))
            }
            Cause::PoorGuess => {
                (Icon::Dice, "There was a better guess", coloured(&cost(worth), &[good, bad]))
            }
            Cause::BadLuck => {
                let title = if self.guess.fatal { "Bad luck" } else { "A fair guess" };
                (Icon::Dice, title, coloured(&fairness(odds, worth), &[bad]))
            }
            _ => {
                let text =
                    format!("There were too many layouts to count. [Your cell] risked {odds}.");
                (Icon::Alert, "Too tangled to judge", coloured(&text, &[bad]))
            }
        };
        let role = if self.guess.is_mistake() { Role::Warning } else { Role::Accent };
        let missed = self.loss.as_ref().and_then(|(verdict, _)| verdict.missed());
        Message::new(icon, role, title, words).naming(missed)
    }
}

/// What a poor guess gave away.
fn cost(worth: Worth) -> String {
    if let Worth::Exact { win_chance, best_win_chance, .. } = worth {
        let [played, best] = [win_chance, best_win_chance].map(|chance| chance * 100.0);
        return format!(
            "You had to guess. [This cell] wins {best:.0}% of such games, and [yours] {played:.0}%."
        );
    }
    let about = if worth.is_exact() { "" } else { "an estimated " };
    let lost = 100.0 - worth.share().unwrap_or_default() * 100.0;
    format!("Beside [this cell], [yours] gave up {about}{lost:.0}% of the chance to win.")
}

fn fairness(odds: Odds, worth: Worth) -> String {
    let verdict = match worth.share() {
        _ if worth.is_best() => "no move had a better chance to win",
        Some(_) if worth.is_exact() => "was nearly as good as the best",
        _ => "by an estimate none was much better",
    };
    format!("A guess was needed. [Yours] risked {odds}, and {verdict}.")
}

//! What the review says about a guess or a loss.

use game_core::mines::solver::{self, Budget, Cause, Guess, GuessKind, Odds, Verdict, Worth};
use game_core::mines::{Cell, Look, Mines};
use game_core::replay::Replay;
use serde::{Deserialize, Serialize};

use super::annotation::Annotation;
use super::guess_pages::{Candidate, Comparison};
use super::message::{Message, coloured};
use super::sight::Sight;
use crate::app::SeekMark;
use crate::scene::{Icon, RegionKind, Role, SignKind};

#[derive(Serialize, Deserialize)]
pub(crate) struct Remark {
    guess: Guess,
    /// For the guess that lost the game.
    loss: Option<Loss>,
    /// The chance of having survived this guess and all before it.
    pub(in crate::games::mines) survival: f64,
}

#[derive(Serialize, Deserialize)]
struct Loss {
    verdict: Verdict,
    /// The board just before it.
    before: Sight,
    /// Whether the better guess would have lost too, which the board is about to show.
    is_better_a_mine: bool,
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
        let is_better_a_mine =
            guess.better.is_some_and(|better| replay.play_out().look(better) == Look::Mine);
        Self { guess, loss: Some(Loss { verdict, before, is_better_a_mine }), survival: 0.0 }
    }

    /// The cell that it teaches most to ask about.
    pub(in crate::games::mines) fn subject(&self) -> Cell {
        let better = self.guess.better.unwrap_or(self.guess.cell);
        match (self.cause(), &self.loss) {
            (Cause::PoorGuess | Cause::Slip, _) | (Cause::NeedlessGuess, None) => better,
            (_, Some(loss)) => loss.verdict.to_explain(),
            (_, None) => self.guess.cell,
        }
    }

    /// Whether it speaks of the risk of `cell`.
    pub(in crate::games::mines) fn names(&self, cell: Cell) -> bool {
        cell == self.guess.cell || cell == self.subject()
    }

    /// For a poor guess, that and the better one.
    pub(in crate::games::mines) fn comparison(&self) -> Option<Comparison> {
        let GuessKind::Poor { safest, odds, .. } = self.guess.kind else { return None };
        let played = Candidate { cell: self.guess.cell, odds: self.guess.odds };
        let better = Candidate { cell: safest, odds };
        (self.cause() == Cause::PoorGuess).then_some(Comparison { played, better })
    }

    /// The board before a loss.
    pub(in crate::games::mines) fn before(&self) -> Option<&Sight> {
        self.loss.as_ref().map(|loss| &loss.before)
    }

    /// The cause of a loss, or what would have been the cause if this guess had lost.
    fn cause(&self) -> Cause {
        match (&self.loss, self.guess.kind) {
            (Some(loss), _) => loss.verdict.cause(),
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
        let Guess { odds, fatal, .. } = self.guess;
        let (icon, title, text) = match self.cause() {
            Cause::WrongFlag => (Icon::FlagOff, "A wrong flag, then a chord", self.wrong_flag()),
            Cause::NeedlessGuess => {
                let text = format!(
                    "[bad:Yours] risked {odds}, while [good:this cell] was provably safe. Check the whole edge before you guess."
                );
                (Icon::Eye, "A guess, with a safe cell there", text)
            }
            Cause::CertainMine => (Icon::Bomb, "A certain mine", self.certain_mine()),
            Cause::Slip => {
                let text =
                    "[good:This cell] was safe. Let the pointer come to rest before you click.";
                (Icon::Target, "A slip onto the cell next door", text.to_owned())
            }
            Cause::PoorGuess => (Icon::Dice, "There was a better guess", self.poor_guess()),
            Cause::BadLuck => {
                (Icon::Dice, if fatal { "Bad luck" } else { "A fair guess" }, self.fair_guess())
            }
            _ => {
                let text =
                    format!("There were too many layouts to count. [bad:Your cell] risked {odds}.");
                (Icon::Alert, "Too tangled to judge", text)
            }
        };
        let role = if self.guess.is_mistake() { Role::Warning } else { Role::Accent };
        let missed = self.loss.as_ref().and_then(|loss| loss.verdict.missed_name());
        Message::new(icon, role, title, coloured(&text)).naming(missed)
    }
}

/// The words for each cause.
impl Remark {
    fn wrong_flag(&self) -> String {
        let chord = self.before().zip(self.guess.chord);
        let number = chord.and_then(|(before, cell)| before.position.number(cell)).unwrap_or(0);
        let (flags, which) = match self.guess.wrong_flags().count() {
            1 => ("this flag", "which"),
            _ => ("these flags", "one of which"),
        };
        let fault = match self.loss.as_ref().and_then(|loss| loss.verdict.flag_odds()) {
            Some(Odds::Safe) => "stood on a provably safe cell",
            Some(Odds::Exact(_)) => "was only a guess",
            _ => "had no mine",
        };
        format!(
            "The [accent:{number}] trusted [warning:{flags}], {which} {fault}. Flag only what you have proved."
        )
    }

    fn certain_mine(&self) -> String {
        let instead = match (self.guess.kind, self.guess.better) {
            (GuessKind::Needless { .. }, _) => " [good:This one] was safe.",
            (_, Some(_)) => " [good:This one] was the guess to make.",
            (_, None) => "",
        };
        format!("The numbers proved that [bad:your cell] was a mine.{instead}")
    }

    fn poor_guess(&self) -> String {
        let risks = self.comparison().map(Comparison::risks).unwrap_or_default();
        let worth = self.guess.worth;
        let cost = if let Worth::Exact { win_chance, best_win_chance, .. } = worth {
            let [played, best] = [win_chance, best_win_chance].map(|chance| chance * 100.0);
            format!("That cut your chance to win from {best:.0}% to {played:.0}%.")
        } else {
            let about = if worth.is_exact() { "" } else { "an estimated " };
            let lost = 100.0 - worth.share().unwrap_or_default() * 100.0;
            format!("That cost {about}{lost:.0}% of your chance to win.")
        };
        let is_moot = self.loss.as_ref().is_some_and(|loss| loss.is_better_a_mine);
        let luck = if is_moot { " This time both were mines." } else { "" };
        format!("{risks} {cost}{luck}")
    }

    fn fair_guess(&self) -> String {
        let Guess { odds, worth, .. } = self.guess;
        let others = match worth.share() {
            _ if worth.is_best() => "No other move was better.",
            Some(_) if worth.is_exact() => "No other move was much better.",
            _ => "By the coach's estimate, no other move was much better.",
        };
        format!("You had to guess, and [bad:your cell] was a sound choice at {odds} risk. {others}")
    }
}

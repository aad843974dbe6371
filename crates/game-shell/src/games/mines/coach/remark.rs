//! What the review says about a guess or a loss.

use game_core::mines::solver::{self, Budget, Cause, Guess, GuessKind, Odds, Verdict, Worth};
use game_core::mines::{Cell, Look, Mines, Source};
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
    is_fair_game: bool,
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
        let is_fair_game = replay.config().source == Source::Fair;
        let loss = Loss { verdict, before, is_better_a_mine, is_fair_game };
        Self { guess, loss: Some(loss), survival: 0.0 }
    }

    /// The cell that it teaches most to ask about.
    pub(in crate::games::mines) fn subject(&self) -> Cell {
        let better = self.guess.better.unwrap_or(self.guess.cell);
        match (self.cause(), &self.loss) {
            (Cause::PoorGuess | Cause::Slip, _) | (Cause::NeedlessGuess, None) => better,
            // A flag that was a guess has no proof, but the move that was missed may have one.
            (Cause::WrongFlag, Some(loss))
                if loss.verdict.flag_odds() != Some(Odds::Safe) && self.had_safe_move() =>
            {
                better
            }
            (_, Some(loss)) => loss.verdict.to_explain(),
            (_, None) => self.guess.cell,
        }
    }

    /// Whether it speaks of the risk of `cell`.
    pub(in crate::games::mines) fn names(&self, cell: Cell) -> bool {
        [self.guess.cell, self.subject()].contains(&cell)
            || self.wrong_flags().any(|flag| flag == cell)
    }

    fn wrong_flags(&self) -> impl Iterator<Item = Cell> {
        self.loss.iter().flat_map(|loss| loss.verdict.wrong_flags())
    }

    fn misleading_number(&self) -> Option<Cell> {
        self.loss.as_ref()?.verdict.misleading_number()
    }

    fn had_safe_move(&self) -> bool {
        matches!(self.guess.kind, GuessKind::Needless { .. })
    }

    /// The better move, where it is not one of the wrong flags.
    fn better_move(&self) -> Option<Cell> {
        let is_fair = matches!(self.cause(), Cause::BadLuck | Cause::Unsettled);
        let better = self.guess.better?;
        (!is_fair && self.wrong_flags().all(|flag| flag != better)).then_some(better)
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
        if self.cause() == Cause::WrongFlag {
            let flags: Vec<Cell> = self.wrong_flags().collect();
            annotation.region(
                self.misleading_number().as_slice(),
                RegionKind::Outline,
                Role::Accent,
            );
            annotation.region(&flags, RegionKind::Dashed, Role::Warning);
        }
        if let Some(better) = self.better_move() {
            annotation.region(&[better], RegionKind::Dashed, Role::Good);
            if self.had_safe_move() {
                annotation.sign(&[better], SignKind::Safe);
            }
        }
        annotation
    }

    pub(in crate::games::mines) fn message(&self) -> Message {
        let Guess { odds, fatal, .. } = self.guess;
        let (icon, title, text) = match self.cause() {
            Cause::WrongFlag if self.guess.chord.is_some() => {
                (Icon::FlagOff, "A wrong flag, then a chord", self.wrong_flag())
            }
            Cause::WrongFlag => {
                (Icon::FlagOff, "A wrong flag made it look safe", self.wrong_flag())
            }
            Cause::NeedlessGuess => {
                (Icon::Eye, "A guess, with a safe cell there", self.needless_guess())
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
        let misleading = self.before().zip(self.misleading_number());
        let number =
            misleading.and_then(|(before, cell)| before.position.number(cell)).unwrap_or(0);
        let (flags, which) = match self.wrong_flags().count() {
            1 => ("this flag", "which"),
            _ => ("these flags", "one of which"),
        };
        let fault = match self.loss.as_ref().and_then(|loss| loss.verdict.flag_odds()) {
            Some(Odds::Safe) => "stood on a provably safe cell",
            Some(Odds::Exact(_)) => "was only a guess",
            _ => "had no mine",
        };
        let instead = self.instead();
        format!(
            "The [accent:{number}] trusted [warning:{flags}], {which} {fault}.{instead} Flag only what you have proved."
        )
    }

    fn needless_guess(&self) -> String {
        let fault = if self.loss.as_ref().is_some_and(|loss| loss.is_fair_game) {
            "In a fair game [bad:a needless guess] always dies, and".to_owned()
        } else {
            format!("[bad:Yours] risked {}, while", self.guess.odds)
        };
        format!(
            "{fault} [good:this cell] was provably safe. Check the whole edge before you guess."
        )
    }

    fn instead(&self) -> &'static str {
        match self.better_move() {
            Some(_) if self.had_safe_move() => " [good:This cell] was safe.",
            Some(_) => " [good:This cell] was the guess to make.",
            None => "",
        }
    }

    fn certain_mine(&self) -> String {
        format!("The numbers proved that [bad:your cell] was a mine.{}", self.instead())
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
        if self.guess.had_safe_cell {
            return format!(
                "This guess was due sooner or later, whatever the safe cells showed. [bad:Your cell] risked {odds}, and taking that early cost nothing."
            );
        }
        let others = match worth.share() {
            _ if worth.is_best() => "No other move was better.",
            Some(_) if worth.is_exact() => "No other move was much better.",
            _ => "By the coach's estimate, no other move was much better.",
        };
        format!("You had to guess, and [bad:your cell] was a sound choice at {odds} risk. {others}")
    }
}

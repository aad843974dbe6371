//! Why a game was lost.

use alloc::vec::Vec;

use super::super::analysis::{Analysis, Odds};
use super::super::budget::Budget;
use super::super::field::Field;
use super::super::hint::easiest_safe;
use super::super::proof::{self, Pattern, PatternName, Proof};
use super::clicks::{self, Click};
use super::guess::{Guess, GuessKind};
use super::judge::judge;
use super::trust::{WrongFlags, misleading_number, wrong_flags_around};
use crate::mines::{Action, Button, Cell, Mines, Position, Spot};
use crate::replay::{Moment, Replay};

/// The fatal move matters most, so it gets more than other guesses.
pub(in crate::mines::solver) const STEPS_FOR_LOSS: u64 = 40_000_000;
/// A click this close to the edge of a cell, in the steps of a [`Spot`], may be meant for the next.
const SLIP_MARGIN: u16 = 2;

/// The one reason for a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Cause {
    /// The guess had to be made, and was a fair one.
    BadLuck,
    /// It was a guess, while another cell was provably safe.
    NeedlessGuess,
    /// A chord trusted a wrong flag, or such a flag made a mistake look safe.
    WrongFlag,
    /// The cell was provably a mine.
    CertainMine,
    /// A guess had to be made, but another had a much better chance to win.
    PoorGuess,
    /// The button went down on a provably safe cell next door, or came up at its very edge.
    Slip,
    /// The board was too tangled to tell.
    Unsettled,
}

/// Why a game was lost. It prints as one line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict {
    guess: Guess,
    cause: Cause,
    to_explain: Cell,
    missed: Option<Pattern>,
    missed_name: Option<PatternName>,
    misleading_number: Option<Cell>,
    wrong_flags: WrongFlags,
    flag_odds: Option<Odds>,
    is_before_opening: bool,
}

impl Verdict {
    /// The guess that lost the game.
    pub fn guess(&self) -> &Guess {
        &self.guess
    }

    /// Whether the player could have done clearly better. See [`Guess::is_mistake`].
    pub fn is_mistake(&self) -> bool {
        self.guess.is_mistake()
    }

    /// The one reason.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The cell that it teaches most to [`explain`](super::super::explain), in the position of
    /// [`Guess::game_before`]: the wrong flag, the safe cell that was there, or else the fatal cell.
    pub fn to_explain(&self) -> Cell {
        self.to_explain
    }

    /// The hardest pattern that the player had to see to avoid the loss, if logic would have avoided it.
    pub fn missed(&self) -> Option<Pattern> {
        self.missed
    }

    /// What players call that pattern, if they have a name for it.
    pub fn missed_name(&self) -> Option<PatternName> {
        self.missed_name
    }

    /// For a wrong flag, the number that it falsified: the one that was chorded, or by which the fatal
    /// cell looked safe.
    pub fn misleading_number(&self) -> Option<Cell> {
        self.misleading_number
    }

    /// The wrong flags around that number, row by row.
    pub fn wrong_flags(&self) -> impl Iterator<Item = Cell> + use<> {
        self.wrong_flags.into_iter().flatten()
    }

    /// For a wrong flag, the odds of its cell: either it was provably safe, or the flag was a guess.
    pub fn flag_odds(&self) -> Option<Odds> {
        self.flag_odds
    }

    /// Whether no zero had been opened yet. Many players click fast until one is, and start again if they die.
    pub fn is_before_opening(&self) -> bool {
        self.is_before_opening
    }
}

/// Why the game in `replay` was lost, if it was. It is the verdict of [`review`](super::review), without
/// the work of judging the earlier guesses.
///
/// ```
/// use game_core::Recorder;
/// use game_core::mines::solver::{Budget, Cause, verdict};
/// use game_core::mines::{Action, Cell, Config, Layout, Mines};
///
/// let layout: Layout = "*..".parse()?;
/// let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
/// recorder.play(0, Action::Lay(layout));
/// recorder.play(100, Action::Open(Cell::new(1, 0)));
/// recorder.play(900, Action::Open(Cell::new(0, 0)));
///
/// let verdict = verdict(recorder.replay(), &mut Budget::default()).ok_or("not lost")?;
/// assert_eq!(verdict.cause(), Cause::BadLuck);
/// assert_eq!(verdict.to_string(), "Bad luck: you had to guess, and the risk at 1,1 was 50%.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn verdict(replay: &Replay<Mines>, budget: &mut Budget) -> Option<Verdict> {
    judge_loss(replay, budget).map(|(verdict, _)| verdict)
}

/// The verdict, and every guess of the fatal click.
pub(super) fn judge_loss(
    replay: &Replay<Mines>,
    budget: &mut Budget,
) -> Option<(Verdict, Vec<Guess>)> {
    let mut last = None;
    clicks::for_each(replay, |click| last = Some(click));
    let click = last.filter(Click::is_fatal)?;
    let game = replay.until(Moment { moves: click.opened_at, ..click.before }).play_out();
    let position = game.position();
    let mut view = Analysis::unsettled(Field::showing(&position));
    let ended = replay.play_out();
    let wrong_flags = click.chord.map(|it| wrong_flags_around(it, &ended)).unwrap_or_default();

    let mut guesses = Vec::new();
    let steps_each = STEPS_FOR_LOSS / click.chosen.len() as u64;
    for &(cell, fatal) in &click.chosen {
        if let Some(judgement) = budget.lend(steps_each, |budget| judge(&mut view, cell, budget)) {
            guesses.push(Guess { wrong_flags, ..judgement.of_click(&click, cell, fatal) });
        }
    }
    // A chord can set off several mines, and the least excusable one decides.
    let fatal = guesses.iter_mut().filter(|guess| guess.fatal);
    let guess = fatal.max_by(|a, b| a.odds.risk().total_cmp(&b.odds.risk()))?;
    let flags: Vec<Cell> = game.flagged().collect();
    let loss = Loss { position: &position, flags: &flags, view: &view, ended: &ended };
    let meant = slipped_from(replay, guess).find(|&cell| view.odds(cell) == Some(Odds::Safe));
    let verdict = budget.lend(STEPS_FOR_LOSS, |budget| loss.verdict(guess, meant, budget));
    Some((verdict, guesses))
}

/// What the player saw before the fatal click, and after it.
struct Loss<'a> {
    position: &'a Position,
    flags: &'a [Cell],
    view: &'a Analysis,
    ended: &'a Mines,
}

impl Loss<'_> {
    /// It also makes the safe cell that `guess` names the one that was `meant`, or else the easiest.
    fn verdict(&self, guess: &mut Guess, meant: Option<Cell>, budget: &mut Budget) -> Verdict {
        let misleading_number = self.misleading_number(guess);
        let wrong_flags =
            misleading_number.map(|it| wrong_flags_around(it, self.ended)).unwrap_or_default();
        let cause = match guess.kind {
            _ if misleading_number.is_some() => Cause::WrongFlag,
            _ if guess.is_mistake() && meant.is_some() => Cause::Slip,
            _ if guess.odds == Odds::Mine => Cause::CertainMine,
            GuessKind::Needless { .. } => Cause::NeedlessGuess,
            GuessKind::Poor { .. } => Cause::PoorGuess,
            GuessKind::Forced => Cause::BadLuck,
            GuessKind::Unsettled => Cause::Unsettled,
        };
        let mut safe_proof = None;
        if let GuessKind::Needless { safe } = &mut guess.kind {
            safe_proof = self.easiest_safe(self.view.safe(), guess.cell, budget);
            *safe = meant.or(safe_proof.as_ref().map(Proof::cell)).unwrap_or(*safe);
            guess.better = Some(*safe);
        }
        let proof = match cause {
            Cause::WrongFlag => {
                self.easiest_safe(wrong_flags.into_iter().flatten(), guess.cell, budget)
            }
            Cause::CertainMine => {
                proof::easiest(self.position, &[guess.cell], self.flags, guess.cell, budget).ok()
            }
            Cause::NeedlessGuess => safe_proof,
            _ => None,
        };
        let unproved = wrong_flags[0].unwrap_or(guess.cell);
        let to_explain = proof.as_ref().map_or(unproved, Proof::cell);
        let mut cells = self.position.size().cells();
        Verdict {
            guess: *guess,
            cause,
            to_explain,
            missed: proof.as_ref().and_then(Proof::pattern),
            missed_name: proof.as_ref().and_then(Proof::name),
            misleading_number,
            wrong_flags,
            flag_odds: self.view.odds(to_explain).filter(|_| cause == Cause::WrongFlag),
            is_before_opening: !cells.any(|cell| self.position.number(cell) == Some(0)),
        }
    }

    /// A flag beside a fair guess is not blamed, as many players flag one side of a 50/50 before they
    /// open the other.
    fn misleading_number(&self, guess: &Guess) -> Option<Cell> {
        if guess.wrong_flags().next().is_some() {
            guess.chord
        } else if guess.is_mistake() {
            misleading_number(guess.cell, self.position, self.flags, self.ended)
        } else {
            None
        }
    }

    /// The easiest proof for those of `cells` that are provably safe.
    fn easiest_safe(
        &self,
        cells: impl Iterator<Item = Cell>,
        near: Cell,
        budget: &mut Budget,
    ) -> Option<Proof> {
        let safe: Vec<Cell> =
            cells.filter(|&cell| self.view.odds(cell) == Some(Odds::Safe)).collect();
        easiest_safe(self.position, &safe, self.flags, near, budget)
    }
}

/// The cells next door that a click of the mouse may have been meant for.
fn slipped_from(replay: &Replay<Mines>, guess: &Guess) -> impl Iterator<Item = Cell> + use<> {
    let mut earlier = replay.moves()[..=guess.before.moves].iter().rev().map(|made| &made.action);
    let released = match earlier.next() {
        Some(&Action::Release(Button::Left, Some(spot))) if spot.cell() == guess.cell => Some(spot),
        _ => None,
    };
    let pressed = earlier.find_map(|action| match action {
        Action::Press(Button::Left, spot) => Some(spot.map(Spot::cell)),
        _ => None,
    });
    let is_within_margin = |at: u16, cell: u16| {
        let start = cell * Spot::PER_CELL;
        (start.saturating_sub(SLIP_MARGIN)..start + Spot::PER_CELL + SLIP_MARGIN).contains(&at)
    };
    replay.config().spec.size().neighbours(guess.cell).filter(move |&near| {
        released.is_some_and(|spot| {
            pressed == Some(Some(near))
                || (is_within_margin(spot.x, near.x) && is_within_margin(spot.y, near.y))
        })
    })
}

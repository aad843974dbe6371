//! The coach's values in English, with coordinates, for a prompt and for JSON. Screens make their own words.

use core::fmt::{self, Display, Formatter};

use super::analysis::Odds;
use super::clash::Clash;
use super::explain::Explanation;
use super::generate::NoBoardFound;
use super::hint::Hint;
use super::proof::{MineCount, Pattern, PatternName, Proof, Reading, Step};
use super::review::{Cause, Guess, GuessKind, Verdict, Worth};
use crate::mines::{Cell, Grade};

/// A longer list of cells is cut short.
const MOST_LISTED: usize = 8;

/// Prints the chance of a mine for a sentence: `17%`, `0.4%`, `about 20%`. Only a proved cell
/// prints as `0%` or `100%`.
impl Display for Odds {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let percent = self.risk() * 100.0;
        match (self, percent) {
            (Self::Estimate(_), _) => write!(f, "about {percent:.0}%"),
            (Self::Exact(_), ..0.1) => f.write_str("under 0.1%"),
            (Self::Exact(_), 99.9..) => f.write_str("over 99.9%"),
            (Self::Exact(_), ..1.0 | 99.0..) => write!(f, "{percent:.1}%"),
            _ => write!(f, "{percent:.0}%"),
        }
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Safe(proof) => proof.fmt(f),
            Self::WrongFlag(proof) => write!(f, "A flag is wrong; {proof}"),
            Self::Guess { cell, odds: odds @ Odds::Estimate(_), .. } => {
                write!(
                    f,
                    "This board is too tangled to settle; try {cell}, where the risk is {odds}."
                )
            }
            Self::Guess { cell, odds, bold: false } => {
                write!(
                    f,
                    "No cell is certainly safe; the best guess is {cell}, where the risk is {odds}."
                )
            }
            Self::Guess { cell, odds, bold: true } => write!(
                f,
                "No cell is certainly safe; {cell} is not the safest guess (risk {odds}) but is the best way to win."
            ),
            Self::Cleared => f.write_str("Every safe cell is open."),
        }
    }
}

impl Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Certain(proof) => proof.fmt(f),
            Self::Unsettled { cell, odds: odds @ Odds::Estimate(_) } => {
                write!(f, "This board is too tangled to settle {cell}; the risk there is {odds}.")
            }
            Self::Uncertain { cell, odds, .. } | Self::Unsettled { cell, odds } => {
                write!(f, "{cell} may be a mine or not; the risk there is {odds}.")
            }
            Self::NotCovered(cell) => write!(f, "{cell} is not a covered cell."),
        }
    }
}

impl Display for Proof {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}: ", self.cell(), if self.is_mine() { "a mine" } else { "safe" })?;
        match self.steps().last() {
            Some(step) => write_reason(f, step),
            None => f.write_str("every layout that fits the numbers says so."),
        }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.mines.len() {
            0 => {}
            1 => write!(f, "{} is a mine", List(&self.mines))?,
            _ => write!(f, "{} are mines", List(&self.mines))?,
        }
        let and = if self.mines.is_empty() { "" } else { ", and " };
        match self.safe.len() {
            0 => {}
            1 => write!(f, "{and}{} is safe", List(&self.safe))?,
            _ => write!(f, "{and}{} are safe", List(&self.safe))?,
        }
        f.write_str(": ")?;
        write_reason(f, self)
    }
}

fn write_reason(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    match (step.count, &step.numbers[..]) {
        (Some(count), numbers) => write_count_reason(f, count, numbers),
        (None, [number]) if number.shows == 0 => write!(f, "{number} touches no mine."),
        (None, [number]) if number.needs == 0 => {
            write!(
                f,
                "{number} already has {} at {}.",
                its_mines(number),
                List(&number.known_mines)
            )
        }
        (None, [number]) => write!(f, "{number} has no other place for {}.", its_mines(number)),
        (None, [safe_side, mine_side]) if step.mines.is_empty() => {
            let mines = its_mines(safe_side);
            write!(f, "{safe_side} gets {mines} from the cells it shares with {mine_side}.")
        }
        (None, [safe_side, mine_side]) => {
            let more = if mine_side.known_mines.is_empty() { "" } else { " more" };
            let shared = safe_side.needs;
            write!(f, "{mine_side} needs {}{more}, and can get only {shared} ", mine_side.needs)?;
            write!(f, "from the cells it shares with {safe_side}")?;
            f.write_str(if step.safe.is_empty() {
                "."
            } else {
                ", which then has all that it needs."
            })
        }
        (None, numbers) => write!(f, "otherwise {} could not all be right.", List(numbers)),
    }
}

fn write_count_reason(f: &mut Formatter<'_>, count: MineCount, numbers: &[Reading]) -> fmt::Result {
    let MineCount { left, fewest, most, other_cells } = count;
    match left {
        0 => return f.write_str("every mine is already accounted for."),
        1 => f.write_str("one mine is left to find, ")?,
        _ => write!(f, "{left} mines are left to find, ")?,
    }
    if numbers.is_empty() {
        f.write_str("and only so many cells.")
    } else if fewest == left {
        write!(f, "and no fewer will do for {}.", List(numbers))
    } else if most.saturating_add(other_cells) == left {
        write!(f, "and at most {most} of them can touch {}.", List(numbers))
    } else {
        write!(f, "and otherwise that many could not fit {}.", List(numbers))
    }
}

fn its_mines(number: &Reading) -> &'static str {
    if number.shows == 1 { "its mine" } else { "all its mines" }
}

/// Prints `the 2 at 4,1`.
impl Display for Reading {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "the {} at {}", self.shows, self.cell)
    }
}

/// Prints a name such as `1-2-1`, or a description such as `two numbers`.
impl Display for Pattern {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Satisfied => "a number with all its mines",
            Self::Filled => "a number that needs all its cells",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::TwoNumbers => "two numbers",
            Self::SeveralNumbers => "several numbers",
            Self::MineCount => "the mine count",
        })
    }
}

impl Display for PatternName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_reduced { "reduced " } else { "" }, self.pattern)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Guess { cell, odds, .. } = *self.guess();
        let better = self.guess().better.unwrap_or(cell);
        match self.cause() {
            Cause::CertainMine => write!(f, "A mistake: {cell} was provably a mine."),
            Cause::NeedlessGuess => {
                write!(
                    f,
                    "A mistake: the risk at {cell} was {odds}, while {better} was provably safe."
                )
            }
            Cause::WrongFlag => {
                let flag = self.to_explain();
                let made = if self.guess().chord.is_some() { "chord" } else { "click" };
                write!(
                    f,
                    "A wrong flag: the {made} that opened {cell} trusted the flag at {flag}"
                )?;
                f.write_str(match self.flag_odds() {
                    Some(Odds::Safe) => ", which was on a provably safe cell.",
                    Some(Odds::Exact(_)) => ", which was only a guess.",
                    _ => ".",
                })
            }
            Cause::Slip => {
                write!(f, "A slip: the click landed on {cell}, next to the safe {better}.")
            }
            Cause::PoorGuess => write_poor_guess(f, self.guess(), better),
            Cause::BadLuck => {
                write!(f, "Bad luck: you had to guess, and the risk at {cell} was {odds}.")
            }
            Cause::Unsettled => write!(f, "Too tangled to judge: the risk at {cell} was {odds}."),
        }
    }
}

fn write_poor_guess(f: &mut Formatter<'_>, guess: &Guess, better: Cell) -> fmt::Result {
    let Guess { cell, odds, worth, kind, .. } = *guess;
    write!(f, "There was a better guess: {cell} risked {odds}")?;
    if let GuessKind::Poor { odds: better_odds, .. } = kind {
        write!(f, ", against {better_odds} at {better}")?;
    }
    if let Worth::Exact { win_chance, best_win_chance } = worth {
        let [played, best] = [win_chance, best_win_chance].map(|chance| chance * 100.0);
        return write!(f, ". That cut the chance to win from {best:.0}% to {played:.0}%.");
    }
    let about = if worth.is_exact() { "" } else { "an estimated " };
    let lost = 100.0 - worth.share().unwrap_or_default() * 100.0;
    write!(f, ". That cost {about}{lost:.0}% of the chance to win.")
}

/// Prints `bad luck`, `needless guess`, `wrong flag`, `certain mine`, `poor guess`, `slip` or `unsettled`.
impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::BadLuck => "bad luck",
            Self::NeedlessGuess => "needless guess",
            Self::WrongFlag => "wrong flag",
            Self::CertainMine => "certain mine",
            Self::PoorGuess => "poor guess",
            Self::Slip => "slip",
            Self::Unsettled => "unsettled",
        })
    }
}

/// Prints `needless`, `poor`, `forced` or `unsettled`.
impl Display for GuessKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Needless { .. } => "needless",
            Self::Poor { .. } => "poor",
            Self::Forced => "forced",
            Self::Unsettled => "unsettled",
        })
    }
}

/// Prints `easy`, `medium` or `hard`.
impl Display for Grade {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}

impl Display for NoBoardFound {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "found no {} board with {} mines that needs no guess",
            self.spec.size(),
            self.spec.mines()
        )?;
        match self.grade {
            None => f.write_str("; try fewer mines"),
            Some(Grade::Easy) => f.write_str(" and is easy; try fewer mines"),
            Some(grade) => write!(f, " and is {grade}; try another grade, size or number of mines"),
        }
    }
}

impl core::error::Error for NoBoardFound {}

impl Display for Clash {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let numbers = if self.numbers.len() == 1 { "number" } else { "numbers" };
        let count = if self.uses_count { " and the mine count" } else { "" };
        match &self.numbers[..] {
            [] => f.write_str("There are more mines than covered cells."),
            cells => write!(f, "No layout fits the {numbers} at {}{count}.", List(cells)),
        }
    }
}

/// Prints `a, b and c`.
struct List<'a, T>(&'a [T]);

impl<T: Display> Display for List<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, item) in self.0.iter().enumerate() {
            match self.0.len() - index {
                _ if index == 0 => write!(f, "{item}")?,
                1 => write!(f, " and {item}")?,
                left if index + 1 == MOST_LISTED => return write!(f, " and {left} more"),
                _ => write!(f, ", {item}")?,
            }
        }
        Ok(())
    }
}

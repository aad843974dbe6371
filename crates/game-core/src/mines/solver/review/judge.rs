//! Judges the opening of one cell.

use super::super::analysis::{Analysis, Odds};
use super::super::budget::Budget;
use super::super::field::State;
use super::clicks::Click;
use super::guess::{Guess, GuessKind, Worth};
use super::worth;
use crate::mines::Cell;

/// A guess is poor if it has less than this share of the best one's chance to win.
const POOR_UNDER: f64 = 0.85;

pub(in crate::mines::solver) struct Judgement {
    pub odds: Odds,
    pub kind: GuessKind,
    worth: Worth,
    better: Option<Cell>,
    had_safe_cell: bool,
}

impl Judgement {
    pub(super) fn of_click(self, click: &Click, cell: Cell, fatal: bool) -> Guess {
        Guess {
            before: click.before,
            cell,
            odds: self.odds,
            kind: self.kind,
            fatal,
            worth: self.worth,
            better: self.better,
            chord: click.chord,
            had_safe_cell: self.had_safe_cell,
            wrong_flags: [None; 8],
            opened_at: click.opened_at,
        }
    }
}

/// `None` if `cell` is provably safe. It brings `view` up to date only if that is needed to tell.
pub(in crate::mines::solver) fn judge(
    view: &mut Analysis,
    cell: Cell,
    budget: &mut Budget,
) -> Option<Judgement> {
    // The numbers come from a real game, so no step here finds them impossible.
    view.field.apply_patterns().ok()?;
    if view.field.state(view.field.id(cell)) == State::Safe {
        return None;
    }
    view.settle(budget).ok()?;
    let odds = view.odds(cell).filter(|&odds| odds != Odds::Safe)?;
    let worth = if odds == Odds::Mine { Worth::Share(0.0) } else { Worth::Unknown };
    let unsettled =
        Judgement { odds, kind: GuessKind::Unsettled, worth, better: None, had_safe_cell: false };
    if matches!(odds, Odds::Estimate(_)) || budget.spend(view.field.squares.len()).is_err() {
        return Some(unsettled);
    }
    let safe = view.safe().min_by_key(|safe| safe.squared_distance(cell));
    if safe.is_none() && !view.is_exact() {
        return Some(unsettled);
    }
    let (worth, best_guess) = worth::weigh(view, cell, odds, safe.is_some(), budget);
    let better = if worth.is_best() { None } else { safe.or(best_guess) };
    let kind = match (better, safe) {
        (None, _) if worth == Worth::Unknown => GuessKind::Unsettled,
        (Some(_), Some(safe)) => GuessKind::Needless { safe },
        (Some(better), None) if worth.share() < Some(POOR_UNDER) => {
            GuessKind::Poor { safest: better, odds: view.odds(better)? }
        }
        _ => GuessKind::Forced,
    };
    Some(Judgement { odds, kind, worth, better, had_safe_cell: safe.is_some() })
}

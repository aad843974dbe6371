//! What each goal allows, and the search for a line that reaches it.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::route::Route;
use crate::blocks::coach::surface::{COLUMNS, Surface};
use crate::blocks::coach::{Fault, Retry};
use crate::blocks::engine::{Field, Movement, PerfectClear, Placement, View};
use crate::blocks::{Piece, Point, Pose, Spin};

const PERFECT_CLEAR_STEPS: u64 = 3_000_000;

/// The placements that searches may still try.
pub(super) struct Tries(pub(super) u32);

impl Default for Tries {
    /// No course's exercise needs as many.
    fn default() -> Self {
        Self(3_000_000)
    }
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Flaw {
    /// It is no part of the shape, or clears a row before its time.
    OffShape,
    /// It covers an empty cell.
    Covers,
    /// It stands in the column that was to stay open.
    BlocksWell,
    /// It reaches over the line.
    TooHigh,
    /// The T did not spin in and clear the rows.
    NoSpin,
    /// It clears no row, which ends the combo.
    NoClear,
    /// It took more keys than it needed.
    ExtraKeys(Fault),
    /// The pieces that are left cannot reach the goal after it.
    DeadEnd,
    /// The coach finds a fault in it, or finds it no better than the move that was made in the game.
    NoBetter(Retry),
}

/// One way to reach a goal.
#[derive(Clone, Copy)]
pub(super) enum Rule<'a> {
    Route {
        route: &'a Route,
        /// A piece may fill cells that are drawn in another's colour.
        is_loose: bool,
    },
    Flat(u8),
    Spin(u8),
    Combo,
    Dig(u8),
    PerfectClear,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State {
    pub(super) field: Field,
    /// The held piece and the queue. Each move takes one of the first `choices`.
    pieces: Vec<Piece>,
    choices: usize,
    placed: usize,
    /// The rows of garbage that have been cleared.
    dug: u8,
    /// The rows of the present stage that have been cleared, from the bottom.
    cleared: Vec<i16>,
}

impl State {
    pub(super) fn new(field: Field, pieces: Vec<Piece>, can_hold: bool) -> Self {
        let choices = if can_hold { 2 } else { 1 };
        Self { field, pieces, choices, placed: 0, dug: 0, cleared: Vec::new() }
    }

    /// The row of the stage that has sunk to `y`.
    fn row_in_stage(&self, y: i16) -> i16 {
        self.cleared.iter().fold(y, |y, &cleared| y + i16::from(cleared <= y))
    }

    /// The rows of the stage that are gone once `pose` has been placed.
    fn cleared_with(&self, pose: Pose) -> Vec<i16> {
        let cells = pose.cells();
        let is_filled = |cell| !self.field.is_free(cell) || cells.contains(&cell);
        let is_full = |&y: &i16| (0..COLUMNS as i16).all(|x| is_filled(Point::new(x, y)));
        let full = (pose.bottom()..pose.bottom() + 4).filter(is_full);
        let mut cleared = self.cleared.clone();
        cleared.extend(full.map(|y| self.row_in_stage(y)));
        cleared.sort_unstable();
        cleared
    }

    fn at_hand(&self) -> &[Piece] {
        match &self.pieces[..self.choices.min(self.pieces.len())] {
            [one, other] if one == other => &self.pieces[..1],
            pieces => pieces,
        }
    }
}

/// The state after a move that is allowed, or `None` if that move reaches the goal.
pub(super) type Onward = Option<State>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Line(Vec<Placement>),
    NoWay,
    /// The search gave up.
    Unknown,
}

impl Rule<'_> {
    pub(super) fn after(self, state: &State, placement: Placement) -> Result<Onward, Flaw> {
        let at_hand = state.at_hand().iter().position(|&piece| piece == placement.pose.piece);
        let place = at_hand.ok_or(Flaw::DeadEnd)?;
        let mut field = state.field;
        let lines = field.place(placement).ok_or(Flaw::DeadEnd)?;
        let left = state.pieces.len() - 1;
        let mut dug = state.dug;
        let mut cleared = Vec::new();
        let is_reached = match self {
            Self::Route { route, is_loose } => {
                let ends_stage = follows(route, is_loose, state, placement, lines)?;
                if !ends_stage {
                    cleared = state.cleared_with(placement.pose);
                }
                state.placed + 1 == route.piece_count()
            }
            Self::Flat(height) => {
                stays_flat(&field, height)?;
                left == 0
            }
            Self::Spin(wanted) if placement.pose.piece == Piece::T => {
                if placement.spin != Spin::Full || lines < wanted {
                    return Err(Flaw::NoSpin);
                }
                true
            }
            Self::Spin(_) => false,
            Self::Combo if lines == 0 => return Err(Flaw::NoClear),
            Self::Combo => left == 0,
            Self::Dig(rows) => {
                dug += u8::from(placement.pose.bottom() < i16::from(rows - dug));
                // No two holes touch, so a piece fills one at most.
                if usize::from(rows - dug) > left {
                    return Err(Flaw::DeadEnd);
                }
                dug == rows
            }
            Self::PerfectClear => field == Field::EMPTY,
        };
        if is_reached {
            return Ok(None);
        }
        let mut pieces = state.pieces.clone();
        pieces.remove(place);
        let (choices, placed) = (state.choices, state.placed + 1);
        Ok(Some(State { field, pieces, choices, placed, dug, cleared }))
    }

    pub(super) fn solve(self, state: &State, movement: Movement, tries: &mut Tries) -> Found {
        if let Self::PerfectClear = self {
            let mut view = View::new(state.field, state.pieces.clone());
            view.movement = movement;
            view.can_hold = state.choices > 1;
            return PerfectClear::hint(&view, PERFECT_CLEAR_STEPS)
                .map_or(Found::NoWay, Found::Line);
        }
        let mut search = Search { rule: self, movement, failed: BTreeSet::new(), tries };
        match search.from(state) {
            Some(mut line) => {
                line.reverse();
                Found::Line(line)
            }
            None if search.tries.0 == 0 => Found::Unknown,
            None => Found::NoWay,
        }
    }
}

/// Returns whether `placement` completes a stage of `route`.
fn follows(
    route: &Route,
    is_loose: bool,
    state: &State,
    placement: Placement,
    lines: u8,
) -> Result<bool, Flaw> {
    let (stage, is_last) = route.stage_after(state.placed).ok_or(Flaw::OffShape)?;
    let suits = |drawn| is_loose || drawn == placement.pose.piece;
    let is_drawn = |Point { x, y }| {
        let cell = Point::new(x, state.row_in_stage(y));
        stage.cells.iter().any(|&(at, drawn)| at == cell && suits(drawn))
    };
    let robs_spin = stage.ends_in_spin && lines > 0 && !is_last;
    if !placement.pose.cells().into_iter().all(is_drawn) || robs_spin {
        return Err(Flaw::OffShape);
    }
    if is_last && stage.ends_in_spin && placement.spin != Spin::Full {
        return Err(Flaw::NoSpin);
    }
    Ok(is_last)
}

fn stays_flat(field: &Field, height: u8) -> Result<(), Flaw> {
    let surface = Surface::of(field);
    if surface.heights[COLUMNS - 1] > 0 {
        Err(Flaw::BlocksWell)
    } else if surface.covered > 0 {
        Err(Flaw::Covers)
    } else if surface.height() > height.into() {
        Err(Flaw::TooHigh)
    } else {
        Ok(())
    }
}

struct Search<'a> {
    rule: Rule<'a>,
    movement: Movement,
    failed: BTreeSet<State>,
    tries: &'a mut Tries,
}

impl Search<'_> {
    /// A line from `state`, last move first. Tidy moves are tried first, so that it is fit to be shown.
    fn from(&mut self, state: &State) -> Option<Vec<Placement>> {
        let mut onward = Vec::new();
        for &piece in state.at_hand() {
            for placement in self.movement.placements(&state.field, piece) {
                self.tries.0 = self.tries.0.saturating_sub(1);
                match self.rule.after(state, placement) {
                    Ok(None) => return Some(alloc::vec![placement]),
                    Ok(Some(next)) => onward.push((placement, next)),
                    Err(_) => {}
                }
            }
        }
        onward.sort_by_cached_key(|(placement, next)| {
            let surface = Surface::of(&next.field);
            (surface.covered, placement.spin, surface.roughness())
        });
        for (placement, next) in onward {
            if self.tries.0 == 0 || self.failed.contains(&next) {
                continue;
            }
            if let Some(mut line) = self.from(&next) {
                line.push(placement);
                return Some(line);
            }
            self.failed.insert(next);
        }
        None
    }
}

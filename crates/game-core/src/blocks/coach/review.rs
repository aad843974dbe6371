//! From the turns of a game to its marks.

use alloc::vec::Vec;
use core::ops::Range;

use super::goal::Goal;
use super::marks::{Mark, Move, Severity};
use super::openers::Opener;
use super::placed::Placed;
use super::praise::Praise;
use super::reasons::{Difference, Reason};
use super::turns::{Transcript, Turn};
use super::{collapse, verdict};
use crate::blocks::Blocks;
use crate::blocks::engine::Placement;
use crate::replay::Replay;

/// A review has this many mistakes at most, or one for every so many pieces if that is more.
const MOST_MARKS: usize = 10;
const MOST_FINESSE_MARKS: usize = 3;
/// In multiples of the least loss that counts: a grave one, and the most that one move is charged.
const GRAVE: f32 = 2.5;
const MOST_LOSS: f32 = 10.0;
/// The player's own line did as well as the better one if it is behind by less than this share of
/// the least loss.
const AS_WELL: f32 = 0.5;
/// A smaller loss than the least counts only if that line fell this many times as far behind.
const BORNE_OUT: f32 = 2.0;

/// All that the coach has to say about a game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// What the game was judged by.
    pub goal: Goal,
    /// The costliest mistakes, in order of play and at most one a turn.
    pub marks: Vec<Mark>,
    /// The best moves, in order of play.
    pub praise: Vec<Praise>,
    /// The opener that the game began with.
    pub opener: Option<Opener>,
    /// How many pieces at the start were not looked at, of a long game or one that was edited.
    pub skipped: u32,
}

impl Review {
    /// Reviews a whole game at once. Once `cancelled` returns true it gives what it has found so far.
    /// `None` if the game has no [`Goal`].
    pub fn of(replay: &Replay<Blocks>, cancelled: &dyn Fn() -> bool) -> Option<Self> {
        let transcript = Transcript::read(replay)?;
        Some(transcript.review(&transcript.judge(0..transcript.turns.len(), cancelled)))
    }

    /// The places of the marks in [`Self::marks`], costliest first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.marks.len()).collect();
        places.sort_by(|&one, &other| costliest_first(&self.marks[one], &self.marks[other]));
        places
    }
}

fn costliest_first(one: &Mark, other: &Mark) -> core::cmp::Ordering {
    let is_losing = |mark: &Mark| mark.severity == Severity::Losing;
    is_losing(other).cmp(&is_losing(one)).then(other.cost.amount.total_cmp(&one.cost.amount))
}

/// Whether `later` only says again that the same clear was there to be taken.
fn is_repeat(earlier: &Mark, later: &Mark) -> bool {
    is_passed_up(&later.reason)
        && later.reason == earlier.reason
        && later.lines == earlier.lines
        && later.better.placement.is_same(earlier.better.placement)
        && later.severity < Severity::Losing
}

/// Whether `reason` is a clear that was not taken, and that may still be there at the next turn.
const fn is_passed_up(reason: &Reason) -> bool {
    matches!(
        reason,
        Reason::MissedClear { .. }
            | Reason::MissedGarbage
            | Reason::MissedSpin { .. }
            | Reason::MissedQuad
    )
}

/// Leaves about `most` of `marks`, which are costliest first.
fn keep_most_telling(marks: &mut Vec<Mark>, most: usize) {
    let mut kept: Vec<&'static str> = Vec::new();
    marks.retain(|mark| {
        // These come up again and again, and a few of them make the point.
        let is_habit = matches!(
            mark.reason,
            Reason::MissedClear { .. } | Reason::Burned { .. } | Reason::Rough
        );
        let alike = kept.iter().filter(|&&word| word == mark.reason.word()).count();
        let has_room = kept.len() < most && !(is_habit && alike >= most / 3);
        let is_kept =
            has_room || mark.reason == Reason::MissedFinish || mark.severity == Severity::Losing;
        kept.extend(is_kept.then(|| mark.reason.word()));
        is_kept
    });
}

impl Transcript {
    /// Every mistake among the turns in `range`, until `cancelled` returns true. This is the slow part
    /// of a review, and gives the same findings however it is cut up.
    pub fn judge(&self, range: Range<usize>, cancelled: &dyn Fn() -> bool) -> Vec<Mark> {
        let opening = self.opening();
        let pace = self.pace();
        let turns = (range.start..range.end.min(self.turns.len())).take_while(|_| !cancelled());
        let turns = turns.filter(|index| !opening.turns.contains(index));
        turns.filter_map(|index| self.mistake(index, pace)).collect()
    }

    /// The review, from what [`Self::judge`] has found so far. It is quick.
    pub fn review(&self, findings: &[Mark]) -> Review {
        let mut marks = findings.to_vec();
        marks.sort_by_key(|mark| mark.piece);
        let mut marks = collapse::merge(self, marks);
        marks.dedup_by(|later, earlier| is_repeat(earlier, later));
        marks.sort_by(costliest_first);
        keep_most_telling(&mut marks, MOST_MARKS.max(self.turns.len() / MOST_MARKS));
        if self.goal == Goal::Time {
            let finesse = self.finesse_marks(&marks).take(MOST_FINESSE_MARKS).collect::<Vec<_>>();
            marks.extend(finesse);
        }
        marks.sort_by_key(|mark| mark.piece);
        let praise = self.praise(findings);
        let opener = self.opening().opener;
        Review { goal: self.goal, marks, praise, opener, skipped: self.skipped() }
    }

    /// Whether the next pieces show that `difference` was not what it seemed.
    fn is_excused(&self, index: usize, difference: &Difference, better: Placement) -> bool {
        match &difference.reason {
            Reason::Hole { .. } | Reason::BlockedWell => self.is_set_up(index, &difference.played),
            reason => is_passed_up(reason) && self.is_put_off(index, better),
        }
    }

    fn mistake(&self, index: usize, pace: f32) -> Option<Mark> {
        let turn = &self.turns[index];
        let position = &turn.position;
        let played = Placed::new(position, turn.played)?;
        let verdict = verdict::judge(position, &played)?;
        let difference = verdict.difference;

        let covers = matches!(
            difference.reason,
            Reason::Hole { .. } | Reason::BlockedWell | Reason::BuriedGarbage { .. }
        );
        let aftermath = covers.then(|| self.aftermath(index, &difference.played)).flatten();
        if aftermath.as_ref().is_some_and(|it| it.is_planned) {
            return None;
        }
        if self.is_excused(index, &difference, verdict.better) {
            return None;
        }
        let least = self.goal.least_loss();
        let comparison = self.compare(index, verdict.better);
        let needed = if verdict.loss >= least { AS_WELL } else { BORNE_OUT };
        if comparison.lead < needed * least && difference.reason != Reason::MissedFinish {
            return None;
        }

        let loss = verdict.loss.min(MOST_LOSS * least);
        let severity = match difference.reason {
            Reason::ToppedOut => Severity::Losing,
            _ if loss >= GRAVE * least => Severity::Grave,
            _ => Severity::Notable,
        };
        let better = Move {
            placement: verdict.better,
            holds_first: position.needs_hold(verdict.better),
            keys: position.keys(verdict.better)?,
            cells: difference.better,
        };
        Some(Mark {
            moment: turn.moment,
            piece: turn.piece,
            lines: turn.lines,
            position: position.clone(),
            played: Move { cells: difference.played, ..turn.as_move() },
            better,
            line: comparison.line,
            reason: difference.reason,
            cost: self.goal.cost(loss, position.level, pace),
            severity,
            moves: 1,
            repair: aftermath.map(|aftermath| aftermath.repair),
        })
    }
}

impl Turn {
    pub(super) fn as_move(&self) -> Move {
        Move {
            placement: self.played,
            holds_first: self.position.needs_hold(self.played),
            keys: self.keys.clone(),
            cells: Vec::new(),
        }
    }
}

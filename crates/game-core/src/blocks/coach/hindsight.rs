//! What came of a move: the player's next pieces, beside the same pieces after the better move.

use alloc::vec::Vec;

use super::goal::Goal;
use super::marks::{Repair, Step};
use super::placed::Placed;
use super::plan::{self, Effort};
use super::position::Position;
use super::surface::{FULL_ROW, Surface};
use super::turns::Transcript;
use crate::blocks::engine::{Field, Placement};
use crate::blocks::{Piece, Point};

/// How many pieces both lines are followed for, with the move itself.
const PIECES: usize = 6;
/// A covered cell is followed for this many pieces.
const MOST_REPAIR: usize = 60;
/// Cells that are covered on purpose are filled, or opened by a clear that pays, within this many.
const FILLED_WITHIN: usize = 8;
const OPENED_WITHIN: usize = 4;
/// A clear that leaves a cover is a fair way to skim rows if that is gone within this many pieces.
const SKIMMED_WITHIN: usize = 2;
/// The roof of a T-spin may wait this many pieces, since a T can be a bag and more away.
const SPUN_WITHIN: usize = 12;
/// The roof of a T-spin triple lies this many rows over the T.
const ROOF_HEIGHT: i16 = 2;
/// A move that is made within this many pieces was put off, and not missed.
const PUT_OFF_FOR: usize = 2;

/// One turn of the player's, and what the game added after it.
struct Sequel<'a> {
    placed: Placed,
    /// `None` if no other piece appeared.
    next: Option<&'a Position>,
    /// The holes of the garbage that rose, in the order that it did.
    risen: Vec<u8>,
    /// The previews that came into view.
    dealt: &'a [Piece],
}

impl Sequel<'_> {
    /// Where `cells` are at the next turn, without those that were cleared.
    fn carried(&self, cells: &[Point]) -> Vec<Point> {
        let settled = cells.iter().filter_map(|&cell| self.placed.settled(cell));
        settled.map(|cell| Point::new(cell.x, cell.y + self.risen.len() as i16)).collect()
    }
}

/// The better line, played on with the pieces and the garbage that the player got.
pub(super) struct Comparison {
    pub(super) line: Vec<Step>,
    /// How much better it did than the player's own.
    pub(super) lead: f32,
}

/// What became of the cells that a move covered.
pub(super) struct Aftermath {
    pub(super) repair: Repair,
    /// They were covered on purpose: a skim, a spin or a quad opened them, or a piece was slid under.
    pub(super) is_planned: bool,
}

impl Transcript {
    pub(super) fn compare(&self, index: usize, better: Placement) -> Comparison {
        let goal = self.goal;
        let sequels: Vec<_> = self.sequels(index).take(PIECES).collect();
        let mut dealt = sequels.iter().flat_map(|sequel| sequel.dealt);
        let mut position = self.turns[index].position.clone();
        let previews = position.view.queue.len();
        let mut line = Vec::new();
        let mut earned = 0.0;
        for sequel in &sequels {
            let best = || Some(plan::rank(&position, Effort::QUICK).first()?.0);
            let Some(placement) = line.is_empty().then_some(better).or_else(best) else { break };
            let Some((next, clear)) = position.after(placement) else { break };
            line.push(Step { position: core::mem::replace(&mut position, next), placement });
            earned += plan::gain(clear, &position);
            if position.is_finished() {
                break;
            }
            sequel.risen.iter().for_each(|&hole| position.raise(hole));
            position.view.incoming = sequel.next.map_or(0, |next| next.view.incoming);
            let missing = previews - position.view.queue.len();
            dealt.by_ref().take(missing).for_each(|&piece| position.view.deal(piece));
        }

        let own_earned: f32 =
            sequels.iter().map(|it| plan::gain(it.placed.clear, &it.placed.next)).sum();
        let is_last = index + sequels.len() == self.turns.len();
        let outlook = match sequels.last().and_then(|sequel| sequel.next) {
            Some(own) if !(is_last && self.is_won) => outlook(&position, own),
            _ if !(is_last && self.is_won) => -plan::loss(goal),
            // A race was won, and the better line may have some way to go.
            _ if self.is_race() => plan::worth(&position, Effort::QUICK),
            _ => 0.0,
        };
        Comparison { line, lead: earned - own_earned + outlook }
    }

    /// Follows `cells`, which turn number `index` covered, until none of them is covered any more.
    pub(super) fn aftermath(&self, index: usize, cells: &[Point]) -> Option<Aftermath> {
        let mut cells = cells.to_vec();
        for (pieces, sequel) in self.sequels(index).take(MOST_REPAIR).enumerate() {
            let placed = &sequel.placed;
            let is_filled = cells.iter().all(|cell| placed.cells().contains(cell));
            cells = cells.iter().filter_map(|&cell| placed.settled(cell)).collect();
            cells.retain(|&cell| placed.surface.covers(placed.field(), cell));
            if cells.is_empty() {
                let time = self.turns[index + 1..][..pieces].iter().map(|turn| turn.time).sum();
                let pays = placed.clear.is_difficult() || placed.clear.perfect;
                let is_skim = self.turns[index].cleared > 0 && pieces <= SKIMMED_WITHIN;
                let is_planned = is_skim
                    || (is_filled && pieces <= FILLED_WITHIN)
                    || (pays && pieces <= OPENED_WITHIN);
                return Some(Aftermath { repair: Repair { pieces, time }, is_planned });
            }
            for cell in &mut cells {
                cell.y += sequel.risen.len() as i16;
            }
        }
        None
    }

    /// Whether turn number `index` covered `cells` to build something: a piece soon filled most of
    /// them or a T spun under it, and that left none of them sealed in.
    pub(super) fn is_set_up(&self, index: usize, cells: &[Point]) -> bool {
        let mut cells = cells.to_vec();
        let mut roof = self.turns[index].played.pose.cells().to_vec();
        for (pieces, sequel) in self.sequels(index).take(SPUN_WITHIN + 1).enumerate() {
            let placed = &sequel.placed;
            let own = placed.cells();
            let is_under_roof = |cell: &Point| {
                (1..=ROOF_HEIGHT).any(|rows| roof.contains(&Point::new(cell.x, cell.y + rows)))
            };
            let is_spun = placed.is_spin_clear() && own.iter().any(is_under_roof);
            let filled = own.iter().filter(|cell| cells.contains(cell)).count();
            let is_slid = pieces <= OPENED_WITHIN && 2 * filled > cells.len();
            let is_covered = |cell| placed.surface.covers(placed.field(), cell);
            cells.retain(|&cell| placed.settled(cell).is_some_and(is_covered));
            if pieces > 0 && (is_spun || is_slid) {
                let mut left = cells.iter().filter_map(|&cell| placed.settled(cell));
                return !left.any(|cell| placed.surface.seals(placed.field(), cell));
            }
            if cells.is_empty() {
                break;
            }
            cells = sequel.carried(&cells);
            roof = sequel.carried(&roof);
        }
        false
    }

    /// Whether the player saved the piece of `better` at turn number `index`, and made it just after.
    pub(super) fn is_put_off(&self, index: usize, better: Placement) -> bool {
        if self.turns[index].played.pose.piece == better.pose.piece {
            return false;
        }
        let mut cells = better.pose.cells().to_vec();
        self.sequels(index).take(PUT_OFF_FOR + 1).enumerate().any(|(pieces, sequel)| {
            let is_made = sequel.placed.cells().iter().all(|cell| cells.contains(cell));
            cells = sequel.carried(&cells);
            pieces > 0 && is_made && sequel.placed.clear.lines > 0
        })
    }

    /// Whether the well filled up with turn number `index`. In zen the game then goes on.
    pub(super) fn tops_out(&self, index: usize) -> bool {
        let is_last = index + 1 == self.turns.len();
        let is_emptied = self.position_after(index).is_some_and(|it| it.view.field == Field::EMPTY);
        (is_last && self.is_lost) || (is_emptied && self.turns[index].cleared == 0)
    }

    fn is_race(&self) -> bool {
        matches!(self.goal, Goal::Time | Goal::Dig)
    }

    /// The turns from number `index` on, until the well fills up.
    fn sequels(&self, index: usize) -> impl Iterator<Item = Sequel<'_>> {
        (index..self.turns.len()).map_while(move |at| {
            if at > index && self.tops_out(at - 1) {
                return None;
            }
            let turn = &self.turns[at];
            let placed = Placed::new(&turn.position, turn.played)?;
            let next = self.position_after(at).filter(|_| !self.tops_out(at));
            let risen = next.map(|next| risen(placed.field(), &next.view.field));
            let dealt = next.map(|next| dealt(&turn.position, next));
            let (risen, dealt) = (risen.unwrap_or_default(), dealt.unwrap_or_default());
            Some(Sequel { placed, next, risen, dealt })
        })
    }
}

/// How much more is to be had from `better` than from `own`.
fn outlook(better: &Position, own: &Position) -> f32 {
    // One of them may have seen a piece more, by filling an empty hold.
    let in_view = |it: &Position| it.view.queue.len() + usize::from(it.view.hold.is_some());
    let pieces = in_view(better).min(in_view(own));
    let worth = |position: &Position| {
        let mut position = position.clone();
        position.view.queue.truncate(pieces - usize::from(position.view.hold.is_some()));
        plan::worth(&position, Effort::QUICK)
    };
    worth(better) - worth(own)
}

fn risen(before: &Field, after: &Field) -> Vec<u8> {
    let rows = Surface::of(after).height() - Surface::of(before).height();
    let hole = |y: i16| (FULL_ROW & !after.row(y as usize)).trailing_zeros() as u8;
    (0..rows).rev().map(hole).collect()
}

fn dealt<'a>(before: &Position, after: &'a Position) -> &'a [Piece] {
    let has_filled_hold = before.view.hold.is_none() && after.view.hold.is_some();
    let queue = &after.view.queue;
    &queue[queue.len().saturating_sub(1 + usize::from(has_filled_hold))..]
}

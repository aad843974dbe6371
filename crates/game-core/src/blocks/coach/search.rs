//! A beam search for clean stacking, over the pieces in view.

use alloc::vec::Vec;

use super::classic::Das;
use super::goal::Goal;
use super::position::Position;
use super::stacking;
use crate::blocks::engine::{Field, Placement};
use crate::blocks::{Piece, Streaks};

/// The worth of a lost game, in pieces.
pub(super) const LOSS: f32 = -200.0;

#[derive(Clone, Copy)]
struct Node {
    field: Field,
    /// The piece that can be played instead of the next one.
    spare: Option<Piece>,
    lines_left: Option<u32>,
    /// The place of the line's first placement among all of them.
    first: usize,
    earned: f32,
    score: f32,
}

/// The placements of `position` with their worths, best first, keeping `width` lines at each depth.
/// Those whose lines were given up early come last, whatever their worth.
pub(super) fn rank(position: &Position, width: usize) -> Vec<(Placement, f32)> {
    let view = &position.view;
    let mut pieces = view.hold.iter().chain(&view.queue).copied();
    let spare = if position.das.is_none() { pieces.next() } else { None };
    let Some(next) = pieces.next().or(spare) else { return Vec::new() };
    let lines_left = position.lines_left;
    let root = Node { field: view.field, spare, lines_left, first: 0, earned: 0.0, score: 0.0 };

    let firsts = position.plain_placements();
    let begin = |(first, &placement)| Node { first, ..root }.after(position.goal, placement, next);
    let mut beam: Vec<Node> = firsts.iter().enumerate().filter_map(begin).collect();
    let mut reached = alloc::vec![(0, LOSS); firsts.len()];
    for depth in 1.. {
        beam.sort_unstable_by(|one, other| other.score.total_cmp(&one.score));
        for node in beam.iter().rev() {
            reached[node.first] = (depth, node.score);
        }
        let Some(next) = pieces.next() else { break };
        beam.dedup_by_key(|node| (node.field, node.spare));
        beam.truncate(width);
        beam = beam.iter().flat_map(|node| node.children(position, next)).collect();
    }
    let mut ranking: Vec<_> = firsts.into_iter().zip(reached).collect();
    ranking.sort_by(|(_, one), (_, other)| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
    ranking.into_iter().map(|(placement, (_, score))| (placement, score)).collect()
}

impl Node {
    fn children(&self, position: &Position, next: Piece) -> Vec<Self> {
        if position.goal == Goal::Time && self.lines_left == Some(0) {
            return alloc::vec![*self];
        }
        let movement = position.view.movement.with_half_turns(false);
        let placements = |piece| match position.das {
            Some(das) => das.placements(&self.field, Das::spawn(piece)),
            None => movement.placements(&self.field, piece),
        };
        let pieces = [next].into_iter().chain(self.spare.filter(|&spare| spare != next));
        let after = |placement| self.after(position.goal, placement, next);
        let mut children: Vec<_> = pieces.flat_map(placements).filter_map(after).collect();
        if children.is_empty() {
            children.push(Self { score: LOSS, ..*self });
        }
        children
    }

    /// Places the spare piece or `next`.
    fn after(mut self, goal: Goal, placement: Placement, next: Piece) -> Option<Self> {
        let lines = self.field.place(placement)?;
        let is_perfect = lines > 0 && self.field == Field::EMPTY;
        let clear = Streaks::default().count(lines, placement.spin, is_perfect);
        if placement.pose.piece != next {
            self.spare = Some(next);
        }
        self.lines_left = self.lines_left.map(|left| left.saturating_sub(lines.into()));
        self.earned += stacking::gain(goal, clear, &self.field);
        self.score = self.earned + stacking::worth(goal, &self.field, self.lines_left);
        Some(self)
    }
}

//! A beam search over the pieces in view, as wide as its budget allows.

use alloc::vec;
use alloc::vec::Vec;

use super::super::field::SKYLINE;
use super::super::network::Listener;
use super::super::shape::Spot;
use super::super::vectors::with_vectors;
use super::super::{Field, Movement, Placement, View};
use super::features::Facts;
use super::garbage::GarbageRows;
use super::tuning::{Weights, par};
use crate::blocks::Piece;

/// Previews beyond this many would only thin the search.
const MOST_DEPTH: usize = 12;
/// This bounds the memory.
const MOST_WIDTH: usize = 20_000;
/// A line that needs this many more pieces than another counts about a third as much.
const LEEWAY: f32 = 0.35;
/// What a lost game costs, in pieces.
const LOST: f32 = 200.0;
/// The network does not know how high the garbage is, so each row over this height costs a piece.
const SAFE_HEIGHT: u32 = 17;

/// A way to go on digging.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DigPlan {
    /// The placements in order, each in the well as it then stands. There is at least one. A piece
    /// that is not the one in play needs a hold first.
    pub placements: Vec<Placement>,
    /// The pieces that it expects to need for all the garbage in view, these placements included.
    pub pieces: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    field: Field,
    garbage: GarbageRows,
    spare: Piece,
}

impl Position {
    /// `spot` is of the spare piece or of `next`.
    fn after(&self, spot: Spot, next: Piece) -> Self {
        Self {
            field: self.field.locked(spot).0,
            garbage: self.garbage.after_spot(&self.field, spot),
            spare: if spot.piece == next { self.spare } else { next },
        }
    }
}

/// One placement after a node. Most are dropped, so their positions are not kept.
#[derive(Clone, Copy)]
struct Try {
    /// Those that are expected to be needed from here on.
    pieces: f32,
    parent: u32,
    spot: Spot,
}

struct Node {
    position: Position,
    tried: Try,
    /// The place in the first layer of the placement that its line begins with.
    first: usize,
}

pub(super) struct Search<'a> {
    weights: &'a Weights,
    facts: Facts,
    /// The nodes after one placement, after two and so on, best first.
    layers: Vec<Vec<Node>>,
}

impl<'a> Search<'a> {
    /// `None` if no piece can be placed.
    pub(super) fn run(
        weights: &'a Weights,
        view: &View,
        garbage: GarbageRows,
        steps: u32,
    ) -> Option<Self> {
        let mut pieces = view.pieces();
        pieces.truncate(MOST_DEPTH + 1);
        let spare = *pieces.first()?;
        let start = Position { field: view.field, garbage: garbage.within(&view.field), spare };
        let mut search = Self { weights, facts: Facts::new(), layers: Vec::new() };
        search.begin(&start, &view.spots(), pieces.get(1).copied().unwrap_or(spare));

        let mut steps = steps as usize;
        for (depth, &next) in pieces.iter().enumerate().skip(2) {
            let layer = search.layers.last()?;
            if layer.first().is_none_or(|best| best.position.garbage.count() == 0) {
                break;
            }
            let width = (steps / (pieces.len() - depth)).clamp(1, MOST_WIDTH).min(layer.len());
            steps = steps.saturating_sub(width);
            let next_width = (steps / (pieces.len() - depth - 1).max(1)).clamp(width, MOST_WIDTH);
            let tries = search.try_all(view.movement, width, next);
            search.keep_best(tries, next_width, next);
        }
        Some(search)
    }

    fn begin(&mut self, start: &Position, spots: &[Spot], next: Piece) {
        let node = |&spot| {
            let position = start.after(spot, next);
            let pieces = pieces_needed(self.weights, &mut self.facts, &position, spot);
            Node { position, tried: Try { pieces, parent: 0, spot }, first: 0 }
        };
        let mut layer: Vec<_> = spots.iter().map(node).collect();
        layer.sort_by(|one, other| one.tried.pieces.total_cmp(&other.tried.pieces));
        for (place, node) in layer.iter_mut().enumerate() {
            node.first = place;
        }
        self.layers.push(layer);
    }

    /// Every placement after the best `width` nodes of the last layer.
    fn try_all(&mut self, movement: Movement, width: usize, next: Piece) -> Vec<Try> {
        let mut tries = Vec::new();
        let mut spots = Vec::new();
        let nodes = self.layers.last().into_iter().flatten().take(width);
        for (parent, node) in (0..).zip(nodes).filter(|(_, node)| node.tried.pieces < LOST) {
            let from = &node.position;
            movement.query(next).at_spawn(&from.field.0, &mut spots);
            if from.spare != next {
                movement.query(from.spare).at_spawn(&from.field.0, &mut spots);
            }
            for spot in spots.drain(..) {
                let position = from.after(spot, next);
                let pieces = pieces_needed(self.weights, &mut self.facts, &position, spot);
                tries.push(Try { pieces, parent, spot });
            }
        }
        tries
    }

    /// Adds a layer of about the best `width` different positions.
    fn keep_best(&mut self, mut tries: Vec<Try>, width: usize, next: Piece) {
        // Many lines lead to the same position by another order of the pieces.
        let most = 3 * width + 8;
        let order = |one: &Try, other: &Try| {
            let ties = || (one.parent, one.spot).cmp(&(other.parent, other.spot));
            one.pieces.total_cmp(&other.pieces).then_with(ties)
        };
        if tries.len() > most {
            tries.select_nth_unstable_by(most, order);
            tries.truncate(most);
        }
        tries.sort_unstable_by(order);
        let Some(parents) = self.layers.last() else { return };
        let mut layer: Vec<Node> = Vec::new();
        for alike in tries.chunk_by(|one, other| one.pieces.total_cmp(&other.pieces).is_eq()) {
            let start = layer.len();
            for &tried in alike {
                let parent = &parents[tried.parent as usize];
                let position = parent.position.after(tried.spot, next);
                if layer[start..].iter().all(|node| node.position != position) {
                    layer.push(Node { position, tried, first: parent.first });
                }
            }
        }
        self.layers.push(layer);
    }

    /// The longest line after each first placement, best first.
    pub(super) fn plans(&self) -> Vec<DigPlan> {
        let promise = self.promise();
        let mut is_planned = vec![false; promise.len()];
        let mut plans = Vec::new();
        for (depth, layer) in self.layers.iter().enumerate().rev() {
            for node in layer {
                if !core::mem::replace(&mut is_planned[node.first], true) {
                    plans.push((promise[node.first], self.plan(depth, node)));
                }
            }
        }
        plans.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        plans.into_iter().map(|(_, plan)| plan).collect()
    }

    /// For each first placement, its lines counted by how good they are. More pieces come into view
    /// at every turn, so many good lines are worth more than one that is a little better.
    fn promise(&self) -> Vec<f32> {
        let mut promise = vec![0.0; self.layers[0].len()];
        let last = &self.layers[self.layers.len() - 1];
        // A line that clears all the garbage needs no other.
        if let Some(best) = last.first().filter(|best| best.position.garbage.count() > 0) {
            for node in last {
                promise[node.first] += libm::expf((best.tried.pieces - node.tried.pieces) / LEEWAY);
            }
        }
        promise
    }

    fn plan(&self, depth: usize, last: &Node) -> DigPlan {
        let mut placements = vec![Placement::at(last.tried.spot)];
        let mut node = last;
        for layer in self.layers[..depth].iter().rev() {
            node = &layer[node.tried.parent as usize];
            placements.push(Placement::at(node.tried.spot));
        }
        placements.reverse();
        DigPlan { pieces: placements.len() as f32 + last.tried.pieces, placements }
    }
}

/// The pieces that `position` is expected to need, whichever come. `last` led to it.
fn pieces_needed(weights: &Weights, facts: &mut Facts, position: &Position, last: Spot) -> f32 {
    let Position { field, garbage, spare } = position;
    if garbage.count() == 0 {
        return 0.0;
    }
    if last.bottom() >= SKYLINE {
        return LOST;
    }
    let facts = facts.describe(field, *garbage, *spare);
    let beyond_par = with_vectors!(simd => {
        let mut sums = weights.sums(simd);
        for &fact in facts {
            sums.add(fact);
        }
        sums.worth()
    });
    let risk = field.0.height().saturating_sub(SAFE_HEIGHT) as f32;
    (par(field) + beyond_par).max(1.0) + risk
}

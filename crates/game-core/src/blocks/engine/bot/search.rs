//! A beam search that widens for as long as it is left to run.
//!
//! Each depth keeps its unexplored placements in order of merit. A sweep takes the best few at each
//! depth in turn, so there is a full line of play after the first sweep and no work is done twice.

use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::mem;

use fearless_simd::Simd;

use super::super::shape::Spot;
use super::super::vectors::with_vectors;
use super::super::{Movement, View};
use super::features::{bag_fact, describe};
use super::state::State;
use super::{Weights, tuning};
use crate::blocks::Piece;

/// The chance that a plan is still being followed one placement later. Garbage and new previews
/// upset plans, so the positions along the way count as well as the last.
const PERSISTENCE: f32 = 0.9;
/// How much less each placement counts than the one before.
const FADE: f32 = tuning::DISCOUNT * PERSISTENCE;
/// Placements that are this many lines worse than the best at their depth are forgotten.
const MARGIN: f32 = 6.0;
/// Previews beyond this many would only thin the search.
const MOST_DEPTH: usize = 12;
/// These two bound the memory.
const MOST_NODES: usize = 100_000;
const MOST_WAITING: usize = 1 << 16;

/// A position whose placements have been scored.
#[derive(Clone, Copy, Debug)]
struct Node {
    state: State,
    /// What the way here is worth.
    earned: f32,
    /// The score of its best placement.
    best: f32,
    /// The node before and the placement that led here, but for the root.
    came_by: Option<(u32, Spot)>,
    /// The first placement of the way here.
    first: Option<Spot>,
}

/// A placement that has been scored but not explored.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    score: f32,
    /// The node's `earned` if the placement is made.
    earned: f32,
    node: u32,
    spot: Spot,
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        self.score.total_cmp(&other.score)
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Candidate {}

/// The positions after some number of placements, and the placements from them.
#[derive(Clone, Debug, Default)]
struct Layer {
    nodes: Vec<Node>,
    /// The most that was earned on a way to each of those positions.
    seen: BTreeMap<State, f32>,
    candidates: BinaryHeap<Candidate>,
    /// Candidates for positions that were reached another way. A move may cut that way off.
    repeats: Vec<Candidate>,
    /// The best score of any candidate so far.
    best: Option<f32>,
}

/// A first placement, the depth of the longest line that was found after it, and that line's score.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    pub(super) spot: Spot,
    pub(super) depth: usize,
    pub(super) score: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    movement: Movement,
    /// The spare piece, then the one that joins it at each depth.
    pieces: Vec<Piece>,
    /// What is known of the pieces that follow the placement at each depth.
    bag_facts: Vec<u16>,
    openings: Vec<Opening>,
    layers: Vec<Layer>,
    sweep: Sweep,
    spots: Vec<Spot>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sweep {
    number: usize,
    depth: usize,
    taken: usize,
}

impl Search {
    pub(super) fn new() -> Self {
        Self {
            movement: Movement::SRS,
            pieces: Vec::new(),
            bag_facts: Vec::new(),
            openings: Vec::new(),
            layers: Vec::new(),
            sweep: Sweep::default(),
            spots: Vec::new(),
        }
    }

    /// Starts on the lines that begin with one of `spots`, keeping what it already knows of them.
    pub(super) fn begin(&mut self, view: &View, spots: Vec<Spot>, weights: &Weights) {
        let mut pieces = view.pieces();
        let mut bags = Vec::with_capacity(pieces.len());
        pieces.iter().rev().fold(view.bag, |bag, &piece| {
            bags.push(bag_fact(bag));
            bag.before(piece)
        });
        pieces.truncate(MOST_DEPTH + 1);
        let Some(state) = State::of(view) else {
            *self = Self::new();
            return;
        };
        if view.movement != self.movement || !self.follow(state, &pieces, &spots) {
            self.layers.clear();
        }
        // A lone piece is both choices at once.
        if let [only] = pieces[..] {
            pieces.push(only);
            bags.push(bags[0]);
        }
        self.layers.resize_with(pieces.len() - 1, Layer::default);
        self.bag_facts = bags.into_iter().rev().skip(1).collect();
        self.movement = view.movement;
        self.pieces = pieces;
        self.sweep = Sweep::default();

        self.layers[0] = Layer::default();
        self.spots = spots;
        let root = Node { state, earned: 0.0, best: 0.0, came_by: None, first: None };
        self.openings.clear();
        self.score_placements(0, root, weights);
    }

    /// Drops all but the lines that go on from `state`, if that is the root or one placement after it.
    fn follow(&mut self, state: State, pieces: &[Piece], spots: &[Spot]) -> bool {
        let root = self.layers.iter().enumerate().take(2).find_map(|(depth, layer)| {
            let same_pieces = pieces[1..].starts_with(&self.pieces[depth + 1..]);
            let index = layer.nodes.iter().rposition(|node| node.state == state)?;
            same_pieces.then_some((depth, index))
        });
        let Some((depth, index)) = root else { return false };
        if pieces.len() <= 1 {
            return false;
        }
        if depth == 0 && self.openings.iter().map(|opening| &opening.spot).eq(spots) {
            return true;
        }
        self.layers.drain(..depth);
        let root = self.layers[0].nodes[index];
        let rescale = |score: f32| (score - root.earned) / if depth == 0 { 1.0 } else { FADE };

        // For each node of the layer before that is kept: its new index and first placement.
        let mut kept = alloc::vec![None; self.layers[0].nodes.len()];
        kept[index] = Some((0, None));
        for layer in &mut self.layers[1..] {
            let old = mem::take(layer);
            let keep = |node: &Node| {
                let (parent, spot) = node.came_by?;
                let (parent, first): (u32, Option<Spot>) = kept[parent as usize]?;
                let first = first.or_else(|| spots.contains(&spot).then_some(spot))?;
                let earned = rescale(node.earned);
                let best = rescale(node.best);
                let came_by = Some((parent, spot));
                let first = Some(first);
                layer.nodes.push(Node { state: node.state, earned, best, came_by, first });
                layer.seen.insert(node.state, earned);
                layer.best = Some(layer.best.map_or(best, |other| other.max(best)));
                Some((layer.nodes.len() as u32 - 1, first))
            };
            kept = old.nodes.iter().map(keep).collect();
            let candidates =
                old.candidates.into_iter().chain(old.repeats).filter_map(|candidate| {
                    let score = rescale(candidate.score);
                    let earned = rescale(candidate.earned);
                    Some(Candidate {
                        score,
                        earned,
                        node: kept[candidate.node as usize]?.0,
                        spot: candidate.spot,
                    })
                });
            layer.candidates = candidates.collect();
        }
        true
    }

    /// Explores one position. Returns false if there is none left, or no room for it.
    pub(super) fn step(&mut self, weights: &Weights) -> bool {
        let depths = self.layers.len().saturating_sub(1);
        if depths == 0 || self.positions() >= MOST_NODES {
            return false;
        }
        for _ in 0..=depths {
            let Sweep { number, depth, taken } = self.sweep;
            if taken <= number / 2
                && let Some(node) = self.best_candidate(depth)
            {
                self.sweep.taken += 1;
                self.spots.clear();
                let spare = node.state.spare;
                let next = self.pieces[depth + 2];
                self.movement.spots(&node.state.field, next, &mut self.spots);
                if spare != next {
                    self.movement.spots(&node.state.field, spare, &mut self.spots);
                }
                self.score_placements(depth + 1, node, weights);
                return true;
            }
            let depth = (depth + 1) % depths;
            self.sweep = Sweep { number: number + usize::from(depth == 0), depth, taken: 0 };
        }
        false
    }

    /// Makes the best placement at `depth` that leads somewhere new.
    fn best_candidate(&mut self, depth: usize) -> Option<Node> {
        let [layer, deeper, ..] = &mut self.layers[depth..] else { return None };
        loop {
            let candidate @ Candidate { earned, node, spot, .. } = layer.candidates.pop()?;
            let parent = &layer.nodes[node as usize];
            let (state, _) = parent.state.after(spot, self.pieces[depth + 1]);
            let seen = deeper.seen.entry(state).or_insert(f32::MIN);
            // A way that is barely better is not worth exploring everything after it again.
            if earned > *seen + 0.1 {
                *seen = earned;
                let came_by = Some((node, spot));
                let first = parent.first.or(Some(spot));
                return Some(Node { state, earned, best: 0.0, came_by, first });
            }
            if layer.repeats.len() < MOST_WAITING {
                layer.repeats.push(candidate);
            }
        }
    }

    /// Adds `node` with a candidate for each of `self.spots` that is good enough.
    fn score_placements(&mut self, depth: usize, node: Node, weights: &Weights) {
        with_vectors!(simd => self.score_placements_with(simd, depth, node, weights));
    }

    #[inline(always)]
    fn score_placements_with<S: Simd>(
        &mut self,
        simd: S,
        depth: usize,
        mut node: Node,
        weights: &Weights,
    ) {
        let next = self.pieces[depth + 1];
        let after_next = self.pieces.get(depth + 2).copied();
        let fade = (0..depth).fold(1.0, |fade, _| fade * FADE);
        let layer = &mut self.layers[depth];
        let index = layer.nodes.len() as u32;
        let sums = weights.sums(simd);
        let mut layer_best = layer.best.unwrap_or(f32::MIN);
        node.best = node.earned + fade * 2.0 * tuning::LOSS;
        for &spot in &self.spots {
            if depth > 0 && node.state.is_careless(spot) {
                continue;
            }
            let (mut state, clear) = node.state.after(spot, next);
            let lost = state.is_lost(spot, after_next);
            if state.incoming > 0 {
                state.take_garbage(u8::MAX);
            }
            let worth = if lost {
                2.0 * tuning::LOSS
            } else {
                describe(simd, &state, self.bag_facts[depth], sums).worth().max(1.5 * tuning::LOSS)
            };
            let sent = node.earned + fade * (tuning::credit(clear) - tuning::PAR);
            let score = sent + fade * tuning::DISCOUNT * worth;
            node.best = node.best.max(score);
            layer_best = layer_best.max(score);
            if depth == 0 {
                self.openings.push(Opening { spot, depth: usize::from(!lost), score });
            }
            if !lost && score > layer_best - fade * MARGIN {
                let earned = sent + fade * (tuning::DISCOUNT - FADE) * worth;
                layer.candidates.push(Candidate { score, earned, node: index, spot });
            }
        }
        layer.best = Some(layer_best);
        layer.nodes.push(node);
        if layer.candidates.len() > MOST_WAITING - 256 {
            let mut candidates = mem::take(&mut layer.candidates).into_vec();
            candidates.select_nth_unstable_by(MOST_WAITING / 2, |a, b| b.cmp(a));
            candidates.truncate(MOST_WAITING / 2);
            layer.candidates = candidates.into();
        }
    }

    /// The number of positions that have been explored and kept.
    pub(super) fn positions(&self) -> usize {
        self.layers.iter().map(|layer| layer.nodes.len()).sum()
    }

    /// Every first placement, best first.
    pub(super) fn ranking(&self) -> Vec<Opening> {
        let mut openings = self.openings.clone();
        for (depth, layer) in (1..).zip(&self.layers).skip(1) {
            for node in &layer.nodes {
                let opening = openings.iter_mut().find(|opening| Some(opening.spot) == node.first);
                if let Some(opening) =
                    opening.filter(|it| (depth, node.best) > (it.depth, it.score))
                {
                    opening.depth = depth;
                    opening.score = node.best;
                }
            }
        }
        openings.sort_by(|a, b| b.depth.cmp(&a.depth).then(b.score.total_cmp(&a.score)));
        openings
    }
}

//! Draws one of the counted paths, each as often as it has layouts.

use alloc::vec;
use alloc::vec::Vec;

use super::super::graph::{Graph, Part};
use super::super::weight::Weight;
use super::{CHOOSE, PathCount};
use crate::Rng;

impl<W: Weight> PathCount<W> {
    /// The mines in each group of `graph`, which must have been counted last, with success.
    pub(in crate::mines::solver) fn draw(&self, graph: &Graph, rng: &mut Rng) -> Vec<u8> {
        let mut in_group = vec![0; graph.layers.len()];
        let Some(&root) = self.tree.last() else { return in_group };
        // For each entry of the tree, the mines that it holds beyond its fewest.
        let mut extra = vec![0; self.tree.len()];
        let all = self.runs[root];
        let layouts = (all.at..all.at + all.len).map(|at| self.before[at] * self.after[at]);
        extra[self.tree.len() - 1] = pick(layouts, rng);
        for join in (0..self.tree.len() / 2).rev() {
            let [left, right, _] = self.join(graph, join);
            let total = extra[graph.parts.len() + join];
            let ways = (0..left.len).map(|on_left| match total.checked_sub(on_left) {
                Some(on_right) if on_right < right.len => {
                    self.before[left.at + on_left] * self.before[right.at + on_right]
                }
                _ => W::ZERO,
            });
            extra[2 * join] = pick(ways, rng);
            extra[2 * join + 1] = total - extra[2 * join];
        }
        for (part, extra) in graph.parts.iter().zip(extra) {
            self.walk_back(graph, part, self.runs[part.end].fewest + extra, &mut in_group, rng);
        }
        in_group
    }

    /// Follows a path with this many `mines` from the end of `part` to its start.
    fn walk_back(
        &self,
        graph: &Graph,
        part: &Part,
        mut mines: usize,
        in_group: &mut [u8],
        rng: &mut Rng,
    ) {
        let mut node = part.end as u32;
        for layer in graph.layers[part.layers.clone()].iter().rev() {
            let edges = graph.edges_of(layer);
            let ways = edges.iter().map(|edge| {
                let from = self.runs[edge.from as usize];
                let here = usize::from(edge.mines);
                match mines.checked_sub(here + from.fewest) {
                    Some(extra) if edge.to == node && extra < from.len => {
                        self.before[from.at + extra] * W::of(CHOOSE[usize::from(layer.cells)][here])
                    }
                    _ => W::ZERO,
                }
            });
            let edge = edges[pick(ways, rng)];
            in_group[layer.group] = edge.mines;
            mines -= usize::from(edge.mines);
            node = edge.from;
        }
    }
}

/// A place among `weights`, drawn in proportion. Rounding never makes it one whose weight is zero.
fn pick<W: Weight>(weights: impl Iterator<Item = W> + Clone, rng: &mut Rng) -> usize {
    let total = weights.clone().fold(W::ZERO, |total, weight| total + weight);
    let mut left = rng.next_u64() as f64 / u64::MAX as f64;
    let mut picked = 0;
    for (place, weight) in weights.enumerate().filter(|(_, weight)| !weight.is_zero()) {
        picked = place;
        left -= weight.over(total);
        if left < 0.0 {
            break;
        }
    }
    picked
}

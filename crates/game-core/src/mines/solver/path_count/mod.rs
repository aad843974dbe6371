//! Counts the paths through a graph by how many mines they use, forwards and then backwards.
//!
//! A cell's risk is the share of layouts that put a mine there: for each choice in its layer, the
//! ways to arrive at that choice times the ways to finish from it.

mod draw;

use alloc::vec::Vec;

use super::budget::Budget;
use super::error::Halt;
use super::graph::{Graph, Node};
use super::weight::Weight;

/// Keeps memory within reason whatever the budget.
const MAX_WEIGHTS: usize = 6_000_000;

/// `CHOOSE[n][k]` is the ways to put `k` mines in `n` cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (n, k) = (entry / 9, entry % 9);
        if k == 0 {
            table[n][k] = 1.0;
        } else if n > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};

/// The chance of a mine, which is 0 or 1 only when that is proved.
#[derive(Clone, Debug, Default)]
pub(super) struct Risks {
    pub of_group: Vec<f64>,
    /// For each cell that no number touches.
    pub interior: f64,
}

/// The cells that no number touches, and the mines that they and the graph share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rest {
    pub interior: usize,
    pub mines: isize,
}

/// Where the weights for `fewest` mines, and for each count after it, are kept.
#[derive(Clone, Copy, Debug)]
struct Run {
    at: usize,
    len: usize,
    fewest: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct PathCount<W> {
    /// One for each node, then one for each join.
    runs: Vec<Run>,
    /// The runs of whole parts, then of their joins: the first two make the first join, the next
    /// two the second, and so on until one run stands for the whole frontier.
    tree: Vec<usize>,
    /// The ways to arrive having used so many mines.
    before: Vec<W>,
    /// The ways to finish the whole board having used so many mines.
    after: Vec<W>,
}

impl<W: Weight> PathCount<W> {
    /// Fills in `risks` and returns the logarithm of the number of layouts.
    pub(super) fn count(
        &mut self,
        graph: &Graph,
        rest: Rest,
        risks: &mut Risks,
        budget: &mut Budget,
    ) -> Result<f64, Halt> {
        let frontier = self.lay_out(graph, budget)?;
        self.arrive(graph, budget)?;
        self.join_parts(graph, budget)?;
        let ln_layouts = self.add_interior(frontier, rest, risks)?;
        self.split_parts(graph, budget)?;
        self.finish(graph, risks, budget)?;
        Ok(ln_layouts)
    }

    /// Makes room for every run, and returns that of the whole frontier.
    fn lay_out(&mut self, graph: &Graph, budget: &mut Budget) -> Result<Run, Halt> {
        let mut end = 0;
        let mut run = |fewest, len| {
            end += len;
            Run { at: end - len, len, fewest }
        };
        self.runs.clear();
        self.runs.extend(
            graph
                .nodes
                .iter()
                .map(|&Node { fewest, most }| run(fewest as usize, (most - fewest) as usize + 1)),
        );
        self.tree.clear();
        self.tree.extend(graph.parts.iter().map(|part| part.end));
        for join in 0..graph.parts.len().saturating_sub(1) {
            let left = self.runs[self.tree[2 * join]];
            let right = self.runs[self.tree[2 * join + 1]];
            self.tree.push(self.runs.len());
            self.runs.push(run(left.fewest + right.fewest, left.len + right.len - 1));
        }
        let no_frontier = run(0, 1);
        if end > MAX_WEIGHTS {
            return Err(Halt::Spent);
        }
        budget.spend(end)?;
        for weights in [&mut self.before, &mut self.after] {
            weights.clear();
            weights.resize(end, W::ZERO);
        }
        self.before[no_frontier.at] = W::of(1.0);
        Ok(self.tree.last().map_or(no_frontier, |&root| self.runs[root]))
    }

    fn arrive(&mut self, graph: &Graph, budget: &mut Budget) -> Result<(), Halt> {
        for part in &graph.parts {
            self.before[self.runs[part.start].at] = W::of(1.0);
        }
        for layer in &graph.layers {
            let mut steps = 0;
            for edge in graph.edges_of(layer) {
                let from = self.runs[edge.from as usize];
                let to = self.runs[edge.to as usize];
                let mines = usize::from(edge.mines);
                let ways = W::of(CHOOSE[usize::from(layer.cells)][mines]);
                self.spread(from, to.at + from.fewest + mines - to.fewest, ways);
                steps += from.len;
            }
            budget.spend(steps)?;
        }
        Ok(())
    }

    /// The two halves of a join, and the join.
    fn join(&self, graph: &Graph, join: usize) -> [Run; 3] {
        [2 * join, 2 * join + 1, graph.parts.len() + join].map(|index| self.runs[self.tree[index]])
    }

    fn join_parts(&mut self, graph: &Graph, budget: &mut Budget) -> Result<(), Halt> {
        for join in 0..self.tree.len() / 2 {
            let [left, right, both] = self.join(graph, join);
            for mines in 0..left.len {
                budget.spend(right.len)?;
                self.spread(right, both.at + mines, self.before[left.at + mines]);
            }
        }
        Ok(())
    }

    /// Weighs each count of frontier mines by the ways to put the others in the interior.
    fn add_interior(&mut self, frontier: Run, rest: Rest, risks: &mut Risks) -> Result<f64, Halt> {
        let most = rest.mines - frontier.fewest as isize;
        let fewest = (most + 1 - frontier.len as isize).max(0);
        let cells = rest.interior as f64;
        // Only ratios matter to the risks, so the ways are relative to those for `fewest`.
        let mut ways = W::of(1.0);
        let mut total = W::ZERO;
        let mut deadly = W::ZERO;
        let mut safe = W::ZERO;
        for interior_mines in fewest..=most.min(rest.interior as isize) {
            let at = frontier.at + (most - interior_mines) as usize;
            let mines = interior_mines as f64;
            self.after[at] = ways;
            let layouts = self.before[at] * ways;
            total = total + layouts;
            deadly = deadly + layouts * W::of(mines);
            safe = safe + layouts * W::of(cells - mines);
            ways = ways * W::of((cells - mines) / (mines + 1.0));
        }
        if total.is_zero() {
            return Err(Halt::NoLayout);
        }
        risks.interior = risk(deadly, safe);
        let ln_factorial = |n: f64| libm::lgamma(n + 1.0);
        let fewest = fewest as f64;
        Ok(total.ln() + ln_factorial(cells) - ln_factorial(fewest) - ln_factorial(cells - fewest))
    }

    fn split_parts(&mut self, graph: &Graph, budget: &mut Budget) -> Result<(), Halt> {
        for join in (0..self.tree.len() / 2).rev() {
            let [left, right, both] = self.join(graph, join);
            for mines in 0..left.len {
                budget.spend(2 * right.len)?;
                let ways = self.before[left.at + mines];
                self.after[left.at + mines] = self.gather(right, both.at + mines, ways);
            }
        }
        Ok(())
    }

    fn finish(
        &mut self,
        graph: &Graph,
        risks: &mut Risks,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        risks.of_group.resize(graph.layers.len(), 0.0);
        for layer in graph.layers.iter().rev() {
            let mut deadly = W::ZERO;
            let mut safe = W::ZERO;
            let mut steps = 0;
            for edge in graph.edges_of(layer) {
                let from = self.runs[edge.from as usize];
                let to = self.runs[edge.to as usize];
                let mines = usize::from(edge.mines);
                let ways = W::of(CHOOSE[usize::from(layer.cells)][mines]);
                let layouts =
                    ways * self.gather(from, to.at + from.fewest + mines - to.fewest, ways);
                deadly = deadly + layouts * W::of(edge.mines.into());
                safe = safe + layouts * W::of((layer.cells - edge.mines).into());
                steps += 2 * from.len;
            }
            risks.of_group[layer.group] = risk(deadly, safe);
            budget.spend(steps)?;
        }
        Ok(())
    }

    /// Adds `ways` times the arrivals of `from` to those that start `at`.
    fn spread(&mut self, from: Run, at: usize, ways: W) {
        let (earlier, later) = self.before.split_at_mut(at);
        for (sum, &arrivals) in later.iter_mut().zip(&earlier[from.at..][..from.len]) {
            *sum = *sum + arrivals * ways;
        }
    }

    /// Adds `ways` times the finishes that start `at` to those of `from`, and returns the layouts
    /// that arrive at `from` and finish there.
    fn gather(&mut self, from: Run, at: usize, ways: W) -> W {
        let (earlier, later) = self.after.split_at_mut(at);
        let sums = earlier[from.at..][..from.len].iter_mut();
        let mut layouts = W::ZERO;
        for ((sum, &finishes), &arrivals) in sums.zip(&*later).zip(&self.before[from.at..]) {
            *sum = *sum + finishes * ways;
            layouts = layouts + arrivals * finishes;
        }
        layouts
    }
}

pub(super) fn risk<W: Weight>(deadly: W, safe: W) -> f64 {
    if deadly.is_zero() {
        0.0
    } else if safe.is_zero() {
        1.0
    } else {
        deadly.over(deadly + safe).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

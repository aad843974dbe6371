//! Every way to satisfy the numbers, as paths through a layered graph.
//!
//! Layouts that leave the half-done numbers owing the same are alike from there on, so they share
//! a node. That is why the work grows with the length of a frontier and not with its layouts.

use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use super::budget::Budget;
use super::equations::{Equations, GUARDS, Lanes, Step};
use super::error::Halt;

/// Keeps memory within reason whatever the budget.
const MAX_EDGES: usize = 4_000_000;
const STEPS_PER_EDGE: usize = 6;

/// The fewest and most mines on the paths from the start of its part to a node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub fewest: u32,
    pub most: u32,
}

/// One choice of how many mines a group holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// The choices for one group, in the order of the nodes that they leave.
#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub group: usize,
    pub cells: u8,
    pub edges: Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Part {
    pub layers: Range<usize>,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub layers: Vec<Layer>,
    pub parts: Vec<Part>,
    /// Whether no part had to be left out.
    pub whole: bool,
    /// What the half-done numbers owe at each node of the last layer, and of the one being built.
    owed: Vec<Lanes>,
    next_owed: Vec<Lanes>,
    /// A hash table over `next_owed`, of indices plus 1.
    table: Vec<u32>,
}

impl Graph {
    /// Makes this the graph of `equations`, without the parts that cost too much.
    pub(super) fn build(&mut self, equations: &Equations, budget: &mut Budget) -> Result<(), Halt> {
        self.nodes.clear();
        self.edges.clear();
        self.layers.clear();
        self.parts.clear();
        self.whole = !equations.tangled;
        if equations.broken {
            return Err(Halt::NoLayout);
        }
        for steps in &equations.parts {
            let start = self.nodes.len();
            let edges = self.edges.len();
            let layers = self.layers.len();
            match budget.lend_half(|budget| self.add_part(&equations.steps[steps.clone()], budget))
            {
                Ok(()) => {
                    let layers = layers..self.layers.len();
                    let end = self.nodes.len() - 1;
                    self.parts.push(Part { layers, start, end });
                }
                Err(Halt::Spent) => {
                    self.nodes.truncate(start);
                    self.edges.truncate(edges);
                    self.layers.truncate(layers);
                    self.whole = false;
                }
                Err(Halt::NoLayout) => return Err(Halt::NoLayout),
            }
        }
        Ok(())
    }

    fn add_part(&mut self, steps: &[Step], budget: &mut Budget) -> Result<(), Halt> {
        self.nodes.push(Node::default());
        self.owed.clear();
        self.owed.push(0);
        for step in steps {
            let most_edges = self.owed.len() * (usize::from(step.cells) + 1);
            budget.spend(most_edges * STEPS_PER_EDGE)?;
            if self.edges.len() + most_edges > MAX_EDGES {
                return Err(Halt::Spent);
            }
            self.table.clear();
            self.table.resize((most_edges * 2).next_power_of_two(), 0);
            self.add_layer(step);
            if self.owed.is_empty() {
                return Err(Halt::NoLayout);
            }
        }
        Ok(())
    }

    fn add_layer(&mut self, step: &Step) {
        let first_edge = self.edges.len();
        let first_new = self.nodes.len();
        self.next_owed.clear();
        for (index, from) in (first_new - self.owed.len()..first_new).enumerate() {
            let before = self.nodes[from];
            let mut guarded = (self.owed[index] + step.begun) | GUARDS;
            for mines in 0..=step.cells {
                if guarded & GUARDS != GUARDS {
                    break;
                }
                let owed = guarded ^ GUARDS;
                guarded -= step.touched;
                if ((step.room | GUARDS) - owed) & GUARDS != GUARDS {
                    continue;
                }
                let to = first_new + self.find_or_add(owed);
                let fewest = before.fewest + u32::from(mines);
                let most = before.most + u32::from(mines);
                match self.nodes.get_mut(to) {
                    Some(node) => {
                        *node = Node { fewest: node.fewest.min(fewest), most: node.most.max(most) };
                    }
                    None => self.nodes.push(Node { fewest, most }),
                }
                self.edges.push(Edge { from: from as u32, to: to as u32, mines });
            }
        }
        mem::swap(&mut self.owed, &mut self.next_owed);
        let edges = first_edge..self.edges.len();
        self.layers.push(Layer { group: step.group, cells: step.cells, edges });
    }

    fn find_or_add(&mut self, owed: Lanes) -> usize {
        let folded = owed as u64 ^ ((owed >> 64) as u64).rotate_left(3);
        let hash = folded.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut slot = (hash >> (64 - self.table.len().trailing_zeros())) as usize;
        loop {
            match (self.table[slot] as usize).checked_sub(1) {
                Some(index) if self.next_owed[index] == owed => return index,
                Some(_) => slot = (slot + 1) & (self.table.len() - 1),
                None => {
                    self.next_owed.push(owed);
                    self.table[slot] = self.next_owed.len() as u32;
                    return self.next_owed.len() - 1;
                }
            }
        }
    }

    pub(super) fn edges_of(&self, layer: &Layer) -> &[Edge] {
        &self.edges[layer.edges.clone()]
    }

    /// The fewest and most mines that all parts hold together.
    pub(super) fn mine_range(&self) -> (isize, isize) {
        let ends = self.parts.iter().map(|part| self.nodes[part.end]);
        ends.fold((0, 0), |(fewest, most), end| {
            (fewest + end.fewest as isize, most + end.most as isize)
        })
    }

    /// Calls `found` with each group that is all safe (false) or all mines (true) on every path.
    pub(super) fn certain_groups(&self, mut found: impl FnMut(usize, bool)) {
        let mut leads_on = alloc::vec![false; self.nodes.len()];
        for part in &self.parts {
            leads_on[part.end] = true;
        }
        for layer in self.layers.iter().rev() {
            let mut choices = 0_u16;
            for edge in self.edges_of(layer) {
                let on_a_path = leads_on[edge.to as usize];
                leads_on[edge.from as usize] |= on_a_path;
                choices |= u16::from(on_a_path) << edge.mines;
            }
            if choices == 1 || choices == 1 << layer.cells {
                found(layer.group, choices != 1);
            }
        }
    }
}

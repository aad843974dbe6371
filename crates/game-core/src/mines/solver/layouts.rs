//! Lists the layouts of a small region one by one, by walking the graph.

use alloc::vec;
use alloc::vec::Vec;

use super::counter::Counter;
use super::field::{CellId, bits};
use super::graph::Part;

/// The most cells that a region can have: a layout is one bit a cell.
pub(super) const MAX_CELLS: usize = u64::BITS as usize;

/// Every way to put `mines` in `cells`, or `None` if there are more than `limit`. The cells must
/// be those of `parts`, and any number of cells that no number touches.
pub(super) fn list(
    counter: &Counter,
    parts: &[Part],
    cells: &[CellId],
    mines: u32,
    limit: usize,
) -> Option<Vec<u64>> {
    let graph = &counter.graph;
    let cells_of = |group| {
        let places =
            (0..cells.len()).filter(|&place| counter.equations.group_of(cells[place]) == group);
        places.fold(0_u64, |set, place| set | 1 << place)
    };
    let interior = cells_of(None);

    // Bit `n` tells whether the region can be finished from a node with `n` mines. Following only
    // such edges, no layout that is begun comes to nothing.
    let mut can_finish = vec![0_u128; graph.nodes.len()];
    let mut onward = (2 << interior.count_ones()) - 1;
    for part in parts.iter().rev() {
        can_finish[part.end] = onward;
        for layer in graph.layers[part.layers.clone()].iter().rev() {
            for edge in graph.edges_of(layer) {
                can_finish[edge.from as usize] |= can_finish[edge.to as usize] << edge.mines;
            }
        }
        onward = can_finish[part.start];
    }

    let mut begun = vec![(0, 0_u64)];
    for part in parts {
        for (node, _) in &mut begun {
            *node = part.start as u32;
        }
        for layer in &graph.layers[part.layers.clone()] {
            let edges = graph.edges_of(layer);
            let group = cells_of(Some(layer.group));
            let mut longer = Vec::with_capacity(begun.len() * 2);
            for &(node, layout) in &begun {
                let left = mines - layout.count_ones();
                let leaving = edges[edges.partition_point(|edge| edge.from < node)..].iter();
                for edge in leaving.take_while(|edge| edge.from == node) {
                    if (can_finish[edge.to as usize] << edge.mines) >> left & 1 == 1 {
                        let mut keep = |layout| longer.push((edge.to, layout));
                        choose(group, edge.mines.into(), layout, &mut keep);
                    }
                }
                if longer.len() > limit {
                    return None;
                }
            }
            begun = longer;
        }
    }
    let mut layouts = Vec::with_capacity(begun.len());
    for (_, layout) in begun {
        choose(interior, mines - layout.count_ones(), layout, &mut |whole| layouts.push(whole));
    }
    Some(layouts)
}

/// Calls `keep` with `layout` and each choice of `mines` of `cells`.
fn choose(mut cells: u64, mines: u32, layout: u64, keep: &mut impl FnMut(u64)) {
    if mines == 0 {
        keep(layout);
        return;
    }
    for place in bits(cells).take((cells.count_ones() + 1).saturating_sub(mines) as usize) {
        cells ^= 1 << place;
        choose(cells, mines - 1, layout | 1 << place, keep);
    }
}

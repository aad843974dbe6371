//! Chooses the guess with the best chance of winning the game.

use alloc::vec::Vec;

use super::budget::Budget;
use super::counter::Counter;
use super::field::{CellId, Field, State};
use super::graph::Part;
use super::supposer::Supposer;
use super::{endgame, fifty_fifty, layouts, second_move};

/// With no more layouts than this, the rest of the game is searched.
pub(super) const ENDGAME_LAYOUTS: usize = 10_000;
/// Three times as many steps win about one game more in 10,000, and take a quarter longer.
const ENDGAME_STEPS: u64 = 2_000_000;

impl Supposer {
    /// The cells of each part that nothing else on the board can tell about: its mine count is
    /// fixed, and it touches no other unknown cell.
    fn sealed_regions(&self) -> impl Iterator<Item = (&Part, Vec<CellId>)> {
        let Counter { graph, equations, .. } = &self.now;
        graph.parts.iter().filter_map(|part| {
            let end = graph.nodes[part.end];
            let layers = &graph.layers[part.layers.clone()];
            if end.fewest != end.most || layers.len() > layouts::MAX_CELLS {
                return None;
            }
            let holds = |id| layers.iter().any(|layer| Some(layer.group) == equations.group_of(id));
            let cells: Vec<CellId> =
                equations.cells.iter().copied().filter(|&id| holds(id)).collect();
            let sealed = cells.iter().all(|&id| self.field.unknown_around(id).all(holds));
            sealed.then_some((part, cells))
        })
    }

    /// A sealed region must be guessed some time, so it may as well be now.
    fn search_a_sealed_region(&self, budget: &mut Budget) -> Option<CellId> {
        self.sealed_regions().find_map(|(part, cells)| {
            let mines = self.now.graph.nodes[part.end].fewest;
            let safest = cells.iter().copied().min_by_key(|&id| self.now.risk(id).to_bits())?;
            self.search(core::slice::from_ref(part), &cells, mines, safest, budget)
        })
    }

    fn search_the_board(&self, favourite: CellId, budget: &mut Budget) -> Option<CellId> {
        if self.ln_layouts > libm::log(ENDGAME_LAYOUTS as f64) {
            return None;
        }
        let cells: Vec<CellId> = self.field.all(State::Unknown).collect();
        self.search(&self.now.graph.parts, &cells, self.field.mines_left as u32, favourite, budget)
    }

    fn search(
        &self,
        parts: &[Part],
        cells: &[CellId],
        mines: u32,
        favourite: CellId,
        budget: &mut Budget,
    ) -> Option<CellId> {
        if cells.len() > layouts::MAX_CELLS || budget.is_spent() {
            return None;
        }
        let layouts = layouts::list(&self.now, parts, cells, mines, ENDGAME_LAYOUTS)?;
        budget
            .lend(ENDGAME_STEPS, |budget| {
                endgame::best(&self.field, cells, &layouts, favourite, budget)
            })
            .ok()
    }
}

/// The best guess in a `field` with no safe cell, or `None` if the budget allows no judgement.
pub(super) fn best(field: Field, budget: &mut Budget) -> Option<CellId> {
    if field.unknown == 0 {
        return None;
    }
    let mut supposer = Supposer::new(field, budget).ok()?;
    supposer.search_a_sealed_region(budget).or_else(|| {
        let fifty_fifties = fifty_fifty::find(&mut supposer, budget).ok()?;
        let favourite = second_move::best(&mut supposer, &fifty_fifties, budget)?;
        supposer.search_the_board(favourite, budget).or(Some(favourite))
    })
}

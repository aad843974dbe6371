//! Chooses the guess with the best chance of winning the game.

use alloc::vec::Vec;

use super::budget::Budget;
use super::counter::Counter;
use super::field::{Field, Plot, State};
use super::graph::Part;
use super::{Halt, endgame, layouts, prospects, toss};

/// With no more layouts than this, the rest of the game is searched.
const ENDGAME_LAYOUTS: usize = 10_000;
const ENDGAME_STEPS: u64 = 6_000_000;

/// More than the rounding error in the chance of a supposition, on any board.
pub(super) const ROUNDING: f64 = 1e-6;

/// A position with no safe cell, and the means to count the layouts of others near it.
pub(super) struct Dilemma {
    pub field: Field,
    /// The count of the position itself.
    pub now: Counter,
    ln_layouts: f64,
    /// The count of the last supposition.
    pub then: Counter,
}

impl Dilemma {
    /// `field` must have every provable mine proved.
    pub(super) fn new(mut field: Field, budget: &mut Budget) -> Result<Self, Halt> {
        field.tidy();
        let mut now = Counter::default();
        let ln_layouts = now.count(&field, budget)?;
        Ok(Self { field, now, ln_layouts, then: Counter::default() })
    }

    /// The chance of a supposition, from the count of its layouts.
    pub(super) fn chance(&self, counted: Result<f64, Halt>) -> Result<f64, Halt> {
        match counted {
            Ok(ln_layouts) => Ok(libm::exp(ln_layouts - self.ln_layouts)),
            Err(Halt::NoLayout) => Ok(0.0),
            Err(Halt::Spent) => Err(Halt::Spent),
        }
    }

    /// The cells of each part that nothing else on the board can tell about: its mine count is
    /// fixed, and it touches no other unknown cell.
    fn islands(&self) -> impl Iterator<Item = (&Part, Vec<Plot>)> {
        let Counter { graph, web, .. } = &self.now;
        graph.parts.iter().filter_map(|part| {
            let (end, layers) = (graph.nodes[part.end], &graph.layers[part.layers.clone()]);
            if end.fewest != end.most || layers.len() > layouts::MAX_CELLS {
                return None;
            }
            let holds = |plot| layers.iter().any(|layer| Some(layer.group) == web.group_of(plot));
            let cells: Vec<Plot> = web.cells.iter().copied().filter(|&plot| holds(plot)).collect();
            let sealed = cells.iter().all(|&plot| self.field.unknown_around(plot).all(holds));
            sealed.then_some((part, cells))
        })
    }

    /// An island must be guessed some time, so it may as well be now.
    fn search_an_island(&self, budget: &mut Budget) -> Option<Plot> {
        self.islands().find_map(|(part, cells)| {
            let mines = self.now.graph.nodes[part.end].fewest;
            let safest = cells.iter().copied().min_by_key(|&plot| self.now.risk(plot).to_bits())?;
            self.search(core::slice::from_ref(part), &cells, mines, safest, budget)
        })
    }

    fn search_the_board(&self, favourite: Plot, budget: &mut Budget) -> Option<Plot> {
        if self.ln_layouts > libm::log(ENDGAME_LAYOUTS as f64) {
            return None;
        }
        let cells: Vec<Plot> = self.field.all(State::Unknown).collect();
        self.search(&self.now.graph.parts, &cells, self.field.mines_left as u32, favourite, budget)
    }

    fn search(
        &self,
        parts: &[Part],
        cells: &[Plot],
        mines: u32,
        favourite: Plot,
        budget: &mut Budget,
    ) -> Option<Plot> {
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
pub(super) fn best(field: Field, budget: &mut Budget) -> Option<Plot> {
    if field.unknown == 0 {
        return None;
    }
    let mut dilemma = Dilemma::new(field, budget).ok()?;
    dilemma.search_an_island(budget).or_else(|| {
        let tosses = toss::find(&mut dilemma, budget).ok()?;
        let favourite = prospects::best(&mut dilemma, &tosses, budget)?;
        dilemma.search_the_board(favourite, budget).or(Some(favourite))
    })
}

/// Whether a guess has a good reason, whatever its risk: it cannot be avoided, or it is the best.
pub(super) fn is_sound(field: Field, plot: Plot, budget: &mut Budget) -> bool {
    let tosses = Dilemma::new(field.clone(), budget)
        .and_then(|mut dilemma| toss::find(&mut dilemma, budget));
    tosses.is_ok_and(|tosses| tosses.unavoidable.contains(&plot))
        || best(field, budget) == Some(plot)
}

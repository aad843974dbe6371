//! How much of the chance to win a guess keeps: by the most exact means that the position allows.

use alloc::vec;
use alloc::vec::Vec;

use super::super::analysis::{Analysis, Odds};
use super::super::budget::Budget;
use super::super::endgame::{self, Wins};
use super::super::field::{CellId, Field, State};
use super::super::graph::Part;
use super::super::guess::ENDGAME_LAYOUTS;
use super::super::layouts::{self, MAX_CELLS};
use super::super::supposer::{ROUNDING, Supposer};
use super::super::{fifty_fifty, lookahead};
use super::guess::Worth;
use crate::mines::Cell;

/// An estimate cannot tell apart two guesses that are closer than this.
const ESTIMATES_ALIKE_FROM: f64 = 0.97;

/// The worth of opening `cell`, and a guess that was better. If the board `has_safe` cells, any of those
/// is the best move, and no guess need be named.
pub(super) fn weigh(
    view: &Analysis,
    cell: Cell,
    odds: Odds,
    has_safe: bool,
    budget: &mut Budget,
) -> (Worth, Option<Cell>) {
    let id = view.field.id(cell);
    let mut supposer = None;
    if view.is_exact() {
        supposer = Supposer::new(view.field.clone(), budget).ok();
    }
    if let Some((worth, better)) = supposer.as_mut().and_then(|it| exactly(it, id, budget)) {
        let better = better.map(|id| view.field.cell(id));
        return (worth, better.or_else(|| view.safest()));
    }
    if odds == Odds::Mine {
        return (Worth::Share(0.0), view.best(budget));
    }
    if has_safe {
        return (Worth::Estimate(1.0 - odds.risk()), None);
    }
    let Some(safest) = view.safest() else { return (Worth::Unknown, None) };
    let least_risk = view.odds(safest).map_or(0.0, Odds::risk);
    let looked_ahead =
        supposer.as_mut().and_then(|it| by_looking_ahead(it, id, least_risk, budget));
    let (share, better) =
        looked_ahead.unwrap_or(((1.0 - odds.risk()) / (1.0 - least_risk), safest));
    if share >= ESTIMATES_ALIKE_FROM {
        return (Worth::Estimate(share.min(1.0)), None);
    }
    // A hint looks further than the estimate does, and following one must never be called a mistake.
    if view.best(budget) == Some(cell) {
        return (Worth::Estimate(1.0), None);
    }
    (Worth::Estimate(share), Some(better))
}

fn exactly(
    supposer: &mut Supposer,
    id: CellId,
    budget: &mut Budget,
) -> Option<(Worth, Option<CellId>)> {
    if let Some((wins, layouts)) = budget.lend_half(|budget| search_the_board(supposer, id, budget))
    {
        let win_chance = f64::from(wins.played) / layouts as f64;
        let best_win_chance = f64::from(wins.best) / layouts as f64;
        return Some((Worth::Exact { win_chance, best_win_chance }, wins.better));
    }
    exact_share(supposer, id, budget)
}

/// The share of the best move's chance that `id` keeps, if the cells around it settle that by themselves.
pub(in crate::mines::solver) fn exact_share(
    supposer: &mut Supposer,
    id: CellId,
    budget: &mut Budget,
) -> Option<(Worth, Option<CellId>)> {
    if supposer.field.state(id) != State::Unknown {
        return None;
    }
    if budget.lend_half(|budget| fifty_fifty::is_unavoidable(supposer, id, budget)) == Ok(true) {
        return Some((Worth::Share(1.0), None));
    }
    // The chance to win is this region's times that of the rest, so the share is the region's.
    let (wins, _) = budget.lend_half(|budget| search_its_region(supposer, id, budget))?;
    Some((Worth::Share(f64::from(wins.played) / f64::from(wins.best)), wins.better))
}

fn search_the_board(supposer: &Supposer, id: CellId, budget: &mut Budget) -> Option<(Wins, usize)> {
    let Supposer { field, now, ln_layouts, .. } = supposer;
    if *ln_layouts > libm::log(ENDGAME_LAYOUTS as f64) + ROUNDING {
        return None;
    }
    let cells = field.all(State::Unknown).collect();
    search(supposer, &now.graph.parts, cells, field.mines_left as u32, id, budget)
}

/// Searches the region around `id` alone, if it holds a fixed number of mines.
fn search_its_region(
    supposer: &Supposer,
    id: CellId,
    budget: &mut Budget,
) -> Option<(Wins, usize)> {
    let graph = &supposer.now.graph;
    let cells = region(&supposer.field, id)?;
    let groups = cells.iter().map(|&id| supposer.now.equations.group_of(id));
    let groups: Vec<usize> = groups.collect::<Option<_>>()?;
    let is_inside = |part: &&Part| groups.contains(&graph.layers[part.layers.start].group);
    let parts: Vec<Part> = graph.parts.iter().filter(is_inside).cloned().collect();
    let mut mines = 0;
    for end in parts.iter().map(|part| graph.nodes[part.end]) {
        if end.fewest != end.most {
            return None;
        }
        mines += end.fewest;
    }
    search(supposer, &parts, cells, mines, id, budget)
}

/// The unknown cells that `start` is joined to by any number, shown or yet to be, if they are few.
fn region(field: &Field, start: CellId) -> Option<Vec<CellId>> {
    let mut cells = vec![start];
    let mut visited = 0;
    while let Some(&id) = cells.get(visited) {
        visited += 1;
        let has_number = |&near: &CellId| matches!(field.state(near), State::Open | State::Safe);
        let numbers = field.around(id).into_iter().filter(has_number).chain([id]);
        for other in numbers.flat_map(|number| field.unknown_around(number)) {
            if !cells.contains(&other) {
                cells.push(other);
            }
        }
        if cells.len() > MAX_CELLS {
            return None;
        }
    }
    Some(cells)
}

/// The wins among all layouts of the unknown `cells`, and how many layouts there are.
fn search(
    Supposer { field, now, .. }: &Supposer,
    parts: &[Part],
    mut cells: Vec<CellId>,
    mines: u32,
    played: CellId,
    budget: &mut Budget,
) -> Option<(Wins, usize)> {
    let around = cells.iter().flat_map(|&id| field.around(id));
    let mut safe: Vec<CellId> = around.filter(|&id| field.state(id) == State::Safe).collect();
    safe.sort_unstable();
    safe.dedup();
    if cells.len() + safe.len() > MAX_CELLS || budget.is_spent() {
        return None;
    }
    let layouts = layouts::list(now, parts, &cells, mines, ENDGAME_LAYOUTS)?;
    // What the safe cells would show is there to be had before any guess.
    cells.extend(safe);
    let wins = endgame::compare(field, &cells, &layouts, played, budget).ok()?;
    Some((wins, layouts.len()))
}

/// The estimated share of the best guess's chance to win, and that guess.
fn by_looking_ahead(
    supposer: &mut Supposer,
    id: CellId,
    least_risk: f64,
    budget: &mut Budget,
) -> Option<(f64, Cell)> {
    let mut fifty_fifties = fifty_fifty::find(supposer, budget).ok()?;
    // Taking a 50/50 first gains little, so a guess elsewhere is measured against others like it.
    fifty_fifties.unavoidable.clear();
    let played = lookahead::cost_of(supposer, &fifty_fifties, id, least_risk, budget).ok()?;
    let (best, least) = lookahead::best(supposer, &fifty_fifties, budget)?;
    Some((libm::exp(least - played), supposer.field.cell(best)))
}

//! The solver playing for show.

use game_core::mines::solver::{self, Budget};
use game_core::mines::{Action, Cell, Look, Mines, Spot};
use game_core::{Game, Millis};

use super::{MinesPresenter, coach};
use crate::app::effect::{self, Task};
use crate::app::table::Table;

const MOVE_EVERY: Millis = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Intent {
    Open,
    Flag,
}

#[derive(Default)]
pub(super) struct Demo {
    planning: Option<Task<Vec<(Cell, Intent)>>>,
    plan: Vec<(Cell, Intent)>,
    next_move: Millis,
}

fn plan(game: &Mines, budget: &mut Budget) -> Vec<(Cell, Intent)> {
    let Ok(analysis) = solver::analyse(&coach::position(game), budget) else { return Vec::new() };
    let flags = analysis
        .mines()
        .filter(|&cell| game.look(cell) == Look::Covered)
        .map(|cell| (cell, Intent::Flag));
    let certain: Vec<_> = analysis.safe().map(|cell| (cell, Intent::Open)).chain(flags).collect();
    if certain.is_empty() {
        analysis.best(budget).map(|guess| (guess, Intent::Open)).into_iter().collect()
    } else {
        certain
    }
}

impl Demo {
    /// Makes the planned move nearest to `from` when it is due, and tells where that was.
    pub(super) fn update(&mut self, from: Cell, table: &mut Table<MinesPresenter>) -> Option<Cell> {
        self.plan.extend(effect::finished(&mut self.planning).unwrap_or_default());
        let game = table.game();
        self.plan.retain(|&(cell, _)| game.look(cell) == Look::Covered);
        if self.plan.is_empty() && self.planning.is_none() && game.outcome().is_none() {
            let game = game.clone();
            self.planning = Some(table.cx.think(move |cancelled| {
                plan(&game, &mut Budget::default().cancel_when(cancelled))
            }));
        }
        let now = table.game().now();
        let nearest = self
            .plan
            .iter()
            .min_by_key(|(cell, _)| cell.x.abs_diff(from.x) + cell.y.abs_diff(from.y));
        let &(cell, intent) = nearest.filter(|_| now >= self.next_move)?;
        table.play(Action::Point(Some(Spot::middle(cell))));
        table.play(if intent == Intent::Open { Action::Open(cell) } else { Action::Flag(cell) });
        self.next_move = now + MOVE_EVERY;
        Some(cell)
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        (!self.plan.is_empty()).then_some(self.next_move)
    }
}

//! The solver playing for show.

use game_core::mines::solver::{self, Budget};
use game_core::mines::{Action, Cell, Look, Mines, Position, Spot};
use game_core::{Game, Millis};
use serde::{Deserialize, Serialize};

use crate::app::Context;
use crate::host::{Job, Task, Worker};
use crate::library::LiveGame;

const MOVE_EVERY: Millis = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Intent {
    Open,
    Flag,
}

type Plan = Vec<(Cell, Intent)>;

#[derive(Serialize, Deserialize)]
struct MakePlan {
    position: Position,
    flagged: Vec<Cell>,
}

impl Job for MakePlan {
    type Answer = Plan;

    /// Every certain move, or else the best guess.
    fn run(self, worker: &Worker) -> Plan {
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let Ok(analysis) = solver::analyse(&self.position, budget) else { return Plan::new() };
        let flags = analysis.mines().filter(|mine| !self.flagged.contains(mine));
        let mut plan: Plan = analysis.safe().map(|cell| (cell, Intent::Open)).collect();
        plan.extend(flags.map(|cell| (cell, Intent::Flag)));
        if plan.is_empty() {
            plan.extend(analysis.best(budget).map(|guess| (guess, Intent::Open)));
        }
        plan
    }
}

#[derive(Default)]
pub(in crate::games::mines) struct Demo {
    planning: Task<Plan>,
    plan: Plan,
    next_move: Millis,
}

impl Demo {
    /// Makes the planned move nearest to `from` when it is due, and tells where that was.
    pub(crate) fn update(
        &mut self,
        from: Cell,
        game: &mut LiveGame<Mines>,
        cx: &Context,
    ) -> Option<Cell> {
        let state = game.state();
        self.plan.extend(self.planning.take().unwrap_or_default());
        self.plan.retain(|&(cell, _)| state.look(cell) == Look::Covered);
        if self.plan.is_empty() && !self.planning.is_pending() && state.outcome().is_none() {
            let flagged =
                state.size().cells().filter(|&cell| state.look(cell) == Look::Flagged).collect();
            self.planning = cx.spawn(MakePlan { position: state.position(), flagged });
        }
        if state.now() < self.next_move {
            return None;
        }
        let distance = |cell: Cell| cell.x.abs_diff(from.x) + cell.y.abs_diff(from.y);
        let &(cell, intent) = self.plan.iter().min_by_key(|&&(cell, _)| distance(cell))?;
        self.next_move = state.now() + MOVE_EVERY;
        game.play(Action::Point(Some(Spot::middle(cell))));
        game.play(if intent == Intent::Open { Action::Open(cell) } else { Action::Flag(cell) });
        Some(cell)
    }

    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        (!self.plan.is_empty()).then_some(self.next_move)
    }
}

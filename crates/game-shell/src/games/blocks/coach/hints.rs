//! Hints in zen: the bot's placement, or the next step of a perfect clear.

use game_core::Game;
use game_core::blocks::engine::{Placement, View};
use game_core::blocks::{Blocks, Piece, Pose, coach};
use serde::{Deserialize, Serialize};

use crate::app::{Caption, Context};
use crate::host::{Job, Task, Worker};
use crate::scene::Role;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::games::blocks) enum Goal {
    BestPlacement,
    PerfectClear,
}

#[derive(Serialize, Deserialize)]
struct MakePlan {
    goal: Goal,
    view: View,
}

impl Job for MakePlan {
    type Answer = Vec<Placement>;

    fn run(self, worker: &Worker) -> Vec<Placement> {
        match self.goal {
            Goal::BestPlacement => {
                Vec::from_iter(coach::best_placement(&self.view, worker.should_stop))
            }
            Goal::PerfectClear => coach::perfect_clear(&self.view, worker.should_stop),
        }
    }
}

/// While it is on, it advises on every piece.
#[derive(Default)]
pub(in crate::games::blocks) struct Coach {
    goal: Option<Goal>,
    /// The turn and the held piece that the plan is for.
    situation: Option<(u32, Option<Piece>)>,
    thinking: Task<Vec<Placement>>,
    plan: Vec<Placement>,
    needs_hold: bool,
}

impl Coach {
    pub(crate) fn toggle(&mut self, goal: Goal, game: &Blocks, cx: &mut Context) {
        if coach::serves(&game.config().rules) {
            *self = Self { goal: (self.goal != Some(goal)).then_some(goal), ..Self::default() };
        } else {
            cx.notify("Hints need the usual 10x20 well.");
        }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.goal.is_some()
    }

    pub(crate) fn update(&mut self, game: &Blocks, cx: &Context) {
        let Some(goal) = self.goal else { return };
        let player = game.player();
        let situation = Some((game.turns(), player.held()));
        if self.situation != situation {
            self.situation = situation;
            self.plan.clear();
            self.thinking =
                View::of(player).map(|view| cx.spawn(MakePlan { goal, view })).unwrap_or_default();
        }
        self.plan.extend(self.thinking.take().unwrap_or_default());
        let in_play = player.falling().map(|falling| falling.pose.piece);
        self.needs_hold = self.advice().map(|advice| advice.piece) != in_play;
    }

    pub(crate) fn advice(&self) -> Option<Pose> {
        self.plan.first().map(|placement| placement.pose)
    }

    pub(crate) fn caption(&self) -> Option<Caption> {
        if self.thinking.is_pending() {
            return None;
        }
        let hold = if self.needs_hold { " Hold first." } else { "" };
        Some(match (self.goal?, self.plan.len()) {
            (Goal::PerfectClear, 0) => Caption::new("No perfect clear in sight.", Role::Warning),
            (Goal::PerfectClear, pieces) => {
                Caption::new(format!("Perfect clear in {pieces}.{hold}"), Role::Good)
            }
            (Goal::BestPlacement, 0) => return None,
            (Goal::BestPlacement, _) => {
                Caption::new(format!("The bot's choice.{hold}"), Role::Good)
            }
        })
    }
}

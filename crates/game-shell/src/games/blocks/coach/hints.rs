//! Hints in practice: the fumen's placement or the coach's, or the next step of a perfect clear.

use game_core::Game;
use game_core::blocks::coach::{Goal, Hint, Position};
use game_core::blocks::engine::Placement;
use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Blocks, Piece, Pose, coach};
use serde::{Deserialize, Serialize};

use super::words;
use crate::app::{Caption, Context};
use crate::host::{Job, Task, Worker};
use crate::scene::Role;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::games::blocks) enum Wish {
    BestPlacement,
    PerfectClear,
}

#[derive(Serialize, Deserialize)]
struct MakePlan {
    wish: Wish,
    position: Position,
    /// The fumen that is being practised, and the place of the page that it began on.
    fumen: Option<(String, usize)>,
    /// The pieces that the game was given, which tell whether it is that practice.
    given: Vec<Piece>,
    pieces: usize,
}

impl MakePlan {
    fn fumen_placement(&self) -> Option<Placement> {
        let (text, page) = self.fumen.as_ref()?;
        let fumen: Fumen = text.parse().ok()?;
        let is_practised = fumen.practice(*page).queue == self.given;
        is_practised.then(|| fumen.placement_in(*page, self.pieces, &self.position.view))?
    }
}

impl Job for MakePlan {
    type Answer = (Vec<Placement>, Option<Hint>);

    fn run(self, worker: &Worker) -> Self::Answer {
        match self.wish {
            Wish::BestPlacement => {
                if let Some(placement) = self.fumen_placement() {
                    return (vec![placement], None);
                }
                let hint = self.position.hint();
                (hint.iter().map(|hint| hint.placement).collect(), hint)
            }
            Wish::PerfectClear => {
                (coach::perfect_clear(&self.position.view, worker.should_stop), None)
            }
        }
    }
}

/// While it is on, it advises on every piece.
#[derive(Default)]
pub(in crate::games::blocks) struct Coach {
    wish: Option<Wish>,
    /// The turn and the held piece that the plan is for.
    situation: Option<(u32, Option<Piece>)>,
    thinking: Task<(Vec<Placement>, Option<Hint>)>,
    hint: Option<Hint>,
    plan: Vec<Placement>,
    needs_hold: bool,
}

impl Coach {
    pub(crate) fn toggle(&mut self, wish: Wish, game: &Blocks, cx: &mut Context) {
        let is_served = match wish {
            Wish::BestPlacement => Goal::of(game.config()).is_some(),
            Wish::PerfectClear => coach::serves(&game.config().rules),
        };
        if is_served {
            *self = Self { wish: (self.wish != Some(wish)).then_some(wish), ..Self::default() };
        } else {
            cx.notify("The coach knows the modern, league and classic rules, in a 10x20 well.");
        }
    }

    pub(crate) fn is_on(&self) -> bool {
        self.wish.is_some()
    }

    pub(crate) fn update(&mut self, game: &Blocks, cx: &Context) {
        let Some(wish) = self.wish else { return };
        let player = game.player();
        let situation = Some((game.turns(), player.held()));
        if self.situation != situation {
            self.situation = situation;
            self.plan.clear();
            let plan = |position| MakePlan {
                wish,
                position,
                fumen: cx.requested.fumen.clone(),
                given: game.config().queue.clone(),
                pieces: player.stats().pieces as usize,
            };
            self.thinking = Position::of(game).map(|it| cx.spawn(plan(it))).unwrap_or_default();
        }
        if let Some(answer) = self.thinking.take() {
            (self.plan, self.hint) = answer;
        }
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
        Some(match (self.wish?, self.plan.len()) {
            (Wish::PerfectClear, 0) => Caption::new("No perfect clear in sight.", Role::Warning),
            (Wish::PerfectClear, pieces) => {
                Caption::new(format!("Perfect clear in {pieces}.{hold}"), Role::Good)
            }
            (Wish::BestPlacement, 0) => return None,
            (Wish::BestPlacement, _) => {
                let words = self.hint.as_ref().map(words::of_hint);
                Caption::new(words.unwrap_or(format!("As in the fumen.{hold}")), Role::Good)
            }
        })
    }
}

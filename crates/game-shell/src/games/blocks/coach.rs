//! Hints in zen: the bot's placement, or the next step of a perfect clear.

use game_core::Game;
use game_core::blocks::engine::{Bot, PerfectClear, Placement, View};
use game_core::blocks::{Blocks, Piece, Pose};

use super::finesse::has_engine;
use super::keys::Command;
use crate::app::Context;
use crate::app::effect::{self, Task};
use crate::scene::Role;

const BOT_STEPS: u32 = 1000;
const PERFECT_CLEAR_STEPS: u64 = 5_000_000;

/// While it is on, it advises on every piece.
#[derive(Default)]
pub(super) struct Coach {
    asked: Option<Command>,
    /// The turn and the held piece that the plan is for.
    situation: Option<(u32, Option<Piece>)>,
    thinking: Option<Task<Vec<Placement>>>,
    plan: Vec<Placement>,
    needs_hold: bool,
}

fn plan(asked: Command, view: &View) -> Vec<Placement> {
    if asked == Command::PerfectClear {
        return PerfectClear::hint(view, PERFECT_CLEAR_STEPS).unwrap_or_default();
    }
    let mut bot = Bot::new();
    bot.see(view);
    bot.think(BOT_STEPS);
    bot.choices().first().map(|choice| choice.placement).into_iter().collect()
}

impl Coach {
    pub(super) fn toggle(&mut self, asked: Command, game: &Blocks, cx: &mut Context) {
        if has_engine(&game.config().rules) {
            *self = Self {
                asked: Some(asked).filter(|_| self.asked != Some(asked)),
                ..Self::default()
            };
        } else {
            cx.tell("Hints need the usual 10x20 well.");
        }
    }

    pub(super) fn is_on(&self) -> bool {
        self.asked.is_some()
    }

    pub(super) fn update(&mut self, game: &Blocks, cx: &mut Context) {
        let (Some(asked), player) = (self.asked, game.player()) else { return };
        let situation = Some((game.turns(), player.held()));
        if std::mem::replace(&mut self.situation, situation) != situation {
            self.plan.clear();
            self.thinking = View::of(player).map(|view| cx.think(move |_| plan(asked, &view)));
        }
        self.plan.extend(effect::finished(&mut self.thinking).unwrap_or_default());
        self.needs_hold = self.advice().map(|advice| advice.piece)
            != player.falling().map(|falling| falling.pose.piece);
    }

    pub(super) fn advice(&self) -> Option<Pose> {
        self.plan.first().map(|placement| placement.pose)
    }

    pub(super) fn caption(&self) -> Option<(String, Role)> {
        let asked = self.asked.filter(|_| self.thinking.is_none())?;
        let hold = if self.needs_hold { " Hold first." } else { "" };
        Some(match (asked, self.plan.len()) {
            (Command::PerfectClear, 0) => ("No perfect clear in sight.".to_owned(), Role::Warning),
            (Command::PerfectClear, pieces) => {
                (format!("Perfect clear in {pieces}.{hold}"), Role::Good)
            }
            (_, 0) => return None,
            _ => (format!("The bot's choice.{hold}"), Role::Good),
        })
    }
}

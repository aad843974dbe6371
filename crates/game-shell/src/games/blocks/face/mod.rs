//! The falling-block game's face: its parts, joined to the screens.

mod coaching;
mod input;
mod reporting;
mod view;

use game_core::Millis;
use game_core::blocks::coach::{Fault, Mark};
use game_core::blocks::{Blocks, Handling};

use super::coach::Coach;
use super::ladder::Ladder;
use super::play::{Alarm, BotPlayer, Keyboard, WellView};
use super::sandbox::Sandbox;
use crate::app::screens::PlayScreen;
use crate::app::{Context, GameView, Go};
use crate::library::Launch;

pub(crate) fn start(launch: Launch<Blocks>, cx: &mut Context) -> Go {
    PlayScreen::<BlocksFace>::start(launch, cx)
}

#[derive(Default)]
pub(super) struct BlocksFace {
    keyboard: Keyboard,
    /// That of a friend at the same one.
    second_keyboard: Keyboard,
    /// What the game was last told; `None` until play begins.
    handling: Option<Handling>,
    well: WellView,
    rival_well: WellView,
    alarm: Alarm,
    coach: Coach,
    /// The rival, or the one in the player's place.
    bot: Option<BotPlayer>,
    sandbox: Sandbox,
    /// The last drop that was refused as a fault, and when.
    refused: Option<(Millis, Fault)>,
    refusals: u32,
    /// The ladder before and after this game, once it has been rated.
    rated: Option<[Ladder; 2]>,
}

impl GameView for BlocksFace {
    type Game = Blocks;
    type Remark = Mark;

    const TITLE: &'static str = "Blocks";

    fn new(_: &Blocks) -> Self {
        Self::default()
    }
}

//! The bot at a well. It plays through ordinary actions, so its games replay like any other.

use game_core::blocks::engine::{Bot, Level, Placement, View};
use game_core::blocks::{Action, Blocks, Control, Player, Side};
use game_core::{Game, Millis, Rng};

use super::BlocksPresenter;
use crate::app::effect::{self, Task};
use crate::app::presenter::Table;

/// The keys that only aim a piece are spread over its time, as a player's would be.
const KEYS_A_PIECE: Millis = 8;

/// What thinks. It travels to the worker and back, so that it keeps its search from piece to piece.
struct Mind {
    bot: Bot,
    rng: Rng,
}

pub(super) struct Pilot {
    side: Side,
    level: Level,
    mind: Option<Mind>,
    thinking: Option<Task<(Mind, Option<Placement>)>>,
    /// The count of locked pieces when the piece in play appeared.
    piece: Option<u32>,
    target: Option<Placement>,
    next_key: Millis,
    drop_at: Millis,
}

impl Pilot {
    pub(super) fn new(side: Side, level: Level, seed: u64) -> Self {
        let mind = Some(Mind { bot: Bot::new(), rng: Rng::new(!seed) });
        Self {
            side,
            level,
            mind,
            thinking: None,
            piece: None,
            target: None,
            next_key: 0,
            drop_at: 0,
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        self.target.map(|_| self.next_key.min(self.drop_at))
    }

    pub(super) fn update(&mut self, table: &mut Table<BlocksPresenter>) {
        let now = table.game().now();
        if let Some((mind, choice)) = effect::finished(&mut self.thinking) {
            (self.mind, self.target) = (Some(mind), choice);
            if choice.is_none() {
                self.tap(Control::HardDrop, table);
            }
        }
        self.steer(now, table);
        let Some(player) = self.player(table.game()).filter(|player| player.falling().is_some())
        else {
            return;
        };
        if self.piece.replace(player.stats().pieces) != Some(player.stats().pieces) {
            (self.target, self.drop_at) = (None, now.saturating_add(self.level.piece_ms));
            self.next_key = now.saturating_add(self.level.piece_ms / 3);
        }
        if self.target.is_none()
            && table.game().outcome().is_none()
            && let Some(view) = View::of(player)
            && let Some(mut mind) = self.mind.take()
        {
            let level = self.level;
            self.thinking = Some(table.cx.think(move |_| {
                let choice = level.choose(&mut mind.bot, &view, &mut mind.rng);
                (mind, choice)
            }));
        }
    }

    /// The keys are found afresh each time, as gravity has moved the piece since.
    fn steer(&mut self, now: Millis, table: &mut Table<BlocksPresenter>) {
        let Some(target) =
            self.target.filter(|_| self.next_deadline().is_some_and(|due| due <= now))
        else {
            return;
        };
        let player =
            self.player(table.game()).filter(|player| Some(player.stats().pieces) == self.piece);
        let Some(keys) = player.and_then(View::of).and_then(|view| view.keys(target)) else {
            return self.target = None;
        };
        if now >= self.drop_at {
            self.target = None;
            return keys.into_iter().for_each(|key| self.tap(key, table));
        }
        self.next_key = match keys.first() {
            None | Some(Control::HardDrop | Control::SoftDrop | Control::Floor) => self.drop_at,
            Some(&key) => {
                self.tap(key, table);
                now.saturating_add(self.level.piece_ms / KEYS_A_PIECE)
            }
        };
    }

    fn tap(&self, control: Control, table: &mut Table<BlocksPresenter>) {
        table.play(if self.side == Side::Rival {
            Action::Rival(control)
        } else {
            Action::Tap(control)
        });
    }

    fn player<'a>(&self, game: &'a Blocks) -> Option<&'a Player> {
        if self.side == Side::Rival { game.rival() } else { Some(game.player()) }
    }
}

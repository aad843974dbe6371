//! The bot at a well. It plays through ordinary actions, so its games replay like any other.

use std::time::Duration;

use game_core::blocks::engine::{Bot, Level, Placement, View};
use game_core::blocks::{Action, Blocks, Control, Player, Side};
use game_core::{Game, Millis, Rng};

use super::BlocksPresenter;
use crate::app::effect::{self, Task};
use crate::app::table::Table;
use crate::tbp::{CommandLine, Forfeit, Leash, Opponent};

/// The keys that only aim a piece are spread over its time, as a player's would be.
const KEYS_A_PIECE: Millis = 8;

/// The pace of another program's bot, and the part of it that is left to thought.
const GUEST_PIECE: Millis = 500;
const GUEST_THOUGHT: Duration = Duration::from_millis(400);

/// What thinks. It travels to the worker and back, so that it keeps its search from piece to piece.
enum Mind {
    Own(Box<Bot>, Level, Rng),
    Guest(Opponent),
}

/// `None` if the piece cannot move.
type Choice = Result<Option<Placement>, Forfeit>;

impl Mind {
    fn choose(&mut self, view: &View) -> Choice {
        match self {
            Self::Own(bot, level, rng) => Ok(level.choose(bot, view, rng)),
            Self::Guest(opponent) => opponent.choose(view, GUEST_THOUGHT).map(Some),
        }
    }
}

pub(super) struct Pilot {
    side: Side,
    piece_time: Millis,
    mind: Option<Mind>,
    /// Ends a guest when it is dropped.
    leash: Option<Leash>,
    thinking: Option<Task<(Mind, Choice)>>,
    /// The count of locked pieces when the piece in play appeared.
    piece: Option<u32>,
    target: Option<Placement>,
    next_key: Millis,
    drop_at: Millis,
    forfeit: Option<Forfeit>,
}

impl Pilot {
    pub(super) fn bot(side: Side, level: Level, seed: u64) -> Self {
        Self::new(side, level.piece_ms, Mind::Own(Box::default(), level, Rng::new(!seed)), None)
    }

    pub(super) fn guest(command: CommandLine) -> Self {
        let (opponent, leash) = Opponent::new(command);
        Self::new(Side::Rival, GUEST_PIECE, Mind::Guest(opponent), Some(leash))
    }

    fn new(side: Side, piece_time: Millis, mind: Mind, leash: Option<Leash>) -> Self {
        let (thinking, piece, target, next_key, drop_at, forfeit) = Default::default();
        Self {
            side,
            piece_time,
            mind: Some(mind),
            leash,
            thinking,
            piece,
            target,
            next_key,
            drop_at,
            forfeit,
        }
    }

    /// Why a guest lost, if it was not by its play.
    pub(super) fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// The game is over.
    pub(super) fn dismiss(&mut self) {
        (self.leash, self.mind, self.thinking) = (None, None, None);
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        self.target.map(|_| self.next_key.min(self.drop_at))
    }

    pub(super) fn update(&mut self, table: &mut Table<BlocksPresenter>) {
        let now = table.game().now();
        if let Some((mind, choice)) = effect::finished(&mut self.thinking) {
            self.mind = Some(mind);
            match choice {
                Ok(Some(target)) => self.target = Some(target),
                Ok(None) => self.tap(Control::HardDrop, table),
                Err(forfeit) => {
                    table.cx.tell(format_args!("The opponent forfeits: {forfeit}."));
                    table.play(Action::RivalForfeits);
                    self.forfeit = Some(forfeit);
                }
            }
        }
        self.steer(now, table);
        let Some(player) = self.player(table.game()).filter(|player| player.falling().is_some())
        else {
            return;
        };
        if self.piece.replace(player.stats().pieces) != Some(player.stats().pieces) {
            (self.target, self.drop_at) = (None, now.saturating_add(self.piece_time));
            self.next_key = now.saturating_add(self.piece_time / 3);
        }
        if self.target.is_none()
            && table.game().outcome().is_none()
            && let Some(view) = View::of(player)
            && let Some(mut mind) = self.mind.take()
        {
            self.thinking = Some(table.cx.think(move |_| {
                let choice = mind.choose(&view);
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
                now.saturating_add(self.piece_time / KEYS_A_PIECE)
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

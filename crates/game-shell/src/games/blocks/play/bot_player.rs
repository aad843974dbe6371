//! A bot at a well. It plays through ordinary actions, so its games replay like any other.

use std::time::Duration;

use game_core::blocks::engine::{Bot, Placement, View};
use game_core::blocks::{Action, Blocks, Control, Mode, Player, Side};
use game_core::{Game, Millis, Rng};
use serde::{Deserialize, Serialize};

use crate::app::Context;
use crate::games::blocks::settings::rival_level;
use crate::host::{BotAnswer, Forfeit, Job, OutsideBot, Task, Worker};
use crate::library::LiveGame;

/// The keys that only aim a piece are spread over its time, as a player's would be.
const KEYS_A_PIECE: Millis = 8;
/// The pace of another program's bot, and the part of it that is left to thought.
const GUEST_PIECE: Millis = 500;
const GUEST_THOUGHT: Duration = Duration::from_millis(400);
/// Strong, at a pace that the eye can follow.
const FOR_SHOW: u8 = 5;
/// Plays on for a guest that was not named again.
const STAND_IN: u8 = 4;

#[derive(Serialize, Deserialize)]
struct ChooseMove {
    strength: u8,
    view: View,
    seed: u64,
}

impl Job for ChooseMove {
    /// `None` if the piece cannot move.
    type Answer = Option<Placement>;

    fn run(self, worker: &Worker) -> Option<Placement> {
        let level = rival_level(self.strength)?;
        // The bot goes on from its search for the last piece.
        worker.with_cached(|bot: &mut Bot| level.choose(bot, &self.view, &mut Rng::new(self.seed)))
    }
}

/// Who chooses the placements.
enum Chooser {
    Own { strength: u8, rng: Rng, thinking: Task<Option<Placement>> },
    Guest { bot: Box<dyn OutsideBot>, thinking: Task<BotAnswer> },
}

impl Chooser {
    fn is_thinking(&self) -> bool {
        match self {
            Self::Own { thinking, .. } => thinking.is_pending(),
            Self::Guest { thinking, .. } => thinking.is_pending(),
        }
    }

    fn think(&mut self, view: View, cx: &Context) {
        match self {
            Self::Own { strength, rng, thinking } => {
                *thinking =
                    cx.spawn(ChooseMove { strength: *strength, view, seed: rng.next_u64() });
            }
            Self::Guest { bot, thinking } => *thinking = bot.choose(view, GUEST_THOUGHT),
        }
    }

    fn take_choice(&mut self) -> Option<Result<Option<Placement>, Forfeit>> {
        match self {
            Self::Own { thinking, .. } => thinking.take().map(Ok),
            Self::Guest { thinking, .. } => thinking.take().map(|answer| answer.map(Some)),
        }
    }
}

/// The time for a piece at `pace` tenths of a piece a second, unless that is 0.
fn piece_time(pace: u8) -> Option<Millis> {
    Millis::checked_div(10_000, pace.into())
}

pub(in crate::games::blocks) struct BotPlayer {
    side: Side,
    piece_time: Millis,
    /// `None` once the game is over, which ends a guest's program.
    chooser: Option<Chooser>,
    /// The count of locked pieces when the piece in play appeared.
    piece: Option<u32>,
    target: Option<Placement>,
    next_key: Millis,
    drop_at: Millis,
    forfeit: Option<Forfeit>,
}

impl BotPlayer {
    /// The bot that `game` needs, if it needs one.
    pub(crate) fn for_game(game: &LiveGame<Blocks>, cx: &Context) -> Option<Self> {
        let config = game.state().config();
        let own = |side, strength, pace: u8| {
            let rng = Rng::new(!game.replay().seed());
            let chooser = Chooser::Own { strength, rng, thinking: Task::default() };
            let usual = rival_level(strength)?.piece_ms;
            Some(Self::new(side, piece_time(pace).unwrap_or(usual), chooser))
        };
        match (config.mode, rival_level(config.rival), &cx.requested.opponent) {
            _ if game.is_demo() => own(Side::Player, FOR_SHOW, 0),
            _ if config.friend.is_some() => None,
            (Mode::Versus, Some(_), _) => own(Side::Rival, config.rival, config.rival_pace),
            (Mode::Versus, None, None) => own(Side::Rival, STAND_IN, 0),
            (Mode::Versus, None, Some(command)) => {
                let chooser =
                    Chooser::Guest { bot: cx.host().bots.seat(command), thinking: Task::default() };
                Some(Self::new(Side::Rival, GUEST_PIECE, chooser))
            }
            _ => None,
        }
    }

    fn new(side: Side, piece_time: Millis, chooser: Chooser) -> Self {
        let chooser = Some(chooser);
        Self {
            side,
            piece_time,
            chooser,
            piece: None,
            target: None,
            next_key: 0,
            drop_at: 0,
            forfeit: None,
        }
    }

    /// Why a guest lost, if it was not by its play.
    pub(crate) fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    pub(crate) fn next_deadline(&self) -> Option<Millis> {
        self.target.map(|_| self.next_key.min(self.drop_at))
    }

    pub(crate) fn update(&mut self, game: &mut LiveGame<Blocks>, cx: &mut Context) {
        match self.chooser.as_mut().and_then(Chooser::take_choice) {
            None => {}
            Some(Ok(Some(target))) => self.target = Some(target),
            Some(Ok(None)) => self.tap(Control::HardDrop, game),
            Some(Err(forfeit)) => {
                cx.notify(format_args!("The opponent forfeits: {forfeit}."));
                game.play(Action::RivalForfeits);
                self.forfeit = Some(forfeit);
            }
        }
        self.steer(game);
        if game.state().outcome().is_some() {
            self.chooser = None;
        }
        self.think_ahead(game.state(), cx);
    }

    fn think_ahead(&mut self, game: &Blocks, cx: &Context) {
        let Some(player) = self.player(game).filter(|player| player.falling().is_some()) else {
            return;
        };
        if self.piece != Some(player.stats().pieces) {
            self.piece = Some(player.stats().pieces);
            self.target = None;
            self.drop_at = game.now().saturating_add(self.piece_time);
            self.next_key = game.now().saturating_add(self.piece_time / 3);
        }
        if self.target.is_none()
            && let Some(chooser) = self.chooser.as_mut().filter(|chooser| !chooser.is_thinking())
            && let Some(view) = View::of(player)
        {
            chooser.think(view, cx);
        }
    }

    /// The keys are found afresh each time, as gravity has moved the piece since.
    fn steer(&mut self, game: &mut LiveGame<Blocks>) {
        let now = game.state().now();
        let Some(target) = self.target else { return };
        if now < self.next_key.min(self.drop_at) {
            return;
        }
        let player =
            self.player(game.state()).filter(|player| Some(player.stats().pieces) == self.piece);
        let Some(keys) = player.and_then(View::of).and_then(|view| view.keys(target)) else {
            self.target = None;
            return;
        };
        if now >= self.drop_at {
            self.target = None;
            for key in keys {
                self.tap(key, game);
            }
            return;
        }
        self.next_key = match keys.first() {
            None | Some(Control::HardDrop | Control::SoftDrop | Control::Floor) => self.drop_at,
            Some(&key) => {
                self.tap(key, game);
                now.saturating_add(self.piece_time / KEYS_A_PIECE)
            }
        };
    }

    fn tap(&self, control: Control, game: &mut LiveGame<Blocks>) {
        game.play(if self.side == Side::Rival {
            Action::Rival(control)
        } else {
            Action::Tap(control)
        });
    }

    fn player<'a>(&self, game: &'a Blocks) -> Option<&'a Player> {
        if self.side == Side::Rival { game.rival() } else { Some(game.player()) }
    }
}

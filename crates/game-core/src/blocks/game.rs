//! A whole falling-block game: its start, its goal and its one or two wells.

use alloc::collections::VecDeque;
use alloc::sync::Arc;

use super::timed_player::TimedPlayer;
use super::{Action, Config, Control, Event, Mode, Player, Side};
use crate::{Game, Millis, Outcome};

/// How many pieces zen can take back.
const UNDO_DEPTH: usize = 200;
/// Zen has no end, so it waits for the player once this many pieces have locked with no action. That
/// also bounds the work that a long gap in a replay can ask for.
const ZEN_WAITS_AFTER: u32 = 3;

/// A falling-block game.
///
/// ```
/// use game_core::blocks::{Action, Blocks, Config, Control, Mode};
/// use game_core::Recorder;
///
/// let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Marathon), 7);
/// recorder.play(0, Action::Press(Control::Left));
/// recorder.advance(500); // The key repeats by itself.
///
/// let piece = recorder.game().player().falling().unwrap();
/// assert!(piece.pose.cells().iter().any(|cell| cell.x == 0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    config: Arc<Config>,
    timed: TimedPlayer,
    rival: Option<TimedPlayer>,
    /// In zen, the well as each of the last pieces appeared; the last is the piece in play.
    history: VecDeque<Arc<Player>>,
    /// Undo lowers the count of pieces, but never this.
    turns: u32,
    turns_at_last_action: u32,
    now: Millis,
    started: Option<Millis>,
    outcome: Option<Outcome>,
}

impl Game for Blocks {
    type Config = Config;
    type Action = Action;
    type Event = Event;

    fn new(config: &Config, seed: u64) -> Self {
        let timed = TimedPlayer::new(config, seed);
        let mut game = Self {
            config: Arc::new(config.clone()),
            rival: (config.mode == Mode::Versus).then(|| timed.clone()),
            timed,
            history: VecDeque::new(),
            turns: 0,
            turns_at_last_action: 0,
            now: 0,
            started: None,
            outcome: None,
        };
        if game.countdown().is_none() && config.rules.waits_for_key {
            game.timed.player.spawn();
            game.judge();
        } else if game.countdown().is_none() {
            game.start();
        }
        game
    }

    fn advance(&mut self, to: Millis, tell: &mut dyn FnMut(Event)) {
        // The last millisecond is never reached, because deadlines beyond it pile up there.
        let to = to.min(Millis::MAX - 1);
        while let Some(deadline) = self.next_deadline().filter(|&deadline| deadline <= to) {
            self.now = deadline;
            if self.started.is_none() {
                self.start();
            } else if self.time_up().is_some_and(|at| at <= deadline) {
                self.outcome = Some(Outcome::Won);
            }
            for side in [Side::Player, Side::Rival] {
                self.with_seat(side, tell, |timed, now| {
                    if timed.next_deadline().is_some_and(|at| at <= now) {
                        timed.tick(now);
                    }
                });
            }
        }
        if self.outcome.is_none() {
            self.now = self.now.max(to);
        }
    }

    fn apply(&mut self, action: &Action, tell: &mut dyn FnMut(Event)) {
        if self.outcome.is_some() {
            return;
        } else if self.is_waiting() {
            self.timed.restart(self.now);
        }
        match *action {
            Action::Press(Control::HardDrop) | Action::Tap(Control::HardDrop)
                if self.countdown().is_some() =>
            {
                self.start();
            }
            Action::Press(control) | Action::Tap(control) | Action::Rival(control)
                if !self.config.rules.allows(control) => {}
            Action::Press(control) => self.key(tell, |timed, now| timed.press(now, control)),
            Action::Tap(control) => self.key(tell, |timed, now| timed.tap(now, control)),
            Action::Release(control) => {
                self.with_seat(Side::Player, tell, |timed, now| timed.release(now, control));
            }
            Action::LetGo => self.timed.let_go(),
            Action::Handling(handling) => self.timed.set_handling(handling),
            Action::Undo => self.undo(),
            Action::Rival(control) => {
                self.with_seat(Side::Rival, tell, |timed, now| timed.tap(now, control));
            }
            Action::RivalForfeits if self.rival.is_some() => self.outcome = Some(Outcome::Won),
            Action::RivalForfeits => {}
        }
        self.turns_at_last_action = self.turns;
        // An action can make something due at once, and it must not wait for the next call.
        self.advance(self.now, tell);
    }

    fn next_deadline(&self) -> Option<Millis> {
        if self.outcome.is_some() || self.is_waiting() {
            return None;
        } else if self.started.is_none() {
            return self.countdown().map(|left| self.now + left);
        }
        let timed_players = [Some(&self.timed), self.rival.as_ref()].into_iter().flatten();
        let deadlines = timed_players.filter_map(TimedPlayer::next_deadline).chain(self.time_up());
        deadlines.min().map(|deadline| deadline.max(self.now))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn now(&self) -> Millis {
        self.now
    }

    fn timer(&self) -> Millis {
        self.started.map_or(0, |started| self.now - started)
    }

    fn turns(&self) -> u32 {
        self.turns
    }
}

impl Blocks {
    /// A game whose pieces wait, and lock only by a hard drop. No replay can hold it.
    pub(super) fn without_gravity(config: &Config) -> Self {
        let mut game = Self::new(config, 0);
        game.timed.remove_gravity();
        game
    }

    /// The rules, the goal and the start.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The player's well.
    pub fn player(&self) -> &Player {
        &self.timed.player
    }

    /// The other well, in versus.
    pub fn rival(&self) -> Option<&Player> {
        self.rival.as_ref().map(|timed| &timed.player)
    }

    /// The time left until the first piece. A hard drop skips it.
    pub fn countdown(&self) -> Option<Millis> {
        let length = self.config.mode.countdown();
        (length > 0 && self.started.is_none()).then(|| length.saturating_sub(self.now))
    }

    /// Whether the timer has started.
    pub fn has_started(&self) -> bool {
        self.started.is_some()
    }

    /// Whether [`Action::Undo`] would take a piece back.
    pub fn can_undo(&self) -> bool {
        self.history.len() > 1
    }

    fn start(&mut self) {
        self.started = Some(self.now);
        for timed in [Some(&mut self.timed), self.rival.as_mut()].into_iter().flatten() {
            timed.start(self.now);
        }
        self.remember();
        self.judge();
    }

    fn is_waiting(&self) -> bool {
        self.config.mode == Mode::Zen && self.turns - self.turns_at_last_action >= ZEN_WAITS_AFTER
    }

    fn time_up(&self) -> Option<Millis> {
        Some(self.started?.saturating_add(self.config.mode.time_limit()?))
    }

    fn key(&mut self, tell: &mut dyn FnMut(Event), act: impl FnOnce(&mut TimedPlayer, Millis)) {
        if self.started.is_none() && self.countdown().is_none() {
            self.start();
        }
        self.with_seat(Side::Player, tell, act);
    }

    /// Lets `act` work on one side, then tells and judges what came of it.
    fn with_seat(
        &mut self,
        side: Side,
        tell: &mut dyn FnMut(Event),
        act: impl FnOnce(&mut TimedPlayer, Millis),
    ) {
        let (timed, other) = match (side, self.rival.as_mut()) {
            _ if self.outcome.is_some() => return,
            (Side::Player, rival) => (&mut self.timed, rival),
            (Side::Rival, Some(rival)) => (rival, Some(&mut self.timed)),
            (Side::Rival, None) => return,
        };
        let stance = |player: &Player| {
            player.falling().map(|it| (it.pose.orientation, it.pose.pivot.x, player.can_hold()))
        };
        let pieces = timed.player.stats().pieces;
        let before = stance(&timed.player);
        act(timed, self.now);
        if timed.player.stats().pieces != pieces
            && let Some(lock) = timed.player.last_lock()
        {
            tell(Event::Locked(side, lock.clone()));
            if let Some(other) = other {
                timed.player.attack(&mut other.player);
            }
            if side == Side::Player {
                self.turns += 1;
                self.remember();
            }
        } else if before.is_some() && stance(&timed.player) != before {
            tell(Event::Moved(side));
        }
        self.judge();
    }

    fn judge(&mut self) {
        let reached_goal =
            self.config.mode.goal().is_some_and(|goal| self.player().progress() >= goal);
        if reached_goal
            || (self.rival().is_some_and(Player::has_topped_out) && !self.player().has_topped_out())
        {
            self.outcome = Some(Outcome::Won);
        } else if self.player().has_topped_out() {
            self.outcome = Some(Outcome::Lost);
        }
    }

    fn remember(&mut self) {
        if self.config.mode == Mode::Zen {
            if self.history.len() > UNDO_DEPTH {
                self.history.pop_front();
            }
            self.history.push_back(Arc::new(self.timed.player.clone()));
        }
    }

    fn undo(&mut self) {
        if self.can_undo() {
            self.history.pop_back();
            if let Some(earlier) = self.history.back() {
                self.timed.player.clone_from(earlier);
                self.timed.restart(self.now);
                self.turns += 1;
            }
        }
    }
}

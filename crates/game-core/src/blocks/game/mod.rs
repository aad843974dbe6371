//! A whole falling-block game: its start, its goal and its one or two wells.

mod friend;

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::sync::Arc;

use super::sandbox::Sandbox;
use super::timed_player::TimedPlayer;
use super::timing::earlier;
use super::{Action, Config, Control, Edit, Event, Handling, Mode, Player, RotationSystem, Side};
use crate::duel::Contest;
use crate::{Game, Millis, Outcome, Rng};

/// Zen has no end, so it waits for the player once this many pieces have locked with no action. That
/// also bounds the work that a long gap in a replay can ask for.
const ZEN_WAITS_AFTER: u32 = 3;

/// Rows that have been sent, with one hole column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Attack {
    at: Millis,
    rows: u8,
}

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
    /// The bot, or a friend at the same keyboard. They share this game's clock.
    rival: Option<TimedPlayer>,
    /// Against a friend who is far.
    contest: Option<Box<Contest<Self>>>,
    /// Those that such a friend has not taken yet.
    attacks: VecDeque<Attack>,
    /// It stays empty outside zen.
    sandbox: Sandbox,
    seed: u64,
    /// When garbage next rises by itself.
    next_rise: Option<Millis>,
    /// Undo lowers the count of pieces, but never this.
    turns: u32,
    turns_at_last_action: u32,
    now: Millis,
    started: Option<Millis>,
    /// With a contest, only how this well has ended.
    outcome: Option<Outcome>,
}

impl Game for Blocks {
    type Config = Config;
    type Action = Action;
    type Event = Event;

    fn new(config: &Config, seed: u64) -> Self {
        let mut game = Self::without_contest(config, seed);
        game.contest = config
            .far_friend()
            .map(|friend| Contest::new(Self::without_contest(&for_rival(config), seed), friend))
            .map(Box::new);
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
            } else if self.next_rise.is_some_and(|at| at <= deadline) {
                self.schedule_rise();
                self.with_seat(Side::Player, tell, TimedPlayer::add_garbage);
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
        // These go on after the well has filled, until the round is decided.
        match *action {
            _ if self.outcome().is_some() => return,
            Action::Friend(at, made) => return self.follow_friend(at, Some(made), tell),
            Action::FriendWaits(at) => return self.follow_friend(at, None, tell),
            Action::GiveUp if self.config.friend.is_some() => return self.settle(Outcome::Lost),
            Action::RivalForfeits if self.rival().is_some() => return self.settle(Outcome::Won),
            _ if self.outcome.is_some() => return,
            _ => {}
        }
        if self.is_waiting() {
            self.timed.restart(self.now);
        }
        match *action {
            Action::Press(Control::HardDrop) | Action::Tap(Control::HardDrop)
                if self.countdown().is_some() =>
            {
                if self.config.friend.is_none() {
                    self.start();
                }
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
            Action::Charged(control) => {
                self.with_seat(Side::Player, tell, |timed, now| timed.charge(now, control));
            }
            Action::Retry if self.has_started() => {
                self.with_seat(Side::Player, tell, TimedPlayer::retry);
            }
            Action::Undo => self.go_to(|sandbox| sandbox.undo().cloned()),
            Action::Redo => self.go_to(|sandbox| sandbox.redo().cloned()),
            Action::Edit(edit) if self.is_sandbox() => self.edit(edit),
            Action::Gravity(is_on) if self.is_sandbox() => self.timed.set_gravity(is_on, self.now),
            Action::StartAgain { new_bag } if self.is_sandbox() => self.start_again(new_bag),
            Action::Rival(control) => {
                self.with_seat(Side::Rival, tell, |timed, now| timed.tap(now, control));
            }
            Action::TakeAttacks(count) => self.take_attacks(count),
            Action::RivalForfeits
            | Action::Friend(..)
            | Action::FriendWaits(_)
            | Action::GiveUp
            | Action::Retry
            | Action::Edit(_)
            | Action::Gravity(_)
            | Action::StartAgain { .. } => {}
        }
        self.turns_at_last_action = self.turns;
        // An action can make something due at once, and it must not wait for the next call.
        self.advance(self.now, tell);
    }

    fn reaction(&self) -> Option<Action> {
        self.due_attacks()
    }

    fn next_deadline(&self) -> Option<Millis> {
        if self.outcome.is_some() || self.is_waiting() {
            return None;
        } else if self.started.is_none() {
            return self.countdown().map(|left| self.now + left);
        }
        let of_rival = self.rival.as_ref().and_then(TimedPlayer::next_deadline);
        let of_contest = self.contest.as_ref().and_then(|contest| contest.deadline());
        let others = [of_rival, self.time_up(), self.next_rise, of_contest];
        let deadline = others.into_iter().fold(self.timed.next_deadline(), earlier)?;
        Some(deadline.max(self.now))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.contest.as_ref().map_or(self.outcome, |contest| contest.result)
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
        let far = self.contest.as_ref().map(|contest| &contest.game.timed);
        self.rival.as_ref().or(far).map(|timed| &timed.player)
    }

    /// The time left until the first piece. A hard drop skips it, unless a friend is waiting too.
    pub fn countdown(&self) -> Option<Millis> {
        let length = self.config.mode.countdown();
        (length > 0 && self.started.is_none()).then(|| length.saturating_sub(self.now))
    }

    /// Whether the timer has started.
    pub fn has_started(&self) -> bool {
        self.started.is_some()
    }

    /// Whether [`Action::Undo`] would take a piece or an edit back.
    pub fn can_undo(&self) -> bool {
        self.sandbox.can_undo()
    }

    /// Whether [`Action::Redo`] would bring one back.
    pub fn can_redo(&self) -> bool {
        self.sandbox.can_redo()
    }

    /// Whether pieces fall and lock by themselves.
    pub fn has_gravity(&self) -> bool {
        self.timed.has_gravity()
    }

    /// When garbage next rises by itself, on the game's clock.
    pub fn next_rise(&self) -> Option<Millis> {
        self.next_rise
    }

    /// Under the NES's timing, how far a held direction has charged, from 0 to 1.
    pub fn das_charge(&self) -> Option<f32> {
        self.timed.das_charge()
    }

    fn without_contest(config: &Config, seed: u64) -> Self {
        let mut game = Self {
            config: Arc::new(config.clone()),
            timed: TimedPlayer::new(config, seed),
            contest: None,
            attacks: VecDeque::new(),
            rival: (config.mode == Mode::Versus && config.far_friend().is_none())
                .then(|| TimedPlayer::new(&for_rival(config), seed)),
            sandbox: Sandbox::default(),
            seed,
            next_rise: None,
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

    fn start(&mut self) {
        self.started = Some(self.now);
        for timed in [Some(&mut self.timed), self.rival.as_mut()].into_iter().flatten() {
            timed.start(self.now);
        }
        self.schedule_rise();
        self.remember();
        self.judge();
    }

    fn schedule_rise(&mut self) {
        let wait = Millis::from(self.config.rise_seconds.max(1)) * 1000;
        self.next_rise = (self.config.mode == Mode::Rising).then(|| self.now.saturating_add(wait));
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
                timed.player.attack(&mut other.player, self.now);
            } else if self.config.far_friend().is_some() {
                let at = self.now;
                self.attacks.extend(timed.player.take_attack().map(|rows| Attack { at, rows }));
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
        let reached_goal = self.config.goal().is_some_and(|goal| self.player().progress() >= goal);
        let is_rival_out = self.rival.as_ref().is_some_and(|rival| rival.player.has_topped_out());
        if reached_goal || (is_rival_out && !self.player().has_topped_out()) {
            self.outcome = Some(Outcome::Won);
        } else if self.player().has_topped_out() {
            self.outcome = Some(Outcome::Lost);
        }
        if let Some(contest) = &mut self.contest {
            contest.judge((self.now, self.outcome));
            self.outcome = self.outcome.or(contest.result);
        }
    }

    fn remember(&mut self) {
        if self.is_sandbox() {
            self.sandbox.note_piece(&self.timed.player);
        }
    }

    fn is_sandbox(&self) -> bool {
        self.config.mode == Mode::Zen && self.has_started()
    }

    /// Goes on from the position that `find` gives, if it gives one.
    fn go_to(&mut self, find: impl FnOnce(&mut Sandbox) -> Option<Player>) {
        if let Some(position) = find(&mut self.sandbox) {
            self.timed.replace_player(position, self.now);
            self.turns += 1;
        }
    }

    fn edit(&mut self, edit: Edit) {
        let (edited, now) = (self.timed.player.edited(edit), self.now);
        self.go_to(|sandbox| edited.inspect(|position| sandbox.note_edit(position, now)));
    }

    fn start_again(&mut self, new_bag: bool) {
        let seed = Rng::stream(self.seed.wrapping_add(self.turns.into()), 3).next_u64();
        self.go_to(|sandbox| {
            let mut position = sandbox.take_set_up()?;
            if new_bag {
                position.deal_afresh(seed);
            }
            sandbox.note_piece(&position);
            Some(position)
        });
    }
}

/// A bot only taps, and is forgiven nothing. A friend's handling comes by an action.
fn for_rival(config: &Config) -> Config {
    let mut config = Config { handling: Handling::default(), ..config.clone() };
    config.handicap = config.handicap.saturating_neg();
    if config.rival_has_plain_srs && config.rules.rotation == RotationSystem::SrsPlus {
        config.rules.rotation = RotationSystem::Srs;
    }
    if config.rival_has_five_previews {
        config.rules.previews = 5;
    }
    config
}

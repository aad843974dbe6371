//! Versus against a person: at the same keyboard, or on another machine.
//!
//! A friend who is far has a game of their own inside this one, which only their moves advance. An
//! attack waits with its sender until the other side takes it, by an action. So each well depends on
//! the times of its own moves alone, and both machines play it alike.

use super::{Attack, Blocks};
use crate::blocks::timed_player::TimedPlayer;
use crate::blocks::{Action, Config, Event, FriendMove, Side};
use crate::duel::{Duel, Foul, Friend, MOST_LEAD, Round};
use crate::{Game, Millis, Outcome};

impl Blocks {
    /// Plays a move of the friend's, or with none only their time.
    pub(super) fn follow_friend(
        &mut self,
        at: Millis,
        made: Option<FriendMove>,
        tell: &mut dyn FnMut(Event),
    ) {
        if self.contest.is_some() {
            self.follow_far_friend(at, made, tell);
        } else if let Some(made) = made
            && self.config.friend.is_some()
        {
            self.follow_near_friend(made, tell);
        }
    }

    fn follow_near_friend(&mut self, made: FriendMove, tell: &mut dyn FnMut(Event)) {
        let rules = self.config.rules;
        self.with_seat(Side::Rival, tell, |timed, now| match made {
            FriendMove::Press(control) if rules.allows(control) => timed.press(now, control),
            FriendMove::Tap(control) if rules.allows(control) => timed.tap(now, control),
            FriendMove::Release(control) => timed.release(now, control),
            FriendMove::Charged(control) => timed.charge(now, control),
            FriendMove::LetGo => timed.let_go(),
            FriendMove::Handling(handling) => timed.set_handling(handling),
            _ => {}
        });
        self.advance(self.now, tell);
    }

    fn follow_far_friend(
        &mut self,
        at: Millis,
        made: Option<FriendMove>,
        tell: &mut dyn FnMut(Event),
    ) {
        let Some(contest) = &mut self.contest else { return };
        let mut tell_as_rival = |event| match event {
            Event::Moved(_) => tell(Event::Moved(Side::Rival)),
            Event::Locked(_, lock) => tell(Event::Locked(Side::Rival, lock)),
        };
        let theirs = &mut contest.game;
        theirs.advance(at, &mut tell_as_rival);
        match made {
            Some(FriendMove::TakeAttacks(count)) => {
                let attacks = self.attacks.drain(..self.attacks.len().min(count.into()));
                receive(&mut theirs.timed, attacks, theirs.now);
            }
            Some(made) => theirs.apply(&made.into(), &mut tell_as_rival),
            None => {}
        }
        self.judge();
    }

    pub(super) fn take_attacks(&mut self, count: u8) {
        if let Some(contest) = &mut self.contest {
            let sent = &mut contest.game.attacks;
            receive(&mut self.timed, sent.drain(..sent.len().min(count.into())), self.now);
        }
    }

    /// The friend's attacks are taken as soon as they are heard of.
    pub(super) fn due_attacks(&self) -> Option<Action> {
        let count = self.contest.as_ref()?.game.attacks.len();
        let is_due = count > 0 && self.outcome.is_none();
        is_due.then(|| Action::TakeAttacks(count.try_into().unwrap_or(u8::MAX)))
    }

    /// Ends a round against a friend, however the wells stand.
    pub(super) fn settle(&mut self, result: Outcome) {
        self.outcome.get_or_insert(result);
        if let Some(contest) = &mut self.contest {
            contest.result = Some(result);
        }
    }
}

fn receive(timed: &mut TimedPlayer, attacks: impl Iterator<Item = Attack>, now: Millis) {
    for attack in attacks {
        timed.player.receive(attack.rows, now);
    }
}

impl Duel for Blocks {
    fn friend(config: &Config) -> Option<Friend> {
        config.friend
    }

    fn round(config: &Config) -> Round {
        config.round
    }

    fn friends_game(&self) -> Option<&Self> {
        self.contest.as_ref().map(|contest| &contest.game)
    }

    fn has_ended_here(&self) -> bool {
        self.outcome.is_some()
    }

    fn is_for_friend(action: &Action) -> bool {
        FriendMove::of(*action).is_some()
    }

    fn relay(&self, at: Millis, action: Option<Action>) -> Result<Action, Foul> {
        let contest = self.contest.as_ref().ok_or(Foul::Forbidden)?;
        contest.check_time(at, self.now)?;
        // Their clock cannot get further than this before they hear of an attack.
        if self.attacks.front().is_some_and(|first| at > first.at.saturating_add(MOST_LEAD)) {
            return Err(Foul::UntakenGarbage);
        }
        match action.map(FriendMove::of) {
            None => Ok(Action::FriendWaits(at)),
            Some(None) => Err(Foul::Forbidden),
            Some(Some(FriendMove::TakeAttacks(count)))
                if usize::from(count) > self.attacks.len() =>
            {
                Err(Foul::UnsentGarbage)
            }
            Some(Some(made)) => Ok(Action::Friend(at, made)),
        }
    }

    fn is_beaten(&self) -> bool {
        let verdict = self.contest.as_ref().and_then(|it| it.verdict((self.now, self.outcome)));
        verdict == Some(Outcome::Lost)
    }

    fn giving_up() -> Action {
        Action::GiveUp
    }

    fn friend_giving_up() -> Action {
        Action::RivalForfeits
    }
}

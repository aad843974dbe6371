//! A race against a friend on the same board. The first to clear it wins, and the first to hit a mine
//! loses. The friend has a game of their own inside this one, which only their moves advance.

use alloc::boxed::Box;

use super::Mines;
use crate::duel::{Duel, Foul, Friend, Round};
use crate::mines::{Action, Config};
use crate::replay::{Codec, Move, Origin, Replay};
use crate::{Game, Millis, Outcome, Recorder};

impl Mines {
    /// How the player's own board has ended. In a race that is not yet the [result](Game::outcome).
    pub fn board_outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The share of the safe cells that are open, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.opened as f32 / self.config.spec.safe_cells() as f32
    }

    /// Takes the part of `action` that concerns the race.
    pub(super) fn follow_race(&mut self, action: &Action) {
        let Some(contest) = &mut self.contest else { return };
        let theirs = &mut contest.game;
        match action {
            Action::Lay(_) => theirs.apply(action, &mut |_| ()),
            Action::FriendWaits(at) => theirs.advance(*at, &mut |_| ()),
            Action::Friend(at, made) => {
                theirs.advance(*at, &mut |_| ());
                theirs.apply(made, &mut |_| ());
            }
            Action::GiveUp => contest.result = Some(Outcome::Lost),
            Action::FriendGivesUp => contest.result = Some(Outcome::Won),
            _ => {}
        }
    }

    pub(super) fn judge_race(&mut self) {
        if let Some(contest) = &mut self.contest {
            contest.judge((self.now, self.outcome));
        }
    }
}

impl Replay<Mines> {
    /// What the friend did in a race, as a game of its own. Their pointer's path is not in it.
    pub fn friends_side(&self) -> Option<Self> {
        let friend = self.config().friend?;
        let mut config = *self.config();
        config.rules_version = config.rules_version();
        config.friend = None;
        let mut theirs = Recorder::new(config, self.seed());
        for Move { action, .. } in self.moves() {
            match action {
                Action::Lay(_) => theirs.play(0, action.clone()),
                Action::FriendWaits(at) => theirs.advance(*at),
                Action::Friend(at, made) => theirs.play(*at, Action::clone(made)),
                _ => &[],
            };
        }
        theirs.abandon();
        let notes = theirs.notes_mut();
        notes.started = self.notes().started;
        notes.origin = Origin::Foreign;
        notes.player = friend.name.into();
        notes.program = "Sweepstack".into();
        Some(theirs.into_replay())
    }
}

impl Duel for Mines {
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
        !Self::is_path(action) && action.is_by_hand()
    }

    fn relay(&self, at: Millis, action: Option<Action>) -> Result<Action, Foul> {
        self.contest.as_ref().ok_or(Foul::Forbidden)?.check_time(at, self.now)?;
        match action {
            None => Ok(Action::FriendWaits(at)),
            Some(made) if Self::is_for_friend(&made) => Ok(Action::Friend(at, Box::new(made))),
            Some(_) => Err(Foul::Forbidden),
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
        Action::FriendGivesUp
    }
}

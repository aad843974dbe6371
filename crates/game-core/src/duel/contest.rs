//! Who wins, when each side has a clock of its own.

use super::{Foul, Friend, MOST_LEAD};
use crate::{Game, Millis, Outcome};

/// How far one side's own game has come: its time, and how it has ended.
pub(crate) type Progress = (Millis, Option<Outcome>);

/// The friend's game, and the result of the round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contest<G> {
    /// It has no contest of its own, so its outcome is only how it has ended.
    pub(crate) game: G,
    pub(crate) result: Option<Outcome>,
    friend_wins_ties: bool,
}

impl<G: Game> Contest<G> {
    pub(crate) fn new(game: G, friend: Friend) -> Self {
        Self { game, result: None, friend_wins_ties: friend.wins_ties }
    }

    /// Takes a win as soon as it is sure. A loss waits for the friend's word.
    pub(crate) fn judge(&mut self, own: Progress) {
        if self.verdict(own) == Some(Outcome::Won) {
            self.result.get_or_insert(Outcome::Won);
        }
    }

    /// The result, once no move that is yet to be heard of can change it.
    pub(crate) fn verdict(&self, (now, outcome): Progress) -> Option<Outcome> {
        let theirs = self.game.outcome().map(opposite);
        match (outcome, theirs) {
            (Some(_), _) if now < self.game.now() => outcome,
            (_, Some(_)) if self.game.now() < now => theirs,
            (Some(one), Some(other)) if one == other => outcome,
            (Some(_), Some(_)) if self.friend_wins_ties => Some(Outcome::Lost),
            (Some(_), Some(_)) => Some(Outcome::Won),
            _ => None,
        }
    }

    /// The time that is enough to reach, as the friend has lost just before it.
    pub(crate) fn deadline(&self) -> Option<Millis> {
        let is_due = self.result.is_none() && self.game.outcome() == Some(Outcome::Lost);
        is_due.then(|| self.game.now().saturating_add(1))
    }

    /// Whether the friend's clock can show `at`, while the one here shows `now`.
    pub(crate) fn check_time(&self, at: Millis, now: Millis) -> Result<(), Foul> {
        if at < self.game.now() {
            Err(Foul::Early)
        } else if at > now.saturating_add(MOST_LEAD) {
            Err(Foul::Late)
        } else {
            Ok(())
        }
    }
}

fn opposite(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Won => Outcome::Lost,
        Outcome::Lost => Outcome::Won,
    }
}

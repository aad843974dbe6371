//! One round over a link: sending the player's moves, playing the friend's, and keeping the two clocks
//! near each other.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use game_core::duel::{self, Duel, Foul, MOST_LEAD};
use game_core::{Millis, Outcome};

use super::live_game::LiveGame;
use super::playable::Playable;
use crate::link::{Ending, Link, Message, PATIENCE};

/// How often the clock is sent while no move is made.
const CLOCK_EVERY: Millis = 100;
/// So that a message stays far within its limit.
const MOST_MOVES_AT_ONCE: usize = 200;
/// No hands make more moves than this many at once, and this many in each second.
const BURST_OF_MOVES: u64 = 1000;
const MOVES_A_SECOND: u64 = 500;
/// A clock that has waited goes on once the friend's is this near.
const NEAR_ENOUGH: Millis = 200;
const COUNTDOWN_AFTER_BREAK: u64 = 3000;

/// What a friend has sent that no honest program would.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Illegal {
    #[error("{0}")]
    Foul(#[from] Foul),
    #[error("moves that cannot be read")]
    Unreadable,
    #[error("more moves than hands can make")]
    Flood,
    #[error("a claim to a round that was not won")]
    FalseClaim,
    #[error("a round that cannot be played")]
    Round,
    #[error("a message out of turn")]
    OutOfTurn,
}

/// Why a round stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// It gives up at this time.
    Reconnecting(u64),
    /// It begins at this time.
    Countdown(u64),
    /// It goes on at this time, after a break.
    Resuming(u64),
    /// The friend's game is behind.
    Friend,
}

pub(crate) struct Relay {
    /// How many of the replay's moves have been looked at for sending.
    seen: usize,
    sent_clock: Millis,
    received: u64,
    countdown_ends: u64,
    /// The friend's clock, and when it last moved or had a reason not to.
    last_progress: (Millis, u64),
    has_told_result: bool,
}

fn friends_clock<G: Duel>(game: &G) -> Millis {
    game.friends_game().map_or(0, G::now)
}

impl Relay {
    /// For a round that may begin at `countdown_ends`.
    pub(crate) fn new(countdown_ends: u64) -> Self {
        Self {
            seen: 0,
            sent_clock: 0,
            received: 0,
            countdown_ends,
            last_progress: (0, countdown_ends),
            has_told_result: false,
        }
    }

    /// Plays a message of the friend's moves. After the round's end they are of no interest.
    pub(crate) fn take_moves<G: Playable + Duel>(
        &mut self,
        packed: &str,
        clock: Millis,
        game: &mut LiveGame<G>,
    ) -> Result<(), Illegal> {
        let bytes = BASE64_STANDARD.decode(packed).map_err(|_| Illegal::Unreadable)?;
        let moves = duel::unpack::<G>(&bytes).ok_or(Illegal::Unreadable)?;
        let steps = moves.into_iter().map(|made| (made.at, Some(made.action)));
        for (at, action) in steps.chain([(clock, None)]) {
            if game.is_over() || (action.is_none() && at == friends_clock(game.state())) {
                break;
            }
            self.received += 1;
            if self.received > BURST_OF_MOVES + u64::from(at) * MOVES_A_SECOND / 1000 {
                return Err(Illegal::Flood);
            }
            game.play(game.state().relay(at, action)?);
        }
        Ok(())
    }

    /// The friend says that they have won.
    pub(crate) fn take_claim<G: Playable + Duel>(game: &mut LiveGame<G>) -> Result<(), Illegal> {
        if game.is_over() || !game.state().is_beaten() {
            return Err(Illegal::FalseClaim);
        }
        game.play(G::giving_up());
        Ok(())
    }

    /// Ends a round whose link has ended. A friend who leaves gives it up.
    pub(crate) fn end<G: Playable + Duel>(ending: &Ending, game: &mut LiveGame<G>) {
        match ending {
            Ending::Left(_) => game.play(G::friend_giving_up()),
            // The friend has most likely seen the same moves, and only their claim was lost.
            Ending::Lost(_) if game.state().is_beaten() => game.play(G::giving_up()),
            _ => {}
        }
        game.abandon();
    }

    /// Gives the round up. While the link is broken the friend cannot be told, so both keep it with no
    /// winner.
    pub(crate) fn leave<G: Playable + Duel>(&mut self, game: &mut LiveGame<G>, link: &mut Link) {
        if link.is_up() || game.state().is_beaten() {
            game.play(G::giving_up());
            self.send(game, link);
        }
        game.abandon();
    }

    /// Sends the moves that are new, the clock when that is due, and a win.
    pub(crate) fn send<G: Playable + Duel>(&mut self, game: &LiveGame<G>, link: &mut Link) {
        if self.has_told_result {
            return;
        }
        let (state, made) = (game.state(), game.replay().moves());
        let fresh: Vec<_> =
            made[self.seen..].iter().filter(|made| G::is_for_friend(&made.action)).collect();
        self.seen = made.len();
        let mut messages = fresh.chunks(MOST_MOVES_AT_ONCE).peekable();
        while let Some(moves) = messages.next() {
            self.sent_clock = messages.peek().map_or(state.now(), |next| next[0].at);
            let packed = BASE64_STANDARD.encode(duel::pack::<G>(moves.iter().copied()));
            link.send(Message::Moves { packed, clock: self.sent_clock });
        }
        // A clock that stands, or soon may, is sent at once: the friend needs its last reading.
        let is_hurried = !game.is_running() || state.has_ended_here();
        let due = self.sent_clock + if is_hurried { 1 } else { CLOCK_EVERY };
        if state.now() >= due {
            self.sent_clock = state.now();
            link.send(Message::Moves { packed: String::new(), clock: self.sent_clock });
        }
        self.has_told_result = game.is_over();
        if state.outcome() == Some(Outcome::Won) {
            link.send(Message::Won {});
        }
    }

    /// Holds the game while the link is broken or the friend is far behind. Returns whether a held game
    /// should go on now.
    pub(crate) fn pace<G: Playable + Duel>(
        &mut self,
        game: &mut LiveGame<G>,
        link: &mut Link,
        now: u64,
    ) -> bool {
        if game.is_over() {
            return false;
        }
        let theirs = friends_clock(game.state());
        if !link.is_up() {
            self.countdown_ends = now + COUNTDOWN_AFTER_BREAK;
        }
        if theirs != self.last_progress.0 || now < self.countdown_ends {
            self.last_progress = (theirs, now);
        } else if now >= self.last_progress.1 + PATIENCE {
            link.break_off(format_args!("one game stood still for {} seconds", PATIENCE / 1000));
        }
        let limit = theirs.saturating_add(MOST_LEAD);
        game.limit_clock(limit);
        game.advance(now);

        let own = game.state().now();
        if now < self.countdown_ends || own >= limit {
            game.hold();
            return false;
        }
        let is_friend_done = game.state().friends_game().is_some_and(G::has_ended_here);
        game.is_held() && (is_friend_done || own <= theirs.saturating_add(NEAR_ENOUGH))
    }

    /// Why `game` stands still, if it does.
    pub(crate) fn wait<G: Playable>(
        &self,
        game: &LiveGame<G>,
        link: &Link,
        now: u64,
    ) -> Option<Wait> {
        if game.is_over() || !game.is_held() {
            return None;
        }
        Some(match link.gives_up_at() {
            Some(end) => Wait::Reconnecting(end),
            None if now >= self.countdown_ends => Wait::Friend,
            None if game.state().now() == 0 => Wait::Countdown(self.countdown_ends),
            None => Wait::Resuming(self.countdown_ends),
        })
    }

    pub(crate) fn next_wake<G: Playable>(game: &LiveGame<G>, now: u64) -> Option<u64> {
        (!game.is_over()).then_some(now + u64::from(CLOCK_EVERY))
    }
}

//! What a presenter may do to the game in play.

use game_core::replay::{Origin, Replay};
use game_core::{Game, Recorder};

use super::Context;
use super::presenter::{Action, GameEvent, Presenter};

/// A game in play, as its presenter may touch it.
pub(crate) struct Table<'a, P: Presenter> {
    pub(super) recorder: &'a mut Recorder<P::Game>,
    pub(super) events: Vec<GameEvent<P>>,
    pub(super) has_moved: bool,
    pub(crate) cx: &'a mut Context,
}

impl<P: Presenter> Table<'_, P> {
    pub(crate) fn game(&self) -> &P::Game {
        self.recorder.game()
    }

    pub(crate) fn replay(&self) -> &Replay<P::Game> {
        self.recorder.replay()
    }

    /// Whether the solver or the bot is to play in the player's place.
    pub(crate) fn is_demo(&self) -> bool {
        self.replay().notes().origin == Origin::Bot
    }

    pub(crate) fn play(&mut self, action: Action<P>) {
        let (now, earlier) = (self.game().now(), self.replay().moves().len());
        self.events.extend_from_slice(self.recorder.play(now, action));
        let made = &self.recorder.replay().moves()[earlier..];
        self.has_moved |= made.iter().any(|made| P::is_move(&made.action, self.recorder.game()));
    }

    /// The game, and the context to ask for work on it.
    pub(crate) fn game_and_context(&mut self) -> (&P::Game, &mut Context) {
        (self.recorder.game(), self.cx)
    }

    pub(crate) fn abandon(&mut self) {
        self.recorder.abandon();
    }

    /// The player has had help.
    pub(crate) fn mark_practice(&mut self) {
        self.recorder.notes_mut().practice = true;
    }
}

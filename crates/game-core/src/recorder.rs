//! Playing a game while keeping its replay.

use alloc::vec::Vec;

use crate::replay::{Ending, Move, Notes, Replay};
use crate::{Game, Millis};

/// A game and its replay, which always agree. Players, bots and files all play through one.
///
/// ```
/// use game_core::blocks::{Action, Blocks, Config, Control, Mode};
/// use game_core::{Game, Recorder};
///
/// let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Marathon), 7);
/// recorder.play(250, Action::Tap(Control::HardDrop));
/// recorder.advance(1000);
/// assert_eq!(recorder.game().turns(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Recorder<G: Game> {
    game: G,
    replay: Replay<G>,
    events: Vec<G::Event>,
}

impl<G: Game> Recorder<G> {
    /// Starts a game.
    pub fn new(config: G::Config, seed: u64) -> Self {
        Self::resume(Replay::new(config, seed))
    }

    /// Goes on from the end of `replay`.
    pub fn resume(replay: Replay<G>) -> Self {
        Self::resume_telling(replay, &mut |_| ())
    }

    /// Goes on from the end of `replay`, telling every event on the way there.
    pub fn resume_telling(replay: Replay<G>, tell: &mut dyn FnMut(G::Event)) -> Self {
        let mut recorder = Self { game: replay.play_out_telling(tell), replay, events: Vec::new() };
        recorder.react();
        recorder.events.drain(..).for_each(tell);
        recorder
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game so far.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// Ends the recording and keeps the replay.
    pub fn into_replay(self) -> Replay<G> {
        self.replay
    }

    /// What the replay says about who played and how.
    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.replay.notes
    }

    /// Lets time pass until `to`, and tells what happened. A time in the past changes nothing.
    pub fn advance(&mut self, to: Millis) -> &[G::Event] {
        self.events.clear();
        if self.is_open() {
            self.game.advance(to, &mut |event| self.events.push(event));
            self.note_progress();
        }
        &self.events
    }

    /// Lets time pass until `at`, then acts, and tells what happened. After the end it does nothing.
    pub fn play(&mut self, at: Millis, action: G::Action) -> &[G::Event] {
        self.advance(at);
        self.record(action);
        self.react();
        &self.events
    }

    /// Gives up a game that has not ended.
    pub fn abandon(&mut self) {
        self.replay.ending.get_or_insert(Ending::Abandoned);
    }

    fn is_open(&self) -> bool {
        self.replay.ending.is_none()
    }

    fn react(&mut self) {
        self.note_progress();
        if let Some(action) = self.game.reaction() {
            self.record(action);
        }
    }

    fn record(&mut self, action: G::Action) {
        if self.is_open() {
            self.game.apply(&action, &mut |event| self.events.push(event));
            self.replay.moves.push(Move { at: self.replay.length, action });
            self.note_progress();
        }
    }

    fn note_progress(&mut self) {
        self.replay.length = self.replay.length.max(self.game.now());
        if self.game.outcome().is_some() {
            self.replay.ending = Some(Ending::Finished);
        }
    }
}

//! Moving freely through a replay.

use alloc::vec;
use alloc::vec::Vec;

use super::{Moment, Replay};
use crate::{Game, Millis};

/// A replay that can be shown at any moment, quickly.
///
/// ```
/// use game_core::blocks::{Action, Blocks, Config, Control, Mode};
/// use game_core::replay::Playback;
/// use game_core::{Game, Recorder};
///
/// let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Zen), 7);
/// recorder.play(100, Action::Tap(Control::HardDrop));
/// recorder.play(200, Action::Tap(Control::HardDrop));
///
/// let mut playback = Playback::new(recorder.into_replay());
/// playback.seek(playback.turns()[0], &mut |_| ());
/// assert_eq!(playback.game().turns(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Playback<G: Game> {
    replay: Replay<G>,
    /// Copies of the game, the first at the start, so that no seek has far to play.
    checkpoints: Vec<(Moment, G)>,
    turns: Vec<Moment>,
    moment: Moment,
    game: G,
}

/// Checkpoints are this far apart at most, as a share of both the actions and the time.
const CHECKPOINTS: u32 = 16;

impl<G: Game> Playback<G> {
    /// Plays `replay` through once, and stands at its start.
    pub fn new(replay: Replay<G>) -> Self {
        let start = G::new(replay.config(), replay.seed());
        let end = replay.end();
        let mut checkpoints = vec![(Moment::default(), start.clone())];
        let mut turns = Vec::new();
        let mut game = start.clone();
        let mut moment = Moment::default();
        let mut checked = Moment::default();
        while moment < end && game.outcome().is_none() {
            let next_move = replay
                .moves
                .get(moment.moves)
                .map(|made| Moment { time: made.at, moves: moment.moves + 1 });
            let deadline = game
                .next_deadline()
                .filter(|&time| time > moment.time)
                .map(|time| Moment { time, ..moment });
            let next = [next_move, deadline].into_iter().flatten().fold(end, Moment::min);
            let turns_before = game.turns();
            replay.run(&mut game, moment.moves, next, &mut |_| ());
            moment = next;
            if game.turns() != turns_before {
                turns.push(moment);
            }
            if moment.moves - checked.moves > end.moves / CHECKPOINTS as usize
                || moment.time - checked.time > end.time / CHECKPOINTS
            {
                checkpoints.push((moment, game.clone()));
                checked = moment;
            }
        }
        Self { replay, checkpoints, turns, moment: Moment::default(), game: start }
    }

    /// The whole replay.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// The game at the present moment.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Where it stands.
    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// The moments just after each turn, in order.
    pub fn turns(&self) -> &[Moment] {
        &self.turns
    }

    /// Goes to `to`. A short step forward tells its events; a jump tells none.
    pub fn seek(&mut self, to: Moment, tell: &mut dyn FnMut(G::Event)) {
        const SHORT_STEP: Millis = 1000;
        let to = self.replay.clamp(to);
        if to >= self.moment && to.time - self.moment.time <= SHORT_STEP {
            self.replay.run(&mut self.game, self.moment.moves, to, tell);
        } else {
            let (checked, game) =
                &self.checkpoints[self.checkpoints.partition_point(|&(at, _)| at <= to) - 1];
            if !(*checked..=to).contains(&self.moment) {
                self.game.clone_from(game);
                self.moment = *checked;
            }
            self.replay.run(&mut self.game, self.moment.moves, to, &mut |_| ());
        }
        self.moment = to;
    }
}

//! Games as they are kept: a config, a seed and timed actions.
//!
//! A [`Replay`] turns into bytes and back, a [`Writer`] lets its file grow during play, and a
//! [`Playback`] shows it at any moment.
//!
//! ```
//! use game_core::blocks::{Action, Blocks, Config, Control, Mode};
//! use game_core::replay::Replay;
//! use game_core::{Game, Recorder};
//!
//! let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Marathon), 7);
//! recorder.play(1000, Action::Tap(Control::HardDrop));
//! recorder.play(2000, Action::Tap(Control::HardDrop));
//!
//! let replay = Replay::<Blocks>::from_bytes(&recorder.replay().to_bytes())?;
//! assert_eq!(replay.play_out().turns(), 2);
//! assert_eq!(replay.until(replay.moment_at(1500)).play_out().turns(), 1);
//! # Ok::<(), game_core::replay::ReplayError>(())
//! ```

pub(crate) mod bytes;
mod file;
mod frame;
mod playback;

use alloc::string::String;
use alloc::vec::Vec;

pub(crate) use file::Codec;
pub use file::{MAX_ACTIONS, MAX_FILE_BYTES, ReplayError, Storable, Writer, game_name};
pub use frame::is_damaged_at;
pub use playback::Playback;

use crate::{Game, Millis};

/// All that is needed to play a game again. A [`Recorder`](crate::Recorder) makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay<G: Game> {
    config: G::Config,
    seed: u64,
    pub(crate) notes: Notes,
    /// In order of time, none later than `length`.
    pub(crate) moves: Vec<Move<G::Action>>,
    pub(crate) length: Millis,
    pub(crate) ending: Option<Ending>,
}

/// A point in a replay. Time alone is not enough, as several actions can share a millisecond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Moment {
    /// The game's time.
    pub time: Millis,
    /// How many actions have been made.
    pub moves: usize,
}

/// An action and its time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move<A> {
    /// When it was made.
    pub at: Millis,
    /// What was done.
    pub action: A,
}

/// What a replay says about a game, beyond its rules and moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// When it began, in milliseconds since 1970; 0 if that is not known.
    pub started: u64,
    /// Who played.
    pub origin: Origin,
    /// The player had help, or could have known the board. Once stored, this stays set.
    pub practice: bool,
    /// The player's name, if another program gave one. It is not safe to print as it is.
    pub player: String,
    /// The program that recorded it, if it was another. It is not safe to print as it is.
    pub program: String,
}

/// Who played a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// A person, here.
    #[default]
    Player,
    /// The solver or the bot.
    Bot,
    /// Someone using another program.
    Foreign,
}

/// Why a replay will not grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The game was won or lost.
    Finished,
    /// The player gave it up.
    Abandoned,
}

impl<G: Game> Replay<G> {
    pub(crate) fn new(config: G::Config, seed: u64) -> Self {
        Self { config, seed, notes: Notes::default(), moves: Vec::new(), length: 0, ending: None }
    }

    /// The same moves after another start, from which they must play alike.
    pub(crate) fn with_start(self, config: G::Config, seed: u64) -> Self {
        Self { config, seed, ..self }
    }

    /// What was chosen before the game.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The seed of everything left to chance.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Who played, and how.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    /// Every action, in order.
    pub fn moves(&self) -> &[Move<G::Action>] {
        &self.moves
    }

    /// The time that it reaches.
    pub fn length(&self) -> Millis {
        self.length
    }

    /// Why it will not grow, or `None` for a game that can go on.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The game at the replay's end.
    pub fn play_out(&self) -> G {
        self.play_out_telling(&mut |_| ())
    }

    /// The game at the replay's end, telling every event on the way.
    pub fn play_out_telling(&self, tell: &mut dyn FnMut(G::Event)) -> G {
        let mut game = G::new(&self.config, self.seed);
        self.run(&mut game, 0, self.end(), tell);
        game
    }

    /// The last moment.
    pub fn end(&self) -> Moment {
        Moment { time: self.length, moves: self.moves.len() }
    }

    /// The moment at `time`, after every action made by then.
    pub fn moment_at(&self, time: Millis) -> Moment {
        Moment {
            time: time.min(self.length),
            moves: self.moves.partition_point(|made| made.at <= time),
        }
    }

    /// The part up to `moment`, as a game that can go on from there.
    #[must_use]
    pub fn until(&self, moment: Moment) -> Self {
        let moment = self.clamp(moment);
        let moves = self.moves[..moment.moves].to_vec();
        Self {
            notes: self.notes.clone(),
            moves,
            length: moment.time,
            ..Self::new(self.config.clone(), self.seed)
        }
    }

    /// The nearest moment that the replay really passes through.
    fn clamp(&self, moment: Moment) -> Moment {
        let moves = moment.moves.min(self.moves.len());
        let earliest = self.moves[..moves].last().map_or(0, |made| made.at);
        let latest = self.moves.get(moves).map_or(self.length, |next| next.at);
        Moment { time: moment.time.clamp(earliest, latest), moves }
    }

    /// Takes `game`, which has had `made` actions, on to `to`.
    fn run(&self, game: &mut G, made: usize, to: Moment, tell: &mut dyn FnMut(G::Event)) {
        for Move { at, action } in &self.moves[made..to.moves] {
            game.advance(*at, tell);
            game.apply(action, tell);
        }
        game.advance(to.time, tell);
    }
}

//! The replay file: a signature, then frames with a checksum each, so that it can grow during play and
//! a torn tail costs only the tail. `docs/file-formats.md` describes every byte.

use alloc::string::String;
use alloc::vec::Vec;

use super::bytes::{Sink, Source, choice_codes};
use super::frame::{read_frame, write_frame};
use super::{Ending, Move, Origin, Replay};
use crate::{Game, Millis, text};

/// The largest replay file that is read.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The most actions in a replay file, which bounds the memory and time that reading one can take. It is
/// more than a day of the fastest falling-block play, and enough clicks to clear the largest board.
pub const MAX_ACTIONS: usize = 2_000_000;
/// From this many actions on, the pointer's path is left out of a file, to keep the room for clicks.
const PATH_ACTIONS: usize = MAX_ACTIONS / 4;
/// Room for up to this many actions is made at once, as growing would slow the reading of short games.
const ACTIONS_RESERVED: usize = 4096;

const SIGNATURE: &[u8] = b"SWPSTACK";
const FORMAT_VERSION: u8 = 1;
/// A frame is closed once it holds this much, which bounds what one torn write can cost.
const FRAME_BYTES: usize = 512;

choice_codes!(Origin { 0 => Player, 1 => Bot, 2 => Foreign });

// A record starts with one number: the milliseconds since the last record, and a code in the low bits.
// Codes below these belong to the game.
const CODE_BITS: u32 = 6;
const FINISHED: u8 = 60;
const ABANDONED: u8 = 61;
const PRACTICE: u8 = 62;
const CLOCK: u8 = 63;

/// How a game's config and actions are stored. It cannot be named outside this crate.
pub trait Codec: Game {
    /// The newest rules that can be read. Older versions must go on playing as they did.
    const RULES_VERSION: u32;
    /// What one action remembers for the next within a frame.
    type Memory: Default;

    /// The version that a file with this config states.
    fn rules_version(config: &Self::Config) -> u32;
    fn write_config(config: &Self::Config, sink: &mut Sink);
    /// Reads a config for which [`Codec::rules_version`] is `version`.
    fn read_config(version: u32, source: &mut Source) -> Option<Self::Config>;
    /// Writes the action's details, and returns its code.
    fn write_action(action: &Self::Action, memory: &mut Self::Memory, sink: &mut Sink) -> u8;
    fn read_action(
        code: u8,
        memory: &mut Self::Memory,
        source: &mut Source,
    ) -> Option<Self::Action>;

    /// Reads an action as [`Codec::read_action`] does, and adds it to `moves`.
    fn read_move(
        at: Millis,
        code: u8,
        memory: &mut Self::Memory,
        source: &mut Source,
        moves: &mut Vec<Move<Self::Action>>,
    ) -> Option<()> {
        moves.push(Move { at, action: Self::read_action(code, memory, source)? });
        Some(())
    }

    /// Whether the action only draws the pointer's path, so that the game ends the same without it.
    fn is_path(_: &Self::Action) -> bool {
        false
    }
}

/// A game whose replays can be files. Only this crate's games can implement it.
pub trait Storable: Codec {
    /// The game's name in files and in JSON.
    const NAME: &'static str;
}

/// Why bytes could not be read as a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the cases")]
pub enum ReplayError {
    #[error("it is not a Sweepstack replay")]
    NotAReplay,
    #[error("it is larger than the {} MiB that a replay can be", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("it holds more than the {MAX_ACTIONS} actions that a replay can")]
    TooLong,
    #[error("it has replay format {0}, from a newer Sweepstack; update to open it")]
    NewerFormat(u8),
    #[error("it was played under rules version {0}, from a newer Sweepstack; update to open it")]
    NewerRules(u32),
    #[error("it is a replay of another game, {0:?}")]
    OtherGame(String),
    #[error("the Sweepstack replay is cut or damaged from byte {0}")]
    Damaged(usize),
}

/// The name of the game that a replay file holds, to compare with [`Storable::NAME`].
pub fn game_name(bytes: &[u8]) -> Result<String, ReplayError> {
    let (mut header, _) = open(bytes)?;
    header.text().map(|name| text::printable(&name)).ok_or(DAMAGED_HEADER)
}

const DAMAGED_HEADER: ReplayError = ReplayError::Damaged(SIGNATURE.len());

/// The header frame, and what follows it.
fn open(bytes: &[u8]) -> Result<(Source<'_>, Source<'_>), ReplayError> {
    match bytes.strip_prefix(SIGNATURE).ok_or(ReplayError::NotAReplay)? {
        _ if bytes.len() > MAX_FILE_BYTES => Err(ReplayError::TooLarge),
        [FORMAT_VERSION, frames @ ..] => {
            let mut frames = Source(frames);
            Ok((read_frame(&mut frames).ok_or(DAMAGED_HEADER)?, frames))
        }
        [] | [0, ..] => Err(DAMAGED_HEADER),
        [newer, ..] => Err(ReplayError::NewerFormat(*newer)),
    }
}

impl<G: Storable> Replay<G> {
    /// The replay as a file: all of it, unless it passes [`MAX_ACTIONS`].
    pub fn to_bytes(&self) -> Vec<u8> {
        Writer::default().catch_up(self)
    }

    /// Reads a file that is whole.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (replay, intact) = Self::salvage(bytes)?;
        if intact == bytes.len() { Ok(replay) } else { Err(ReplayError::Damaged(intact)) }
    }

    /// Reads as much of a file as is intact, and tells how many bytes that was.
    pub fn salvage(bytes: &[u8]) -> Result<(Self, usize), ReplayError> {
        let (mut header, mut frames) = open(bytes)?;
        let name = header.text().ok_or(DAMAGED_HEADER)?;
        let rules_version = header.number().filter(|&version| version > 0).ok_or(DAMAGED_HEADER)?;
        if name != G::NAME {
            return Err(ReplayError::OtherGame(name));
        } else if rules_version > G::RULES_VERSION {
            return Err(ReplayError::NewerRules(rules_version));
        }
        let mut replay = Self::read_header(rules_version, &mut header).ok_or(DAMAGED_HEADER)?;
        // A move of the pointer, the commonest action, takes about four bytes.
        replay.moves.reserve((bytes.len() / 4).min(ACTIONS_RESERVED));
        loop {
            let intact = bytes.len() - frames.0.len();
            let Some(frame) = read_frame(&mut frames) else { return Ok((replay, intact)) };
            // The checksum held, so this is no torn write, and none of it can be trusted.
            replay.read_records(frame).ok_or(ReplayError::Damaged(intact))?;
            if replay.moves.len() > MAX_ACTIONS {
                return Err(ReplayError::TooLong);
            }
        }
    }

    fn read_header(rules_version: u32, header: &mut Source) -> Option<Self> {
        let seed = u64::from_le_bytes(header.take(8)?.try_into().ok()?);
        let mut replay = Self::new(G::read_config(rules_version, header)?, seed);
        replay.notes.started = header.number()?;
        replay.notes.origin = header.choice()?;
        replay.notes.player = header.text()?;
        replay.notes.program = header.text()?;
        Some(replay)
    }

    fn write_header(&self, header: &mut Sink) {
        header.text(G::NAME);
        header.number(G::rules_version(&self.config));
        header.0.extend(self.seed.to_le_bytes());
        G::write_config(&self.config, header);
        header.number(self.notes.started);
        header.choice(self.notes.origin);
        header.text(&self.notes.player);
        header.text(&self.notes.program);
    }

    fn read_records(&mut self, mut frame: Source) -> Option<()> {
        let mut memory = G::Memory::default();
        while !frame.0.is_empty() && self.moves.len() <= MAX_ACTIONS {
            let lead: u64 = frame.number()?;
            self.length = self.length.checked_add((lead >> CODE_BITS).try_into().ok()?)?;
            match (lead % (1 << CODE_BITS)) as u8 {
                CLOCK => {}
                PRACTICE => self.notes.practice = true,
                ABANDONED => self.ending = Some(Ending::Abandoned),
                FINISHED => self.ending = Some(Ending::Finished),
                code => G::read_move(self.length, code, &mut memory, &mut frame, &mut self.moves)?,
            }
        }
        Some(())
    }
}

/// Turns a growing replay into bytes to append to its file.
///
/// ```
/// use game_core::blocks::{Action, Blocks, Config, Control, Mode};
/// use game_core::replay::{Replay, Writer};
/// use game_core::Recorder;
///
/// let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Zen), 7);
/// let mut writer = Writer::default();
/// let mut file = Vec::new();
/// for second in 1..=3 {
///     recorder.play(second * 1000, Action::Tap(Control::HardDrop));
///     file.extend(writer.catch_up(recorder.replay()));
/// }
/// assert_eq!(Replay::from_bytes(&file).as_ref(), Ok(recorder.replay()));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Writer {
    begun: bool,
    /// The actions that have been seen, and those of them that were written.
    moves: usize,
    written: usize,
    is_full: bool,
    time: Millis,
    practice: bool,
    ending: Option<Ending>,
}

impl Writer {
    /// A writer for a file that already holds all of `replay`.
    pub fn after<G: Game>(replay: &Replay<G>) -> Self {
        let moves = replay.moves.len();
        let time = replay.length;
        let practice = replay.notes.practice;
        let ending = replay.ending;
        Self { begun: true, moves, written: moves, is_full: false, time, practice, ending }
    }

    /// Whether the replay has passed [`MAX_ACTIONS`]. Its file then stays as it is, an unfinished game.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// The bytes for all that `replay` has gained since the last call; none if it has gained nothing.
    pub fn catch_up<G: Storable>(&mut self, replay: &Replay<G>) -> Vec<u8> {
        let mut file = Sink::default();
        let mut frame = Sink::default();
        let mut details = Sink::default();
        if !self.begun {
            file.0.extend(SIGNATURE.iter().chain(&[FORMAT_VERSION]));
            replay.write_header(&mut frame);
            write_frame(&mut frame, &mut file);
        }
        // It goes first so that no torn tail can keep the moves and lose the mark.
        if replay.notes.practice && !self.practice {
            self.lead(self.time, PRACTICE, &mut frame);
        }
        let mut memory = G::Memory::default();
        for Move { at, action } in replay.moves.get(self.moves..).unwrap_or_default() {
            if self.written >= PATH_ACTIONS && G::is_path(action) {
                continue;
            }
            if self.written >= MAX_ACTIONS {
                self.is_full = true;
                break;
            }
            self.written += 1;
            self.lead(*at, G::write_action(action, &mut memory, &mut details), &mut frame);
            frame.0.append(&mut details.0);
            if frame.0.len() >= FRAME_BYTES {
                write_frame(&mut frame, &mut file);
                memory = G::Memory::default();
            }
        }
        let new_ending = if self.ending.is_none() { replay.ending } else { None };
        match new_ending {
            _ if self.is_full => {}
            Some(Ending::Finished) => self.lead(replay.length, FINISHED, &mut frame),
            Some(Ending::Abandoned) => self.lead(replay.length, ABANDONED, &mut frame),
            None if replay.length > self.time => self.lead(replay.length, CLOCK, &mut frame),
            None => {}
        }
        write_frame(&mut frame, &mut file);
        *self = Self { written: self.written, is_full: self.is_full, ..Self::after(replay) };
        file.0
    }

    fn lead(&mut self, at: Millis, code: u8, frame: &mut Sink) {
        frame.number(u64::from(at.saturating_sub(self.time)) << CODE_BITS | u64::from(code));
        self.time = at;
    }
}

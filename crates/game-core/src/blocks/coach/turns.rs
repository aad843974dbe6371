//! A replay, read into the turns that the coach judges.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::finesse::Fault;
use super::goal::Goal;
use super::position::Position;
use crate::blocks::engine::{Placement, View};
use crate::blocks::{Action, Blocks, Control, Event, Lock, Side, Timing};
use crate::replay::{Moment, Replay};
use crate::{Game, Millis, Outcome};

/// Of a longer game, only this many last pieces are kept.
const MOST_TURNS: usize = 1000;

/// One piece, from when it appeared until it locked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Turn {
    /// When it appeared.
    pub moment: Moment,
    /// The same on the game's timer.
    pub timer: Millis,
    /// The pieces locked before it.
    pub piece: u32,
    /// The lines cleared before it.
    pub lines: u32,
    /// What the player saw.
    pub position: Position,
    /// Where it locked.
    pub played: Placement,
    /// The rows that it cleared.
    pub cleared: u8,
    /// The keys pressed for it. A shift that was held until it repeated counts as one to the wall.
    pub keys: Vec<Control>,
    /// How long it took.
    pub time: Millis,
    /// The keys that it wasted, under the modern and the league's rules.
    pub fault: Option<Fault>,
}

/// The turns of one game. Pieces that were taken back are left out, as are those that an edit has cut
/// off from the last one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Transcript {
    /// What the game was played for.
    pub goal: Goal,
    /// The last thousand turns at most, in order.
    pub turns: Vec<Turn>,
    /// What the player saw after the last of them, if another piece appeared.
    pub(super) last_position: Option<Position>,
    pub(super) is_won: bool,
    pub(super) is_lost: bool,
}

impl Transcript {
    /// Plays `replay` through. `None` if the game has no [`Goal`].
    pub fn read(replay: &Replay<Blocks>) -> Option<Self> {
        let goal = Goal::of(replay.config())?;
        let mut reader = Reader::new(replay);
        for made in replay.moves() {
            reader.wait_until(made.at);
            reader.apply(made.action);
        }
        reader.wait_until(replay.length());
        let mut transcript = Self {
            goal,
            turns: reader.turns.into(),
            last_position: reader.open.map(|start| start.position),
            is_won: reader.game.outcome() == Some(Outcome::Won),
            is_lost: reader.game.outcome() == Some(Outcome::Lost),
        };
        if reader.was_set_up {
            transcript.keep_last_stretch();
        }
        Some(transcript)
    }

    /// Leaves only the last turns that follow from each other, as a move is judged by what came of it.
    fn keep_last_stretch(&mut self) {
        let outcome = |turn: &Turn| Some(turn.position.after(turn.played)?.0);
        let follows = |turn: &Turn, next: &Position| {
            outcome(turn).is_some_and(|Position { view, .. }| {
                (view.field, view.hold) == (next.view.field, next.view.hold)
                    && next.view.queue.starts_with(&view.queue)
            })
        };
        if let Some(last) = self.turns.last() {
            let unedited = self.last_position.take().filter(|next| follows(last, next));
            self.last_position = unedited.or_else(|| outcome(last));
        }
        let cut = self.turns.windows(2).rposition(|pair| !follows(&pair[0], &pair[1].position));
        self.turns.drain(..cut.map_or(0, |before| before + 1));
    }

    /// How many pieces at the start are left out, of a long game or one that was edited.
    pub fn skipped(&self) -> u32 {
        self.turns.first().map_or(0, |turn| turn.piece)
    }

    /// What the player saw after turn number `index`.
    pub(super) fn position_after(&self, index: usize) -> Option<&Position> {
        self.turns.get(index + 1).map(|turn| &turn.position).or(self.last_position.as_ref())
    }

    /// The player's usual seconds a piece.
    pub(super) fn pace(&self) -> f32 {
        self.usual_time() as f32 / 1000.0
    }

    /// The median time of a turn, which no pause can move.
    pub(super) fn usual_time(&self) -> Millis {
        let mut times: Vec<_> = self.turns.iter().map(|turn| turn.time).collect();
        times.sort_unstable();
        times.get(times.len() / 2).copied().unwrap_or_default()
    }
}

/// A turn whose piece is still in play.
struct Start {
    moment: Moment,
    timer: Millis,
    piece: u32,
    lines: u32,
    position: Position,
    keys: Vec<Control>,
    /// The shift that is held: its place among the keys, and when it went down.
    held: Option<(usize, Millis)>,
}

struct Reader {
    game: Blocks,
    moves: usize,
    /// How long a shift is held before it repeats, where that takes the piece to the wall.
    das: Option<Millis>,
    open: Option<Start>,
    turns: VecDeque<Turn>,
    /// Turns that were taken back and can still be brought back, the first of them last.
    undone: Vec<Turn>,
    /// The position has been changed by hand, so a turn need not follow from the one before.
    was_set_up: bool,
}

impl Reader {
    fn new(replay: &Replay<Blocks>) -> Self {
        let config = replay.config();
        let das = (config.rules.timing != Timing::NesFrames).then_some(config.handling.das.into());
        let game = Blocks::new(config, replay.seed());
        let (turns, undone) = (VecDeque::new(), Vec::new());
        let mut reader = Self { game, moves: 0, das, open: None, turns, undone, was_set_up: false };
        reader.step(|_, _| ());
        reader
    }

    fn wait_until(&mut self, time: Millis) {
        let time = time.min(Millis::MAX - 1);
        while let Some(deadline) = self.game.next_deadline().filter(|&at| at <= time) {
            self.step(|game, tell| game.advance(deadline, tell));
        }
        self.step(|game, tell| game.advance(time, tell));
    }

    fn apply(&mut self, action: Action) {
        self.moves += 1;
        match action {
            Action::Undo | Action::Redo | Action::Edit(_) | Action::StartAgain { .. } => {
                return self.jump(action);
            }
            Action::Retry => self.open.iter_mut().for_each(Start::forget_keys),
            Action::Handling(handling) => self.das = self.das.and(Some(handling.das.into())),
            _ => self.note_key(action),
        }
        self.step(|game, tell| game.apply(&action, tell));
    }

    /// Follows an action that puts another position in place of the present one.
    fn jump(&mut self, action: Action) {
        let before = self.game.turns();
        self.game.apply(&action, &mut |_| ());
        // An action that changes nothing is no turn.
        if self.game.turns() == before {
            return;
        }
        // The count of pieces belongs to the position, so it tells which turns lead there.
        let pieces = self.game.player().stats().pieces;
        while self.turns.back().is_some_and(|turn| turn.piece >= pieces) {
            self.undone.extend(self.turns.pop_back());
        }
        self.turns.extend(self.undone.pop_if(|turn| turn.piece < pieces));
        if !matches!(action, Action::Undo | Action::Redo) {
            self.undone.clear();
            self.was_set_up = true;
        }
        self.open = self.start();
    }

    fn note_key(&mut self, action: Action) {
        let now = self.game.now();
        let Some(start) = &mut self.open else { return };
        match action {
            Action::Press(key) | Action::Tap(key) if self.game.config().rules.allows(key) => {
                if key.direction().is_some() {
                    start.end_shift(now, self.das);
                    start.held = (action == Action::Press(key)).then_some((start.keys.len(), now));
                }
                start.keys.push(key);
            }
            Action::Release(key) if start.held.is_some_and(|(at, _)| start.keys[at] == key) => {
                start.end_shift(now, self.das);
            }
            _ => {}
        }
    }

    /// Lets `act` move the game on, then ends and begins turns as it did.
    fn step(&mut self, act: impl FnOnce(&mut Blocks, &mut dyn FnMut(Event))) {
        let mut locked = None;
        act(&mut self.game, &mut |event| {
            if let Event::Locked(Side::Player, lock) = event {
                locked.get_or_insert(lock);
            }
        });
        if let Some(lock) = locked
            && let Some(mut start) = self.open.take()
        {
            start.end_shift(lock.at, self.das);
            if self.turns.len() == MOST_TURNS {
                self.turns.pop_front();
            }
            self.turns.push_back(start.ended_by(&lock));
            self.undone.clear();
        }
        if self.open.is_none() && self.game.outcome().is_none() {
            self.open = self.start();
        }
    }

    fn start(&self) -> Option<Start> {
        let mut position = Position::of(&self.game)?;
        // The move is judged from where the piece appeared, which in the league can be higher than usual.
        let View { pose, field, .. } = &mut position.view;
        pose.take_if(|pose| position.das.is_some() || field.spawn(pose.piece).is_some());
        let stats = self.game.player().stats();
        Some(Start {
            moment: Moment { time: self.game.now(), moves: self.moves },
            timer: self.game.timer(),
            piece: stats.pieces,
            lines: stats.lines,
            position,
            keys: Vec::new(),
            held: None,
        })
    }
}

impl Start {
    fn forget_keys(&mut self) {
        self.keys.retain(|&key| key == Control::Hold);
        self.held = None;
    }

    fn end_shift(&mut self, now: Millis, das: Option<Millis>) {
        if let Some((at, since)) = self.held.take()
            && das.is_some_and(|das| now - since >= das)
        {
            let is_left = self.keys[at] == Control::Left;
            self.keys[at] = if is_left { Control::WallLeft } else { Control::WallRight };
        }
    }

    fn ended_by(self, lock: &Lock) -> Turn {
        Turn {
            moment: self.moment,
            timer: self.timer,
            piece: self.piece,
            lines: self.lines,
            played: Placement { pose: lock.pose, spin: lock.clear.spin },
            cleared: lock.clear.lines,
            keys: self.keys,
            time: lock.at.saturating_sub(self.moment.time),
            fault: if self.position.das.is_none() { Fault::of(lock) } else { None },
            position: self.position,
        }
    }
}

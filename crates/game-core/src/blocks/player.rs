//! One well and the moves that can be made in it. Nothing here knows when they happen.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::queue::Queue;
use super::{
    Block, Config, Control, Entry, Lock, Mode, Piece, Pose, Rules, Scoring, Spin, Stats, Streaks,
    Timing, Turn, Well,
};
use crate::{Millis, Rng};

/// The most garbage that rises after one placement.
pub(super) const GARBAGE_AT_ONCE: usize = 8;

/// The piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Falling {
    /// Where it is.
    pub pose: Pose,
    /// The piece whose colour it has.
    pub colour: Piece,
    /// The spin that it would score if it locked here.
    pub spin: Spin,
    /// The shifts and turns pressed for it, or `None` once it has been soft-dropped.
    keys: Option<u8>,
}

/// One well, with its pieces and figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    rules: Rules,
    mode: Mode,
    first_level: u8,
    well: Well,
    queue: Queue,
    falling: Option<Falling>,
    held: Option<Piece>,
    hold_spent: bool,
    streaks: Streaks,
    stats: Stats,
    last_lock: Option<Lock>,
    last_clear: Option<Millis>,
    topped_out: bool,
    /// The rows at the bottom that rose as garbage.
    garbage_rows: u8,
    /// The hole of each row of garbage that waits to rise.
    incoming: VecDeque<u8>,
    /// Attack that was left after cancelling, until the game hands it over.
    outgoing: u8,
    last_hole: u8,
    holes: Rng,
    colours: Rng,
}

impl Player {
    pub(super) fn new(config: &Config, seed: u64) -> Self {
        let size = config.rules.size;
        let mut holes = Rng::stream(seed, 1);
        let mut player = Self {
            rules: config.rules,
            mode: config.mode,
            first_level: config.level,
            well: config
                .well
                .clone()
                .filter(|well| well.size() == size)
                .unwrap_or_else(|| Well::new(size)),
            queue: Queue::new(config, Rng::new(seed)),
            falling: None,
            held: config.hold,
            hold_spent: false,
            streaks: Streaks::default(),
            stats: Stats::default(),
            last_lock: None,
            last_clear: None,
            topped_out: false,
            garbage_rows: 0,
            incoming: VecDeque::new(),
            outgoing: 0,
            last_hole: holes.below(size.width().into()) as u8,
            holes,
            colours: Rng::stream(seed, 2),
        };
        player.supply_dig();
        player
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The locked blocks.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The piece in play; none in a countdown or an entry delay.
    pub fn falling(&self) -> Option<Falling> {
        self.falling
    }

    /// Where the piece in play would land.
    pub fn landing(&self) -> Option<Pose> {
        self.falling.map(|falling| self.well.slide(falling.pose, 0, -1))
    }

    /// The coming pieces that the rules show.
    pub fn previews(&self) -> impl Iterator<Item = Piece> + Clone {
        self.queue.previews()
    }

    /// The pieces that can follow the previews, as a player who counts the bag knows them.
    pub fn bag(&self) -> impl Iterator<Item = Piece> + Clone {
        self.queue.unseen()
    }

    /// The piece that was put aside.
    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    /// Whether the piece in play can be put aside.
    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_spent
    }

    /// The combo and back-to-back chain that the next placement would continue.
    pub fn streaks(&self) -> Streaks {
        self.streaks
    }

    /// The rows of garbage that wait to rise.
    pub fn incoming(&self) -> u32 {
        self.incoming.len() as u32
    }

    /// The figures so far.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The present level.
    pub fn level(&self) -> u32 {
        let lines = if self.mode.speeds_up() { self.stats.lines } else { 0 };
        self.rules.gravity.level_after(self.first_level, lines)
    }

    /// The lines that count towards the mode's goal.
    pub fn progress(&self) -> u32 {
        if self.mode == Mode::Dig { self.stats.garbage_cleared } else { self.stats.lines }
    }

    /// How the last piece came to rest.
    pub fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_ref()
    }

    /// When rows were last cleared, on the game's clock.
    pub fn last_clear(&self) -> Option<Millis> {
        self.last_clear
    }

    pub(super) fn has_topped_out(&self) -> bool {
        self.topped_out
    }

    pub(super) fn is_grounded(&self) -> bool {
        !self.can_step(0, -1)
    }

    pub(super) fn can_step(&self, dx: i16, dy: i16) -> bool {
        let fits = |falling: Falling| self.well.fits(falling.pose.shifted(dx, dy));
        !self.topped_out && self.falling.is_some_and(fits)
    }

    pub(super) fn micros_per_row(&self) -> u32 {
        self.rules.gravity.micros_per_row(self.level())
    }

    pub(super) fn count_key(&mut self, control: Control) {
        self.stats.keys += 1;
        if let Some(falling) = &mut self.falling {
            falling.keys = match control {
                Control::SoftDrop | Control::Floor => None,
                Control::HardDrop | Control::Hold => falling.keys,
                _ => falling.keys.map(|keys| keys.saturating_add(1)),
            };
        }
    }

    /// Brings in the next piece.
    pub(super) fn spawn(&mut self) {
        self.hold_spent = false;
        let piece = self.queue.take();
        self.enter(piece);
    }

    pub(super) fn hold(&mut self) -> bool {
        if !self.can_hold() {
            return false;
        }
        let Some(falling) = self.falling else { return false };
        let piece = self.held.replace(falling.pose.piece).unwrap_or_else(|| self.queue.take());
        self.hold_spent = true;
        self.enter(piece);
        true
    }

    fn enter(&mut self, piece: Piece) {
        let pose = self.rules.spawn(piece);
        let colour = if self.rules.random_colours {
            Piece::ALL[self.colours.below(7) as usize]
        } else {
            piece
        };
        if !self.well.fits(pose) && self.rules.timing != Timing::NesFrames {
            self.top_out();
        }
        self.falling = Some(Falling { pose, colour, spin: Spin::None, keys: Some(0) });
        if self.rules.entry == Entry::Above {
            self.step(0, -1);
        }
    }

    /// Moves the piece by one step, if there is room.
    pub(super) fn step(&mut self, dx: i16, dy: i16) -> bool {
        let fits = self.can_step(dx, dy);
        if fits && let Some(falling) = &mut self.falling {
            falling.pose = falling.pose.shifted(dx, dy);
            falling.spin = Spin::None;
        }
        fits
    }

    /// Moves the piece as far as there is room, and tells how far that was.
    pub(super) fn slide(&mut self, dx: i16, dy: i16) -> u16 {
        let mut steps = 0;
        while self.step(dx, dy) {
            steps += 1;
        }
        steps
    }

    /// Acts once if `control` is a shift or a turn, and tells whether the piece moved.
    pub(super) fn shift_or_turn(&mut self, control: Control) -> bool {
        match (control, control.direction(), control.turn()) {
            (Control::WallLeft, ..) => self.slide(-1, 0) > 0,
            (Control::WallRight, ..) => self.slide(1, 0) > 0,
            (_, Some(dx), _) => self.step(dx, 0),
            (.., turn) => turn.is_some_and(|turn| self.turn(turn)),
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) -> bool {
        if self.topped_out {
            return false;
        }
        let Some(falling) = &mut self.falling else { return false };
        let Some((pose, test)) =
            self.rules.rotation.turn(falling.pose, turn, |pose| self.well.fits(pose))
        else {
            return false;
        };
        falling.pose = pose;
        if self.rules.scoring == Scoring::Modern {
            falling.spin = Spin::after_turn(pose, turn, test, |corner| !self.well.is_free(corner));
        }
        true
    }

    /// Scores rows that the player pushed the piece down.
    pub(super) fn reward_drop(&mut self, points: u16) {
        if self.rules.scoring != Scoring::Plain {
            self.stats.award(points.into());
        }
    }

    pub(super) fn hard_drop(&mut self, now: Millis) {
        let fall = self.slide(0, -1);
        self.reward_drop(2 * fall);
        self.lock(now, fall);
    }

    /// Locks the piece where it is, clears rows and trades garbage.
    pub(super) fn lock(&mut self, now: Millis, fall: u16) {
        let Some(Falling { pose, colour, spin, keys }) = self.falling.take() else { return };
        let above_well = pose.bottom() >= i16::from(self.rules.size.height());
        let lost = !self.well.fits(pose) || (above_well && self.rules.entry == Entry::Above);
        self.well.place(pose, Block::Piece(colour));
        let rows = if lost { Vec::new() } else { self.well.clear_rows() };

        let level = self.level();
        let perfect = !rows.is_empty() && self.well.stack_height() == 0;
        let clear = self.streaks.count(rows.len() as u8, spin, perfect);
        let dug = rows.iter().filter(|&&row| row < self.garbage_rows).count() as u8;
        self.garbage_rows -= dug;
        self.stats.garbage_cleared += u32::from(dug);
        self.stats.count(clear);
        self.stats.award(self.rules.scoring.points(clear, level, self.level()));
        self.last_lock = Some(Lock { at: now, pose, colour, fall, rows, clear, keys });

        if lost {
            self.top_out();
        } else if clear.lines == 0 {
            for _ in 0..GARBAGE_AT_ONCE {
                let Some(hole) = self.incoming.pop_front() else { break };
                self.raise(hole);
            }
        } else {
            self.last_clear = Some(now);
            let cancelled = self.incoming.len().min(clear.attack().into());
            self.incoming.drain(..cancelled);
            self.outgoing = clear.attack() - cancelled as u8;
            self.supply_dig();
        }
    }

    /// Hands what is left of the last attack to `target`, with one hole column for all of it.
    pub(super) fn attack(&mut self, target: &mut Self) {
        let rows = core::mem::take(&mut self.outgoing);
        if rows > 0 {
            let hole = target.holes.below(target.rules.size.width().into()) as u8;
            target.incoming.extend(core::iter::repeat_n(hole, rows.into()));
        }
    }

    /// Keeps dig's garbage coming. A low well gets it a few rows at a time.
    fn supply_dig(&mut self) {
        if self.mode != Mode::Dig {
            return;
        }
        let Some(goal) = self.mode.goal() else { return };
        let width = self.rules.size.width();
        let most = self.rules.size.height() / 2;
        while self.garbage_rows < most
            && u32::from(self.garbage_rows) + self.stats.garbage_cleared < goal
        {
            // Never the same column twice, so that each row takes work of its own.
            self.last_hole =
                (self.last_hole + 1 + self.holes.below(u32::from(width) - 1) as u8) % width;
            self.raise(self.last_hole);
        }
    }

    fn raise(&mut self, hole: u8) {
        self.garbage_rows = self.garbage_rows.saturating_add(1);
        if !self.well.raise(hole) {
            self.top_out();
        }
    }

    fn top_out(&mut self) {
        if self.mode == Mode::Zen {
            self.well = Well::new(self.rules.size);
            self.streaks = Streaks::default();
        } else {
            self.topped_out = true;
        }
    }
}

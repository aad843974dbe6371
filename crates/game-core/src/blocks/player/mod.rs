//! One well and the moves that can be made in it. Nothing here knows when they happen.

mod editing;

use alloc::vec::Vec;

use super::battle::Deed;
use super::garbage::{GARBAGE_AT_ONCE, Garbage};
use super::queue::Queue;
use super::{
    Battle, Block, Clear, Config, Control, Entry, Lock, Mode, Piece, Pose, Rules, Scoring, Spin,
    Stats, Streaks, Timing, Turn, Well,
};
use crate::{Millis, Rng};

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
    /// The shifts and turns pressed for it.
    keys: u8,
    was_soft_dropped: bool,
}

/// One well, with its pieces and figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    rules: Rules,
    rules_version: u32,
    mode: Mode,
    goal: Option<u32>,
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
    garbage: Garbage,
    colours: Rng,
    /// When the timer started, on the game's clock.
    pub(super) began: Millis,
    pub(super) has_half_turn: bool,
}

impl Player {
    pub(super) fn new(config: &Config, seed: u64) -> Self {
        let size = config.rules.size;
        let mut player = Self {
            rules: config.rules,
            rules_version: config.rules_version(),
            mode: config.mode,
            goal: config.goal(),
            first_level: config.level,
            well: config
                .well
                .clone()
                .filter(|well| well.size() == size)
                .unwrap_or_else(|| Well::new(size)),
            queue: Queue::new(&config.rules, &config.queue, Rng::new(seed)),
            falling: None,
            held: config.hold,
            hold_spent: false,
            streaks: Streaks::default(),
            stats: Stats::default(),
            last_lock: None,
            last_clear: None,
            topped_out: false,
            garbage_rows: 0,
            garbage: Garbage::new(size.width(), config.messiness, Rng::stream(seed, 1)),
            colours: Rng::stream(seed, 2),
            began: 0,
            has_half_turn: config.handling.has_half_turn,
        };
        player.supply_dig();
        for _ in 0..config.handicap_rows() {
            player.add_garbage();
        }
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

    /// The previews, and behind them any pieces that the player has set.
    pub(super) fn known_pieces(&self) -> impl Iterator<Item = Piece> {
        self.queue.known()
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
        self.garbage.waiting()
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

    /// Whether the well has filled.
    pub fn has_topped_out(&self) -> bool {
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
        let in_versus = (self.mode == Mode::Versus).then(|| {
            let last_lock = self.last_lock.as_ref().map_or(0, |lock| lock.at);
            self.rules.battle.micros_per_row(self.fought_for(last_lock))
        });
        in_versus.flatten().unwrap_or_else(|| self.rules.gravity.micros_per_row(self.level()))
    }

    fn fought_for(&self, now: Millis) -> Millis {
        if self.mode == Mode::Versus { now.saturating_sub(self.began) } else { 0 }
    }

    pub(super) fn count_key(&mut self, control: Control) {
        self.stats.keys += 1;
        let Some(falling) = &mut self.falling else { return };
        match control {
            Control::SoftDrop | Control::Floor => falling.was_soft_dropped = true,
            Control::HardDrop | Control::Hold => {}
            _ => falling.keys = falling.keys.saturating_add(1),
        }
    }

    /// The keys that finesse judges `falling` by, unless it could not have been dropped there.
    fn judged_keys(&self, falling: Falling) -> Option<u8> {
        let is_tucked = match self.rules_version {
            1 => falling.was_soft_dropped,
            _ => self.well.covers(falling.pose),
        };
        (!is_tucked).then_some(falling.keys)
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

    /// Puts the piece in play back where it appeared.
    pub(super) fn retry(&mut self) {
        if let Some(falling) = self.falling {
            self.enter(falling.pose.piece);
        }
    }

    /// Where `piece` appears. In the league, one that is blocked after a clear appears higher.
    fn entry(&self, piece: Piece) -> Pose {
        let usual = self.rules.spawn(piece);
        let may_rise = self.rules.battle == Battle::League && self.streaks.combo > 0;
        let rises = if may_rise { self.rules.size.full_height().into() } else { 0 };
        let mut poses = (0..rises).map(|rows| usual.shifted(0, rows));
        poses.find(|&pose| self.well.fits(pose)).unwrap_or(usual)
    }

    fn enter(&mut self, piece: Piece) {
        let pose = self.entry(piece);
        let colour = if self.rules.random_colours {
            Piece::ALL[self.colours.below(7) as usize]
        } else {
            piece
        };
        if !self.well.fits(pose) && self.rules.timing != Timing::NesFrames {
            self.top_out();
        }
        self.falling =
            Some(Falling { pose, colour, spin: Spin::None, keys: 0, was_soft_dropped: false });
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
        let Some(falling) = &mut self.falling else { return 0 };
        let steps = if self.topped_out { 0 } else { self.well.free_steps(falling.pose, dx, dy) };
        if steps > 0 {
            falling.pose = falling.pose.shifted(steps * dx, steps * dy);
            falling.spin = Spin::None;
        }
        steps.unsigned_abs()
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
            if self.rules.battle == Battle::League {
                falling.spin = falling.spin.or_immobile(pose, |pose| self.well.fits(pose));
            }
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
        let Some(falling @ Falling { pose, colour, .. }) = self.falling.take() else { return };
        let keys = self.judged_keys(falling);
        let lost = !self.well.fits(pose) || self.is_lock_out(pose);
        self.well.place(pose, Block::Piece(colour));
        let rows = if lost { Vec::new() } else { self.well.clear_rows() };
        let clear = self.score(falling, &rows, now);

        let mut sent = 0;
        if lost {
            self.top_out();
        } else if clear.lines == 0 {
            for _ in 0..GARBAGE_AT_ONCE {
                let Some(hole) = self.garbage.take_arrived(now) else { break };
                self.raise(hole);
            }
        } else {
            self.last_clear = Some(now);
            let is_opening = self.stats.pieces <= self.rules.battle.opening_pieces();
            sent = self.garbage.cancel(clear.attack_parts(), is_opening);
            self.supply_dig();
        }
        let had_half_turn = self.has_half_turn && self.rules.half_turn;
        self.last_lock =
            Some(Lock { at: now, pose, colour, fall, rows, clear, keys, had_half_turn, sent });
    }

    fn is_lock_out(&self, pose: Pose) -> bool {
        pose.bottom() >= i16::from(self.rules.size.height())
            && self.rules.entry == Entry::Above
            && self.rules.battle != Battle::League
    }

    /// Counts a piece that has just cleared `rows`.
    fn score(&mut self, falling: Falling, rows: &[u8], now: Millis) -> Clear {
        let dug = rows.iter().filter(|&&row| row < self.garbage_rows).count() as u8;
        self.garbage_rows -= dug;
        self.stats.garbage_cleared += u32::from(dug);
        let deed = Deed {
            lines: rows.len() as u8,
            spin: falling.spin,
            perfect: !rows.is_empty() && self.well.stack_height() == 0,
            has_dug: dug > 0,
            fought_for: self.fought_for(now),
        };
        let level = self.level();
        let clear = self.rules.battle.count(&mut self.streaks, deed);
        self.stats.count(falling.pose.piece, clear);
        self.stats.award(self.rules.scoring.points(clear, level, self.level()));
        if self.level() > level {
            self.stats.transition_score.get_or_insert(self.stats.score);
        }
        clear
    }

    /// Hands what is left of the last attack to `target`.
    pub(super) fn attack(&mut self, target: &mut Self, now: Millis) {
        self.garbage.send(&mut target.garbage, now.saturating_add(self.rules.battle.travel_time()));
    }

    /// The parts of the last attack, for a target that is on another machine.
    pub(super) fn take_attack(&mut self) -> impl Iterator<Item = u8> {
        self.garbage.take_outgoing()
    }

    /// Takes one such part.
    pub(super) fn receive(&mut self, rows: u8, now: Millis) {
        self.garbage.receive(rows, now.saturating_add(self.rules.battle.travel_time()));
    }

    /// Keeps dig's garbage coming. A low well gets it a few rows at a time.
    fn supply_dig(&mut self) {
        if self.mode != Mode::Dig {
            return;
        }
        let left = self.goal.map_or(u32::MAX, |goal| goal.saturating_sub(self.progress()));
        let most = left.min(u32::from(self.rules.size.height() / 2));
        while u32::from(self.garbage_rows) < most {
            self.add_garbage();
        }
    }

    /// Pushes in a row of garbage, which lifts the piece in play if it is in the way.
    pub(super) fn add_garbage(&mut self) {
        let hole = self.garbage.next_hole();
        self.raise(hole);
        if self.falling.is_some_and(|falling| !self.well.fits(falling.pose)) && !self.step(0, 1) {
            self.top_out();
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
            self.garbage_rows = 0;
        } else {
            self.topped_out = true;
        }
    }
}

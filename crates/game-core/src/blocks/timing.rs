//! When things happen, to the millisecond: gravity, lock delay and the repeating of held keys.

use alloc::vec::Vec;

use super::{Control, Handling, Player, Timing};
use crate::Millis;

const LOCK_DELAY: Millis = 500;
const LOCK_RESETS: u8 = 15;
/// A turn or hold is carried into the next piece only if it has been down this long. A key that a fast
/// player has merely not let go of yet must not turn a second piece.
const CARRY_AFTER: Millis = 200;

/// Times finer than a millisecond, as high levels fall more than a row in each.
type Micros = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Held {
    control: Control,
    since: Millis,
    /// It was pressed with no piece to act on.
    early: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Timers {
    pub(super) handling: Handling,
    /// In the order that they were pressed.
    held: Vec<Held>,
    next_shift: Millis,
    next_fall: Micros,
    next_soft_drop: Micros,
    /// Set while the piece is on the ground, under a lock delay.
    lock_at: Option<Millis>,
    /// The moves made since it first touched the ground on its lowest row.
    resets: Option<u8>,
    lowest_row: i16,
    /// A hard drop before this time was meant for the piece that locked by itself.
    guarded_until: Millis,
    /// The piece neither falls nor locks by itself.
    pub(super) is_weightless: bool,
}

impl Timers {
    pub(super) fn new(handling: Handling) -> Self {
        Self { handling, ..Self::default() }
    }

    pub(super) fn next_deadline(&self, player: &Player) -> Option<Millis> {
        player.falling()?;
        let shift = self.direction().filter(|&dx| player.can_step(dx, 0)).map(|_| self.next_shift);
        let soft_drop =
            (self.is_soft_dropping() && !player.is_grounded()).then(|| millis(self.next_soft_drop));
        let fall_or_lock =
            (!self.is_weightless).then(|| self.lock_at.unwrap_or(millis(self.next_fall)));
        earlier(earlier(shift, soft_drop), fall_or_lock)
    }

    /// Does what is due at `now`.
    pub(super) fn tick(&mut self, player: &mut Player, now: Millis) {
        self.skip_blocked_shifts(now);
        if self.handling.arr > 0
            && self.next_shift <= now
            && let Some(dx) = self.direction()
        {
            self.next_shift = now.saturating_add(self.handling.arr.into());
            let moved = player.step(dx, 0);
            self.after_move(player, now, moved);
        }
        while self.is_soft_dropping() && millis(self.next_soft_drop) <= now && !player.is_grounded()
        {
            self.soft_drop(player, self.next_soft_drop);
        }
        if self.is_weightless {
            self.settle(player, now);
            return;
        }
        while self.lock_at.is_none() && millis(self.next_fall) <= now {
            self.next_fall += Micros::from(player.micros_per_row());
            match (player.step(0, -1), player.rules().timing) {
                (true, _) => {}
                (false, Timing::FailedStep) => return self.lock(player, now),
                (false, _) => break,
            }
        }
        self.settle(player, now);
        if self.lock_at.is_some_and(|at| at <= now) {
            self.lock(player, now);
        }
    }

    fn lock(&mut self, player: &mut Player, now: Millis) {
        player.lock(now, 0);
        self.guarded_until = now.saturating_add(self.handling.drop_guard.into());
        self.go_on(player, now);
    }

    /// Brings in the piece after one that has locked.
    fn go_on(&mut self, player: &mut Player, now: Millis) {
        if !self.handling.carries_soft_drop {
            self.held.retain(|held| held.control != Control::SoftDrop);
        }
        self.spawn(player, now);
    }

    /// A key that is held against a wall sets no deadlines, but its repeats keep their beat.
    fn skip_blocked_shifts(&mut self, now: Millis) {
        let late = now.saturating_sub(self.next_shift);
        if let Some(skipped) = late.checked_next_multiple_of(self.handling.arr.into()) {
            self.next_shift = self.next_shift.saturating_add(skipped);
        }
    }

    pub(super) fn press(&mut self, player: &mut Player, now: Millis, control: Control) {
        self.held.retain(|held| held.control != control);
        self.held.push(Held { control, since: now, early: player.falling().is_none() });
        if control.direction().is_some() {
            self.next_shift = now.saturating_add(self.handling.das.into());
        }
        self.tap(player, now, control);
    }

    /// Takes the direction `control` as held for long enough to repeat.
    pub(super) fn charge(&mut self, player: &mut Player, now: Millis, control: Control) {
        self.held.retain(|held| held.control != control);
        let since = now.saturating_sub(self.handling.das.into());
        self.held.push(Held { control, since, early: false });
        self.next_shift = now;
        self.settle(player, now);
    }

    pub(super) fn release(&mut self, player: &mut Player, now: Millis, control: Control) {
        let direction = self.direction();
        self.held.retain(|held| held.control != control);
        if self.direction() != direction
            && let Some(earlier) = self.held_direction()
        {
            let charged = earlier.since.saturating_add(self.handling.das.into());
            self.next_shift = charged.max(now.saturating_add(self.handling.arr.into()));
            self.settle(player, now);
        }
    }

    pub(super) fn let_go(&mut self) {
        self.held.clear();
    }

    pub(super) fn tap(&mut self, player: &mut Player, now: Millis, control: Control) {
        if player.falling().is_none() {
            return;
        }
        self.skip_blocked_shifts(now);
        match control {
            Control::HardDrop if now < self.guarded_until => return,
            Control::HardDrop => {
                player.hard_drop(now);
                self.go_on(player, now);
                return;
            }
            Control::Hold if player.hold() => self.restart(player, now),
            Control::SoftDrop => self.soft_drop(player, micros(now)),
            Control::Floor => drop_to_floor(player),
            _ => {
                let moved = player.shift_or_turn(control);
                if moved && self.handling.cuts_das_on_turn && control.turn().is_some() {
                    self.cut_das(now);
                }
                self.after_move(player, now, moved);
            }
        }
        self.settle(player, now);
    }

    /// Brings in the next piece, with whatever is held acting on it.
    pub(super) fn spawn(&mut self, player: &mut Player, now: Millis) {
        if player.has_topped_out() {
            return;
        }
        player.spawn();
        if self.handling.carry {
            let carried =
                || self.held.iter().filter(|held| held.early || now - held.since >= CARRY_AFTER);
            let holds = carried().any(|held| held.control == Control::Hold);
            if holds && self.handling.carries_hold && !player.has_topped_out() {
                player.hold();
            }
            let turn = carried().filter_map(|held| held.control.turn()).next_back();
            if let Some(turn) = turn.filter(|_| self.handling.carries_turn) {
                player.turn(turn);
            }
        }
        self.held.iter_mut().for_each(|held| held.early = false);
        self.restart(player, now);
        self.settle(player, now);
    }

    /// Starts the timers afresh for the piece in play.
    pub(super) fn restart(&mut self, player: &Player, now: Millis) {
        self.lock_at = None;
        self.resets = None;
        self.lowest_row = i16::MAX;
        self.restart_falling(player, micros(now));
        self.cut_das(now);
    }

    fn cut_das(&mut self, now: Millis) {
        self.next_shift = self.next_shift.max(now.saturating_add(self.handling.das_cut.into()));
    }

    fn restart_falling(&mut self, player: &Player, from: Micros) {
        self.next_fall = from + Micros::from(player.micros_per_row());
        self.next_soft_drop = from + self.soft_drop_interval(player);
    }

    fn soft_drop(&mut self, player: &mut Player, at: Micros) {
        let moved = player.step(0, -1);
        player.reward_drop(moved.into());
        self.next_soft_drop = at + self.soft_drop_interval(player);
        // Where a failed step locks, gravity keeps its own beat, or holding the key would put off the lock.
        if moved && player.rules().timing == Timing::LockDelay {
            self.restart_falling(player, at);
        }
    }

    fn after_move(&mut self, player: &Player, now: Millis, moved: bool) {
        if !moved {
            return;
        }
        self.next_soft_drop = self.next_soft_drop.max(micros(now));
        if let Some(resets) = &mut self.resets {
            *resets = resets.saturating_add(1);
            if self.lock_at.is_some() && player.is_grounded() {
                self.lock_at =
                    Some(now.saturating_add(if *resets > LOCK_RESETS { 0 } else { LOCK_DELAY }));
            }
        }
    }

    /// Applies the keys that act without delay, then starts or stops the lock delay.
    pub(super) fn settle(&mut self, player: &mut Player, now: Millis) {
        let is_instant = self.handling.arr == 0 && self.next_shift <= now;
        let to_wall = if is_instant { self.direction() } else { None };
        let to_floor = self.is_soft_dropping() && self.handling.soft_drop == 0;
        let mut moved = false;
        // One column at a time, so that a piece sliding along the floor falls into the first gap.
        loop {
            if to_floor {
                drop_to_floor(player);
            }
            if !to_wall.is_some_and(|dx| player.step(dx, 0)) {
                break;
            }
            moved = true;
        }
        self.after_move(player, now, moved);
        if player.rules().timing == Timing::LockDelay {
            self.watch_ground(player, now);
        }
    }

    fn watch_ground(&mut self, player: &Player, now: Millis) {
        let Some(bottom) = player.falling().map(|falling| falling.pose.bottom()) else { return };
        if bottom < self.lowest_row {
            self.lowest_row = bottom;
            self.resets = None;
            if self.lock_at.take().is_some() {
                self.restart_falling(player, micros(now));
            }
        }
        if player.is_grounded() {
            let spent = *self.resets.get_or_insert(0) >= LOCK_RESETS;
            self.lock_at.get_or_insert(now.saturating_add(if spent { 0 } else { LOCK_DELAY }));
        } else if self.lock_at.take().is_some() {
            self.restart_falling(player, micros(now));
        }
    }

    fn soft_drop_interval(&self, player: &Player) -> Micros {
        player.micros_per_row().checked_div(self.handling.soft_drop.into()).unwrap_or(0).into()
    }

    fn is_soft_dropping(&self) -> bool {
        self.held.iter().any(|held| held.control == Control::SoftDrop)
    }

    /// With both directions held, the later one.
    fn held_direction(&self) -> Option<Held> {
        self.held.iter().copied().rfind(|held| held.control.direction().is_some())
    }

    fn direction(&self) -> Option<i16> {
        self.held_direction()?.control.direction()
    }
}

fn drop_to_floor(player: &mut Player) {
    let rows = player.slide(0, -1);
    player.reward_drop(rows);
}

/// The earlier of two deadlines, either of which may be missing.
pub(super) fn earlier(one: Option<Millis>, other: Option<Millis>) -> Option<Millis> {
    match (one, other) {
        (Some(one), Some(other)) => Some(one.min(other)),
        _ => one.or(other),
    }
}

fn micros(at: Millis) -> Micros {
    Micros::from(at) * 1000
}

/// The first whole millisecond at or after `at`.
pub(super) fn millis(at: Micros) -> Millis {
    at.div_ceil(1000).try_into().unwrap_or(Millis::MAX)
}

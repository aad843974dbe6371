//! When things happen on the NES: frame by frame. A fresh press acts at once, not at the next frame.

use super::rules::NES_FRAME_MICROS;
use super::timing::millis;
use super::{Control, Player};
use crate::Millis;

const DAS_CHARGED: u8 = 16;
const DAS_AFTER_SHIFT: u8 = 10;
const FIRST_PIECE_HANGS: u32 = 96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct SoftDrop {
    frames: u32,
    rows: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Frames {
    start: Millis,
    /// The frame of the last tick or key.
    frame: u64,
    /// The held directions: the later one, then the earlier.
    directions: [Option<i16>; 2],
    das: u8,
    down: bool,
    /// Set from a press of Down alone until a shift, a release or the lock ends it.
    soft_drop: Option<SoftDrop>,
    /// The first piece has neither fallen nor been pushed.
    hanging: bool,
    /// The frame on which the piece came to its row.
    on_row_since: u64,
    entry_delay: u8,
}

impl Frames {
    pub(super) fn start(&mut self, now: Millis) {
        self.start = now;
        self.frame = 0;
        self.on_row_since = 0;
        self.hanging = true;
    }

    /// Gives the piece in play all its time on this row again.
    pub(super) fn restart(&mut self, now: Millis) {
        self.catch_up(now);
        self.on_row_since = self.frame;
    }

    /// The next frame on which anything but the count of frames changes.
    pub(super) fn next_deadline(&self, player: &Player) -> Millis {
        let shifting =
            self.direction().is_some_and(|dx| self.das < DAS_CHARGED || player.can_step(dx, 0));
        let busy = shifting || self.soft_drop.is_some() || player.falling().is_none();
        let frame = (self.frame + 1).max(if busy { 0 } else { self.next_fall(player) });
        self.start.saturating_add(millis(frame * u64::from(NES_FRAME_MICROS)))
    }

    /// Runs the frame that is due at `now`.
    pub(super) fn tick(&mut self, player: &mut Player, now: Millis) {
        self.catch_up(now);
        if player.falling().is_none() {
            self.entry_delay = self.entry_delay.saturating_sub(1);
            if self.entry_delay == 0 {
                player.spawn();
                self.on_row_since = self.frame;
            }
            return;
        }
        if let Some(dx) = self.direction() {
            self.das += 1;
            if self.das >= DAS_CHARGED {
                self.shift(player, dx, DAS_AFTER_SHIFT);
            }
        }
        let pushed = self.soft_drop.as_mut().is_some_and(|drop| {
            drop.frames += 1;
            let due = drop.frames >= 3 && drop.frames % 2 == 1;
            drop.rows += u16::from(due);
            due
        });
        if pushed || self.frame >= self.next_fall(player) {
            self.fall(player, now);
        }
    }

    pub(super) fn press(&mut self, player: &mut Player, now: Millis, control: Control) {
        self.catch_up(now);
        if let Some(dx) = control.direction() {
            self.directions =
                [Some(dx), self.directions.into_iter().flatten().find(|&held| held != dx)];
            self.soft_drop = None;
        } else if control == Control::SoftDrop {
            self.down = true;
            if core::mem::take(&mut self.hanging) {
                self.restart(now);
            }
            self.soft_drop = (self.directions[0].is_none() && player.falling().is_some())
                .then(SoftDrop::default);
            return;
        }
        self.tap(player, now, control);
    }

    pub(super) fn charge(&mut self, dx: i16) {
        self.directions = [Some(dx), None];
        self.das = DAS_CHARGED;
    }

    pub(super) fn das_charge(&self) -> f32 {
        f32::from(self.das.min(DAS_CHARGED)) / f32::from(DAS_CHARGED)
    }

    pub(super) fn release(&mut self, player: &mut Player, now: Millis, control: Control) {
        self.catch_up(now);
        if let Some(dx) = control.direction() {
            self.directions =
                [self.directions.into_iter().flatten().find(|&held| held != dx), None];
        } else if control == Control::SoftDrop {
            self.down = false;
            // A press too short for the console to act on still counts as one step.
            if self.soft_drop.take().is_some_and(|drop| drop.rows == 0) {
                self.tap(player, now, control);
            }
        }
    }

    pub(super) fn let_go(&mut self) {
        self.directions = [None; 2];
        self.down = false;
        self.soft_drop = None;
    }

    pub(super) fn tap(&mut self, player: &mut Player, now: Millis, control: Control) {
        self.catch_up(now);
        match (control, control.direction()) {
            _ if player.falling().is_none() => {}
            (_, Some(_)) if self.down => {}
            (_, Some(dx)) => self.shift(player, dx, 0),
            (Control::SoftDrop, _) => self.fall(player, now),
            (Control::HardDrop, _) => {
                player.hard_drop(now);
                self.await_entry(player);
            }
            (Control::Floor, _) => _ = player.slide(0, -1),
            (Control::Hold, _) => _ = player.hold(),
            _ => _ = player.shift_or_turn(control),
        }
    }

    fn catch_up(&mut self, now: Millis) {
        self.frame = u64::from(now - self.start) * 1000 / u64::from(NES_FRAME_MICROS);
    }

    /// Down keeps a held direction from repeating.
    fn direction(&self) -> Option<i16> {
        if self.down { None } else { self.directions[0] }
    }

    fn next_fall(&self, player: &Player) -> u64 {
        let hang = if self.hanging { FIRST_PIECE_HANGS } else { 0 };
        self.on_row_since + u64::from(hang.max(player.micros_per_row() / NES_FRAME_MICROS))
    }

    /// A blocked shift charges the counter fully, which lets a piece slip into a gap as it passes.
    fn shift(&mut self, player: &mut Player, dx: i16, das_after: u8) {
        self.das = if player.step(dx, 0) { das_after } else { DAS_CHARGED };
    }

    fn fall(&mut self, player: &mut Player, now: Millis) {
        self.on_row_since = self.frame;
        self.hanging = false;
        if !player.step(0, -1) {
            player.reward_drop(self.soft_drop.map_or(0, |drop| drop.rows.saturating_sub(1)));
            player.lock(now, 0);
            self.await_entry(player);
        }
    }

    fn await_entry(&mut self, player: &Player) {
        let Some(lock) = player.last_lock() else { return };
        let for_height = (10 + (lock.pose.bottom() + 2) / 4 * 2).min(18) as u8;
        // The clearing animation moves on every fourth frame, so its length depends on when it starts.
        let for_clearing = if lock.rows.is_empty() { 0 } else { 20 - (self.frame % 4) as u8 };
        self.entry_delay = for_height + for_clearing;
        self.soft_drop = None;
        self.hanging = false;
    }
}

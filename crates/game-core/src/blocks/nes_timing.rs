//! When things happen on the NES: frame by frame. A fresh press acts at once, not at the next frame.

use super::rules::NES_FRAME_MICROS;
use super::timing::millis;
use super::{Control, Player};
use crate::Millis;

const DAS_CHARGED: u8 = 16;
const DAS_AFTER_SHIFT: u8 = 10;
const FIRST_PIECE_HANGS: u8 = 96;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct SoftDrop {
    frames: u32,
    rows: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Frames {
    start: Millis,
    frame: u64,
    /// The held directions: the later one, then the earlier.
    directions: [Option<i16>; 2],
    das: u8,
    down: bool,
    /// Set from a press of Down alone until a shift, a release or the lock ends it.
    soft_drop: Option<SoftDrop>,
    hang: u8,
    time_on_row: u32,
    entry_delay: u8,
}

impl Frames {
    pub(super) fn start(&mut self, now: Millis) {
        (self.start, self.hang) = (now, FIRST_PIECE_HANGS);
    }

    pub(super) fn next_deadline(&self) -> Millis {
        self.start.saturating_add(millis((self.frame + 1) * u64::from(NES_FRAME_MICROS)))
    }

    /// Runs one frame.
    pub(super) fn tick(&mut self, player: &mut Player, now: Millis) {
        self.frame += 1;
        if player.falling().is_none() {
            self.entry_delay = self.entry_delay.saturating_sub(1);
            if self.entry_delay == 0 {
                player.spawn();
            }
            return;
        }
        if let (Some(dx), false) = (self.directions[0], self.down) {
            self.das += 1;
            if self.das >= DAS_CHARGED {
                self.shift(player, dx, DAS_AFTER_SHIFT);
            }
        }
        if self.hang > 0 {
            self.hang -= 1;
            return;
        }
        self.time_on_row += 1;
        let pushed = self.soft_drop.as_mut().is_some_and(|drop| {
            drop.frames += 1;
            let due = drop.frames >= 3 && drop.frames % 2 == 1;
            drop.rows += u16::from(due);
            due
        });
        if pushed || self.time_on_row >= player.micros_per_row() / NES_FRAME_MICROS {
            self.fall(player, now);
        }
    }

    pub(super) fn press(&mut self, player: &mut Player, now: Millis, control: Control) {
        if let Some(dx) = control.direction() {
            self.directions =
                [Some(dx), self.directions.into_iter().flatten().find(|&held| held != dx)];
            self.soft_drop = None;
        } else if control == Control::SoftDrop {
            (self.down, self.hang) = (true, 0);
            self.soft_drop = (self.directions[0].is_none() && player.falling().is_some())
                .then(SoftDrop::default);
            return;
        }
        self.tap(player, now, control);
    }

    pub(super) fn release(&mut self, player: &mut Player, now: Millis, control: Control) {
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
        (self.directions, self.down, self.soft_drop) = ([None; 2], false, None);
    }

    pub(super) fn tap(&mut self, player: &mut Player, now: Millis, control: Control) {
        match (control, control.direction()) {
            _ if player.falling().is_none() => {}
            (_, Some(_)) if self.down => {}
            (_, Some(dx)) => self.shift(player, dx, 0),
            (Control::SoftDrop, _) => {
                self.hang = 0;
                self.fall(player, now);
            }
            (Control::HardDrop, _) => {
                player.hard_drop(now);
                self.await_entry(player);
            }
            (Control::Floor, _) => _ = player.slide(0, -1),
            (Control::Hold, _) => _ = player.hold(),
            _ => _ = control.shift_or_turn(player),
        }
    }

    /// A blocked shift charges the counter fully, which lets a piece slip into a gap as it passes.
    fn shift(&mut self, player: &mut Player, dx: i16, das_after: u8) {
        self.das = if player.step(dx, 0) { das_after } else { DAS_CHARGED };
    }

    fn fall(&mut self, player: &mut Player, now: Millis) {
        self.time_on_row = 0;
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
        (self.entry_delay, self.soft_drop, self.time_on_row, self.hang) =
            (for_height + for_clearing, None, 0, 0);
    }
}

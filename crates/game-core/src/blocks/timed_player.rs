//! A well together with whatever keeps its time.

use super::nes_timing::Frames;
use super::timing::Timers;
use super::{Config, Control, Handling, Mode, Player, Timing};
use crate::Millis;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Clock {
    Timers(Timers),
    Frames(Frames),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TimedPlayer {
    pub(super) player: Player,
    clock: Clock,
}

impl TimedPlayer {
    pub(super) fn new(config: &Config, seed: u64) -> Self {
        let clock = match config.rules.timing {
            Timing::LockDelay | Timing::FailedStep => {
                let mut timers = Timers::new(config.handling);
                timers.is_weightless = config.mode == Mode::Zen && !config.has_gravity;
                Clock::Timers(timers)
            }
            Timing::NesFrames => Clock::Frames(Frames::default()),
        };
        Self { player: Player::new(config, seed), clock }
    }

    /// Sets the first piece falling, bringing it in unless it is already waiting.
    pub(super) fn start(&mut self, now: Millis) {
        self.player.began = now;
        let waiting = self.player.falling().is_some();
        match &mut self.clock {
            Clock::Timers(_) if waiting => self.restart(now),
            Clock::Timers(timers) => timers.spawn(&mut self.player, now),
            Clock::Frames(frames) => {
                frames.start(now);
                if !waiting {
                    self.player.spawn();
                }
            }
        }
    }

    /// Gives the piece in play all its time again.
    pub(super) fn restart(&mut self, now: Millis) {
        match &mut self.clock {
            Clock::Timers(timers) => {
                timers.restart(&self.player, now);
                timers.settle(&mut self.player, now);
            }
            Clock::Frames(frames) => frames.restart(now),
        }
    }

    /// Goes on from another position, with the keys and the handling as they are.
    pub(super) fn replace_player(&mut self, player: Player, now: Millis) {
        let has_half_turn = self.player.has_half_turn;
        self.player = player;
        self.player.has_half_turn = has_half_turn;
        self.restart(now);
    }

    pub(super) fn retry(&mut self, now: Millis) {
        self.player.retry();
        self.restart(now);
    }

    pub(super) fn add_garbage(&mut self, now: Millis) {
        self.player.add_garbage();
        if let Clock::Timers(timers) = &mut self.clock {
            timers.settle(&mut self.player, now);
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Millis> {
        match &self.clock {
            Clock::Timers(timers) => timers.next_deadline(&self.player),
            Clock::Frames(frames) => Some(frames.next_deadline(&self.player)),
        }
    }

    pub(super) fn tick(&mut self, now: Millis) {
        match &mut self.clock {
            Clock::Timers(timers) => timers.tick(&mut self.player, now),
            Clock::Frames(frames) => frames.tick(&mut self.player, now),
        }
    }

    pub(super) fn press(&mut self, now: Millis, control: Control) {
        self.player.count_key(control);
        match &mut self.clock {
            Clock::Timers(timers) => timers.press(&mut self.player, now, control),
            Clock::Frames(frames) => frames.press(&mut self.player, now, control),
        }
    }

    pub(super) fn tap(&mut self, now: Millis, control: Control) {
        self.player.count_key(control);
        match &mut self.clock {
            Clock::Timers(timers) => timers.tap(&mut self.player, now, control),
            Clock::Frames(frames) => frames.tap(&mut self.player, now, control),
        }
    }

    pub(super) fn charge(&mut self, now: Millis, control: Control) {
        let Some(dx) = control.direction() else { return };
        match &mut self.clock {
            Clock::Timers(timers) => timers.charge(&mut self.player, now, control),
            Clock::Frames(frames) => frames.charge(dx),
        }
    }

    pub(super) fn das_charge(&self) -> Option<f32> {
        match &self.clock {
            Clock::Timers(_) => None,
            Clock::Frames(frames) => Some(frames.das_charge()),
        }
    }

    pub(super) fn release(&mut self, now: Millis, control: Control) {
        match &mut self.clock {
            Clock::Timers(timers) => timers.release(&mut self.player, now, control),
            Clock::Frames(frames) => frames.release(&mut self.player, now, control),
        }
    }

    pub(super) fn let_go(&mut self) {
        match &mut self.clock {
            Clock::Timers(timers) => timers.let_go(),
            Clock::Frames(frames) => frames.let_go(),
        }
    }

    pub(super) fn has_gravity(&self) -> bool {
        !matches!(&self.clock, Clock::Timers(timers) if timers.is_weightless)
    }

    pub(super) fn set_gravity(&mut self, is_on: bool, now: Millis) {
        if let Clock::Timers(timers) = &mut self.clock {
            timers.is_weightless = !is_on;
            self.restart(now);
        }
    }

    pub(super) fn set_handling(&mut self, handling: Handling) {
        self.player.has_half_turn = handling.has_half_turn;
        if let Clock::Timers(timers) = &mut self.clock {
            timers.let_go();
            timers.handling = handling;
        }
    }
}

//! From a frontend's instants to milliseconds, and noticing when the program has been frozen.

use std::cell::Cell;
use std::time::Duration;

use web_time::Instant;

use crate::host::Uptime;

/// Waking this late means that the program was stopped, or the machine asleep.
const FREEZE: u64 = 1000;

pub(super) struct Timeline {
    pub(super) start: Instant,
    asleep_at_start: u64,
    /// How long the machine has slept since. An instant does not count that, but a ranked game's clock must.
    slept: u64,
    /// The uptime at which the frontend was last here.
    last_visit: Uptime,
    /// The time that it handed in then.
    last_instant: Instant,
    /// The frontend has asked when to wake. One that never does, such as one that waits for a line
    /// of input, is not late when it takes its time.
    is_punctual: Cell<bool>,
}

impl Timeline {
    pub(super) fn new(uptime: Uptime) -> Self {
        let start = Instant::now();
        Self {
            start,
            asleep_at_start: uptime.asleep,
            slept: 0,
            last_visit: uptime,
            last_instant: start,
            is_punctual: Cell::new(false),
        }
    }

    pub(super) fn millis(&self, at: Instant) -> u64 {
        at.saturating_duration_since(self.start).as_millis() as u64 + self.slept
    }

    /// When the frontend is to wake, for something that is due at `millis`.
    pub(super) fn wake_at(&self, millis: Option<u64>) -> Option<Instant> {
        self.is_punctual.set(true);
        Some(self.start + Duration::from_millis(millis?.saturating_sub(self.slept)))
    }

    pub(super) fn note_visit(&mut self, at: Instant, uptime: Uptime) {
        self.last_instant = at;
        self.last_visit = uptime;
    }

    /// The instant that the frontend would hand in now. Like its own, it leaves out the machine's sleep.
    pub(super) fn present(&self, uptime: Uptime) -> Instant {
        let awake = |uptime: Uptime| uptime.total.saturating_sub(uptime.asleep);
        let passed = awake(uptime).saturating_sub(awake(self.last_visit));
        self.last_instant + Duration::from_millis(passed)
    }

    /// Whether the program has been frozen since the last visit, after which something was due in `wait`.
    /// It goes by the host's clock and not by the instants that are handed in, as a test may hand in any.
    pub(super) fn has_been_frozen(
        &mut self,
        uptime: Uptime,
        wait: impl FnOnce() -> Option<u64>,
    ) -> bool {
        let slept = uptime.asleep.saturating_sub(self.asleep_at_start);
        let has_slept = slept > self.slept + FREEZE;
        if has_slept {
            self.slept = slept;
        }
        let absence = uptime.total.saturating_sub(self.last_visit.total);
        let is_late = absence > FREEZE && wait().is_some_and(|wait| absence - FREEZE > wait);
        has_slept || (is_late && self.is_punctual.get())
    }
}

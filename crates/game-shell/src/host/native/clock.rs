//! The system's clocks and entropy.

use std::time::{Duration, Instant, SystemTime};

use jiff::tz::TimeZone;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::host::clock::{Clock, Entropy, Uptime};

pub(super) struct SystemClock {
    start: Instant,
    start_with_sleep: Option<Duration>,
}

impl SystemClock {
    pub(super) fn new() -> Self {
        Self { start: Instant::now(), start_with_sleep: time_with_sleep() }
    }
}

impl Clock for SystemClock {
    fn date(&self) -> u64 {
        since_1970().as_millis() as u64
    }

    fn zone(&self) -> TimeZone {
        TimeZone::system()
    }

    fn uptime(&self) -> Uptime {
        // Read in this order, a delay between the two can only hide sleep, and never invent it.
        let with_sleep = time_with_sleep().zip(self.start_with_sleep);
        let awake = self.start.elapsed();
        let total = with_sleep.map_or(awake, |(now, start)| now.saturating_sub(start));
        let asleep = total.saturating_sub(awake);
        Uptime { total: total.as_millis() as u64, asleep: asleep.as_millis() as u64 }
    }
}

/// A clock that cannot be set, and that runs on while the machine sleeps.
#[cfg(unix)]
fn time_with_sleep() -> Option<Duration> {
    use rustix::time::{ClockId, clock_gettime};

    #[cfg(target_os = "linux")]
    let clock = ClockId::Boottime;
    #[cfg(not(target_os = "linux"))]
    let clock = ClockId::Monotonic;
    clock_gettime(clock).try_into().ok()
}

/// On Windows an `Instant` counts sleep already.
#[cfg(not(unix))]
fn time_with_sleep() -> Option<Duration> {
    None
}

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub(super) struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn seed(&self) -> u64 {
        SysRng.try_next_u64().unwrap_or_else(|_| since_1970().as_nanos() as u64)
    }
}

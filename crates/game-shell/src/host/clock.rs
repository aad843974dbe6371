//! Time and chance.

use jiff::tz::TimeZone;

/// The real time. A game's own is handed to the session, which asks this one only for what comes without.
pub(crate) trait Clock: Send + Sync {
    /// Milliseconds since 1970.
    fn date(&self) -> u64;

    fn zone(&self) -> TimeZone;

    fn uptime(&self) -> Uptime;
}

/// The milliseconds since the host was made.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Uptime {
    pub(crate) total: u64,
    /// The part for which the machine was asleep, and an `Instant` stood still.
    pub(crate) asleep: u64,
}

/// The source of seeds.
pub(crate) trait Entropy: Send + Sync {
    /// A seed that no other game has.
    fn seed(&self) -> u64;
}

//! Days of the calendar.

use std::fmt;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::format;

const FIRST: Date = Date::constant(1970, 1, 1);

/// The days since 1 January 1970. It is stored and shown as `2026-03-14`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Day(pub(crate) i32);

impl Day {
    /// The day in `zone` at `date`, which is in milliseconds since 1970.
    pub(crate) fn at(date: u64, zone: &TimeZone) -> Self {
        Self::of(zone.to_datetime(format::timestamp(date)).date())
    }

    pub(crate) fn plus(self, days: i32) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// When it is over in every time zone, in milliseconds since 1970.
    pub(super) fn end(self) -> u64 {
        const HOUR: i64 = 3_600_000;
        ((i64::from(self.0) * 24 + 36) * HOUR).try_into().unwrap_or_default()
    }

    fn of(date: Date) -> Self {
        Self((date - FIRST).get_days())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FIRST.saturating_add(jiff::SignedDuration::from_hours(24 * i64::from(self.0))).fmt(f)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, jiff::Error> {
        text.parse().map(Self::of)
    }
}

//! Numbers with their units.

use std::fmt;

use game_core::Millis;

use crate::format;

/// A number with its unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quantity {
    Count(u32),
    Points(u64),
    Rows(u32),
    Time(Millis),
    /// A count over a time.
    PerSecond(u32, Millis),
    /// One count over another.
    Ratio(u32, u32),
    /// A part of a whole, in percent.
    Share(u32, u32),
    /// A part of a whole, with both shown.
    OutOf(u32, u32),
    /// A count over a time, for something rarer.
    PerMinute(u32, Millis),
    /// A running time, to a hundredth of a second.
    Hundredths(Millis),
    /// A number with this many places.
    Decimal(f64, usize),
    /// What was of use, and what was wasted beside it.
    WithWaste(u32, u32),
    /// The player's count and a rival's.
    Against(u8, u8),
    /// It cannot be told, or not yet.
    Unknown,
}

impl Quantity {
    /// The number and its unit, for setting in two sizes.
    pub(crate) fn parts(self) -> (String, &'static str) {
        let whole = self.to_string();
        match (self, whole.strip_suffix(" s")) {
            (Self::Time(_), Some(number)) => (number.to_owned(), " s"),
            (Self::Points(_), _) => (whole, " points"),
            (Self::Rows(rows), _) => (whole, if rows == 1 { " row" } else { " rows" }),
            _ => (whole, ""),
        }
    }
}

impl Quantity {
    /// What it is sorted by, if it is one number.
    pub(crate) fn number(self) -> Option<f64> {
        match self {
            Self::Count(count) | Self::Time(count) | Self::OutOf(count, _) => Some(count.into()),
            Self::Points(points) => Some(points as f64),
            Self::PerSecond(over, under) | Self::Ratio(over, under) | Self::Share(over, under)
                if under > 0 =>
            {
                Some(f64::from(over) / f64::from(under))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Count(count) | Self::Rows(count) => count.to_string(),
            Self::Points(points) => format::grouped(points),
            Self::Time(time) => format::exact_time(time),
            Self::PerSecond(count, time) => format::per_second(count, time),
            Self::Ratio(over, under) => format::ratio(over, under),
            Self::Share(part, whole) => format::percent(part, whole),
            Self::OutOf(part, whole) => format!("{part}/{whole}"),
            Self::PerMinute(count, time) => format::per_minute(count, time),
            Self::Hundredths(time) => format::hundredths(time),
            Self::Decimal(number, places) => format!("{number:.places$}"),
            Self::WithWaste(useful, 0) => useful.to_string(),
            Self::WithWaste(useful, wasted) => format!("{useful} +{wasted}"),
            Self::Against(own, rivals) => format!("{own}:{rivals}"),
            Self::Unknown => "—".to_owned(),
        })
    }
}

/// A quantity under the name that players know it by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    pub(crate) name: &'static str,
    pub(crate) value: Quantity,
}

impl Figure {
    pub(crate) fn new(name: &'static str, value: Quantity) -> Self {
        Self { name, value }
    }
}

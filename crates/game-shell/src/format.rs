//! Numbers and dates as people read them.

use std::ops::Range;

use game_core::Millis;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// A running clock: `0:24.6`, or `1:02:03` from an hour on.
pub(crate) fn clock(time: Millis) -> String {
    match time {
        ..3_600_000 => format!("{}.{}", calm_clock(time), time / 100 % 10),
        _ => calm_clock(time),
    }
}

/// A clock that is not raced against: `0:24`.
pub(crate) fn calm_clock(time: Millis) -> String {
    let seconds = time / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// A final time: `48.312 s`, or `16:40.000` from a thousand seconds on.
pub(crate) fn exact_time(time: Millis) -> String {
    match time / 1000 {
        seconds @ ..1000 => format!("{seconds}.{:03} s", time % 1000),
        seconds => format!("{}:{:02}.{:03}", seconds / 60, seconds % 60, time % 1000),
    }
}

/// A time as Minesweeper's clocks show it: `44.62`.
pub(crate) fn hundredths(time: Millis) -> String {
    format!("{}.{:02}", time / 1000, time / 10 % 100)
}

/// The time of an exercise: `1.3 s`.
pub(crate) fn seconds(time: Millis) -> String {
    format!("{} s", tenths(time / 100))
}

/// As [`seconds`], but rounded, for what is no clock.
pub(crate) fn nearest_tenth(time: Millis) -> String {
    seconds(time.saturating_add(50))
}

/// `12,345`.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A count of tenths, with its point: `1.5`.
pub(crate) fn tenths(tenths: u32) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// One number over another to two places, or a dash if the second is 0.
pub(crate) fn ratio(over: u32, under: u32) -> String {
    if under == 0 { "—".to_owned() } else { format!("{:.2}", f64::from(over) / f64::from(under)) }
}

pub(crate) fn per_second(count: u32, time: Millis) -> String {
    if time == 0 {
        "—".to_owned()
    } else {
        format!("{:.2}", f64::from(count) * 1000.0 / f64::from(time))
    }
}

pub(crate) fn per_minute(count: u32, time: Millis) -> String {
    if time == 0 {
        "—".to_owned()
    } else {
        format!("{:.1}", f64::from(count) * 60_000.0 / f64::from(time))
    }
}

pub(crate) fn percent(part: u32, whole: u32) -> String {
    if whole == 0 {
        "—".to_owned()
    } else {
        format!("{:.0}%", f64::from(part) * 100.0 / f64::from(whole))
    }
}

/// Milliseconds since 1970 as a moment; nonsense reads as 1970.
pub(crate) fn timestamp(date: u64) -> Timestamp {
    i64::try_from(date)
        .ok()
        .and_then(|date| Timestamp::from_millisecond(date).ok())
        .unwrap_or_default()
}

/// The dates, in milliseconds since 1970, that fall on the same day as `date`.
pub(crate) fn day_of(date: u64, zone: &TimeZone) -> Range<u64> {
    let day = zone.to_datetime(timestamp(date)).date();
    let start =
        |day: Date| u64::try_from(zone.to_timestamp(day.into()).ok()?.as_millisecond()).ok();
    start(day).unwrap_or_default()..day.tomorrow().ok().and_then(start).unwrap_or(u64::MAX)
}

/// What stands for a date of 0, which a game has whose file tells none.
const NO_DATE: &str = "no date";

/// `2026-03-14 15:09`.
pub(crate) fn date(date: u64, zone: &TimeZone) -> String {
    if date == 0 {
        return NO_DATE.to_owned();
    }
    zone.to_datetime(timestamp(date)).strftime("%Y-%m-%d %H:%M").to_string()
}

/// As short as is clear at `now`: `15:09` today, `14 Mar` this year, and else `14 Mar 2025`.
pub(crate) fn recent_date(date: u64, now: u64, zone: &TimeZone) -> String {
    if date == 0 {
        return NO_DATE.to_owned();
    }
    let [date, now] = [date, now].map(|it| zone.to_datetime(timestamp(it)));
    let pattern = if date.date() == now.date() {
        "%H:%M"
    } else if date.year() == now.year() {
        "%-d %b"
    } else {
        "%-d %b %Y"
    };
    date.strftime(pattern).to_string()
}

/// A file's name or path, or its end if it is too long for a line of the smallest screen.
pub(crate) fn end_of(name: &str) -> String {
    const LONGEST: usize = 42;
    match name.char_indices().nth_back(LONGEST) {
        Some((cut, _)) if cut > 0 => format!("…{}", &name[cut..]),
        _ => name.to_owned(),
    }
}

/// `1 game`, or `1,200 games`.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_players_write_them() {
        assert_eq!([clock(24_690), clock(3_723_000)], ["0:24.6", "1:02:03"]);
        assert_eq!([clock(3_599_999), clock(3_600_000)], ["59:59.9", "1:00:00"]);
        assert_eq!([calm_clock(24_690), calm_clock(3_723_000)], ["0:24", "1:02:03"]);
        assert_eq!([exact_time(48_012), exact_time(1_000_005)], ["48.012 s", "16:40.005"]);
        assert_eq!([grouped(999), grouped(1_002_030)], ["999", "1,002,030"]);
        assert_eq!([per_second(5, 2000), per_second(5, 0), percent(1, 3)], ["2.50", "—", "33%"]);
        assert_eq!(date(86_400_000 + 60_000, &TimeZone::UTC), "1970-01-02 00:01");
        let seen_on = |day: u64| recent_date(60_000, day * 86_400_000 + 70_000, &TimeZone::UTC);
        assert_eq!([0, 1, 365].map(seen_on), ["00:01", "1 Jan", "1 Jan 1970"]);
    }
}

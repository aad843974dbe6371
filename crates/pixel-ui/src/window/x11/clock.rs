//! Carries the times that the server stamps on events over to this program's clock.

use std::time::{Duration, Instant};

/// An event that seems older than this shows that the clocks have drifted apart, or one has jumped.
const STALE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Clock {
    /// A time of the server's, in milliseconds that wrap, and our best guess at when that was.
    anchor: Option<(u32, Instant)>,
}

impl Clock {
    /// Dates events that were all read at `now`. One with no time takes that of the next.
    pub(super) fn date<T: Copy>(
        &mut self,
        events: &[(Option<u32>, T)],
        now: Instant,
    ) -> Vec<(Instant, T)> {
        // The newest goes first: it has waited least, so it sets the clock best.
        let mut at = now;
        let dated = events.iter().rev().map(|&(time, event)| {
            at = time.map_or(at, |time| self.instant(time, now).min(at));
            (at, event)
        });
        let mut dated: Vec<_> = dated.collect();
        dated.reverse();
        dated
    }

    fn instant(&mut self, time: u32, now: Instant) -> Instant {
        let guess = self.anchor.and_then(|(known, then)| {
            let ahead = time.wrapping_sub(known).cast_signed();
            let distance = Duration::from_millis(ahead.unsigned_abs().into());
            if ahead < 0 { then.checked_sub(distance) } else { then.checked_add(distance) }
        });
        let at = guess.filter(|&guess| guess <= now && now - guess < STALE).unwrap_or(now);
        self.anchor = Some((time, at));
        at
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each reading is when it happened and the server's times in it; all in milliseconds.
    fn check(readings: &[(u64, &[u32])], expected: &[u128]) {
        let start = Instant::now();
        let mut clock = Clock::default();
        let mut dated = Vec::new();
        for &(now, times) in readings {
            let events: Vec<_> = times.iter().map(|&time| (Some(time), ())).collect();
            let events = clock.date(&events, start + Duration::from_millis(now));
            dated.extend(events.iter().map(|&(at, ())| (at - start).as_millis()));
        }
        assert_eq!(dated, expected);
    }

    #[test]
    fn events_that_are_read_late_keep_their_spacing() {
        check(&[(100, &[7000, 7030]), (900, &[7200, 7205])], &[70, 100, 270, 275]);
    }

    #[test]
    fn a_late_first_reading_is_corrected() {
        check(&[(500, &[7000]), (600, &[7600]), (800, &[7700])], &[500, 600, 700]);
    }

    #[test]
    fn the_server_s_clock_may_wrap_or_jump() {
        check(&[(0, &[u32::MAX - 9]), (50, &[10]), (60_000, &[20])], &[0, 20, 60_000]);
    }
}

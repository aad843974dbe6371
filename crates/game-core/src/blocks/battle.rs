//! What clears send, and how garbage behaves.

use super::clear::{LeagueAttack, SURGE_FROM};
use super::{Clear, Spin, Streaks};
use crate::Millis;

/// The rules of attack and defence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Battle {
    /// A table for combos, 10 for a perfect clear, and spins for the T alone.
    #[default]
    Modern,
    /// Combos multiply, a long back-to-back chain stores a surge, any piece can spin, garbage takes
    /// time to arrive, and there is no lock out.
    League,
}

const PERFECT_CLEAR: f64 = 5.0;
/// In versus, attack grows from this time on, and gravity from the next.
const ATTACK_GROWS_AFTER: Millis = 180_000;
const GRAVITY_GROWS_AFTER: Millis = 120_000;

/// What a placement did, before the streaks are taken into account.
#[derive(Clone, Copy)]
pub(super) struct Deed {
    pub(super) lines: u8,
    pub(super) spin: Spin,
    pub(super) perfect: bool,
    /// Some of the lines were garbage.
    pub(super) has_dug: bool,
    /// How long a game of versus has gone on.
    pub(super) fought_for: Millis,
}

impl Deed {
    /// For a search, which knows neither the time nor which rows are garbage.
    pub(super) const fn planned(lines: u8, spin: Spin, perfect: bool) -> Self {
        Self { lines, spin, perfect, has_dug: false, fought_for: 0 }
    }
}

impl Battle {
    /// The rows that are stored in `streaks`, and sent when their back-to-back chain breaks.
    pub fn surge(self, streaks: Streaks) -> u16 {
        let chain = streaks.back_to_back.saturating_sub(1);
        if self == Self::League && chain >= SURGE_FROM { chain } else { 0 }
    }

    /// Counts one placement in `streaks`, and tells what it was worth.
    #[inline]
    pub(super) fn count(self, streaks: &mut Streaks, deed: Deed) -> Clear {
        let before = *streaks;
        let mut clear = streaks.count(deed.lines, deed.spin, deed.perfect);
        if self == Self::Modern || deed.lines == 0 {
            return clear;
        }
        let dig_bonus = f64::from(u8::from(deed.has_dug && clear.is_difficult()));
        if deed.perfect {
            clear.back_to_back = before.back_to_back;
            streaks.back_to_back = before.back_to_back.saturating_add(1);
        }
        let surge = if streaks.back_to_back == 0 { self.surge(before) } else { 0 };
        let growth = 1.0 + 0.008 * seconds_past(deed.fought_for, ATTACK_GROWS_AFTER);
        clear.league = Some(LeagueAttack {
            surge: (f64::from(surge) * growth) as u8,
            own: (league_rows(clear) * growth + dig_bonus) as u8,
            perfect: if deed.perfect { (PERFECT_CLEAR * growth) as u8 } else { 0 },
        });
        clear
    }

    /// Whether a placement that leaves this `combo` loses the game.
    #[inline]
    pub(super) const fn is_lost(
        self,
        is_blocked_out: bool,
        is_above_well: bool,
        combo: u16,
    ) -> bool {
        match self {
            Self::Modern => is_blocked_out || is_above_well,
            Self::League => is_blocked_out && combo == 0,
        }
    }

    /// How long garbage takes to arrive: 20 frames in the league.
    pub(super) const fn travel_time(self) -> Millis {
        if matches!(self, Self::League) { 333 } else { 0 }
    }

    /// An attack cancels double in this many first pieces.
    pub(super) const fn opening_pieces(self) -> u32 {
        if matches!(self, Self::League) { 14 } else { 0 }
    }

    /// The time for a row in versus, if it is not the level's.
    pub(super) fn micros_per_row(self, fought_for: Millis) -> Option<u32> {
        let rows_a_frame = 0.02 + 0.0035 * seconds_past(fought_for, GRAVITY_GROWS_AFTER);
        (self == Self::League).then(|| (1e6 / 60.0 / rows_a_frame.min(20.0)) as u32)
    }
}

fn seconds_past(time: Millis, start: Millis) -> f64 {
    f64::from(time.saturating_sub(start)) / 1000.0
}

/// The attack of the lines themselves, before it is rounded down.
fn league_rows(clear: Clear) -> f64 {
    let base = match (clear.lines, clear.spin) {
        (4.., Spin::None) => 4,
        (4.., _) => 10,
        (lines, Spin::Full) => 2 * lines,
        (lines, _) => lines - 1,
    };
    let combo = f64::from(clear.combo);
    match base + u8::from(clear.back_to_back > 0) {
        // Nothing times a combo would stay nothing.
        0 if clear.combo >= 2 => libm::log1p(1.25 * combo),
        rows => f64::from(rows) * (1.0 + combo / 4.0),
    }
}

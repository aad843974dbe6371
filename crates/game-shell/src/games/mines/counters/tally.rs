//! The counts of a game, and the rates that follow from them.

use game_core::mines::{Clicks, Difficulty, Level, Mines};
use game_core::{Game, Millis};

/// Each rate is `None` where it would divide by 0.
pub(super) struct Tally {
    pub(super) level: Option<Level>,
    pub(super) time: Millis,
    pub(super) board: Difficulty,
    pub(super) clicks: Clicks,
    pub(super) effective: Clicks,
    /// In cells.
    pub(super) path: f64,
    pub(super) has_flagged: bool,
}

impl Tally {
    /// `board` is that of `game`, or all zero if that is not to be told.
    pub(super) fn of(game: &Mines, board: Difficulty) -> Self {
        Self {
            level: game.config().spec.level(),
            time: game.timer(),
            board,
            clicks: game.clicks(),
            effective: game.effective_clicks(),
            path: game.path_length(),
            has_flagged: game.has_flagged(),
        }
    }

    pub(super) fn bbbv_per_second(&self) -> Option<f64> {
        quotient(self.board.bbbv_solved, self.seconds())
    }

    pub(super) fn clicks_per_second(&self) -> Option<f64> {
        quotient(self.clicks.total(), self.seconds())
    }

    /// The time that the whole board takes at this pace.
    pub(super) fn estimated_time(&self) -> Option<Millis> {
        let scaled = u64::from(self.time) * u64::from(self.board.bbbv);
        let whole = scaled.checked_div(self.board.bbbv_solved.into())?;
        Millis::try_from(whole).ok().filter(|&whole| whole > 0)
    }

    pub(super) fn ioe(&self) -> Option<f64> {
        quotient(self.board.bbbv_solved, self.clicks.total())
    }

    pub(super) fn correctness(&self) -> Option<f64> {
        quotient(self.effective.total(), self.clicks.total())
    }

    pub(super) fn throughput(&self) -> Option<f64> {
        quotient(self.board.bbbv_solved, self.effective.total())
    }

    pub(super) fn rqp(&self) -> Option<f64> {
        quotient(self.seconds().powi(2), self.board.bbbv_solved)
    }

    /// What makes the STNB of one level compare with that of another. Other boards have no STNB.
    pub(super) fn stnb_factor(&self) -> Option<f64> {
        match self.level? {
            Level::OldBeginner => Some(36.0),
            Level::Intermediate => Some(162.0),
            Level::Expert => Some(435.0),
            _ => None,
        }
    }

    pub(super) fn stnb(&self) -> Option<f64> {
        let Difficulty { bbbv, bbbv_solved, .. } = self.board;
        let factor = self.stnb_factor()?;
        let speed = quotient(bbbv_solved, self.seconds().powf(1.7))?;
        Some(factor * speed * quotient(bbbv_solved, bbbv)?.sqrt())
    }

    fn seconds(&self) -> f64 {
        f64::from(self.time) / 1000.0
    }
}

fn quotient(over: impl Into<f64>, under: impl Into<f64>) -> Option<f64> {
    let under = under.into();
    (under > 0.0).then(|| over.into() / under)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn half_an_expert_board() -> Tally {
        let mut tally = Tally {
            level: Some(Level::Expert),
            time: 40_000,
            board: Difficulty::default(),
            clicks: Clicks::default(),
            effective: Clicks::default(),
            path: 0.0,
            has_flagged: false,
        };
        (tally.board.bbbv, tally.board.bbbv_solved) = (160, 80);
        (tally.clicks.left, tally.clicks.double) = (100, 28);
        (tally.effective.left, tally.effective.double) = (50, 14);
        tally
    }

    #[test]
    fn the_rates_follow_their_definitions() {
        let tally = half_an_expert_board();
        assert_eq!([tally.bbbv_per_second(), tally.clicks_per_second()], [Some(2.0), Some(3.2)]);
        assert_eq!([tally.ioe(), tally.correctness()], [Some(0.625), Some(0.5)]);
        assert_eq!([tally.throughput(), tally.rqp()], [Some(1.25), Some(20.0)]);
        assert_eq!(tally.estimated_time(), Some(80_000));
        assert_eq!(tally.stnb().map(|stnb| format!("{stnb:.2}")).unwrap(), "46.51");
    }

    #[test]
    fn a_game_of_no_time_has_no_speed() {
        let tally = Tally { time: 0, ..half_an_expert_board() };
        assert_eq!([tally.bbbv_per_second(), tally.clicks_per_second(), tally.stnb()], [None; 3]);
        assert_eq!(tally.estimated_time(), None);
    }
}

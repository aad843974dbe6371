//! How the results of one setup have gone.

use crate::library::{Counting, Merit, Summary, trimmed_mean};

/// The lengths of the two averages.
pub(super) const SHORT: usize = 5;
pub(super) const LONG: usize = 12;
/// Of a longer history, the chart keeps about this many games, and every one that was a best.
const CHARTED: usize = 600;

type Points = Vec<(f64, f64)>;

/// The games in earnest that have a time or a score, imported ones among them, oldest first.
#[derive(Default)]
pub(super) struct Progress {
    /// Their places in the listing.
    pub(super) places: Vec<usize>,
    pub(super) merits: Vec<Merit>,
    /// For each, whether it may be a best.
    pub(super) may_be_best: Vec<bool>,
}

/// The chart of a [`Progress`], across which its games are numbered from 0.
#[derive(Default)]
pub(super) struct Curves {
    pub(super) each: Points,
    pub(super) trend: Points,
    pub(super) best: Points,
}

impl Progress {
    /// Takes the next game, which is at `place` in the listing.
    pub(super) fn add(&mut self, place: usize, game: &Summary, counting: &Counting) {
        if let Some(merit) = game.standing.merit
            && game.is_players()
            && game.has_ended_unaided()
        {
            self.places.push(place);
            self.merits.push(merit);
            self.may_be_best.push(counting.merit(game).is_some());
        }
    }

    /// The average of the last `length` games before the last `skipped`.
    pub(super) fn average(&self, length: usize, skipped: usize) -> Option<Merit> {
        let end = self.merits.len().checked_sub(skipped)?;
        trimmed_mean(&self.merits[end.checked_sub(length)?..end])
    }

    /// The length of the average that the trend shows.
    pub(super) fn trend_length(&self) -> usize {
        if self.merits.len() >= 2 * LONG { LONG } else { SHORT }
    }

    pub(super) fn curves(&self) -> Curves {
        let mut curves = Curves::default();
        let mut best: Option<Merit> = None;
        let every = self.merits.len().div_ceil(CHARTED);
        for (game, &merit) in self.merits.iter().enumerate() {
            let later = self.merits.len() - 1 - game;
            let point = |merit: Merit| (game as f64, merit.number());
            let is_best = self.may_be_best[game] && best.is_none_or(|it| merit.rank() > it.rank());
            if is_best {
                best = Some(merit);
            }
            if is_best || later == 0 {
                curves.best.extend(best.map(point));
            }
            if is_best || later.is_multiple_of(every) {
                curves.each.push(point(merit));
                curves.trend.extend(self.average(self.trend_length(), later).map(point));
            }
        }
        curves
    }
}

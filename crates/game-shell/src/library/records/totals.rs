//! What a run of games adds up to.

use std::cmp;

use super::counting::Counting;
use super::summary::{GameResult, Manner, Merit, Summary};

/// The figures of the games that count, taken oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    /// Every game, counted or not.
    pub(crate) stored: u32,
    /// The games that counted and could be won, without early restarts.
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    /// The most wins among any [`Totals::RUN`] games in a row.
    pub(crate) best_run: u32,
    /// A bit for each of the latest such games, set for a win.
    run: u128,
    pub(crate) bests: Vec<(Manner, Merit)>,
}

impl Totals {
    pub(crate) const RUN: u32 = 100;

    pub(crate) fn add(&mut self, summary: &Summary, counting: &Counting) {
        self.stored += 1;
        if counting.counts(summary) && summary.standing.has_stakes && !summary.is_early_restart() {
            let won = summary.result == GameResult::Won;
            self.played += 1;
            self.won += u32::from(won);
            self.streak = if won { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
            self.run = (self.run << 1 | u128::from(won)) % (1 << Self::RUN);
            self.best_run = self.best_run.max(self.run.count_ones());
        }
        let Some(merit) = counting.merit(summary) else { return };
        match self.bests.iter_mut().find(|(manner, _)| *manner == summary.standing.manner) {
            Some((_, best)) => *best = cmp::max_by_key(merit, *best, |merit| merit.rank()),
            None => self.bests.push((summary.standing.manner, merit)),
        }
    }

    /// Such as "today 3 won of 19", for the games of one day; `None` if none has counted.
    pub(crate) fn as_today(&self) -> Option<String> {
        (self.played > 0).then(|| format!("today {} won of {}", self.won, self.played))
    }

    pub(crate) fn best(&self) -> Option<Merit> {
        self.bests.iter().map(|&(_, merit)| merit).max_by_key(|merit| merit.rank())
    }
}

/// The mean of `merits` without the best and the worst, as cubers take it. They are of one setup.
pub(crate) fn trimmed_mean(merits: &[Merit]) -> Option<Merit> {
    let values = merits.iter().map(|merit| merit.rank().abs());
    let sum = values.clone().sum::<i128>() - values.clone().min()? - values.max()?;
    let count = merits.len().checked_sub(2)? as i128;
    let mean = (sum + count / 2).checked_div(count)?;
    Some(merits[0].with_amount(mean as u64))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn totals(games: &str) -> Totals {
        let mut totals = Totals::default();
        for words in games.split(", ") {
            totals.add(&Summary::sample(words), &Counting::sample());
        }
        totals
    }

    #[test]
    fn a_loss_or_a_restart_ends_a_streak_and_games_that_do_not_count_leave_it_be() {
        let figures = |games| {
            let Totals { stored, played, won, streak, best_streak, .. } = totals(games);
            [stored, played, won, streak, best_streak]
        };
        assert_eq!(figures("won, won, lost, won"), [4, 4, 3, 1, 2]);
        assert_eq!(figures("won, abandoned"), [2, 2, 1, 0, 1]);
        assert_eq!(figures("won, abandoned early, won, lost early"), [4, 3, 2, 0, 2]);
        assert_eq!(figures("won, lost practice, unfinished, lost bot, won"), [5, 2, 2, 2, 2]);
    }

    #[test]
    fn the_best_run_is_of_any_hundred_games_in_a_row() {
        let games = [("won", 30), ("lost", 71), ("won", 29), ("lost", 70), ("won", 2)];
        let best_run = |parts: usize| {
            let games = games[..parts].iter().flat_map(|&(result, count)| vec![result; count]);
            totals(&games.collect::<Vec<_>>().join(", ")).best_run
        };
        assert_eq!([1, 3, 5].map(best_run), [30, 30, 30]);
        assert_eq!(totals(&["won"; 101].join(", ")).best_run, 100);
    }

    #[test]
    fn an_average_drops_one_best_and_one_worst() {
        assert_eq!(trimmed_mean(&[10, 1, 99, 1, 21].map(Merit::Time)), Some(Merit::Time(11)));
        assert_eq!(trimmed_mean(&[5, 7, 900].map(Merit::Score)), Some(Merit::Score(7)));
        assert_eq!(trimmed_mean(&[5, 7].map(Merit::Score)), None);
    }

    #[test]
    fn each_manner_has_its_own_best() {
        let totals =
            totals("won 9, won 1 practice, won 2 bot, won 3 imported, won 5 flags, won 7, won 8");
        assert_eq!(totals.best(), Some(Merit::Time(5)));
        assert_eq!(
            totals.bests,
            [(Manner::Any, Merit::Time(7)), (Manner::WithFlags, Merit::Time(5))]
        );
    }
}

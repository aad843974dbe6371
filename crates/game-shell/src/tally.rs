//! What a run of games adds up to.

use crate::summary::{GameResult, Merit, Summary};

/// The figures of the games that count, taken oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// Every game, counted or not.
    pub(crate) stored: u32,
    /// The games that counted and could be won.
    pub(crate) played: u32,
    pub(crate) won: u32,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
    /// The best for each manner of play.
    pub(crate) bests: Vec<(String, Merit)>,
}

impl Tally {
    pub(crate) fn add(&mut self, summary: &Summary) {
        self.stored += 1;
        if summary.counts() && summary.report.has_stakes {
            let won = summary.result == GameResult::Won;
            self.played += 1;
            self.won += u32::from(won);
            self.streak = if won { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        let Some(merit) = summary.ranked_merit() else { return };
        match self.bests.iter_mut().find(|(manner, _)| *manner == summary.report.manner) {
            Some((_, best)) => *best = std::cmp::max_by_key(merit, *best, |merit| merit.rank()),
            None => self.bests.push((summary.report.manner.clone(), merit)),
        }
    }

    pub(crate) fn best(&self) -> Option<Merit> {
        self.bests.iter().map(|&(_, merit)| merit).max_by_key(|merit| merit.rank())
    }
}

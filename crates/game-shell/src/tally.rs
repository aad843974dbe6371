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

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::summary::Report;

    /// A game in words: its result, then any of a time, `practice`, `bot` and `flags`.
    pub(crate) fn game(words: &str) -> Summary {
        use GameResult::{Abandoned, Lost, Unfinished, Won};
        let result =
            [Won, Lost, Unfinished, Abandoned].into_iter().find(|it| words.starts_with(it.name()));
        let report = Report {
            manner: if words.contains("flags") { "with flags" } else { "" }.to_owned(),
            merit: words.split(' ').find_map(|word| word.parse().ok()).map(Merit::Time),
            has_stakes: true,
            ..Report::default()
        };
        Summary {
            game: "mines".to_owned(),
            setup: "Expert".to_owned(),
            result: result.unwrap(),
            time: 0,
            started: 0,
            practice: words.contains("practice"),
            own: !words.contains("bot"),
            report,
        }
    }

    fn tally(games: &str) -> Tally {
        let mut tally = Tally::default();
        games.split(", ").for_each(|words| tally.add(&game(words)));
        tally
    }

    #[test]
    fn a_loss_or_a_restart_ends_a_streak_and_games_that_do_not_count_leave_it_be() {
        let figures = |games| {
            let Tally { stored, played, won, streak, best_streak, .. } = tally(games);
            [stored, played, won, streak, best_streak]
        };
        assert_eq!(figures("won, won, lost, won"), [4, 4, 3, 1, 2]);
        assert_eq!(figures("won, abandoned"), [2, 2, 1, 0, 1]);
        assert_eq!(figures("won, lost practice, unfinished, lost bot, won"), [5, 2, 2, 2, 2]);
    }

    #[test]
    fn each_manner_has_its_own_best() {
        let tally = tally("won 9, won 1 practice, won 2 bot, won 5 flags, won 7, won 8");
        let bests = [(String::new(), Merit::Time(7)), ("with flags".to_owned(), Merit::Time(5))];
        assert_eq!((tally.best(), tally.bests), (Some(Merit::Time(5)), bests.into()));
    }
}

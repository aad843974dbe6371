//! `mines autoplay`.

use std::io::Write;
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use game_core::Rng;
use game_core::mines::solver::{Budget, autoplay};
use game_core::mines::{Cell, FirstClick, Layout, Spec};
use serde::Serialize;

use crate::cli::tools::json::write_json;
use crate::cli::tools::progress::Progress;
use crate::command::tools::{Autoplay, FirstMove};
use crate::error::Error;

#[derive(Debug, Serialize)]
struct Record {
    games: u64,
    wins: u64,
    /// The 95% confidence interval of the win rate.
    interval: [f64; 2],
    seed: u64,
}

impl Autoplay {
    pub(super) fn run(&self, seed: u64, json: bool, out: &mut impl Write) -> Result<(), Error> {
        let spec = self.board.spec_or_expert()?;
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        let (games, wins) = (self.games, self.count_wins(spec, seed, threads));
        let interval = wilson_interval(wins, games);
        if json {
            return write_json(out, &Record { games, wins, interval, seed });
        }
        let [rate, low, high] =
            [wins as f64 / games as f64, interval[0], interval[1]].map(|share| share * 100.0);
        Ok(writeln!(
            out,
            "Won {wins} of {games} on {spec}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%), seed {seed}"
        )?)
    }

    /// Each game has a generator of its own, so it does not matter which thread plays it.
    fn count_wins(&self, spec: Spec, seed: u64, threads: usize) -> u64 {
        let size = spec.size();
        let (first, promise) = match self.start {
            FirstMove::Classic => (Cell::new(0, 0), FirstClick::Safe),
            FirstMove::Modern => {
                (Cell::new(3.min(size.width() - 1), 3.min(size.height() - 1)), FirstClick::Opening)
            }
        };
        let (next, wins) = (AtomicU64::new(0), AtomicU64::new(0));
        let play = |starting: &mut dyn FnMut(u64)| {
            let games = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for game in games.take_while(|&game| game < self.games) {
                starting(game);
                let layout = Layout::random(spec, first, promise, &mut Rng::stream(seed, game));
                wins.fetch_add(
                    autoplay(&layout, first, &mut Budget::new(u64::MAX)).into(),
                    Relaxed,
                );
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                // If no thread can be had, this one plays its games too.
                _ = thread::Builder::new().spawn_scoped(scope, || play(&mut |_| ()));
            }
            let mut progress = Progress::new("games");
            play(&mut |game| progress.show(game, self.games));
        });
        wins.into_inner()
    }
}

/// Unlike the usual plus or minus, it stays true for few games and for rates near 0 or 1.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread]
        .map(|spread| ((wins + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use game_core::mines::Level;

    use super::*;
    use crate::command::BoardArgs;

    #[test]
    fn the_result_does_not_depend_on_the_number_of_threads() {
        let run = Autoplay { board: BoardArgs::default(), start: FirstMove::Classic, games: 200 };
        let wins = [1, 2, 7].map(|threads| run.count_wins(Level::Intermediate.spec(), 5, threads));
        assert_eq!(wins, [wins[0]; 3]);
        assert!((135..180).contains(&wins[0]), "{wins:?}");
    }

    #[test]
    fn intervals_are_wilsons() {
        let percent =
            |wins, games| wilson_interval(wins, games).map(|share| format!("{:.1}", share * 100.0));
        assert_eq!(percent(50, 100), ["40.4", "59.6"]);
        assert_eq!(percent(0, 10), ["0.0", "27.8"]);
    }
}

//! The result of a game of Minesweeper.

use game_core::mines::Mines;
use game_core::{Game, Millis, Outcome};

use super::MinesFace;
use crate::app::{Pace, PaceLine, Reporting};
use crate::games::mines::records::{self, Tracker};
use crate::library::{Figure, Quantity, Summary};
use crate::scene::{Role, SeriesKind};

impl Reporting for MinesFace {
    fn headline(game: &Mines) -> &'static str {
        if game.outcome() == Some(Outcome::Won) { "Cleared!" } else { "Mine hit" }
    }

    fn hero(game: &Mines) -> Quantity {
        Quantity::Time(game.timer())
    }

    fn progress(game: &Mines, tracker: &Tracker) -> Option<f32> {
        Some(tracker.opened as f32 / game.config().spec.safe_cells() as f32)
    }

    fn pace(game: &Mines, tracker: &Tracker, best: Option<&Summary>) -> Option<Pace> {
        let seconds = |time: Millis| f64::from(time) / 1000.0;
        let cells = f64::from(game.config().spec.safe_cells());
        let point = |&(time, opened): &(Millis, u32)| {
            (seconds(time), (f64::from(opened) / cells * 100.0).floor())
        };
        let points: Vec<_> = tracker.course.iter().map(point).collect();
        if points.len() < 3 {
            return None;
        }
        let mut lines =
            vec![PaceLine { name: "This game", kind: SeriesKind::Area, role: Role::Good, points }];
        lines.extend(best.map(|best| PaceLine {
            name: "Best, at an even pace",
            kind: SeriesKind::Dashed,
            role: Role::Dim,
            points: vec![(0.0, 0.0), (seconds(best.time), 100.0)],
        }));
        Some(Pace { title: "Cells opened", unit: "%", lines })
    }

    fn figures(game: &Mines, _: &Tracker) -> Vec<Figure> {
        let mut figures = records::figures(game);
        let board = game.difficulty();
        let whole =
            (u64::from(game.timer()) * u64::from(board.bbbv)).checked_div(board.bbbv_solved.into());
        if game.outcome() == Some(Outcome::Lost)
            && let Some(whole) = whole.and_then(|whole| Millis::try_from(whole).ok())
            && whole > 0
        {
            figures.insert(3, Figure::new("Pace", Quantity::RoughTime(whole)));
        }
        figures
    }
}

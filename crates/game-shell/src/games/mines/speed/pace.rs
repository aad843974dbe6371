//! The chart of a game's pace.

use game_core::mines::delays::Delay;
use game_core::mines::{Event, Mines};
use game_core::replay::Replay;
use game_core::{Game, Millis};

use super::time_loss::TimeLoss;
use crate::app::{Pace, PaceLine};
use crate::scene::{Role, SeriesKind};

/// Each point measures every cell, so a larger board gets fewer.
const MOST_CELLS_MEASURED: usize = 10_000_000;
const MOST_POINTS: usize = 512;

/// Times on a game's timer, each with the percentage of the 3BV that was solved by then.
pub(super) type Points = Vec<(Millis, u32)>;

pub(super) fn points_of(replay: &Replay<Mines>) -> Points {
    let spec = replay.config().spec;
    let count = (MOST_CELLS_MEASURED / spec.size().area()).min(MOST_POINTS);
    let cells_a_point = (spec.safe_cells() as usize).div_ceil(count);
    let point = |game: &Mines| {
        let board = game.difficulty();
        (game.timer(), board.bbbv_solved * 100 / board.bbbv.max(1))
    };
    let mut game = Mines::new(replay.config(), replay.seed());
    let mut points = Points::new();
    let mut newly_opened = 0;
    for made in replay.moves() {
        game.advance(made.at, &mut |_| ());
        game.apply(&made.action, &mut |event| {
            if let Event::Opened { spread, .. } = event {
                newly_opened += spread.len();
            }
        });
        if newly_opened >= cells_a_point && game.outcome().is_none() {
            points.push(point(&game));
            newly_opened = 0;
        }
    }
    points.push(point(&game));
    points
}

/// A game's `points` beside those of the `best` game, with the pauses shaded. `None` for a game that is
/// too short to have a pace.
pub(super) fn chart(points: &Points, best: Option<&Points>, losses: &[TimeLoss]) -> Option<Pace> {
    if points.len() < 3 {
        return None;
    }
    let point = |&(time, solved): &(Millis, u32)| (f64::from(time) / 1000.0, f64::from(solved));
    let line = |name, kind, role, points: &[(Millis, u32)]| PaceLine {
        name,
        kind,
        role,
        points: points.iter().map(point).collect(),
    };
    let mut lines = vec![line("This game", SeriesKind::Line, Role::Good, points)];
    lines.extend(best.map(|best| line("Best", SeriesKind::Dashed, Role::Dim, best)));
    let pauses = losses.iter().filter(|loss| loss.is_pause()).flat_map(TimeLoss::delays);
    for (place, pause) in pauses.enumerate() {
        let name = if place == 0 { "Pause" } else { "" };
        lines.push(line(name, SeriesKind::Area, Role::Warning, &plateau(pause, points)));
    }
    Some(Pace { title: "3BV solved", unit: "%", lines })
}

fn plateau(pause: &Delay, points: &Points) -> [(Millis, u32); 2] {
    let before = points.iter().take_while(|&&(time, _)| time <= pause.timer).last();
    let solved = before.map_or(0, |&(_, solved)| solved);
    [(pause.timer, solved), (pause.timer + (pause.to.time - pause.from.time), solved)]
}

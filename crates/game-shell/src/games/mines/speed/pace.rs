//! The chart of a game's pace.

use game_core::mines::delays::Delay;
use game_core::mines::{Event, Mines};
use game_core::replay::Replay;
use game_core::{Game, Millis};

use super::loss::TimeLoss;
use crate::app::{Pace, PaceLine};
use crate::scene::{Role, SeriesKind};

/// Each point measures every cell, so a larger board gets fewer.
const MOST_CELLS_MEASURED: usize = 10_000_000;
const MOST_POINTS: usize = 512;

/// Times on a game's timer, each with the percentage of the 3BV that was solved by then.
pub(super) type Course = Vec<(Millis, u32)>;

pub(super) fn course_of(replay: &Replay<Mines>) -> Course {
    let spec = replay.config().spec;
    let points = (MOST_CELLS_MEASURED / spec.size().area()).min(MOST_POINTS);
    let cells_a_point = (spec.safe_cells() as usize).div_ceil(points);
    let point = |game: &Mines| {
        let board = game.difficulty();
        (game.timer(), board.bbbv_solved * 100 / board.bbbv.max(1))
    };
    let mut game = Mines::new(replay.config(), replay.seed());
    let mut course = Course::new();
    let mut newly_opened = 0;
    for made in replay.moves() {
        game.advance(made.at, &mut |_| ());
        game.apply(&made.action, &mut |event| {
            if let Event::Opened { spread, .. } = event {
                newly_opened += spread.len();
            }
        });
        if newly_opened >= cells_a_point && game.outcome().is_none() {
            course.push(point(&game));
            newly_opened = 0;
        }
    }
    course.push(point(&game));
    course
}

/// A game's `course` beside that of the `best` game, with the pauses shaded. `None` for a game that is
/// too short to have a pace.
pub(super) fn chart(course: &Course, best: Option<&Course>, losses: &[TimeLoss]) -> Option<Pace> {
    if course.len() < 3 {
        return None;
    }
    let point = |&(time, solved): &(Millis, u32)| (f64::from(time) / 1000.0, f64::from(solved));
    let line = |name, kind, role, course: &[(Millis, u32)]| PaceLine {
        name,
        kind,
        role,
        points: course.iter().map(point).collect(),
    };
    let mut lines = vec![line("This game", SeriesKind::Line, Role::Good, course)];
    lines.extend(best.map(|best| line("Best", SeriesKind::Dashed, Role::Dim, best)));
    let pauses = losses.iter().filter(|loss| loss.is_pause()).flat_map(TimeLoss::delays);
    for (place, pause) in pauses.enumerate() {
        let name = if place == 0 { "Pause" } else { "" };
        lines.push(line(name, SeriesKind::Area, Role::Warning, &plateau(pause, course)));
    }
    Some(Pace { title: "3BV solved", unit: "%", lines })
}

fn plateau(pause: &Delay, course: &Course) -> [(Millis, u32); 2] {
    let before = course.iter().take_while(|&&(time, _)| time <= pause.timer).last();
    let solved = before.map_or(0, |&(_, solved)| solved);
    [(pause.timer, solved), (pause.timer + (pause.to.time - pause.from.time), solved)]
}

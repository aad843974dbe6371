//! Mistakes and moves as JSON. This form is stored in the training history.

use game_core::blocks::coach::Goal as Aim;
use game_core::blocks::engine::Placement;
use game_core::blocks::training::Mistake;
use game_core::blocks::{Blocks, Piece, Point, Pose, Spin, Well, WellSize};
use game_core::replay::Replay;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::courses;
use crate::host::{Job, Worker};
use crate::library::{FindMistakes, FoundMistake};

const AIMS: [(&str, Aim); 6] = [
    ("time", Aim::Time),
    ("dig", Aim::Dig),
    ("attack", Aim::Attack),
    ("score", Aim::Score),
    ("quads", Aim::Quads),
    ("clean", Aim::Clean),
];
const SPINS: [(&str, Spin); 3] = [("none", Spin::None), ("mini", Spin::Mini), ("full", Spin::Full)];
/// More than this is no queue that a game shows, and would make the coach's search slow.
const LONGEST_QUEUE: usize = 7;
const HIGHEST_LEVEL: u32 = 255;

fn name_in<T: PartialEq>(names: &[(&str, T)], value: &T) -> String {
    names.iter().find(|(_, named)| named == value).map_or("", |(name, _)| name).to_owned()
}

fn value_in<T: Copy>(names: &[(&str, T)], name: &str) -> Option<T> {
    names.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value)
}

pub(super) fn letters(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.letter()).collect()
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMove {
    piece: char,
    cells: [[i16; 2]; 4],
    spin: String,
}

impl StoredMove {
    pub(super) fn of(Placement { pose, spin }: Placement) -> Self {
        let cells = pose.cells().map(|cell| [cell.x, cell.y]);
        Self { piece: pose.piece.letter(), cells, spin: name_in(&SPINS, &spin) }
    }

    fn placement(&self) -> Option<Placement> {
        let cells = self.cells.map(|[x, y]| Point::new(x, y));
        let pose = Pose::covering(Piece::from_letter(self.piece)?, cells)?;
        Some(Placement { pose, spin: value_in(&SPINS, &self.spin)? })
    }
}

#[derive(Serialize, Deserialize)]
struct StoredMistake {
    goal: String,
    well: String,
    queue: String,
    hold: Option<char>,
    classic: bool,
    level: u32,
    lines_left: Option<u32>,
    combo: u16,
    back_to_back: u16,
    incoming: u16,
    move_made: StoredMove,
    better: StoredMove,
}

impl StoredMistake {
    fn of(mistake: &Mistake) -> Self {
        Self {
            goal: name_in(&AIMS, &mistake.goal),
            well: mistake.well.to_string(),
            queue: letters(&mistake.queue),
            hold: mistake.hold.map(Piece::letter),
            classic: mistake.is_classic,
            level: mistake.level,
            lines_left: mistake.lines_left,
            combo: mistake.streaks.combo,
            back_to_back: mistake.streaks.back_to_back,
            incoming: mistake.incoming,
            move_made: StoredMove::of(mistake.played),
            better: StoredMove::of(mistake.better),
        }
    }
}

pub(super) const MISTAKES: FindMistakes = |game| Some(Box::new(FindAll(game.into_replay()?)));

#[derive(Serialize, Deserialize)]
struct FindAll(Replay<Blocks>);

impl Job for FindAll {
    type Answer = Vec<FoundMistake>;

    fn run(self, worker: &Worker) -> Self::Answer {
        let stored = |(mistake, course)| FoundMistake {
            course: courses::name_of(course).to_owned(),
            json: json!(StoredMistake::of(&mistake)).to_string(),
        };
        Mistake::all_in(&self.0, worker.should_stop).into_iter().map(stored).collect()
    }
}

pub(super) fn read(json: &str) -> Option<Mistake> {
    let stored: StoredMistake = serde_json::from_str(json).ok()?;
    let mut mistake = Mistake::new(
        value_in(&AIMS, &stored.goal)?,
        Well::parse(&stored.well, WellSize::STANDARD).ok()?,
        stored.queue.chars().take(LONGEST_QUEUE).map(Piece::from_letter).collect::<Option<_>>()?,
        stored.move_made.placement()?,
        stored.better.placement()?,
    );
    mistake.hold = stored.hold.and_then(Piece::from_letter);
    mistake.is_classic = stored.classic;
    mistake.level = stored.level.min(HIGHEST_LEVEL);
    mistake.lines_left = stored.lines_left;
    mistake.streaks.combo = stored.combo;
    mistake.streaks.back_to_back = stored.back_to_back;
    mistake.incoming = stored.incoming;
    Some(mistake)
}

//! One pair of moves for each reason.

use alloc::string::String;
use alloc::vec::Vec;

use super::placed::Placed;
use super::reasons::{self, Reason};
use super::{Goal, Position};
use crate::blocks::engine::{Field, Placement, View};
use crate::blocks::{Piece, Point, Well, WellSize};

/// It is made from two pictures of one well, with `G` for garbage and each move in its piece's letter.
struct Pair {
    position: Position,
    moves: [Placement; 2],
}

fn cells_of(picture: &str) -> (Piece, Vec<Point>) {
    let rows = (0..).zip(picture.rsplit('/'));
    let cells = rows
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, sign)| (Point::new(x, y), sign)));
    let own: Vec<_> = cells.filter(|(_, sign)| !".#G".contains(*sign)).collect();
    (Piece::from_letter(own[0].1).unwrap(), own.into_iter().map(|(cell, _)| cell).collect())
}

impl Pair {
    fn new(goal: Goal, played: &str, better: &str) -> Self {
        let locked = |sign| match sign {
            '#' => 'L',
            'G' => '#',
            '/' => '/',
            _ => '.',
        };
        let well = Well::parse(&played.chars().map(locked).collect::<String>(), WellSize::STANDARD)
            .unwrap();
        let moves = [played, better].map(cells_of);
        let view =
            View::new(Field::of(&well).unwrap(), [moves[0].0, moves[1].0, Piece::S, Piece::Z]);
        let position = Position { goal, well, view, level: 1, lines_left: None, das: None };
        let moves = moves.map(|(_, cells)| {
            let is_there = |it: &Placement| it.pose.cells().iter().all(|cell| cells.contains(cell));
            position
                .placements()
                .into_iter()
                .filter(is_there)
                .max_by_key(|it| it.spin as u8)
                .unwrap()
        });
        Self { position, moves }
    }

    fn with(mut self, change: impl FnOnce(&mut Position)) -> Self {
        change(&mut self.position);
        self
    }

    fn reason(&self) -> Option<Reason> {
        let [played, better] = self.moves.map(|it| Placed::new(&self.position, it).unwrap());
        reasons::between(&self.position, &played, &better).map(|difference| difference.reason)
    }
}

#[track_caller]
fn check(goal: Goal, played: &str, better: &str, expected: impl Into<Option<Reason>>) {
    assert_eq!(Pair::new(goal, played, better).reason(), expected.into());
}

#[test]
fn the_shape_of_the_stack_counts_for_any_goal() {
    let hole = Some(Reason::Hole { cells: 1, instead: 0 });
    check(Goal::Time, "....SS..../...SS.....", "........OO/........OO", hole);
    check(
        Goal::Clean,
        "........OO/........OO/#########./#########.",
        "OO......../OO......../#########./#########.",
        Some(Reason::BlockedWell),
    );
    check(
        Goal::Clean,
        ".I......../.I#######./.I#######./.I#######.",
        "..IIII..../..#######./..#######./..#######.",
        Some(Reason::TwoWells),
    );
    check(
        Goal::Clean,
        "....I...../....I...../....I...../....I.....",
        "IIII......",
        Some(Reason::Rough),
    );
    check(Goal::Clean, "OO......../OO........", "........OO/........OO", None);
}

#[test]
fn rows_over_a_hole_are_to_be_cleared() {
    check(
        Goal::Time,
        "OO......../OO......../########../##.#######",
        "........OO/########OO/##.#######",
        Some(Reason::MissedClear { lines: 1 }),
    );
}

#[test]
fn spins_count_only_where_they_pay() {
    let (flat, spun) =
        ("......T.../##...TTT../#...######/##.#######", "##......../#TTT######/##T#######");
    check(Goal::Attack, flat, spun, Some(Reason::MissedSpin { lines: 2 }));
    assert_ne!(Pair::new(Goal::Time, flat, spun).reason(), Some(Reason::MissedSpin { lines: 2 }));
    check(
        Goal::Score,
        "##OO....../#.OO######/##.#######",
        "........OO/##......OO/#...######/##.#######",
        Some(Reason::SpoiledSpin),
    );
}

#[test]
fn a_plain_clear_is_a_fault_only_where_more_was_to_be_had() {
    let (cleared, saved) = ("........OO/########OO", "OO......../OO......../########..");
    check(Goal::Score, cleared, saved, Some(Reason::Burned { lines: 1 }));
    check(Goal::Time, cleared, saved, None);
    let over_a_hole = [cleared, saved].map(|rows| String::from(rows) + "/##.#######");
    check(Goal::Score, &over_a_hole[0], &over_a_hole[1], None);
    let chained =
        Pair::new(Goal::Attack, cleared, saved).with(|it| it.view.streaks.back_to_back = 2);
    assert_eq!(chained.reason(), Some(Reason::BrokeBackToBack));
}

#[test]
fn an_ending_within_reach_is_not_to_be_missed() {
    let (passed, taken) = ("OO......../OO......../########..", "........OO/########OO");
    let last_line = Pair::new(Goal::Time, passed, taken).with(|it| it.lines_left = Some(1));
    assert_eq!(last_line.reason(), Some(Reason::MissedFinish));
    check(
        Goal::Attack,
        "OO......../OO......../########../########..",
        "########OO/########OO",
        Some(Reason::MissedPerfectClear { pieces: 1 }),
    );
}

#[test]
fn a_dig_is_judged_by_its_garbage() {
    check(
        Goal::Dig,
        "OO......../OO......../.GGGGGGGGG/GGGGG.GGGG",
        "........OO/........OO/.GGGGGGGGG/GGGGG.GGGG",
        Some(Reason::BuriedGarbage { is_next: true }),
    );
    check(
        Goal::Dig,
        "......IIII/.GGGGGGGGG/GGGGG.GGGG",
        "I........./I........./I........./IGGGGGGGGG/GGGGG.GGGG",
        Some(Reason::MissedGarbage),
    );
}

#[test]
fn a_piece_that_was_wanted_is_not_to_be_spent() {
    let rows = ["#########."; 4].join("/");
    let [spent, kept] =
        ["IIII....../", "OO......../OO......../"].map(|top| String::from(top) + &rows);
    check(Goal::Score, &spent, &kept, Some(Reason::WastedHold { piece: Piece::I }));
}

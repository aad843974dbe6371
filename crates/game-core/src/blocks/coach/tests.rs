//! One pair of moves for each reason, and the next moves that excuse one.

use alloc::string::String;
use alloc::vec::Vec;

use super::placed::Placed;
use super::reasons::{self, Reason};
use super::{Goal, Mark, Move, Position, Severity, Transcript, Turn};
use crate::blocks::engine::{Field, Placement, View};
use crate::blocks::{Action, Blocks, Config, Mode, Piece, Point, Well, WellSize};
use crate::{Game, Recorder};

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

fn well_of(picture: &str) -> Well {
    let locked = |sign| match sign {
        '#' => 'L',
        'G' => '#',
        '/' => '/',
        _ => '.',
    };
    Well::parse(&picture.chars().map(locked).collect::<String>(), WellSize::STANDARD).unwrap()
}

fn placement_of(position: &Position, picture: &str) -> Placement {
    let (_, cells) = cells_of(picture);
    let is_there = |it: &Placement| it.pose.cells().iter().all(|cell| cells.contains(cell));
    position.placements().into_iter().filter(is_there).max_by_key(|it| it.spin as u8).unwrap()
}

/// A game in `mode`, from one picture for each of its moves.
fn game(mode: Mode, pictures: &[&str]) -> Transcript {
    let mut config = Config::modern(mode);
    config.well = Some(well_of(pictures[0]));
    config.queue = pictures.iter().map(|picture| cells_of(picture).0).collect();
    let mut recorder = Recorder::<Blocks>::new(config, 1);
    recorder.advance(recorder.game().countdown().unwrap_or_default());
    for picture in pictures {
        let position = Position::of(recorder.game()).unwrap();
        assert_eq!(Some(position.view.field), Field::of(&well_of(picture)), "{picture}");
        for key in position.keys(placement_of(&position, picture)).unwrap() {
            recorder.play(recorder.game().now(), Action::Tap(key));
        }
    }
    Transcript::read(recorder.replay()).unwrap()
}

/// The cells that the first move of `game` covers.
fn covered_first(game: &Transcript) -> Vec<Point> {
    let turn = &game.turns[0];
    Placed::new(&turn.position, turn.played).unwrap().newly_covered
}

impl Pair {
    fn new(goal: Goal, played: &str, better: &str) -> Self {
        let well = well_of(played);
        let pieces = [cells_of(played).0, cells_of(better).0, Piece::S, Piece::Z];
        let view = View::new(Field::of(&well).unwrap(), pieces);
        let position = Position { goal, well, view, level: 1, lines_left: None, das: None };
        let moves = [played, better].map(|picture| placement_of(&position, picture));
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

#[test]
fn steps_of_two_are_not_rough() {
    check(
        Goal::Time,
        ".....JJJ../..#..##J../###.#####./#########.",
        "...T....../..#TT##.../###T#####./#########.",
        None,
    );
}

#[test]
fn a_move_that_covers_a_cell_is_no_lesson_beside_a_like_one() {
    check(
        Goal::Time,
        ".#......../##.S.##.../##.SS##.../####S####./#.##.####./####.####.",
        ".....T..../.....TT.../.#...T..../##...##.../##...##.../####.####./#.##.####./####.####.",
        None,
    );
    check(
        Goal::Clean,
        "........Z./.......ZZ./....#..Z../....##.##./###.##.###/###.######/###.######",
        ".......Z../....#.ZZ../....##Z##./###.##.###/###.######/###.######",
        None,
    );
}

#[test]
fn a_hole_is_not_buried_by_one_move_if_both_land_over_it() {
    check(
        Goal::Dig,
        "......T.../#####TTT../###.######/GGGGGG.GGG",
        ".......T../#####.TTT./###.######/GGGGGG.GGG",
        None,
    );
}

#[test]
fn a_spin_may_wait_until_the_stack_is_high() {
    let spin = "##......../#TTT######/##T#######";
    let waits = "........OO/##......OO/#...######/##.#######";
    let over = |rows| [waits, spin].map(|top| String::from(top) + &"/###.######".repeat(rows));
    let [played, better] = over(1);
    check(Goal::Score, &played, &better, None);
    let [played, better] = over(10);
    check(Goal::Score, &played, &better, Reason::MissedSpin { lines: 2 });
    check(
        Goal::Score,
        "........OO/........OO/####...###/###....###/####.#####",
        "####...###/###TTT.###/####T#####",
        None,
    );
}

#[test]
fn a_clear_is_no_burn_beside_a_hole_or_in_place_of_a_tower() {
    check(
        Goal::Score,
        ".I######../.I########/#I####.###/#I########",
        "....OO..../....OO..../..######../..########/#.####.###/#.########",
        None,
    );
    check(
        Goal::Score,
        "##....T..#/#####TTT##",
        ".........I/.........I/.........I/.........I/##.......#/#####...##",
        None,
    );
}

#[test]
fn a_high_stack_may_be_skimmed_at_the_price_of_a_hole() {
    let skim = "##JJ...##./##J###.###/##J#######/##.#######";
    let stack = ".........T/........TT/##.....##T/##.###.###/##.#######/##.#######";
    let over = |rows| [skim, stack].map(|top| String::from(top) + &"/####.#####".repeat(rows));
    let [played, better] = over(1);
    check(Goal::Attack, &played, &better, Reason::Hole { cells: 1, instead: 0 });
    let [played, better] = over(12);
    check(Goal::Attack, &played, &better, None);
}

#[test]
fn a_chain_in_zen_is_not_to_be_ended_for_a_plain_clear() {
    let pair = Pair::new(
        Goal::Clean,
        "OO......../OO......../########../##.#######",
        "........OO/########OO/##.#######",
    );
    assert_eq!(pair.reason(), Some(Reason::MissedClear { lines: 1 }));
    assert_eq!(pair.with(|it| it.view.streaks.back_to_back = 3).reason(), None);
}

#[test]
fn filling_a_hole_is_no_failure_to_dig() {
    check(
        Goal::Time,
        "###...####/####.SS###/####SS.###/##.#######",
        "###...####/####JJJ###/####..J###/##.#######",
        None,
    );
}

#[test]
fn a_roof_that_is_built_on_is_a_set_up() {
    let roof = "...LLL...#/...L.....#/####...###/#####..###";
    let slid = game(Mode::Marathon, &[roof, "...###...#/...#S....#/####SS.###/#####S.###"]);
    assert!(slid.is_set_up(0, &covered_first(&slid)));
    let left = game(Mode::Marathon, &[roof, "OO.###...#/OO.#.....#/####...###/#####..###"]);
    assert!(!left.is_set_up(0, &covered_first(&left)));
}

#[test]
fn the_roof_of_a_triple_is_a_set_up() {
    let triple = game(
        Mode::Marathon,
        &[
            "LLL......./L#......../##.#######/##..######/##.#######",
            "###......./##......../##T#######/##TT######/##T#######",
        ],
    );
    assert!(triple.is_set_up(0, &covered_first(&triple)));
}

#[test]
fn a_cover_that_goes_with_the_next_clear_is_a_skim() {
    let skim = game(
        Mode::Sprint,
        &["####JJ..##/####J#####/####J#####/####.#####", "......OO../######OO##/####.#####"],
    );
    assert!(skim.aftermath(0, &covered_first(&skim)).unwrap().is_planned);
}

#[test]
fn a_clear_that_the_next_piece_takes_was_not_missed() {
    let waits = "LLL......./L........./########../##.#######";
    let clears = "###......./#.......OO/########OO/##.#######";
    let taken = game(Mode::Sprint, &[waits, clears]);
    let better = placement_of(&taken.turns[0].position, "........OO/########OO/##.#######");
    assert!(taken.is_put_off(0, better));
    let passed = game(Mode::Sprint, &[waits, "###.OO..../#...OO..../########../##.#######"]);
    assert!(!passed.is_put_off(0, better));
}

/// Marks for three turns, each of which passes up the same clear.
fn passed_up_thrice() -> (Transcript, Vec<Mark>) {
    let game = game(
        Mode::Zen,
        &[
            "OO......../OO......../########../##.#######",
            "##OO....../##OO....../########../##.#######",
            "####OO..../####OO..../########../##.#######",
        ],
    );
    let mark = |turn: &Turn| {
        let placement = placement_of(&turn.position, "........OO/########OO/##.#######");
        Mark {
            moment: turn.moment,
            piece: turn.piece,
            lines: turn.lines,
            position: turn.position.clone(),
            played: turn.as_move(),
            better: Move { placement, ..turn.as_move() },
            line: Vec::new(),
            reason: Reason::MissedClear { lines: 1 },
            cost: Goal::Clean.cost(1.0, 1, 1.0),
            severity: Severity::Notable,
            moves: 1,
            repair: None,
        }
    };
    let marks = game.turns.iter().map(mark).collect();
    (game, marks)
}

#[test]
fn one_clear_is_missed_only_once() {
    let (game, mut marks) = passed_up_thrice();
    marks.remove(1);
    assert_eq!(game.review(&marks).marks, marks[..1]);
}

#[test]
fn a_run_is_counted_from_the_mark_that_stands_for_it() {
    let (game, mut marks) = passed_up_thrice();
    marks[1].severity = Severity::Grave;
    let review = game.review(&marks);
    let runs: Vec<_> = review.marks.iter().map(|mark| (mark.piece, mark.moves)).collect();
    assert_eq!(runs, [(1, 2)]);
}

#[test]
fn the_cell_that_a_better_move_covers_is_shown_too() {
    let pair = Pair::new(
        Goal::Clean,
        ".......S../.......SS./##.####.S./#######.#./#######.#.",
        ".....SS.../##..SS..../##.####.../#######.#./#######.#.",
    );
    let [played, better] = pair.moves.map(|it| Placed::new(&pair.position, it).unwrap());
    let difference = reasons::between(&pair.position, &played, &better).unwrap();
    assert_eq!(difference.reason, Reason::Hole { cells: 3, instead: 1 });
    assert_eq!(difference.better, [Point::new(6, 3)]);
}

//! Every course against the real game.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::*;
use crate::blocks::engine::{Field, Movement, Placement, View};
use crate::blocks::fumen::Fumen;
use crate::blocks::{
    Action, Blocks, Config, Control, Event, Mode, Piece, Pose, Spin, Well, WellSize,
};
use crate::{Game, Recorder, Rng, Tier};

const SEEDS: u64 = 6;

fn exercises(course: Course) -> impl Iterator<Item = Exercise> {
    Tier::ALL.iter().flat_map(move |&tier| (0..SEEDS).map(move |seed| course.exercise(tier, seed)))
}

fn well(rows: &str) -> Well {
    Well::parse(rows, WellSize::STANDARD).unwrap()
}

fn pieces(letters: &str) -> Vec<Piece> {
    letters.chars().filter_map(Piece::from_letter).collect()
}

fn begin(exercise: &Exercise) -> Attempt {
    Attempt::new(exercise, &Config::modern(Mode::Zen))
}

fn view(attempt: &Attempt) -> View {
    let player = attempt.game().player();
    let queue = [player.falling().unwrap().pose.piece].into_iter().chain(attempt.previews());
    let mut view = View::new(Field::of(player.well()).unwrap(), queue.collect::<Vec<_>>());
    view.hold = attempt.held();
    view.can_hold = player.can_hold();
    view
}

fn tap(attempt: &mut Attempt, keys: &[Control]) {
    for &key in keys {
        attempt.apply(Action::Tap(key), &mut |_| ());
    }
}

fn place(attempt: &mut Attempt, placement: Placement) {
    let keys = view(attempt).keys(placement).unwrap();
    tap(attempt, &keys);
}

fn standing(exercise: &Exercise, attempt: &Attempt) -> Standing {
    exercise.judge(attempt.moves(), attempt.movement())
}

fn play(exercise: &Exercise, line: &[Placement]) -> Standing {
    let mut attempt = begin(exercise);
    for &placement in line {
        place(&mut attempt, placement);
    }
    standing(exercise, &attempt)
}

/// The locks of the solution, in an ordinary game of zen.
fn locks(exercise: &Exercise) -> (Blocks, Vec<crate::blocks::Lock>) {
    let mut config = Config::modern(Mode::Zen);
    config.well = Some(exercise.well().clone());
    config.queue = exercise.queue().to_vec();
    let mut recorder = Recorder::<Blocks>::new(config, 0);
    let mut locks = Vec::new();
    for &placement in exercise.solution() {
        for key in View::of(recorder.game().player()).unwrap().keys(placement).unwrap() {
            if let [.., Event::Locked(_, lock)] = recorder.play(0, Action::Tap(key)) {
                locks.push(lock.clone());
            }
        }
    }
    (recorder.game().clone(), locks)
}

#[test]
fn every_solution_is_accepted_and_does_what_it_says_in_a_real_game() {
    for &course in Course::ALL {
        for exercise in exercises(course) {
            assert_eq!(play(&exercise, exercise.solution()), Standing::Reached, "{exercise:?}");
            let (game, locks) = locks(&exercise);
            let last = locks.last().unwrap().clear;
            let spins = locks.iter().filter(|lock| lock.clear.spin == Spin::Full);
            let spun: Vec<u8> = spins.map(|lock| lock.clear.lines).collect();
            let holds = match exercise.goal() {
                Goal::Spin(lines) => spun == [lines],
                Goal::PerfectClear => last.perfect,
                Goal::Combo => usize::from(last.combo) + 1 == exercise.queue().len(),
                Goal::Dig(rows) => game.player().stats().lines >= rows.into(),
                Goal::Flat(rows) => game.player().well().stack_height() <= rows.into(),
                Goal::Opener if course == Course::Tki => spun == [2],
                Goal::Opener if locks.len() > 7 => spun == [2, 3],
                _ => locks.len() == exercise.queue().len(),
            };
            assert!(holds, "{course:?} {exercise:?}");
        }
    }
}

#[test]
fn any_move_is_settled_at_once_and_the_line_that_is_offered_works() {
    let rng = &mut Rng::new(1);
    let mut seen = [0; 2];
    for exercise in Course::ALL.iter().copied().flat_map(exercises).step_by(2) {
        let first = exercise.solution()[0];
        let field = Field::of(exercise.well()).unwrap();
        let mut others = Movement::SRS.placements(&field, first.pose.piece);
        others.retain(|other| other.pose.bottom() <= first.pose.bottom() + 1);
        let tried = rng.choose(&others).unwrap();
        let line = match play(&exercise, &[tried]) {
            Standing::Reached => continue,
            Standing::UnderWay(rest) => [&[tried], &rest[..]].concat(),
            Standing::Missed(miss) => miss.better,
        };
        seen[usize::from(line[0] == tried)] += 1;
        assert_eq!(play(&exercise, &line), Standing::Reached, "{exercise:?}");
    }
    assert!(seen.iter().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn openers_come_either_way_round_with_many_bags() {
    for course in [Course::Tki, Course::PerfectClearOpener, Course::DtCannon] {
        let drawn: Vec<_> = (0..16).map(|seed| course.exercise(Tier::Easy, seed)).collect();
        let shapes: BTreeSet<_> =
            drawn.iter().map(|it| Field::of(locks(it).0.player().well())).collect();
        let bags: BTreeSet<_> = drawn.iter().map(Exercise::queue).collect();
        assert!(shapes.len() == 2 && bags.len() > 12, "{course:?}");
    }
}

#[test]
fn a_late_verdict_still_blames_the_move_that_lost() {
    let exercise = Exercise::new(well("######..../######...."), pieces("OO"), Goal::PerfectClear);
    let exercise = exercise.unwrap();
    let mut attempt = begin(&exercise);
    tap(&mut attempt, &[Control::WallRight, Control::Left, Control::HardDrop, Control::HardDrop]);
    let Standing::Missed(miss) = standing(&exercise, &attempt) else { panic!("it was lost") };
    assert_eq!((miss.index, miss.flaw, &miss.well), (0, Flaw::DeadEnd, exercise.well()));
    attempt.take_back(0);
    miss.better.iter().for_each(|&placement| place(&mut attempt, placement));
    assert_eq!(standing(&exercise, &attempt), Standing::Reached);
}

#[test]
fn finesse_counts_the_keys() {
    let far_left = Movement::SRS.placements(&Field::EMPTY, Piece::O)[0].pose;
    let exercise = Exercise::placing(well(""), &[far_left], Goal::Finesse).unwrap();
    let mut attempt = begin(&exercise);
    tap(&mut attempt, &[[Control::Left; 4].as_slice(), &[Control::HardDrop]].concat());
    let Standing::Missed(Miss { flaw: Flaw::ExtraKeys(fault), .. }) = standing(&exercise, &attempt)
    else {
        panic!("one key would do");
    };
    assert_eq!(fault.fewest, [Control::WallLeft]);
}

#[test]
fn pieces_wait_and_only_those_of_the_exercise_are_dealt() {
    let exercise = Exercise::new(well("####......"), pieces("OI"), Goal::PerfectClear);
    assert_eq!(exercise, None);
    let exercise = Exercise::new(well("######..../######...."), pieces("OO"), Goal::PerfectClear);
    let mut attempt = begin(&exercise.unwrap());
    tap(&mut attempt, &[Control::Hold, Control::WallRight, Control::Floor]);
    attempt.advance(60_000, &mut |_| ());
    assert_eq!((attempt.moves().len(), attempt.game().next_deadline()), (0, None));
    tap(&mut attempt, &[Control::HardDrop, Control::Hold]);
    assert_eq!((view(&attempt).queue, attempt.held()), (pieces("O"), None));
}

fn fumen(rows: &str, poses: &[Pose]) -> Fumen {
    Fumen::from_placements(&well(rows), poses).unwrap()
}

#[test]
fn a_fumen_is_an_opener_by_its_placements_or_by_its_colours() {
    let cannon = Course::DtCannon.exercise(Tier::Hard, 0);
    let poses: Vec<Pose> = cannon.solution().iter().map(|placement| placement.pose).collect();
    let placed = Blueprint::of_fumen(&fumen("", &poses)).unwrap().exercise(1).unwrap();
    assert_eq!(locks(&placed).1.last().unwrap().clear.lines, 3);

    let drawn = fumen("S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI", &[]);
    let drawn = Blueprint::of_fumen(&drawn).unwrap().exercise(1).unwrap();
    assert_eq!((drawn.queue().len(), play(&drawn, drawn.solution())), (6, Standing::Reached));
}

#[test]
fn rows_of_a_picture_may_clear_before_its_last_piece() {
    // The O is drawn on both sides of the row that the I clears.
    for rows in ["IIII######/IIII######", "OO......../IIII######/OO########"] {
        let exercise = Blueprint::of_fumen(&fumen(rows, &[])).unwrap().exercise(1).unwrap();
        assert_eq!(play(&exercise, exercise.solution()), Standing::Reached);
    }
}

#[test]
fn a_fumen_that_is_no_opener_says_why() {
    let refusal = |rows, poses: &[Pose]| Blueprint::of_fumen(&fumen(rows, poses)).unwrap_err();
    let floating = Field::EMPTY.spawn(Piece::T).unwrap();
    assert_eq!(refusal("####......", &[]), BlueprintError::Empty);
    assert_eq!(refusal("III.......", &[]), BlueprintError::PartPiece(Piece::I));
    assert_eq!(refusal("OO......../OO......../..........", &[]), BlueprintError::NoBag);
    assert_eq!(refusal("", &[floating]), BlueprintError::Unreachable(1));
}

#[test]
fn a_bad_move_of_a_game_comes_back_and_only_a_better_one_is_right() {
    let mut config = Config::modern(Mode::Marathon);
    config.well = Some(well("####.#####/####.#####/####.#####/####.#####"));
    config.queue = pieces("OIJLTSZOJLI");
    let mut recorder = Recorder::<Blocks>::new(config, 1);
    for shift in [None, Some(Control::WallLeft), Some(Control::WallRight), Some(Control::WallLeft)]
    {
        for key in shift.into_iter().chain([Control::HardDrop]) {
            recorder.play(0, Action::Tap(key));
        }
    }
    let found = Mistake::all_in(recorder.replay(), &|| false);
    assert!((1..=3).contains(&found.len()));
    for mistake in [found[0].0.clone(), found[0].0.mirrored().unwrap()] {
        let exercise = mistake.exercise().unwrap();
        assert_eq!(play(&exercise, &[mistake.better]), Standing::Reached);
        assert!(matches!(play(&exercise, &[mistake.played]), Standing::Missed(_)));
    }
}

#[test]
fn the_daily_puzzle_never_changes() {
    let text = |day| {
        let puzzle = daily(day);
        let letters: String = puzzle.queue().iter().map(|piece| piece.letter()).collect();
        puzzle.well().to_string() + " " + &letters
    };
    assert_eq!(
        [0, 20_816].map(text),
        [
            "#......###/#......###/#....#.###/#.#..##### ZJTIO",
            "#......###/#......###/#.#...####/#.#...#### JSOIL"
        ]
    );
}

#[test]
fn every_daily_puzzle_has_a_solution() {
    for puzzle in (20_800..20_900).map(daily) {
        assert_eq!(play(&puzzle, puzzle.solution()), Standing::Reached, "{puzzle:?}");
    }
}

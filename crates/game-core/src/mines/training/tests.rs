//! Every course against the solver and the real game.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::exercise::prove;
use super::*;
use crate::mines::solver::{self, Budget, GuessKind, Hint, Pattern};
use crate::mines::{Action, Button, Cell, Config, Layout, Mines, Spot};
use crate::{Game, Outcome, Recorder, Rng, Tier};

const SEEDS: u64 = 8;

fn exercises(course: Course) -> impl Iterator<Item = (Tier, Exercise)> {
    let of_tier = move |&tier| (0..SEEDS).map(move |seed| (tier, course.exercise(tier, seed)));
    Tier::ALL.iter().flat_map(of_tier)
}

fn situation(picture: &str) -> Situation {
    picture.replace(' ', "\n").parse().unwrap()
}

fn after(exercise: &Exercise, actions: impl IntoIterator<Item = Action>) -> Attempt {
    let mut attempt = Attempt::new(exercise.clone());
    actions.into_iter().for_each(|action| attempt.apply(&action, &mut |_| ()));
    attempt
}

/// Follows hints to the end, and fails on one that is a guess.
fn clear(exercise: &Exercise) -> Standing {
    let mut attempt = Attempt::new(exercise.clone());
    while attempt.standing() == Standing::UnderWay {
        let position = &attempt.situation().position;
        let hint = solver::hint(position, Cell::default(), &mut Budget::default()).unwrap();
        let Hint::Safe(proof) = hint else { panic!("it takes a guess:\n{position}") };
        attempt.apply(&Action::Open(proof.cell()), &mut |_| ());
    }
    attempt.standing()
}

#[test]
fn every_answer_is_accepted_and_survives_in_a_real_game() {
    for (_, exercise) in Course::ALL.iter().copied().flat_map(exercises) {
        let Situation { position, flags } = exercise.situation();
        let opens = || exercise.safe().iter().map(|&cell| Action::Open(cell));
        match exercise.goal() {
            Goal::Open if !exercise.fewest_clicks().is_empty() => {
                let fewest = exercise.fewest_clicks().iter().cloned();
                assert_eq!(after(&exercise, fewest).standing(), Standing::Right);
                assert_eq!(after(&exercise, opens()).standing(), Standing::Wasteful);
            }
            Goal::Open => assert_eq!(after(&exercise, opens()).standing(), Standing::Right),
            Goal::Flag => {
                let plants = exercise.mines().iter().map(|&cell| Action::Flag(cell));
                assert_eq!(after(&exercise, plants).standing(), Standing::Right);
            }
            Goal::Clear => assert_eq!(clear(&exercise), Standing::Right),
            Goal::Guess => {
                let best = exercise.best_guess().unwrap();
                let (_, kind) = exercise.weigh_guess(best, &mut Budget::default()).unwrap();
                assert_eq!(kind, GuessKind::Forced, "{position}");
            }
        }
        for seed in 0..4 {
            let layout =
                solver::random_layout(position, &mut Rng::new(seed), &mut Budget::default());
            let layout = layout.unwrap();
            assert!(exercise.mines().iter().chain(flags).all(|&cell| layout.is_mine(cell)));
            let mut game = position.play_on(layout).unwrap();
            opens().for_each(|open| _ = game.play(1, open));
            assert_ne!(game.game().outcome(), Some(Outcome::Lost), "{position}");
        }
    }
}

#[test]
fn nothing_simpler_than_a_course_opens_any_cell() {
    for &course in &Course::ALL[1..=8] {
        for (tier, exercise) in exercises(course) {
            let situation = exercise.situation();
            for &cell in &exercise.all_safe {
                let proof = prove(situation, cell).unwrap();
                let first = proof.unfolded_steps().next().unwrap();
                let is_long = first.pattern >= Pattern::SeveralNumbers;
                // Behind flags, a proof may name only the 1-2 that a longer row begins with.
                let is_hidden_form = tier == Tier::Hard
                    && (first.is_reduction() || first.pattern == Pattern::OneTwo);
                let suits = Course::of_step(first) == course || is_long || is_hidden_form;
                assert!(suits, "{course:?} {cell} {:?}\n{situation}", first.pattern);
            }
        }
    }
}

#[test]
fn no_way_takes_fewer_clicks_than_an_exercise_allows() {
    for seed in 0..SEEDS {
        let exercise = Course::FewestClicks.exercise(Tier::Easy, seed);
        let cells = exercise.situation().position.size().cells();
        let clicks: Vec<Action> =
            cells.flat_map(|it| [Action::Open(it), Action::Flag(it), Action::Chord(it)]).collect();
        let mut attempts = alloc::vec![Attempt::new(exercise.clone())];
        for made in 1..exercise.fewest_clicks().len() {
            let one_further = |attempt: &Attempt, click| {
                let mut next = attempt.clone();
                next.apply(click, &mut |_| ());
                assert_ne!(next.standing(), Standing::Right, "{}", exercise.situation());
                (next.clicks() == made && next.standing() == Standing::UnderWay).then_some(next)
            };
            let further = attempts
                .iter()
                .flat_map(|it| clicks.iter().map(|c| one_further(it, c)).collect::<Vec<_>>());
            attempts = further.flatten().collect();
        }
    }
}

#[test]
fn a_pattern_comes_facing_every_way_and_never_twice() {
    let mut ways = BTreeSet::new();
    let mut boards = BTreeSet::new();
    for (_, exercise) in exercises(Course::OneTwoOne) {
        let (numbers, mine) = (exercise.numbers(), exercise.mines()[0]);
        let is_row = numbers[0].y == numbers[1].y;
        ways.insert((is_row, if is_row { mine.y < numbers[0].y } else { mine.x < numbers[0].x }));
        assert!(boards.insert(exercise.situation().to_string()));
    }
    assert_eq!(ways.len(), 4);
}

#[test]
fn most_guesses_of_a_guessing_exercise_risk_plainly_more_than_the_safest() {
    for (_, exercise) in exercises(Course::BestGuess) {
        let analysis = solver::analyse(&exercise.situation().position, &mut Budget::default());
        let risk = |cell| analysis.as_ref().unwrap().odds(cell).unwrap().risk();
        let least = risk(analysis.as_ref().unwrap().safest().unwrap());
        let cells: Vec<Cell> = exercise.situation().unmarked().collect();
        assert!(2 * cells.iter().filter(|&&cell| risk(cell) > least + 0.1).count() > cells.len());
    }
}

#[test]
fn an_unproved_move_is_wrong_at_once_and_any_proved_cell_counts() {
    let at = |x| Cell::new(x, 0);
    let exercise = Exercise::proving(situation("5x2/2 ..... 11211"), &[at(2)]).unwrap();
    let standing = |action| after(&exercise, [action]).standing();
    assert_eq!(standing(Action::Open(at(1))), Standing::WronglyOpened(at(1)));
    assert_eq!(standing(Action::Flag(at(0))), Standing::WronglyFlagged(at(0)));
    assert_eq!(standing(Action::Flag(at(1))), Standing::UnderWay);
    assert_eq!(standing(Action::Open(at(4))), Standing::Right);
    assert_eq!(Exercise::proving(situation("3x1/1 .1."), &[at(0)]), None);
}

#[test]
fn a_click_on_a_number_chords() {
    let cells = [Cell::new(0, 0), Cell::new(2, 0)];
    let exercise = Exercise::proving(situation("3x2/1 .F. 111"), &cells).unwrap();
    let spot = Some(Spot::middle(Cell::new(1, 1)));
    let click = [Action::Press(Button::Left, spot), Action::Release(Button::Left, spot)];
    assert_eq!(after(&exercise, click).opened(), cells);
}

type Move = (fn(Cell) -> Action, u16, u16);

fn mistakes(board: &str, moves: &[Move]) -> Vec<(Mistake, Course)> {
    let layout: Layout = board.replace(' ', "\n").parse().unwrap();
    let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
    recorder.play(0, Action::Lay(layout));
    for &(action, x, y) in moves {
        recorder.play(1000, action(Cell::new(x, y)));
    }
    Mistake::all_in(recorder.replay(), &mut Budget::default())
}

#[test]
fn a_mistake_comes_back_as_it_was_and_mirrored() {
    let found = mistakes(".*.*.. ...... ......", &[(Action::Open, 0, 2), (Action::Open, 1, 0)]);
    let [(mistake, course)] = &found[..] else { panic!("{found:?}") };
    assert_eq!(mistake.situation.to_string(), "6x3/2\n....10\n112110\n000000\n");
    assert_eq!(*course, Course::FirstSteps);
    assert_eq!(mistake.exercise().unwrap().mines(), [Cell::new(1, 0)]);
    assert_eq!(mistake.mirrored().exercise().unwrap().mines(), [Cell::new(4, 0)]);
}

#[test]
fn an_easier_cell_beside_the_overlooked_one_does_not_answer_a_card() {
    let board = situation("5x3/2 1.... 11211 00000");
    let exercise = Mistake::new(board, Some(Cell::new(3, 0))).exercise().unwrap();
    let flag = |x| after(&exercise, [Action::Flag(Cell::new(x, 0))]).standing();
    assert_eq!([1, 3].map(flag), [Standing::UnderWay, Standing::Right]);
}

#[test]
fn a_wrong_flag_comes_back_with_the_flag_still_there() {
    let moves = [(Action::Open as fn(_) -> _, 0, 2), (Action::Flag, 0, 0), (Action::Chord, 0, 1)];
    let (mistake, _) = mistakes(".*.*. ..... .....", &moves).remove(0);
    assert_eq!(mistake.situation, situation("5x3/2 F.... 11211 00000"));
    let elsewhere = [Action::Open(Cell::new(2, 0))];
    assert_eq!(after(&mistake.exercise().unwrap(), elsewhere).standing(), Standing::UnderWay);
    let mend = [Action::Flag(Cell::new(0, 0)), Action::Open(Cell::new(0, 0))];
    assert_eq!(after(&mistake.exercise().unwrap(), mend).standing(), Standing::Right);
}

#[test]
fn bad_luck_and_a_death_before_the_first_opening_are_no_mistakes() {
    assert_eq!(mistakes("*. .. ..", &[(Action::Open, 0, 2), (Action::Open, 0, 0)]), []);
    assert_eq!(mistakes(".*...", &[(Action::Open, 0, 0), (Action::Open, 1, 0)]), []);
}

#[test]
fn the_daily_board_never_changes() {
    let pictures: Vec<String> = [0, 20_816]
        .map(|day| daily(day).layout.unwrap().to_string().lines().skip(1).take(3).collect())
        .into();
    assert_eq!(
        pictures,
        [
            "...*.*..***....*.......*..*..*.*..*.*.*....*....",
            "............*....*...*...*.......*........**...."
        ]
    );
    assert_eq!(clear(&daily(20_816)), Standing::Right);
}

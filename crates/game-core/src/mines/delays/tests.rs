use alloc::vec::Vec;

use super::{Delay, Kind, Seen, find};
use crate::mines::solver::{self, Budget, Pattern};
use crate::mines::{Action, Cell, Config, FirstClick, Layout, Level, Mines};
use crate::{Game, Millis, Recorder, Rng};

/// Each move comes with the time since the last, and is a letter for its kind, a column and a row.
fn delays(rows: &str, moves: &[(Millis, char, u16, u16)]) -> Vec<Delay> {
    let layout: Layout = rows.replace('/', "\n").parse().unwrap();
    let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
    recorder.play(0, Action::Lay(layout));
    for &(wait, kind, x, y) in moves {
        let click = match kind {
            'o' => Action::Open,
            'f' => Action::Flag,
            _ => Action::Chord,
        };
        recorder.play(recorder.game().now() + wait, click(Cell::new(x, y)));
    }
    find(recorder.replay(), &|| false)
}

fn prices(delays: &[Delay]) -> Vec<(Kind, Millis, Cell)> {
    delays.iter().map(|delay| (delay.kind.clone(), delay.cost, delay.cell)).collect()
}

#[test]
fn a_pause_names_the_pattern_that_ended_it() {
    let moves = [(0, 'o', 0, 3), (2200, 'o', 2, 1), (200, 'o', 0, 1), (200, 'o', 4, 1)];
    let [pause] = delays("*...*/.*.*./...../.....", &moves).try_into().unwrap();
    assert!(matches!(pause.kind, Kind::Pause(Seen::Solved(_))));
    assert_eq!(pause.proof().unwrap().pattern(), Some(Pattern::OneOne));
    assert_eq!((pause.cost, pause.timer, pause.from.time, pause.to.time), (2000, 0, 0, 2200));
}

#[test]
fn a_pause_with_nothing_to_prove_is_one_before_a_guess() {
    let moves = [(0, 'o', 0, 0), (3000, 'o', 1, 0), (200, 'o', 3, 3), (200, 'o', 3, 0)];
    let found = delays("..*./*.../.*.*/*.*.", &moves);
    assert_eq!(prices(&found), [(Kind::Pause(Seen::Guess), 2800, Cell::new(1, 0))]);
}

#[test]
fn only_a_flag_that_no_chord_used_and_a_chord_that_did_nothing_are_waste() {
    let moves = [
        (0, 'o', 0, 1),
        (90, 'c', 0, 1),
        (200, 'f', 0, 0),
        (200, 'c', 0, 1),
        (150, 'f', 3, 0),
        (200, 'o', 2, 0),
        (200, 'o', 2, 1),
        (200, 'o', 3, 1),
    ];
    let wasted =
        [(Kind::UnusedFlag, 150, Cell::new(3, 0)), (Kind::EmptyChord, 90, Cell::new(0, 1))];
    assert_eq!(prices(&delays("*..*/....", &moves)), wasted);
}

#[test]
fn a_flag_is_not_blamed_while_a_chord_could_yet_use_it() {
    assert_eq!(delays("*..*/....", &[(0, 'o', 0, 1), (200, 'f', 0, 0)]), []);
}

#[test]
fn a_long_way_is_a_trip_only_past_a_safe_cell() {
    let rows = "*.*.*.*.*.*./............";
    let start = [(0, 'o', 0, 1), (200, 'f', 0, 0)];
    let far = [(500, 'o', 10, 1), (200, 'o', 11, 1), (200, 'o', 11, 0)];
    let found = delays(rows, &[&start[..], &far].concat());
    assert_eq!(prices(&found), [(Kind::Trip(Cell::new(1, 0)), 300, Cell::new(10, 1))]);
    assert_eq!(delays(rows, &[&start[..1], &far].concat()), []);
}

#[test]
fn the_costs_never_add_up_to_more_than_the_game() {
    for seed in 0..20 {
        let (rng, first) = (&mut Rng::new(seed), Cell::new(8, 8));
        let layout = Layout::random(Level::Intermediate.spec(), first, FirstClick::Opening, rng);
        let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
        recorder.play(0, Action::Lay(layout.clone()));
        recorder.play(0, Action::Open(first));
        while recorder.game().outcome().is_none() {
            let cell = layout.size().cell(rng.below(256) as usize);
            let click = match recorder.game().number(cell) {
                Some(_) => Action::Chord(cell),
                None if layout.is_mine(cell) => Action::Flag(cell),
                None => Action::Open(cell),
            };
            recorder.play(recorder.game().now() + 1 + rng.below(40).pow(2), click);
        }
        let found = find(recorder.replay(), &|| false);
        let total: Millis = found.iter().map(|delay| delay.cost).sum();
        assert!((1..=recorder.game().timer()).contains(&total), "seed {seed}");
        for delay in &found {
            let Kind::Trip(passed) = delay.kind else { continue };
            let position = recorder.replay().until(delay.to).play_out().position();
            let analysis = solver::analyse(&position, &mut Budget::default()).unwrap();
            assert!(!layout.is_mine(passed) && analysis.odds(passed).is_some(), "seed {seed}");
        }
    }
}

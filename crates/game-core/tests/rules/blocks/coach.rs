//! The coach: finesse, the review and hints.

use std::cell::Cell;

use game_core::Game;
use game_core::blocks::coach::{Fault, Finesse, Position, Reason, Review, perfect_clear, serves};
use game_core::blocks::engine::{Field, View};
use game_core::blocks::{Blocks, Config, Control, Event, Mode, Piece, Preset, Well, WellSize};

use super::{config, in_mode, modern, on, run};

#[test]
fn faults_are_counted_and_grouped() {
    let script =
        "left right drop  left drop  left*2 right drop  left*3 right*2 drop  down left right drop";
    let mut finesse = Finesse::default();
    let mut used = Vec::new();
    run(modern("OTTTI"), script).recorder.replay().play_out_telling(&mut |event| {
        if let Event::Locked(_, lock) = event {
            let fault = finesse.judge(&lock);
            assert_eq!(fault, Fault::of(&lock));
            used.push(fault.map(|fault| fault.used));
        }
    });
    assert_eq!(used, [Some(2), None, Some(3), Some(5), Some(2)]);
    assert_eq!((finesse.judged(), finesse.faults()), (5, 4));
    let groups = finesse.commonest().into_iter().map(|(it, count)| (it.piece, it.fewest, count));
    assert_eq!(
        groups.collect::<Vec<_>>(),
        [(Piece::T, vec![Control::Left], 2), (Piece::O, vec![], 1), (Piece::I, vec![], 1)]
    );
}

#[test]
fn covering_the_well_instead_of_taking_the_quad_is_marked() {
    let rows = ["#########."; 5].join("/");
    let played = run(on(&rows, modern("IOOSZL")), "@100 right*3 drop");
    let marks = Review::of(played.recorder.replay(), &|| false).unwrap().marks;
    let [mark] = &marks[..] else { panic!("{marks:?}") };
    assert_eq!(mark.reason, Reason::BlockedWell);
    assert_eq!(mark.moment.moves, 0);
    assert_eq!(Review::of(played.recorder.replay(), &|| true).unwrap().marks, []);
}

#[test]
fn finesse_is_marked_in_a_sprint_alone() {
    for (mode, expected) in [(Mode::Sprint, 1), (Mode::Marathon, 0)] {
        let played = run(in_mode(mode, modern("I")), "@3100 right left*4 drop");
        let marks = Review::of(played.recorder.replay(), &|| false).unwrap().marks;
        let faults = marks.iter().filter(|mark| matches!(mark.reason, Reason::Finesse(_)));
        assert_eq!(faults.count(), expected, "{marks:?}");
    }
}

#[test]
fn only_the_modern_rules_in_the_usual_well_are_served() {
    assert!(serves(&modern("").rules));
    assert!(!serves(&config(Preset::Classic, "").rules));
    assert!(!serves(&on("#...", modern("")).rules));
}

#[test]
fn hints_can_be_played() {
    let mut view = View::new("######..../######....".parse().unwrap(), [Piece::O; 3]);
    for placement in perfect_clear(&view, &|| false) {
        view.play(placement).unwrap();
    }
    assert_eq!(view.field, Field::EMPTY);
}

#[test]
fn hints_stop_when_they_are_cancelled() {
    let view = View::new(Field::EMPTY, [Piece::S, Piece::Z].repeat(8));
    let polls = Cell::new(0);
    let cancelled = || polls.replace(polls.get() + 1) >= 3;
    assert_eq!(perfect_clear(&view, &cancelled), []);
    assert!((4..=6).contains(&polls.get()), "{polls:?}");
}

#[test]
fn a_classic_piece_reaches_only_what_its_speed_and_its_place_allow() {
    let tower = ["....#....."; 12].join("/");
    let leftmost = |position: &Position| {
        position.placements().iter().flat_map(|it| it.pose.cells()).map(|cell| cell.x).min()
    };
    let at_level = |level, rows: &str| {
        let mut config = Config::new(Preset::Classic.rules(), Mode::Survival);
        config.level = level;
        config.queue = vec![Piece::O];
        config.well = Some(Well::parse(rows, WellSize::STANDARD).unwrap());
        Position::of(&Blocks::new(&config, 1)).unwrap()
    };
    let high = ["#########."; 12].join("/");
    assert_eq!(leftmost(&at_level(0, &high)), Some(0));
    assert!(leftmost(&at_level(19, &high)) > Some(0));

    let mut position = at_level(0, &tower);
    position.view.pose = position.view.pose.map(|pose| pose.shifted(3, -14));
    assert_eq!(leftmost(&position), Some(5));
}

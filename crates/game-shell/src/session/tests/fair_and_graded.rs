//! Fair games and graded boards.

use game_core::mines::{Grade, Mines, Source};

use super::rig::{Machine, Rig};
use crate::input::Button;

/// The first click leaves a 50/50 in the third column, and the fourth column safe.
const SMALL: &str = "mines --fair --size 4x2 --mines 1";

fn click(rig: &mut Rig, button: Button, column: u8, row: u8) -> &mut Rig {
    let point = rig.cell(column, row);
    rig.click_at(button, point)
}

/// The first seed's game whose opening stops at the second column.
fn opened() -> Rig {
    let opened_with = |seed| {
        let mut rig = Rig::new(&format!("{SMALL} --seed {seed}"));
        (click(&mut rig, Button::Left, 0, 0).picture() == "01##/01##").then_some(rig)
    };
    (0..20).find_map(opened_with).unwrap()
}

#[test]
fn clicks_made_while_one_waits_are_all_carried_out() {
    let mut rig = opened();
    rig.machine.0.workers.hold(None);
    click(&mut rig, Button::Left, 3, 0);
    click(&mut rig, Button::Right, 2, 1);
    click(&mut rig, Button::Left, 3, 1).lacks("what is fair").wait(300).shows("what is fair");
    assert_eq!(rig.picture(), "01##/01##");
    rig.machine.0.workers.release();
    assert_eq!(rig.settle().lacks("what is fair").picture(), "01#1/01F1");
}

#[test]
fn a_game_that_is_left_while_a_click_waits_goes_on_with_that_click() {
    let mut rig = opened();
    let machine = rig.machine.clone();
    machine.0.workers.hold(None);
    click(&mut rig, Button::Left, 3, 0);
    drop(rig);
    machine.0.workers.release();
    assert_eq!(machine.run("resume").press("Enter").shows("· fair").picture(), "01#1/01##");
}

#[test]
fn a_fifty_fifty_lives_on_either_side() {
    for (row, picture) in [(0, "011#/01##"), (1, "01##/011#")] {
        assert_eq!(click(&mut opened(), Button::Left, 2, row).picture(), picture);
    }
}

#[test]
fn a_lost_fair_game_is_taken_over_before_its_last_click_and_stays_fair() {
    for keys in ["U", "V End Enter"] {
        let mut rig = opened();
        click(&mut rig, Button::Left, 2, 0);
        click(&mut rig, Button::Left, 2, 1).shows("Mine hit").wait(2000);
        assert_eq!(rig.press(keys).shows("· fair").picture(), "011#/01##", "{keys}");
    }
}

#[test]
fn a_restart_keeps_the_kind_of_game() {
    for (flag, words) in [("--fair", "Beginner · fair"), ("--grade medium", "· medium logic")] {
        Rig::new(&format!("mines {flag}")).press("Space F2").shows(words);
    }
}

#[test]
fn the_menu_plays_the_kind_that_the_settings_name() {
    for (settings, source) in [
        ("fair = true\ngrade = 'hard'", Source::Fair),
        ("no_guess = true\nfair = true", Source::NoGuess),
        ("no_guess = true\ngrade = 'medium'", Source::Graded(Grade::Medium)),
    ] {
        let machine = Machine::new();
        let mut rig =
            machine.put("settings.toml", format!("[mines]\n{settings}").as_bytes()).run("");
        rig.press("M Enter Space F2");
        assert_eq!(rig.ended_games::<Mines>()[0].config().source, source);
    }
}

#[test]
fn where_a_grade_is_not_found_any_grade_is_offered() {
    let mut rig = Rig::new("mines --size 5x1 --mines 1 --grade medium");
    rig.press("Space").shows("Found no medium board").press("Space").shows("5x1/1 · no guess");
}

#[test]
fn kinds_of_game_exclude_each_other() {
    for flags in
        ["--fair --ranked", "--fair --no-guess", "--fair --grade easy", "--grade easy --bbbv 9-12"]
    {
        let refusal = Machine::new().refusal(&format!("mines {flags}"));
        assert!(refusal.contains("cannot be used with"), "{refusal}");
    }
}

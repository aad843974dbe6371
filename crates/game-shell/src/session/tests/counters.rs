//! The counters of Minesweeper: on screen, and in the records.

use serde_json::{Value, json};

use super::rig::{Machine, Rig};
use crate::library::SlowFigures;

fn stored_facts(machine: &Machine) -> Value {
    let [record] = machine.list().records.try_into().unwrap();
    serde_json::to_value(machine.store().facts(&record, &SlowFigures::default())).unwrap()
}

#[test]
fn a_game_that_counts_hides_its_board_until_it_ends() {
    let mut rig = Rig::new("mines --size 30x16 --mines 300 --ranked");
    rig.play("F Left Space")
        .shows("Clicks 2")
        .shows("Right 1 Chord")
        .lacks("3BV")
        .lacks("Fewest")
        .lacks("IOE");
    let facts = stored_facts(&rig.machine);
    assert_eq!(
        [&facts["effective_right"], &facts["correctness"], &facts["throughput"]],
        [&Value::Null; 3]
    );
    rig.press(&"Left Space ".repeat(14))
        .until(0, |rig| rig.press("Up Space").words().contains("Mine hit"));
    rig.shows("3BV").shows("Fewest").shows("IOE");
}

#[test]
fn the_table_of_the_records_hides_the_board_of_a_game_that_may_yet_count() {
    for (options, row) in [("--ranked", "— — — unfinished"), ("--seed 1", "1.00 unfinished")]
    {
        let mut rig = Rig::new(&format!("mines --size 30x16 --mines 300 {options}"));
        rig.play("Space").wait(1000);
        rig.relaunch("").press("R").shows(row);
    }
}

#[test]
fn practice_and_a_replay_show_every_counter_as_it_stands() {
    let mut rig = Rig::on_board(".../.*./...", "");
    rig.shows("3BV 0/8").shows("Fewest 5").play("Up Space Space Down F Up Space");
    rig.shows("3BV 5/8").shows("Left 1 Right 1 Chord 1 +1").shows("IOE 1.25");
    rig.play("Down Left Space Right Right Space V").shows("Replay");
    rig.press("Home Right").shows("3BV 1/8").shows("Clicks 1");
    rig.press("End").shows("3BV 8/8").shows("Clicks 6").shows("Chord 3 +1");
}

#[test]
fn the_chosen_rows_are_kept() {
    let mut rig = Rig::on_board("*../.../...", "");
    rig.lacks("ThrP").click("3BV/s").click("ThrP").click("Pace").press("Esc");
    rig.shows("ThrP").lacks("Pace");
    rig.relaunch("mines --board @board").shows("ThrP").lacks("Pace");
}

#[test]
fn a_click_beside_the_board_does_not_leave_a_game_in_progress() {
    Rig::on_board(".../.*./...", "").press("Up Space").click("3BV/s").lacks("show or hide");
}

#[test]
fn the_records_have_every_counter() {
    let mut rig = Rig::on_board(".../.*./...", "");
    rig.press("Up Space Down F")
        .wait(2000)
        .press("Up Space Space Down Left Space Right Right Space");
    let facts = stored_facts(&rig.wait(600).machine);
    let expected = json!({
        "left": 1, "right": 1, "double": 4, "effective_left": 1, "effective_right": 1, "effective_double": 3,
        "no_flags": false, "bbbv_per_second": 4.0, "estimated_ms": 2000, "clicks_per_second": 3.0,
        "ioe": 1.333, "correctness": 0.833, "throughput": 1.6, "rqp": 0.5, "path": 0.0,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&facts[key], value, "{key}");
    }
    assert_eq!(facts.get("stnb"), None);
}

#[test]
fn the_fewest_clicks_play_beside_the_players_own() {
    let mut rig = Rig::on_board(".../.*./...", "");
    rig.play(
        "Up Space Left Space Down Space Down Space Right Space Right Space Up Space Up Space Z",
    );
    rig.shows("Played  1 of 8").shows("Fewest  1 of 5");
    rig.press("Right Right Right Right").shows("5 of 8, open").shows("3BV 5/8").shows("3BV 8/8");
    assert_eq!(rig.grids().len(), 2);
    rig.press("Space").until(500, |rig| rig.words().contains("8 of 8"));
    assert!(rig.sleeps());
}

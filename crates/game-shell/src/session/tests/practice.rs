//! What makes a game practice, and that no slip gets round it.

use super::rig::Machine;
use crate::host::Queue;
use crate::host::memory::Condition;
use crate::input::Input;
use crate::scene::Tile;

const EXPERT: &str = "mines --level expert";

fn is_odds(tile: Tile) -> bool {
    matches!(tile, Tile::Odds(_))
}

#[test]
fn a_known_start_is_practice_and_so_is_its_restart() {
    for command in ["blocks --seed 1", "blocks --well #........."] {
        let machine = Machine::new();
        machine.run(command).play("Space F2 Space");
        machine.check(&["abandoned 1 practice", "unfinished 1 practice"]);
    }
    let machine = Machine::new();
    machine.put("board", b"*.*\n...\n*.*").run("mines --board @board").play("F F2 F");
    machine.check(&["abandoned practice", "unfinished practice"]);
}

#[test]
fn hints_and_undo_make_practice() {
    let zen = "blocks --mode zen";
    for (command, help) in [(zen, "U"), (zen, "T"), (EXPERT, "T"), (EXPERT, "P")] {
        let machine = Machine::new();
        let is_practice = || machine.list().records[0].summary.practice;
        let mut rig = machine.run(command);
        rig.play("Space");
        assert!(!is_practice());
        rig.press(help).shows("Practice");
        assert!(is_practice(), "{command} {help}");
    }
}

#[test]
fn help_is_shown_only_once_its_mark_is_stored() {
    let machine = Machine::new();
    let mut rig = machine.run(EXPERT);
    rig.play("Space");
    machine.0.workers.hold(Some(Queue::Writes));
    assert_eq!(rig.press("P").wait(5000).lacks("safe").count(is_odds), 0);
    machine.check(&["unfinished"]);
    machine.0.workers.release();
    assert!(rig.settle().count(is_odds) > 0);
    machine.check(&["unfinished practice"]);
}

#[test]
fn help_waits_for_a_failing_disk_only_if_that_holds_the_game() {
    let machine = Machine::new();
    let mut stored = machine.run(EXPERT);
    stored.play("Space");
    machine.0.storage.set_condition(Condition::ReadOnly);
    assert!(machine.run(EXPERT).play("Space P").count(is_odds) > 0);
    assert_eq!(stored.play("P").shows("no help").count(is_odds), 0);
    machine.0.storage.set_condition(Condition::Sound);
    assert!(stored.wait(1000).count(is_odds) > 0);
}

#[test]
fn a_pause_makes_practice_of_a_game_against_the_clock() {
    for (mode, is_raced) in
        [("sprint", true), ("dig", true), ("ultra", true), ("marathon", false), ("versus", false)]
    {
        let expected = if is_raced { "unfinished 1 practice" } else { "unfinished 1" };
        for way in ["Esc", "F1", "focus", "freeze", "leaving"] {
            let machine = Machine::new();
            let mut rig = machine.run(&format!("blocks --mode {mode}"));
            rig.wait(3000).play("Space");
            machine.check(&["unfinished 1"]);
            match way {
                "focus" => _ = rig.send(Input::FocusLost),
                "freeze" => _ = rig.freeze(5000),
                "leaving" => drop(rig.relaunch("resume")),
                key => _ = rig.press(key),
            }
            machine.check(&[expected]);
        }
    }
}

#[test]
fn continuing_makes_a_ranked_game_practice() {
    for (options, expected) in [("", "unfinished"), ("--ranked", "unfinished practice")] {
        let machine = Machine::new();
        machine.run(&format!("{EXPERT} {options}")).play("Space");
        machine.check(&["unfinished"]);
        machine.run("resume").play("Enter");
        machine.check(&[expected]);
    }
}

#[test]
fn looking_into_an_unfinished_game_makes_it_practice_whatever_its_file_is_called() {
    for (command, keys) in [("", "R Enter"), ("watch @copy", ""), ("mines --board @copy", "")] {
        let machine = Machine::new();
        machine.run(&format!("{EXPERT} --record @copy")).play("Space");
        machine.put("unfinished/my game.sweep", &machine.remove(&machine.only_file("unfinished")));
        machine.run(command).play(keys);
        machine.check(&["unfinished practice"]);
    }
}

#[test]
fn a_copy_is_not_shown_until_its_game_can_be_marked() {
    let machine = Machine::new();
    machine.run("blocks --record @copy").play("Space");
    let elsewhere = machine.run("resume");
    assert!(machine.refusal("watch @copy").contains("being played in another"));
    drop(elsewhere);
    machine.0.storage.set_condition(Condition::ReadOnly);
    assert!(machine.refusal("watch @copy").contains("only once it is marked"));
    machine.0.storage.set_condition(Condition::Sound);
    machine.check(&["unfinished 1"]);

    machine.run("watch @copy");
    let _elsewhere = machine.run("resume");
    machine.run("watch @copy").shows("Replay");
}

#[test]
fn taking_over_is_a_new_practice_game_and_leaves_the_watched_one_alone() {
    let machine = Machine::new();
    machine.run("blocks --record @copy").play("Space Space F2");
    machine.run("watch @copy").play("Enter Enter Space");
    machine.check(&["abandoned 2", "unfinished 1 practice"]);
}

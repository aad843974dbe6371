//! Copies, backups and merged homes.

use super::rig::Machine;
use super::samples::{abandoned, unfinished};

fn merge(from: &Machine, into: &Machine) {
    for path in [from.files("replays"), from.files("unfinished")].concat() {
        into.put(&path, &from.read(&path));
    }
}

#[test]
fn games_that_went_different_ways_are_both_kept_under_one_name() {
    let (here, there) = (Machine::new(), Machine::new());
    there.run("blocks").play("Space");
    merge(&there, &here);
    here.run("resume").play("Enter Left Space");
    there.run("resume").play("Enter Right Space Space F2");
    merge(&there, &here);
    here.check(&["abandoned 3", "unfinished 2"]);
    here.run("").shows("Continue").play("C F2");
    here.check(&["abandoned 2", "abandoned 3"]);
}

#[test]
fn a_copy_counts_once_whatever_its_name_and_goes_with_its_game() {
    let machine = Machine::new();
    for name in ["replays/a.sweep", "replays/a (1).sweep", "replays/best.sweep"] {
        machine.put(name, &abandoned(1, 2));
    }
    machine.put("unfinished/backup.sweep", &unfinished(1, 1));
    machine.check(&["abandoned 2"]);
    machine.run("").press("R F End Enter Esc D Y");
    assert_eq!([machine.files("replays"), machine.files("unfinished")].concat(), [""; 0]);
}

#[test]
fn an_earlier_state_of_a_game_is_never_offered() {
    let machine = Machine::new();
    machine.run("blocks").play("Space");
    let backup = machine.read(&machine.only_file("unfinished"));
    machine.run("resume").play("Enter Space");
    machine.put("unfinished/backup.sweep", &backup).check(&["unfinished 2"]);
    machine.run("resume").play("Enter Space F2");
    assert!(machine.refusal("resume").starts_with("there is no unfinished game"));
    machine.check(&["abandoned 3"]);
}

#[test]
fn of_two_copies_the_one_that_is_marked_as_practice_counts() {
    let machine = Machine::new();
    machine.put("unfinished/b.sweep", &unfinished(1, 1)).run("watch @unfinished/b.sweep");
    machine.put("unfinished/a.sweep", &unfinished(1, 1)).check(&["unfinished 1 practice"]);
    machine.run("resume").shows("Practice");
}

#[test]
fn what_a_crash_leaves_of_an_ended_game_is_tidied_and_never_offered() {
    let machine = Machine::new();
    machine.put("unfinished/a.sweep", &abandoned(1, 1));
    machine.put("unfinished/b.sweep", &unfinished(2, 1)).put("replays/b.sweep", &abandoned(2, 2));
    machine.check(&["abandoned 1", "abandoned 2"]);
    machine.run("").lacks("Continue");
    assert_eq!(machine.files("unfinished"), [""; 0]);
    machine.check(&["abandoned 1", "abandoned 2"]);
}

#[test]
fn a_game_that_ended_in_its_copy_cannot_be_played_again() {
    let machine = Machine::new();
    machine.run("blocks").play("Space");
    machine.put("unfinished/backup.sweep", &machine.read(&machine.only_file("unfinished")));
    machine.run("resume").play("Enter Space F2");
    assert!(machine.only_file("replays").starts_with("replays/20"));
    assert!(machine.refusal("resume").starts_with("there is no unfinished game"));
    machine.check(&["abandoned 2"]);
}

#[test]
fn a_game_that_has_ended_is_never_offered_whatever_either_file_is_called() {
    const OURS: &str = "19700101-000000-001-0000000a";
    for (stale, ended) in [(OURS, "best"), ("backup", OURS), ("a (1)", "a")] {
        // So many other games put it in the index, and so few do not.
        for others in [0, 20] {
            let machine = Machine::new();
            machine.put(&format!("replays/{ended}.sweep"), &abandoned(1, 2));
            for other in 0..others {
                machine.put(&format!("replays/{other}.sweep"), &abandoned(other + 2, 1));
            }
            machine.list();
            let stale = format!("unfinished/{stale}.sweep");
            machine.put(&stale, &unfinished(1, 1)).run("").lacks("Continue");
            let refusal = machine.put(&stale, &unfinished(1, 1)).refusal("resume");
            assert!(refusal.starts_with("there is no unfinished game"), "{refusal}");
        }
    }
}

#[test]
fn an_unfinished_game_goes_on_though_a_copy_is_among_the_replays() {
    let machine = Machine::new();
    machine.put("unfinished/a.sweep", &unfinished(1, 1)).put("replays/a.sweep", &unfinished(1, 1));
    machine.run("").shows("Continue").press("R C").shows("Resume");
    machine.run("resume").play("Enter Space F2");
    machine.check(&["abandoned 2"]);
}

#[test]
fn the_extension_may_be_in_capitals() {
    let machine = Machine::new();
    machine.put("replays/A.SWEEP", &abandoned(1, 1)).put("unfinished/B.Sweep", &unfinished(2, 1));
    machine.run("resume").play("Enter Space");
    machine.check(&["abandoned 1", "unfinished 2"]);
}

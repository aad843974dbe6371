//! The options and the settings, and what leads from one screen to the next.

use game_core::blocks::Mode;

use super::rig::{Machine, Rig};
use super::samples::{bots_game, unfinished};
use crate::host::Queue;

#[test]
fn a_custom_board_is_typed_checked_and_remembered() {
    let mut rig = Rig::new("");
    rig.press("O")
        .press("Left Down 1 Down 1")
        .shows("1x1 board has no room")
        .press("Up 5 Down 4")
        .shows("5x4/19");
    assert_eq!(rig.press("Down 3 Enter").picture(), "#####/#####/#####/#####");
    rig.relaunch("").shows("5x4").shows("3 mines");
}

#[test]
fn a_win_is_held_against_the_best() {
    let mut rig = Rig::new("mines --size 3x3 --mines 8");
    rig.press("Space").shows("New best");
    let mut rig = Rig::new("mines --size 3x3 --mines 8 --seed 1");
    rig.press("Space").shows("sets no best");
    let sprint = bots_game(Mode::Sprint, 200).replay().to_bytes();
    let mut rig = Machine::new().put("replays/one.sweep", &sprint).run("blocks --mode sprint");
    rig.press(&"Space ".repeat(20)).shows("Game over").shows("Best ");
}

#[test]
fn a_seed_and_a_record_file_follow_a_game_from_the_menu() {
    let mut rig = Rig::new("--seed 5 --record @copy");
    let from_the_menu = rig.press("M Space").shows("Practice").picture();
    let mut rig = rig.relaunch("watch @copy");
    assert_eq!(rig.press("End").picture(), from_the_menu);
    assert_eq!(Rig::new("mines --seed 5").press("Space").picture(), from_the_menu);
}

#[test]
fn keys_that_are_typed_ahead_wait_for_their_screen() {
    for (queue, keys) in [(Queue::Loads, "C Enter Space"), (Queue::Listings, "R C Enter Space")] {
        let machine = Machine::new();
        machine.put("unfinished/a.sweep", &unfinished(1, 1)).0.workers.hold(Some(queue));
        let mut rig = machine.run("");
        rig.press(keys);
        machine.0.workers.release();
        rig.settle().wait(600);
        machine.check(&["unfinished 2"]);
    }
}

#[test]
fn a_listing_that_takes_long_can_be_left() {
    let machine = Machine::new();
    machine.0.workers.hold(Some(Queue::Listings));
    machine.run("").press("R Esc").shows("Reading…").wait(1000).shows("Solver");
}

//! The home screen.

use game_core::blocks::Mode;

use super::rig::{Machine, Rig};
use super::samples::{bots_game, unfinished};
use crate::host::Queue;
use crate::input::Input;
use crate::scene::Viewport;
use crate::session::outline_of;

#[test]
fn it_sleeps_and_a_game_is_one_key_away() {
    assert!(Rig::new("").sleeps());
    Rig::new("").press("Enter").shows("Mines  Beginner");
    Rig::new("").press("M").shows("Mines  Beginner");
    Rig::new("").press("B").shows("Blocks  Marathon");
}

#[test]
fn a_click_starts_a_level_or_a_mode_and_it_is_remembered() {
    for (name, key, title) in [("Expert", "M", "Mines  Expert"), ("Zen", "B", "Blocks  Zen")] {
        let mut rig = Rig::new("");
        rig.click(name).shows(title);
        rig.relaunch("").press(key).shows(title);
    }
}

#[test]
fn arrows_choose_and_passing_over_a_level_changes_nothing() {
    Rig::new("").press("Right Right").shows("99 mines").press("Enter").shows("Mines  Expert");
    Rig::new("").press("Right Right Right Right Right Enter").shows("Blocks  Sprint");
    Rig::new("").press("Right Right Right Right M").shows("Mines  Beginner");
    Rig::new("").press("Tab Down Enter").shows("Blocks  Options");
    Rig::new("").press("Down Down Right Right Right Enter").shows("No games yet");
}

#[test]
fn it_does_not_wait_for_the_best_of_the_chosen_setup() {
    let machine = Machine::new();
    machine.put("replays/one.sweep", &bots_game(Mode::Sprint, 200).replay().to_bytes());
    machine.0.workers.hold(Some(Queue::Listings));
    let mut rig = machine.run("");
    rig.press("Tab Right").shows("40 lines").lacks("best ");
    machine.0.workers.release();
    rig.settle().shows("best ").press("Right").lacks("best ");
}

#[test]
fn continue_does_not_wait_for_the_ended_games() {
    let machine = Machine::new();
    machine.put("unfinished/a.sweep", &unfinished(1, 1));
    machine.0.workers.hold(Some(Queue::Listings));
    machine.run("").shows("Continue");
}

#[test]
fn the_next_step_has_a_name_for_a_screen_reader_while_it_is_worked_out() {
    let machine = Machine::new();
    machine.0.workers.hold(Some(Queue::Listings));
    let mut rig = machine.run("");
    rig.send(Input::Resize(Viewport::pixels(1000, 740, 10))).lacks("Next step");
    let items = outline_of(&mut rig.session).items;
    assert!(items.iter().any(|item| item.words == "Next step"));
}

#[test]
fn continue_says_what_it_continues() {
    let mut rig = Machine::new().put("unfinished/a.sweep", &unfinished(1, 1)).run("");
    rig.shows("Continue  Blocks · Marathon · 0:00").click("Continue").shows("Resume");
}

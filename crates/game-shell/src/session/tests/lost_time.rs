//! Where the time of a game of Minesweeper went.

use game_core::mines::{Action, Cell, Config, Layout, Mines};
use game_core::{Game, Recorder};
use jiff::tz::TimeZone;

use super::rig::{Machine, Rig};

const BOARD: &str = "*...*/.*.*./...../.....";

/// A win with a pause of 2 s beyond the usual at a 1-1, and then a flag that no chord uses.
fn played() -> Rig {
    let mut rig = Rig::on_board(BOARD, "");
    rig.press("Down Space").wait(2200).press("Up Up Space");
    for keys in
        ["Left F", "Left Space", "Up Right Space", "Right Space", "Right Space", "Right Down Space"]
    {
        rig.wait(200).press(keys);
    }
    rig.shows("Cleared!").wait(500);
    rig
}

/// The same pause in a game that began at `started`.
fn stored(started: u64, pause: u32) -> Vec<u8> {
    let layout: Layout = BOARD.replace('/', "\n").parse().unwrap();
    let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), started);
    recorder.notes_mut().started = started;
    recorder.play(0, Action::Lay(layout));
    recorder.play(0, Action::Open(Cell::new(2, 3)));
    recorder.play(pause, Action::Open(Cell::new(2, 1)));
    for (x, y) in [(0, 1), (4, 1), (1, 0), (2, 0), (3, 0)] {
        recorder.play(recorder.game().now() + 200, Action::Open(Cell::new(x, y)));
    }
    recorder.replay().to_bytes()
}

#[test]
fn the_result_names_each_loss_and_leads_to_its_moment() {
    let mut rig = played();
    rig.shows("A pause at a 1-1 2.0 s").shows("1 flag that no chord used 0.2 s");
    assert_eq!(rig.click("1 flag").shows("No chord used").picture(), "#####/#F2##/11211/00000");
    assert_eq!(rig.press("Up").shows("2.0 s lost").picture(), "#####/#####/11211/00000");
    rig.press("W").shows("Why it is safe").press("Esc Enter").shows("Replay");
    rig.press("Esc Esc").shows("Cleared!");
}

#[test]
fn the_path_shows_on_a_key() {
    let mut rig = played();
    assert!(rig.board().trail.is_empty());
    assert_eq!(rig.press("M").board().trail.concat().len(), 8);
}

#[test]
fn the_pace_is_charted_against_the_best_other_game() {
    let machine = Machine::new();
    machine.put("replays/slow.sweep", &stored(1, 9000));
    machine.run("watch @replays/slow.sweep").press("G Tab").shows("Pause").lacks("Best");
    machine.put("replays/best.sweep", &stored(2, 300));
    machine.run("watch @replays/slow.sweep").press("G Tab").shows("Best");
}

#[test]
fn an_imported_game_is_charted_against_the_best_of_the_imported() {
    let machine = Machine::new();
    machine.put("old/slow.sweep", &stored(1, 9000)).put("old/best.sweep", &stored(2, 300));
    machine.store().import(&["home/old".into()], &TimeZone::UTC, &mut |_| true);
    machine.run("watch @old/slow.sweep").press("G Tab").shows("Best");
}

#[test]
fn a_pattern_that_is_slow_again_and_again_is_the_next_step() {
    let machine = Machine::new();
    machine.put("replays/1.sweep", &stored(1, 3200)).run("").lacks("pauses");
    machine
        .put("replays/2.sweep", &stored(2, 2200))
        .run("")
        .shows("1-1: 2 pauses cost you 5.0 s")
        .press("N")
        .shows("1-1");
}

//! Clicks.

use end_to_end::{Desktop, Home};
use rustix::process::Signal;
use serde_json::Value;

use crate::game::{CORNER, Game, TWO_OPENINGS};

/// Plays `moves`, each a cell and what xdotool does there, and returns the game's figures.
#[track_caller]
fn play(desktop: &Desktop, board: &str, moves: &[((u32, u32), &str)]) -> Value {
    let home = Home::new();
    let game = Game::mines(desktop, &home, board);
    for &(cell, commands) in moves {
        game.at(cell, commands);
    }
    game.quit()
}

#[test]
fn the_mouse_wins_and_loses() {
    let Some(desktop) = Desktop::start() else { return };
    let after = |cell| play(&desktop, TWO_OPENINGS, &[((3, 0), "click 1"), (cell, "click 1")]);
    assert_eq!(after((0, 2))["result"], "won");
    assert_eq!(after((0, 0))["result"], "lost");
}

#[test]
fn instant_clicks_all_count() {
    let Some(desktop) = Desktop::start() else { return };
    let moves = [((3, 0), "click 1"), ((0, 0), "click --repeat 200 --delay 0 3")];
    let figures = play(&desktop, TWO_OPENINGS, &moves);
    assert_eq!([&figures["left"], &figures["right"]], [1, 200]);
}

#[test]
fn every_way_to_chord_chords() {
    let Some(desktop) = Desktop::start() else { return };
    let opened = ((1, 1), "click 1");
    for chord in [
        "click 2",
        "keydown shift click 1 keyup shift",
        "mousedown 1 mousedown 3 mouseup 1 mouseup 3",
        "mousedown 1 mousedown 3 mouseup 3 mouseup 1",
    ] {
        let figures = play(&desktop, CORNER, &[opened, ((0, 0), "click 3"), ((1, 1), chord)]);
        assert_eq!(figures["result"], "won", "{chord}");
        assert_eq!(figures["double"], 1, "{chord}");
    }
    let one_and_a_half = [opened, ((0, 0), "mousedown 3"), ((1, 1), "click 1 mouseup 3")];
    assert_eq!(play(&desktop, CORNER, &one_and_a_half)["result"], "won");
}

#[test]
fn clicks_keep_their_times_while_the_program_is_held_up() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    let game = Game::mines(&desktop, &home, TWO_OPENINGS);
    game.window.process.signal(Signal::STOP);
    game.at((3, 0), "click 1 sleep 0.5");
    game.at((0, 2), "click 1");
    game.window.process.signal(Signal::CONT);
    let figures = game.quit();
    assert_eq!(figures["result"], "won");
    assert!(figures["time_ms"].as_u64() > Some(400), "{figures}");
}

//! Two copies in one home.

use std::fs;

use end_to_end::{Finished, Home, Program, Wine};
use rustix::process::Signal;

use super::{desktop, wait_for_record};
use crate::game::{Game, TWO_OPENINGS, whole_picture};

#[track_caller]
pub(super) fn assert_not_resumed(home: &Home) {
    let resumed = home.run(&["resume", "--ui", "line"], "");
    assert!(resumed.stderr.contains("being played in another"), "{resumed:?}");
}

/// Watching a game in play would give its pieces away while it still counts.
#[track_caller]
pub(super) fn assert_not_watched(home: &Home) {
    let mut names = fs::read_dir(home.data().join("unfinished")).unwrap().flatten();
    let game = names.find(|it| it.path().extension().is_some_and(|it| it == "sweep")).unwrap();
    let path = game.path().display().to_string();
    let mut watch = home.command(Program::Window, &["watch", &path, "--screenshot", "seen.png"]);
    let watched = Finished::of(&mut watch, "");
    assert!(watched.stderr.contains("being played in another"), "{watched:?}");
    assert_eq!(wait_for_record(home, "result", "unfinished")["practice"], false);
}

#[test]
#[ignore = "needs Wine"]
fn the_window_keeps_and_resumes_mines_beside_another_copy() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    let game = Game::mines(&desktop, &home, TWO_OPENINGS);
    let last = game.cell((0, 2));
    game.at((3, 0), "click 1");
    wait_for_record(&home, "left", 1);
    assert_not_resumed(&home);
    game.quit();

    let window = desktop.open(&mut home.command(Program::Window, &["resume"]), "Sweepstack");
    window.xdotool("key Return");
    whole_picture(&window);
    window.at(last, "click 1");
    wait_for_record(&home, "result", "won");
    window.xdotool("key alt+F4");
    window.assert_clean_exit();
    let left: Vec<_> = fs::read_dir(home.data().join("unfinished")).unwrap().flatten().collect();
    assert!(left.iter().all(|it| it.file_name() == ".last-played"), "{left:?}");
}

#[test]
#[ignore = "needs Wine"]
fn the_window_resumes_blocks_after_being_killed() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    let mut window = desktop.open(&mut home.command(Program::Window, &["blocks"]), "Sweepstack");
    whole_picture(&window);
    window.xdotool("key space space Escape");
    wait_for_record(&home, "pieces", 2);
    assert_not_resumed(&home);
    assert_not_watched(&home);
    window.process.signal(Signal::KILL);
    window.process.wait();

    let window = desktop.open(&mut home.command(Program::Window, &["resume"]), "Sweepstack");
    window.xdotool("key Return space");
    wait_for_record(&home, "pieces", 3);
    assert_not_resumed(&home);
    assert_not_watched(&home);
}

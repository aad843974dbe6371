//! Screenshots and animations.

use std::fs;
use std::os::unix::fs::symlink;
use std::time::{Duration, Instant};

use end_to_end::{Finished, Home, Process, Program, Pty};
use game_shell::Session;
use game_shell::input::{Input, Key, Stroke};
use game_shell::scene::Viewport;
use rustix::process::Signal;

use crate::game::TWO_OPENINGS;

#[test]
fn pictures_need_no_display() {
    let home = Home::new();
    let run = |args: &str| {
        let args: Vec<_> = args.split(' ').collect();
        Finished::of(&mut home.command(Program::Window, &args), "")
    };
    home.write("board.txt", TWO_OPENINGS);
    home.run(&["mines", "--board", "board.txt", "--record", "game"], "4 1\n1 3\n");
    assert_eq!(run("blocks --screenshot shot.png").status, Some(0));
    let export = run("watch game --export film.gif");
    assert_eq!((export.status, export.stderr.as_str()), (Some(0), ""));
    assert!(fs::read(home.path().join("shot.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(fs::read(home.path().join("film.gif")).unwrap().starts_with(b"GIF89a"));

    let refused = run("mines --screenshot nowhere/shot.png");
    assert_eq!((refused.status, refused.stderr.lines().count()), (Some(1), 1));
    assert!(refused.stderr.contains("nowhere/shot.png"), "{}", refused.stderr);
}

#[test]
fn an_export_shows_a_terminal_its_progress_and_then_wipes_it() {
    let home = Home::new();
    home.write("board.txt", TWO_OPENINGS);
    home.run(&["mines", "--board", "board.txt", "--record", "game"], "4 1\n1 3\n");
    let args = ["watch", "game", "--export", "film.gif"];
    let mut terminal = Pty::start(&home.command(Program::Window, &args));
    assert_eq!(terminal.wait_for_exit(), 0);
    assert!(terminal.output().contains("100%"), "{}", terminal.output());
    assert_eq!(terminal.text().trim(), "");
}

#[test]
fn a_link_is_followed() {
    let home = Home::new();
    let file = home.write("shot.png", "old");
    let link = home.path().join("link.png");
    symlink(&file, &link).unwrap();
    Finished::of(&mut home.command(Program::Window, &["mines", "--screenshot", "link.png"]), "");
    assert!(link.is_symlink() && fs::read(file).unwrap().starts_with(b"\x89PNG"));
}

/// Writes `game`, which lasts five minutes and so takes a while to export.
fn record_long_game(home: &Home) {
    let file = home.path().join("game");
    let args = ["mines", "--level", "expert", "--seed", "1", "--record", file.to_str().unwrap()];
    let mut session = Session::open(&args, &home.data()).unwrap();
    let mut now = Instant::now();
    session.input(now, Input::Resize(Viewport::characters(80, 24)));
    session.input(now, Input::Key(Key::Space, Stroke::Tap));
    for key in [Key::Left, Key::Char('f')].repeat(150) {
        now += Duration::from_secs(1);
        session.input(now, Input::Key(key, Stroke::Tap));
    }
}

#[test]
fn a_stopped_export_leaves_one_whole_file() {
    let home = Home::new();
    record_long_game(&home);
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let film = home.write("out/film.gif", "old");
        let args = ["watch", "game", "--export", "out/film.gif"];
        let mut export = Process::start(&mut home.command(Program::Window, &args));
        // Whenever the signal comes, the same must hold.
        std::thread::sleep(Duration::from_millis(300));
        export.signal(signal);
        let has_finished = export.wait().success();
        let content = fs::read(&film).unwrap();
        assert!(if has_finished { content.ends_with(b";") } else { content == b"old" });
        assert_eq!(fs::read_dir(home.path().join("out")).unwrap().count(), 1, "{signal:?}");
    }
}

//! The real program under pastes, slow links and unusual terminals.

#![cfg(test)]
#![cfg(unix)]

use std::thread;
use std::time::Duration;

use end_to_end::{Home, Profile, Program, Pty, installed};

const CTRL_C: &str = "\x03";
const HAS_KEY_RELEASES: &str = "\x1b[?31u";

fn start_zen(home: &Home) -> Pty {
    let mut pty = Pty::start(&home.command(Program::Terminal, &["blocks", "--mode", "zen"]));
    pty.wait_for("Esc pause");
    pty
}

/// Quits, and returns how many keys the game took.
#[track_caller]
fn keys_played(mut pty: Pty, home: &Home) -> u64 {
    pty.send(CTRL_C);
    assert_eq!(pty.wait_for_exit(), 0);
    pty.assert_restored();
    assert!(!pty.output().contains("PAUSED"), "it paused");
    home.json(&["records"])[0]["keys"].as_u64().unwrap()
}

#[test]
fn a_paste_is_not_played() {
    let home = Home::new();
    let mut pty = start_zen(&home);
    assert!(pty.output().contains("\x1b[?2004h"), "pastes would not be marked");
    pty.send(&format!("x\x1b[200~{}\x1b[201~z", "sorry, qq wrong window\r".repeat(1000)));
    assert_eq!(keys_played(pty, &home), 2);
}

#[test]
fn alt_with_a_letter_does_not_pause() {
    let home = Home::new();
    let mut pty = start_zen(&home);
    pty.send("\x1bx");
    assert_eq!(keys_played(pty, &home), 1);
}

#[test]
fn a_sequence_that_a_slow_link_splits_is_one_key() {
    let slowly = [[HAS_KEY_RELEASES, "\x1b", "[1;1:1D\x1b[1;1:3D"], ["", "\x1b[1;", "2D"]];
    for parts in slowly {
        let home = Home::new();
        let mut pty = start_zen(&home);
        for part in parts {
            pty.send(part);
            // This is the link's delay: longer than a lone Esc waits in a plain terminal.
            thread::sleep(Duration::from_millis(200));
        }
        assert_eq!(keys_played(pty, &home), 1);
    }
}

#[test]
fn no_key_of_a_long_burst_is_lost() {
    let home = Home::new();
    let mut pty = start_zen(&home);
    // It takes several reads, which end in the middle of sequences.
    pty.send(&"\x1b[D\x1b[1;5Cя".repeat(1000));
    assert_eq!(keys_played(pty, &home), 3000);
}

#[test]
fn the_linux_console_gets_no_glyph_that_it_lacks() {
    let home = Home::new();
    let mut pty = Pty::start(home.command(Program::Terminal, &["mines"]).env("TERM", "linux"));
    pty.wait_for("Esc pause");
    pty.send("fl");
    pty.wait_for(" F>");
    assert!(pty.output().is_ascii());
}

#[test]
fn gnu_screen_shows_colours_and_is_left_clean() {
    if !installed(&["screen"]) {
        return;
    }
    let home = Home::new();
    let mut screen = home.foreign_command("screen");
    screen.env("SCREENDIR", home.path().join("sockets"));
    screen.args(["-c", "/dev/null", "-q", "sh", "-c", "\"$0\" blocks; echo prompt; read -r line"]);
    let mut pty = Pty::start(screen.arg(Program::Terminal.path(Profile::Dev)));
    let (column, row) = pty.wait_for("NEXT");
    let paper = pty.screen().cell(row, column).unwrap().bgcolor();
    pty.send(CTRL_C);
    pty.wait_for("prompt");
    let left = pty.text();
    pty.send("\r");
    pty.wait_for_exit();
    assert_eq!(paper, vt100::Color::Idx(233));
    assert_eq!(left.trim(), "prompt");
}

//! The terminal's program, in both of Wine's consoles. Neither shows escape sequences, so these tests
//! go by what is stored.

use end_to_end::{Home, Program, Pty, Wine};

use super::sharing::{assert_not_resumed, assert_not_watched};
use super::{desktop, wait_for_record};
use crate::game::TWO_OPENINGS;

/// A console that is fed text, which sends a release together with each press.
fn start(home: &Home, args: &[&str]) -> Pty {
    let mut pty = Pty::start(&home.command(Program::Terminal, args));
    pty.wait_until("its first screen", |pty| pty.output().contains("TIME"));
    // Until Wine has made the terminal raw, Enter would reach it as a line feed.
    pty.wait_until("a raw terminal", Pty::is_raw);
    pty
}

/// Types each of `keys` in its turn, as keys that come together are taken for a paste.
fn type_slowly(pty: &mut Pty, keys: &[&str]) {
    for key in keys {
        pty.answer(key, std::time::Duration::from_millis(300));
    }
}

fn quit(mut pty: Pty) {
    pty.send("\x03");
    assert_eq!(pty.wait_for_exit(), 0);
}

#[test]
#[ignore = "needs Wine"]
fn the_terminal_keeps_and_resumes_mines_beside_another_copy() {
    const UP: &str = "\x1b[A";
    const DOWN: &str = "\x1b[B";
    const RIGHT: &str = "\x1b[C";
    const LEFT: &str = "\x1b[D";
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    home.write("board.txt", TWO_OPENINGS);
    let mut pty = start(&home, &["mines", "--board", "board.txt"]);
    type_slowly(&mut pty, &[UP, RIGHT, " "]);
    wait_for_record(&home, "left", 1);
    assert_not_resumed(&home);
    quit(pty);

    let mut pty = start(&home, &["resume"]);
    type_slowly(&mut pty, &["\r", DOWN, DOWN, LEFT, LEFT, LEFT, " "]);
    wait_for_record(&home, "result", "won");
    quit(pty);
}

#[test]
#[ignore = "needs Wine"]
fn the_terminal_keeps_and_resumes_blocks_and_a_repeating_space_drops_one_piece() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    let mut pty = start(&home, &["blocks"]);
    type_slowly(&mut pty, &["        ", "x", " "]);
    wait_for_record(&home, "pieces", 2);
    assert_not_resumed(&home);
    assert_not_watched(&home);
    quit(pty);

    let mut pty = start(&home, &["resume"]);
    type_slowly(&mut pty, &["\r", " "]);
    wait_for_record(&home, "pieces", 3);
    quit(pty);
}

#[test]
#[ignore = "needs Wine"]
fn a_console_window_holds_keys() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    // Only a piece that slides to the wall fills these rows.
    let mut command = home.foreign_command("wineconsole");
    command.arg(wine.path_of("sweepstack")).args([
        "blocks",
        "--queue",
        "I",
        "--well",
        "....######",
    ]);
    let window = desktop.open(&mut command, "sweepstack");
    window.xdotool("sleep 2 keydown Left sleep 0.4 keyup Left keydown space sleep 1.5 keyup space");
    let game = wait_for_record(&home, "pieces", 1);
    assert_eq!(game["lines"], 1);
}

#[test]
#[ignore = "needs Wine"]
fn an_opponent_is_named_by_a_path_with_backslashes() {
    let desktop = desktop();
    let wine = Wine::start(&desktop);
    let home = wine.home();
    let bot = format!("{} blocks bot", wine.path_of("sweepstack"));
    let mut pty = start(&home, &["blocks", "--opponent", &bot]);
    // A bot that did not start would have lost at once.
    pty.wait_until("the bot to win", |pty| {
        type_slowly(pty, &[" "; 3]);
        home.json(&["records"]).iter().any(|game| game["result"] == "lost")
    });
    quit(pty);
}

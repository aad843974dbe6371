//! The real program in a pseudo-terminal.

#![cfg(test)]
#![cfg(unix)]

use end_to_end::{Desktop, Home, Profile, Program, Pty, eventually};
use rustix::process::Signal;

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const ESC: &str = "\x1b";
const CTRL_C: &str = "\x03";
const CTRL_Z: &str = "\x1a";

/// What a terminal with the kitty keyboard protocol sends.
const HAS_KEY_RELEASES: &str = "\x1b[?31u";
const SPACE_DOWN_AND_UP: &str = "\x1b[32u\x1b[32;1:3u";
const LEFT_UP: &str = "\x1b[1;1:3D";
const SHIFT_DOWN: &str = "\x1b[57441;2u";

/// Opening the top right corner and then the bottom left one wins.
const BOARD: &str = "*...\n....\n...*\n";
const COVERED_ROW: &str = "│ · · · ·│";

fn start(home: &Home, command: &str) -> Pty {
    let args: Vec<_> = command.split_whitespace().collect();
    let mut pty = Pty::start(&home.command(Program::Terminal, &args));
    // Every screen names keys on its last line.
    pty.wait_until("the first screen", |pty| {
        pty.text().lines().last().is_some_and(|line| !line.is_empty())
    });
    pty
}

/// Starts on `BOARD`, and returns where each column and row of it is on the screen.
fn small_board(home: &Home) -> (Pty, impl Fn(u16, u16) -> (u16, u16) + use<>) {
    home.write("board.txt", BOARD);
    let mut pty = start(home, "mines --board board.txt");
    let (left, top) = pty.wait_for(COVERED_ROW);
    (pty, move |column, row| (left + 1 + 2 * column, top + row))
}

#[track_caller]
fn quit(mut pty: Pty) {
    pty.send(CTRL_C);
    assert_eq!(pty.wait_for_exit(), 0);
    pty.assert_restored();
}

fn results(home: &Home) -> Vec<String> {
    home.json(&["records"]).iter().map(|game| game["result"].as_str().unwrap().into()).collect()
}

#[test]
fn mines_is_won_and_lost_by_keyboard() {
    let home = Home::new();
    let (mut pty, _) = small_board(&home);
    pty.send("llllkkk hhhjj ");
    pty.wait_for("Cleared!");
    pty.send("r");
    pty.wait_for(COVERED_ROW);
    pty.send("hhhhkkk\r");
    pty.wait_for("Mine hit");
    pty.wait_for("X(");
    quit(pty);
    assert_eq!(results(&home), ["won", "lost"]);
}

#[test]
fn the_mouse_presses_flags_chords_and_restarts() {
    let home = Home::new();
    let (mut pty, cell) = small_board(&home);
    let (column, row) = cell(1, 1);
    pty.send(&format!("\x1b[<0;{};{}M", column + 1, row + 1));
    pty.wait_for(":o");
    pty.send(&format!("\x1b[<0;{};{}m", column + 1, row + 1));
    pty.wait_for("1 · ·│");
    pty.click(2, cell(0, 0));
    pty.wait_for("⚑ · · ·│");
    pty.click(1, cell(1, 1));
    let face = pty.wait_for("B)");
    pty.click(0, face);
    pty.wait_for(":)");
    quit(pty);
    assert_eq!(results(&home), ["won"]);
}

#[test]
fn menus_follow_the_mouse_and_its_wheel() {
    let home = Home::new();
    let mut pty = start(&home, "blocks");
    pty.send("q");
    pty.wait_for("▸ Resume");
    pty.send("\x1b[<65;1;1M");
    pty.wait_for("▸ Restart");
    let quit = pty.wait_for("Quit");
    pty.click(0, quit);
    assert_eq!(pty.wait_for_exit(), 0);
    pty.assert_restored();
}

#[test]
fn blocks_is_won() {
    let home = Home::new();
    // The first piece to lock clears all that a sprint asks for.
    let full_rows = ["####"; 40].join("/");
    let mut pty = start(&home, &format!("blocks --mode sprint --size 4x50 --well {full_rows}"));
    pty.send(HAS_KEY_RELEASES);
    pty.wait_until("the end", |pty| {
        pty.send(SPACE_DOWN_AND_UP);
        pty.find("Finished!").is_some()
    });
    quit(pty);
    assert_eq!(results(&home), ["won"]);
}

#[test]
fn blocks_is_lost() {
    let home = Home::new();
    let mut pty = start(&home, "blocks");
    pty.send(&[HAS_KEY_RELEASES, &SPACE_DOWN_AND_UP.repeat(25)].concat());
    pty.wait_for("Game over");
    quit(pty);
    assert_eq!(results(&home), ["lost"]);
}

#[test]
fn every_preset_plays_at_80x24() {
    let presets = [
        ("mines --level beginner", " "),
        ("mines --level intermediate", " "),
        ("mines --level expert", " "),
        ("mines --ranked", " "),
        ("blocks", LEFT),
        ("blocks --mode versus", LEFT),
        ("blocks --rules classic", LEFT),
        ("blocks --rules retrix", LEFT),
        ("blocks --rules wide", "d"),
    ];
    for (command, key) in presets {
        let home = Home::new();
        let mut pty = start(&home, command);
        assert!(pty.find("Too small").is_none() && pty.find("…").is_none(), "{}", pty.text());
        pty.wait_until("a stored move", |pty| {
            pty.send(key);
            !results(&home).is_empty()
        });
        quit(pty);
    }
}

#[test]
fn a_held_key_repeats_where_releases_are_reported() {
    let home = Home::new();
    let mut pty = start(&home, "blocks --mode zen");
    assert!(pty.output().contains("\x1b[>31u\x1b[?u"), "the protocol was not asked for");
    pty.send(&[HAS_KEY_RELEASES, LEFT].concat());
    pty.wait_for("│░░");
    // Of two held directions the later wins.
    pty.send(RIGHT);
    pty.wait_for("░░│");
    pty.send(&[LEFT_UP, SHIFT_DOWN].concat());
    pty.wait_for("▓▓");
    assert_eq!(pty.find("cannot tell held keys"), None);
}

#[test]
fn a_terminal_without_releases_taps_and_is_told_so() {
    let home = Home::new();
    let mut pty = start(&home, "blocks --mode zen");
    let (column, row) = pty.wait_for("░░");
    pty.send(&[LEFT, LEFT].concat());
    pty.wait_for("cannot tell held keys");
    pty.wait_until("two steps left", |pty| pty.find("░░") == Some((column - 4, row)));
}

#[test]
fn losing_focus_pauses() {
    let home = Home::new();
    let mut pty = start(&home, "blocks");
    pty.send("\x1b[O");
    pty.wait_for("PAUSED");
}

#[test]
fn a_small_terminal_says_what_it_needs_and_pauses() {
    let home = Home::new();
    let mut pty = start(&home, "blocks");
    pty.resize(50, 10);
    pty.wait_for("Too small: needs");
    pty.resize(1, 1);
    pty.wait_for("…");
    pty.resize(80, 24);
    pty.wait_for("PAUSED");
    quit(pty);
}

#[test]
fn a_resize_lays_the_screen_out_again() {
    let home = Home::new();
    let mut pty = start(&home, "");
    let (column, row) = pty.wait_for("Settings");
    pty.resize(120, 40);
    assert_eq!(pty.wait_for("Settings"), (column + 40, row));
}

#[test]
fn no_color_and_a_plain_locale_are_honoured() {
    let home = Home::new();
    let mut command = home.command(Program::Terminal, &["blocks"]);
    let mut pty = Pty::start(command.env("NO_COLOR", "1").env("LANG", "C"));
    pty.wait_for("pause");
    assert!(pty.output().is_ascii());
    for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
        let cell = pty.screen().cell(row, column).unwrap();
        assert_eq!([cell.fgcolor(), cell.bgcolor()], [vt100::Color::Default; 2]);
    }
}

#[test]
fn quitting_by_the_pause_menu_restores_the_terminal() {
    let home = Home::new();
    let mut pty = start(&home, "blocks");
    pty.send("qq");
    assert_eq!(pty.wait_for_exit(), 0);
    pty.assert_restored();
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut pty = start(&home, "blocks --record game");
        pty.send(&[" ", ESC].concat());
        pty.wait_for("PAUSED");
        pty.signal(signal);
        pty.wait_for_exit();
        pty.assert_restored();
        assert_eq!(home.json(&["inspect", "game"])[0]["pieces"], 1);
    }
}

#[test]
fn an_error_is_told_on_the_restored_terminal() {
    let home = Home::new();
    let mut pty = start(&home, "blocks --record game");
    home.write("game/in the way", "");
    pty.send(&[" ", CTRL_C].concat());
    assert_eq!(pty.wait_for_exit(), 1);
    pty.assert_restored();
    assert!(pty.text().starts_with("sweepstack: "), "{}", pty.text());
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let home = Home::new();
    let mut shell = home.foreign_command("sh");
    shell.args(["-mc", "\"$0\" blocks; echo prompt; read -r line; fg"]);
    let mut pty = Pty::start(shell.arg(Program::Terminal.path(Profile::Dev)));
    pty.wait_for("pause");
    pty.send(CTRL_Z);
    pty.wait_for("prompt");
    pty.assert_restored();
    pty.send("\r");
    pty.wait_for("PAUSED");
    pty.wait_for("NEXT");
    pty.send(ESC);
    pty.wait_for("Esc pause");
    quit(pty);
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_continue_it() {
    let home = Home::new();
    let mut pty = start(&home, "blocks");
    pty.send(CTRL_Z);
    pty.wait_for("PAUSED");
    quit(pty);
}

#[test]
fn closing_the_terminal_ends_the_program_and_keeps_the_game() {
    let home = Home::new();
    let mut pty = start(&home, "blocks");
    pty.send("c");
    pty.wait_for("▓▓");
    pty.hang_up();
    assert_eq!(pty.wait_for_exit(), 0);
    assert_eq!(results(&home), ["unfinished"]);
}

/// Opens the top right corner of `BOARD`, and is killed in mid-game once that is on disk.
fn begin_and_get_killed(home: &Home) {
    let (mut pty, cell) = small_board(home);
    pty.click(0, cell(3, 0));
    pty.wait_until("the move to be stored", |_| {
        home.json(&["records"]).first().is_some_and(|game| game["bbbv_solved"] == 1)
    });
    pty.signal(Signal::KILL);
    pty.wait_for_exit();
}

#[test]
fn a_killed_game_is_resumed() {
    let home = Home::new();
    begin_and_get_killed(&home);
    let mut pty = start(&home, "");
    pty.wait_for("▸ Continue");
    pty.send("\r");
    pty.wait_for("PAUSED");
    pty.send("\rhhhhjjj ");
    pty.wait_for("Cleared!");
    quit(pty);
    assert_eq!(results(&home), ["won"]);
}

#[test]
fn a_terminal_game_is_finished_in_the_window() {
    let Some(desktop) = Desktop::start() else { return };
    let home = Home::new();
    begin_and_get_killed(&home);
    let window = desktop.open(&mut home.command(Program::Window, &["resume"]), "Sweepstack");
    window.xdotool("key Return h h h h j j j space");
    eventually("the win", || (results(&home) == ["won"]).then_some(()));
    window.xdotool("key ctrl+c");
    window.assert_clean_exit();
}

//! The real program without a terminal: line mode, and what it says to a wrong request.

#![cfg(test)]

use end_to_end::{Finished, Home};

/// Opening the top right corner and then the bottom left one wins.
const BOARD: &str = "4x3/2\n*...\n....\n...*\n";

fn run(home: &Home, command: &str, typed: &str) -> Finished {
    home.run(&command.split_whitespace().collect::<Vec<_>>(), typed)
}

/// What line mode prints for `typed`. However the game ends, the program succeeds.
#[track_caller]
fn play(board: impl AsRef<[u8]>, typed: &str) -> String {
    let home = Home::new();
    home.write("board.txt", board);
    let finished = run(&home, "--ui line mines --board board.txt", typed);
    assert_eq!((finished.status, finished.stderr.as_str()), (Some(0), ""));
    finished.stdout
}

#[track_caller]
fn check_refusal(home: &Home, command: &str, status: i32, words: &str) {
    let finished = run(home, command, "");
    assert_eq!((finished.status, finished.stdout.as_str()), (Some(status), ""), "{finished:?}");
    assert!(
        finished.stderr.lines().count() == 1 && finished.stderr.contains(words),
        "{finished:?}"
    );
}

#[test]
fn line_mode_prints_the_board_after_each_move() {
    let shown = play(BOARD, "4 1\nf 1 1\n");
    let board = ["  1 2 3 4", "1 ⚑ 1 □ □", "2 ■ 1 1 1", "3 ■ ■ ■ ■"].join("\n");
    assert!(shown.contains(&board) && shown.contains("(1-4)"), "{shown}");
}

#[test]
fn line_mode_is_won_lost_and_left() {
    assert!(play(BOARD, "41\n1,3\n").ends_with("\nClear!\n"));
    assert!(play(BOARD, "2 2\nF 1 1\nc 2 2\n").ends_with("\nClear!\n"));
    assert!(play(BOARD, "4 1\n1 1\n").ends_with("\nFailed..\n"));
    assert!(!play(BOARD, "4 1\nq\n1 3\n").contains("Clear!"));
}

#[test]
fn line_mode_gives_a_reason_and_asks_again() {
    let shown = play(BOARD, "hello\n9 1\n ４　１ \r\n13");
    assert!(shown.contains("not a cell") && shown.contains("from 1 to 4"), "{shown}");
    assert!(shown.ends_with("\nClear!\n"), "{shown}");
}

#[test]
fn a_board_from_notepad_is_played() {
    let text = format!("\u{feff}{}", BOARD.replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(play(utf16, "4 1\n1 3\n").ends_with("\nClear!\n"));
}

#[test]
fn without_a_terminal_mines_is_played_by_line_and_can_be_resumed() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    assert!(run(&home, "", "").stdout.contains("(1-9)"));
    run(&home, "mines --board board.txt", "4 1\n");
    assert!(run(&home, "--ui line resume", "1 3\n").stdout.ends_with("\nClear!\n"));
}

#[test]
fn the_fewest_clicks_of_a_board_are_listed() {
    let home = Home::new();
    home.write("board.txt", "...\n.*.\n...\n");
    let told = home.json(&["mines", "clicks", "board.txt"]).remove(0);
    assert_eq!(
        (told["zini"].as_u64(), told["clicks"][1].to_string()),
        (Some(5), r#"["flag",1,1]"#.into())
    );
    assert!(
        run(&home, "mines clicks board.txt", "").stdout.starts_with("5 clicks, for a 3BV of 8")
    );
    check_refusal(&home, "mines clicks v115@vhAVQJ", 1, "no Minesweeper board");
}

#[test]
fn the_fewest_clicks_of_an_unfinished_game_make_it_practice() {
    let home = Home::new();
    run(&home, "--ui line mines --level expert", "4 4\n");
    let before = home.json(&["records"]).remove(0);
    home.json(&["mines", "clicks", before["replay"].as_str().unwrap()]);
    let after = home.json(&["records"]).remove(0);
    assert_eq!([before, after].map(|game| game["practice"].as_bool()), [Some(false), Some(true)]);
}

#[test]
fn a_wrong_request_gets_one_sentence_and_status_2() {
    let home = Home::new();
    check_refusal(&home, "mines --levl expert", 2, "--level");
    check_refusal(&home, "mines --level hard", 2, "expert");
    check_refusal(&home, "mines --size 5x5 --mines 99", 2, "24");
    check_refusal(&home, "mines --size 0x5 --mines 1", 2, "1000");
    check_refusal(&home, "mines --size 5x5", 2, "--mines");
    check_refusal(&home, "blocks --size 2x2", 2, "100");
    check_refusal(&home, "blocks --rules classic --mode sprint", 2, "--mode");
    check_refusal(&home, "blocks --seed many", 2, "--seed");
}

#[test]
fn a_file_alone_is_watched() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    assert_eq!(run(&home, "board.txt", "").stderr, run(&home, "watch board.txt", "").stderr);
    assert_eq!(run(&home, "missing.txt", "").status, Some(2));
}

#[test]
fn what_cannot_be_done_gets_one_sentence_and_status_1() {
    let home = Home::new();
    home.write("ragged.txt", "*..\n..\n");
    check_refusal(&home, "mines --board missing.txt", 1, "missing.txt");
    check_refusal(&home, "mines --board ragged.txt", 1, "ragged.txt");
    check_refusal(&home, "blocks", 1, "terminal");
    check_refusal(&home, "--ui line blocks", 1, "Minesweeper");
    check_refusal(&home, "resume", 1, "unfinished");
}

#[cfg(unix)]
#[test]
fn another_frontend_is_found_on_the_path_and_gets_the_other_arguments() {
    use std::os::unix::fs::symlink;

    let home = Home::new();
    symlink("/bin/echo", home.path().join("sweepstack-echo")).unwrap();
    let args = ["blocks", "--ui", "echo", "--seed", "7"];
    let mut command = home.command(end_to_end::Program::Terminal, &args);
    assert_eq!(Finished::of(command.env("PATH", home.path()), "").stdout, "blocks --seed 7\n");
}

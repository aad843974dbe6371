//! Every game is kept: beside other programs, on a failing disk, and in each form that `records` prints.

#![cfg(test)]
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use end_to_end::{Finished, Home, Profile, Program, Pty};
use rustix::process::{Pid, Signal, kill_process};

const BOARD: [&str; 3] = ["mines", "--board", "board.txt"];
const WIN: &str = "4 1\n1 3\n";
const LOSE: &str = "4 1\n1 1\n";
const BEGIN: &str = "4 1\n";
const RESUME: [&str; 3] = ["--ui", "line", "resume"];

fn home() -> Home {
    let home = Home::new();
    home.write("board.txt", "*...\n....\n...*\n");
    home
}

fn results(home: &Home, args: &[&str]) -> Vec<String> {
    home.json(args).iter().map(|game| game["result"].as_str().unwrap().to_owned()).collect()
}

fn only_game(home: &Home) -> PathBuf {
    let [game] = &home.json(&["records"])[..] else { panic!("there is not just one game") };
    game["replay"].as_str().unwrap().into()
}

/// A game in line mode that has had one move, and waits for the next.
fn begun(home: &Home, more: &[&str]) -> Child {
    begin(&mut home.command(Program::Terminal, &[&BOARD, more].concat()))
}

fn begin(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(BEGIN.as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    assert!(lines.filter(|line| line.starts_with("Mines left")).nth(1).is_some());
    child
}

#[track_caller]
fn check_said(finished: &Finished, status: i32, said: &str) {
    assert_eq!(
        (finished.status, finished.stderr.lines().count()),
        (Some(status), 1),
        "{finished:?}"
    );
    assert!(finished.stderr.contains(said), "{}", finished.stderr);
}

/// A script's run succeeds without a disk, but its last words must be of the loss.
#[track_caller]
fn check_lost(finished: &Finished, cause: &str) {
    let last = finished.stderr.lines().last().unwrap_or_default();
    assert!(last.contains(&format!("this game was not saved: {cause}")), "{finished:?}");
    assert_eq!(finished.status, Some(0));
}

#[test]
fn programs_share_a_home_without_losing_a_game() {
    let home = home();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                for _ in 0..3 {
                    assert_eq!(home.run(&BOARD, WIN).stderr, "");
                    assert_eq!(home.run(&["records"], "").stderr, "");
                }
            });
        }
    });
    assert_eq!(results(&home, &["records"]), ["won"; 24]);
}

#[test]
fn a_game_goes_on_in_one_program_at_a_time() {
    let home = home();
    let mut first = begun(&home, &[]);
    end_to_end::eventually("the first move", || home.json(&["records"]).pop());
    check_said(&home.run(&RESUME, ""), 1, "being played in another window or terminal");
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(home.run(&RESUME, "1 3\n").stdout.ends_with("Clear!\n"));
    assert_eq!(results(&home, &["records"]), ["won"]);
    check_said(&home.run(&RESUME, ""), 1, "there is no unfinished game");
}

#[test]
fn the_record_is_written_at_the_end_and_on_quitting() {
    for (typed, result) in
        [(WIN, "won"), (LOSE, "lost"), ("4 1\nq\n", "unfinished"), ("", "unfinished")]
    {
        let home = home();
        home.run(&[&BOARD[..], &["--record", "game"]].concat(), typed);
        assert_eq!(results(&home, &["inspect", "game"]), [result]);
    }
}

#[test]
fn the_record_is_written_on_sigterm() {
    let home = home();
    let mut line = begun(&home, &["--record", "line"]);
    let _still_open = line.stdin.take();
    kill_process(Pid::from_child(&line), Signal::TERM).unwrap();
    assert!(line.wait().unwrap().success());
    assert_eq!(home.json(&["inspect", "line"])[0]["left"], 1);

    let mut pty = Pty::start(&home.command(Program::Terminal, &["blocks", "--record", "full"]));
    pty.wait_for("Marathon");
    pty.send(" q");
    pty.wait_for("Resume");
    pty.signal(Signal::TERM);
    assert_eq!(pty.wait_for_exit(), 0);
    assert_eq!(home.json(&["inspect", "full"])[0]["pieces"], 1);
}

#[test]
fn a_record_that_cannot_be_written_is_refused_before_the_game() {
    let home = home();
    let finished = home.run(&[&BOARD[..], &["--record", "no/game"]].concat(), WIN);
    check_said(&finished, 1, "cannot write no/game");
    assert_eq!(finished.stdout, "");
}

#[test]
fn a_record_that_nobody_reads_fails_the_run_but_holds_up_neither_the_store_nor_the_exit() {
    let home = home();
    assert!(home.foreign_command("mkfifo").arg("pipe").status().unwrap().success());
    let finished = home.run(&[&BOARD[..], &["--record", "pipe"]].concat(), WIN);
    check_said(&finished, 1, "cannot write pipe: nothing reads from it");
    assert_eq!(results(&home, &["records"]), ["won"]);
}

#[test]
fn writing_out_the_mines_of_an_unfinished_game_makes_it_practice() {
    for output in ["mines.txt", "mines.mbf", "game.rawvf", "copy.sweep"] {
        let home = home();
        home.run(&["mines", "--level", "expert"], "8 8\nq\n");
        let renamed = home.data().join("unfinished/my game.sweep");
        fs::rename(home.json(&["records"])[0]["replay"].as_str().unwrap(), &renamed).unwrap();
        home.run(&["convert", renamed.to_str().unwrap(), output], "");
        assert_eq!(home.json(&["records"])[0]["practice"], true, "{output}");
    }
}

#[test]
fn under_nohup_a_hang_up_ends_nothing() {
    let home = home();
    let mut command = home.foreign_command("nohup");
    let mut game = begin(command.arg(Program::Terminal.path(Profile::Dev)).args(BOARD));
    kill_process(Pid::from_child(&game), Signal::HUP).unwrap();
    game.stdin.take().unwrap().write_all(b"f 1 1\nf 4 3\n1 3\n").unwrap();
    assert!(game.wait().unwrap().success());
    assert_eq!(results(&home, &["records"]), ["won"]);
}

#[test]
fn play_goes_on_in_an_impossible_home() {
    let home = home();
    home.write("data", "");
    let finished = home.run(&BOARD, WIN);
    check_lost(&finished, "cannot make");
    assert!(finished.stdout.ends_with("Clear!\n"));
    assert_eq!(home.run(&["records"], "").stdout, "No games yet.\n");
}

#[test]
fn quitting_in_the_same_breath_as_the_first_move_asks_and_then_fails() {
    let home = home();
    home.write("data/unfinished", "");
    let mut pty = Pty::start(&home.command(Program::Terminal, &["blocks"]));
    pty.wait_for("Marathon");
    pty.send(" \x03");
    pty.wait_for("Some games are not saved");
    pty.send("\x03");
    assert_eq!(pty.wait_for_exit(), 1);
    assert!(pty.output().contains("some games were not saved"));
}

#[test]
fn no_output_reaches_a_stored_game_through_links() {
    let home = home();
    home.run(&BOARD, WIN);
    let stored = only_game(&home);
    symlink(&stored, home.path().join("latest")).unwrap();
    let record = [&BOARD[..], &["--record", "latest"]].concat();
    check_said(&home.run(&record, LOSE), 2, "latest is a stored game");

    fs::rename(&stored, home.path().join("moved")).unwrap();
    symlink(home.path().join("moved"), &stored).unwrap();
    check_said(&home.run(&record, LOSE), 2, "latest is a stored game");
    assert_eq!(results(&home, &["records"]), ["won"]);
}

#[test]
fn a_link_among_the_replays_costs_no_unfinished_game() {
    let home = home();
    home.run(&BOARD, BEGIN);
    let (journal, replays) = (only_game(&home), home.data().join("replays"));
    fs::create_dir(&replays).unwrap();
    symlink(&journal, replays.join(journal.file_name().unwrap())).unwrap();
    assert!(home.run(&RESUME, "1 3\n").stdout.ends_with("Clear!\n"));
    assert_eq!(results(&home, &["records"]), ["won"]);
}

#[test]
fn one_folder_can_hold_both_the_replays_and_the_unfinished() {
    let home = home();
    fs::create_dir_all(home.data().join("replays")).unwrap();
    symlink("replays", home.data().join("unfinished")).unwrap();
    for typed in [BEGIN, WIN, LOSE] {
        home.run(&BOARD, typed);
    }
    assert!(home.run(&RESUME, "1 3\n").stdout.ends_with("Clear!\n"));
    check_said(&home.run(&RESUME, ""), 1, "there is no unfinished game");
    assert_eq!(results(&home, &["records"]), ["won", "won", "lost"]);
}

#[test]
fn a_pipe_in_the_home_holds_nothing_up() {
    let home = home();
    for folder in ["replays", "unfinished"] {
        fs::create_dir_all(home.data().join(folder)).unwrap();
    }
    let games = ["replays/a.sweep", "unfinished/b.sweep"];
    let others = ["settings.toml", "index", "index-unfinished", "unfinished/.last-played"];
    let mut mkfifo = home.foreign_command("mkfifo");
    assert!(mkfifo.current_dir(home.data()).args(games).args(others).status().unwrap().success());
    check_said(&home.run(&BOARD, BEGIN), 0, "settings.toml: it is not a regular file");
    assert!(home.run(&RESUME, "1 3\n").stdout.ends_with("Clear!\n"));
    let listed = home.run(&["records"], "");
    assert_eq!(listed.stderr.matches(".sweep: it is not a regular file").count(), games.len());
    assert!(listed.stdout.contains("won"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_unicode_is_told() {
    use std::os::unix::ffi::OsStrExt;

    let home = home();
    home.run(&BOARD, WIN);
    let stored = only_game(&home);
    let latin_1 = std::ffi::OsStr::from_bytes(b"caf\xE9.sweep");
    fs::rename(&stored, stored.with_file_name(latin_1)).unwrap();
    check_said(&home.run(&["records"], ""), 0, ".sweep: its name is not Unicode; rename it");
}

#[test]
fn a_full_disk_costs_no_stored_game_and_leaves_no_rubbish() {
    let home = home();
    let without_room = |args: &[&str], typed| {
        let mut shell = home.foreign_command("sh");
        shell
            .args(["-c", r#"ulimit -f 0; exec "$@""#, "sh"])
            .arg(Program::Terminal.path(Profile::Dev));
        Finished::of(shell.args(args), typed)
    };
    home.run(&BOARD, BEGIN);
    for (args, typed) in [(BOARD, WIN), (RESUME, "1 3\n")] {
        let finished = without_room(&args, typed);
        check_lost(&finished, "cannot write");
        assert!(finished.stdout.ends_with("Clear!\n"));
    }
    let listed = without_room(&["records", "--json"], "");
    assert_eq!((listed.status, listed.stdout.lines().count()), (Some(0), 1));
    let files = |folder| {
        let entries = fs::read_dir(home.data().join(folder)).unwrap().map(Result::unwrap);
        entries.filter(|entry| entry.file_name() != ".last-played").count()
    };
    assert_eq!([files("replays"), files("unfinished")], [0, 1]);
    assert!(home.run(&RESUME, "1 3\n").stdout.ends_with("Clear!\n"));
}

#[test]
fn records_are_a_table_json_or_csv() {
    let home = home();
    for typed in [WIN, LOSE, BEGIN] {
        home.run(&BOARD, typed);
    }
    let games = home.json(&["records"]);
    assert_eq!(results(&home, &["records"]), ["won", "lost", "unfinished"]);
    for game in &games {
        let inspected = home.json(&["inspect", game["replay"].as_str().unwrap()]).remove(0);
        let mut keys = game.as_object().unwrap().iter().filter(|(key, _)| *key != "replay");
        assert!(keys.all(|(key, value)| inspected[key] == *value), "{game} {inspected}");
    }

    let table = home.run(&["records"], "").stdout;
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows[0][..4], ["Started", "Game", "Result", "Time"]);
    assert_eq!([rows[1][3], rows[2][3], rows[3][3]], ["won", "lost", "unfinished"]);
    assert!(table.ends_with("4x3/2 · fixed board (practice)\n"), "{table}");

    let csv = home.run(&["records", "--csv"], "").stdout;
    let rows: Vec<_> = csv.lines().collect();
    assert!(rows[0].starts_with("game,setup,result,time_ms,practice,started,width,"));
    assert!(rows[1].starts_with("mines,\"4x3/2, fixed board\",won,"), "{csv}");
    assert!(rows.len() == 4 && rows[3].contains(games[2]["replay"].as_str().unwrap()));
    assert!(rows[0].contains(",attack,replay,effective_left,"), "new columns come last: {csv}");
    check_said(&home.run(&["--json", "records", "--csv"], ""), 2, "--csv");
}

#[test]
fn a_closed_pipe_ends_records_and_line_mode_quietly() {
    let home = home();
    home.run(&BOARD, WIN);
    for args in [&["records"][..], &["records", "--json"], &["records", "--csv"], &BOARD] {
        let (_, closed) = std::io::pipe().unwrap();
        let output = home.command(Program::Terminal, args).stdout(closed).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args:?}: {output:?}");
    }
}

#[test]
fn a_mistake_in_the_settings_is_told_and_play_goes_on() {
    let home = home();
    let path = home.write("data/settings.toml", "# Mine\ntheme = \n");
    let finished = home.run(&BOARD, WIN);
    check_said(&finished, 0, "settings.toml, line 2: a value is missing");
    assert!(finished.stdout.ends_with("Clear!\n"));
    assert_eq!(fs::read_to_string(path).unwrap(), "# Mine\ntheme = \n");
}

#[test]
fn line_mode_draws_the_board_and_asks_again() {
    let prompt = "Column (1-4) and row (1-3)? Put f first to flag, c to chord; q quits.";
    let shown = home().run(&BOARD, "9 1\n４１\n41\nF 1 1\nq\n").stdout.replace(prompt, "?");
    let expected = "  1 2 3 4
1 ■ ■ ■ ■
2 ■ ■ ■ ■
3 ■ ■ ■ ■
Mines left: 2. ?
The column must be from 1 to 4.
Mines left: 2. ?
  1 2 3 4
1 ■ 1 □ □
2 ■ 1 1 1
3 ■ ■ ■ ■
Mines left: 2. ?
That changed nothing.
Mines left: 2. ?
  1 2 3 4
1 ⚑ 1 □ □
2 ■ 1 1 1
3 ■ ■ ■ ■
Mines left: 1. ?
";
    assert_eq!(shown, expected);
}

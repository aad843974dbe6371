//! `inspect`, `convert`, `watch` and `--board` on other programs' files.

use std::fs;

use end_to_end::Home;
use serde_json::{Value, json};

/// Won in a second and a half, by a player whose name would clear the screen.
const GAME: &str = "Player: A\u{1b}[2J\u{9b}da\nWidth: 5\nHeight: 1\nMines: 1\nBoard:\n00*00\n\
                    0.00 lc (8 8)\n0.00 lr (8 8)\n1.40 lc (72 8)\n1.50 lr (72 8)\n";
/// An I that clears a row.
const FUMEN: &str = "v115@bhF8NexRJ";

#[track_caller]
fn check_figures(home: &Home, source: &str, expected: &Value) {
    let [told] = &home.json(&["inspect", source])[..] else { panic!("one object for {source}") };
    for (key, value) in expected.as_object().expect("figures have names") {
        assert_eq!(&told[key], value, "{key} of {source}");
    }
}

#[track_caller]
fn check_refusal(home: &Home, args: &[&str], status: i32, expected: &str) {
    let run = home.run(args, "");
    assert_eq!((run.status, run.stderr.lines().count()), (Some(status), 1), "{}", run.stderr);
    assert!(run.stderr.contains(expected), "{}", run.stderr);
}

#[test]
fn a_game_keeps_its_figures_through_every_conversion() {
    let home = Home::new();
    home.write("misnamed.avf", GAME);
    for (from, to) in [("misnamed.avf", "a.sweep"), ("a.sweep", "b.RAWVF")] {
        assert_eq!(home.run(&["convert", from, to], "").status, Some(0));
        check_figures(&home, to, &json!({ "result": "won", "time_ms": 1500, "left": 2 }));
    }
    for (from, to) in [("b.RAWVF", "c.mbf"), ("c.mbf", "d.txt")] {
        assert_eq!(home.run(&["convert", from, to], "").status, Some(0));
        check_figures(&home, to, &json!({ "width": 5, "mines": 1, "bbbv": 2 }));
    }
    for board in ["misnamed.avf", "c.mbf"] {
        assert!(home.run(&["mines", "--board", board], "1 1\n5 1\n").stdout.contains("Clear!"));
    }
}

#[test]
fn convert_refuses_what_it_cannot_do_and_writes_nothing() {
    let home = Home::new();
    let game = home.write("game.rawvf", GAME);
    check_refusal(&home, &["convert", "game.rawvf", "./game.rawvf"], 2, "the file being read");
    check_refusal(&home, &["convert", "game.rawvf", "out.avf"], 2, "end its name in .rawvf");
    check_refusal(&home, &["convert", "game.rawvf", "out.fumen"], 1, "not a falling-block game");
    check_refusal(&home, &["convert", FUMEN, "out.mbf"], 1, "no Minesweeper board");
    assert_eq!(fs::read_to_string(game).unwrap(), GAME);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_folder_is_read_past_bad_files_and_without_strays() {
    let home = Home::new();
    home.write("games/a.rawvf", GAME);
    home.write("games/b.rawvf", &GAME[..40]);
    home.write("games/notes.txt", "Practise 1.5-clicks");
    home.write("games/older/no extension", GAME);
    let run = home.run(&["inspect", "games", "--json"], "");
    assert_eq!((run.status, run.stdout.matches(r#""won""#).count()), (Some(1), 2));
    let complaints: Vec<_> = run.stderr.lines().collect();
    assert!(complaints[0].contains("b.rawvf: the text replay (RAWVF) is cut short at line 4"));
    assert_eq!(complaints[1..], ["sweepstack: 1 of 3 could not be read"]);
}

#[test]
fn a_fumen_opens_pasted_or_from_a_file() {
    let home = Home::new();
    let piece = json!({ "type": "I", "rotation": "spawn", "x": 7, "y": 0 });
    let pages = json!({ "pages": [{ "rows": ["XXXXXX...."], "piece": piece, "comment": "" }] });
    assert_eq!(home.run(&["convert", FUMEN, "set-up.fumen"], "").status, Some(0));
    for source in [&format!("https://example.org/?{FUMEN}"), "set-up.fumen"] {
        check_figures(&home, source, &pages);
    }
    assert_eq!(
        home.run(&["inspect", FUMEN], "").stdout,
        "fumen\n  page 1, with I\n    ######IIII\n"
    );
    check_refusal(&home, &["inspect", &FUMEN[..12]], 1, "cut short on page 1");
    check_refusal(&home, &["blocks", "--fumen", "hello"], 2, "it is not a fumen");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    /// Its comment is ESC and CSI.
    const STEERING: &str = "v115@vhAAgWGAl5ESAZzAAA";
    let home = Home::new();
    home.write("game.rawvf", GAME);
    for flags in [&[][..], &["--json"]] {
        let printed = home.run(&[&["inspect", "game.rawvf", STEERING], flags].concat(), "").stdout;
        assert!(printed.contains("A [2J da"), "{printed}");
        assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
    }
    assert_eq!(home.json(&["inspect", STEERING])[0]["pages"][0]["comment"], "\u{1b}\u{9b}");
}

#[test]
fn people_read_a_guess_counted_from_one_and_programs_from_zero() {
    let home = Home::new();
    home.write(
        "game.rawvf",
        GAME.replace("00*00", "0*000").replace("(8 8)", "(40 8)").replace("(72 8)", "(24 8)"),
    );
    assert_eq!(home.json(&["inspect", "game.rawvf"])[0]["guesses"][0]["cell"], json!([1, 0]));
    assert!(home.run(&["inspect", "game.rawvf"], "").stdout.contains("cell 2,1"));
}

#[cfg(unix)]
#[test]
fn a_fumen_is_paged_through_and_practised_from() {
    use end_to_end::{Program, Pty};
    /// The quiz `#Q=[](T)SZ;done`, in which T is held to place S first.
    const QUIZ: &str = "v115@vhD3JYdAFLDmClcJSAVDEHBEooRBUoAVBznUABiWDK?EFBAAAVwBUtBAAA";
    let home = Home::new();
    let mut terminal = Pty::start(&home.command(Program::Terminal, &["watch", QUIZ]));
    terminal.wait_for("Page 1 of 4");
    terminal.send(" ");
    terminal.wait_for("#Q=[T](Z);done");
    terminal.send("\r");
    terminal.wait_for("Practice");
}

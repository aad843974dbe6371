//! What players bring from other tools, given to the commands and pasted into the terminal.

use std::fs;

use end_to_end::Home;
use serde_json::{Value, json};

const ID: &str = "4x3:3,0,u801";
/// Two rows with a gap of four at the right, but for an O that the page places.
const PAGE_WITH_O: &str = "v115@RhF8DeF8NeTMJ";
/// A first page that is empty, and a second with that gap, whose comment is `2 -p [OT],O,O -H avoid`.
const SECOND_PAGE: &str =
    "v115@vhAAgHRhF8DeF8NeAAPmAyno2ANI98AwXfzBveEHBE?ow2BPow2BPoo2ANM88AwBrNEJnBAA";

/// A session of Metasweeper on the board `.*.`, with a win in each of `tenths` of a second.
fn session(tenths: &[u8]) -> Vec<u8> {
    let game = |&tenths: &u8| {
        let mut file = b"\x03\x80\0\x01\x03\0\x01\x10\0\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\x40".to_vec();
        for (at, x) in [(0, 8), (u16::from(tenths) * 100, 40)] {
            let [high, low] = at.to_be_bytes();
            file.extend([2, 3].iter().flat_map(|&code| [code, 0, high, low, 0, x, 0, 8]));
        }
        [b"a\0\0\0\0".as_slice(), &[file.len() as u8 + 1], &file, &[255]].concat()
    };
    [0, 0, 0].into_iter().chain(tenths.iter().flat_map(game)).collect()
}

/// The value of `key` in each object that the command prints.
#[track_caller]
fn told(home: &Home, args: &[&str], key: &str) -> Value {
    home.json(args).iter().map(|object| object[key].clone()).collect()
}

#[track_caller]
fn check_rate(home: &Home, args: &[&str], solved: u64, total: u64) {
    let [told] = &home.json(&[&["blocks", "pc"], args].concat())[..] else { panic!("one answer") };
    assert_eq!([&told["solved"], &told["total"]], [solved, total], "{args:?}");
}

#[track_caller]
fn check_refusal(home: &Home, args: &[&str], status: i32, expected: &str) {
    let run = home.run(args, "");
    assert_eq!(run.status, Some(status), "{}", run.stderr);
    assert!(run.stderr.contains(expected), "{}", run.stderr);
}

#[test]
fn an_id_goes_wherever_a_board_does() {
    let home = Home::new();
    assert_eq!(told(&home, &["inspect", ID], "first"), json!([[3, 0]]));
    assert_eq!(told(&home, &["mines", "clicks", ID], "zini"), json!([2]));
    assert_eq!(told(&home, &["mines", "explain", ID], "is"), json!(["safe"]));
    assert!(home.run(&["mines", "--board", ID], "1 3\n").stdout.contains("Clear!"));
    home.run(&["convert", ID, "board.txt"], "");
    assert_eq!(
        fs::read_to_string(home.path().join("board.txt")).unwrap(),
        "4x3/2\n*...\n....\n...*\n"
    );
    check_refusal(&home, &["watch", ID], 1, "play it with `mines --board`");
    check_refusal(&home, &["mines", "--board", "9x9n10#5"], 1, "Specific...");
    check_refusal(&home, &["mines", "solve", "?b=43&m=g08"], 1, "it holds no position");
}

#[test]
fn a_position_is_solved_from_a_pipe_in_any_form() {
    let home = Home::new();
    for typed in [
        "```\r\n3x2x1\r\n111\r\nhhh\r\n```\r\n",
        "\u{FEFF}\n# MINESWEEPER-BOARD v0.1\nmines: 1\n\n[view]\n111\nUFU\n",
    ] {
        let run = home.run(&["mines", "solve", "--json"], typed);
        assert!(run.stdout.contains(r#""safe":[[0,1],[2,1]]"#), "{}{}", run.stdout, run.stderr);
        home.write("position", typed);
        assert_eq!(told(&home, &["inspect", "position"], "position"), json!(["3x2/1\n111\n...\n"]));
        check_refusal(&home, &["mines", "--board", "position"], 1, "give it to `mines solve`");
    }
}

#[test]
fn a_session_is_an_object_a_game_and_any_of_them_can_be_picked() {
    let home = Home::new();
    let whole = session(&[5, 12, 30]);
    fs::write(home.path().join("a.evfs"), &whole).unwrap();
    assert_eq!(told(&home, &["inspect", "a.evfs"], "time_ms"), json!([500, 1200, 3000]));
    assert_eq!(told(&home, &["inspect", "a.evfs", "--entry", "2"], "entry"), json!([2]));
    check_refusal(&home, &["inspect", "a.evfs", "--entry", "4"], 2, "from 1 to 3");
    check_refusal(&home, &["convert", "a.evfs", "out.rawvf"], 2, "--entry N");
    home.run(&["convert", "a.evfs", "out.rawvf", "--entry", "3"], "");
    assert_eq!(told(&home, &["inspect", "out.rawvf"], "time_ms"), json!([3000]));

    fs::write(home.path().join("cut.evfs"), &whole[..whole.len() - 9]).unwrap();
    let run = home.run(&["inspect", "cut.evfs", "--json"], "");
    assert_eq!((run.status, run.stdout.lines().count()), (Some(1), 2));
    assert!(run.stderr.contains("entry 3 of cut.evfs"), "{}", run.stderr);
}

#[test]
fn a_session_is_imported_game_by_game_and_each_once() {
    let home = Home::new();
    let longer = session(&[5, 12, 30, 41]);
    fs::write(home.path().join("a.evfs"), session(&[5, 12])).unwrap();
    fs::write(home.path().join("b.evfs"), &longer[..longer.len() - 9]).unwrap();
    let [fault, totals] = &home.json(&["import", "a.evfs", "b.evfs"])[..] else {
        panic!("two objects")
    };
    assert!(fault["error"].as_str().unwrap().starts_with("game 4: "), "{fault}");
    assert_eq!(totals, &json!({ "imported": 3, "skipped": 2, "failed": 1 }));
    let mut times: Vec<u64> = serde_json::from_value(told(&home, &["records"], "time_ms")).unwrap();
    times.sort_unstable();
    assert_eq!(times, [500, 1200, 3000]);
}

#[test]
fn a_perfect_clear_takes_the_files_of_solution_finder() {
    let home = Home::new();
    home.write("patterns.txt", "\u{FEFF}# squares\r\nO,O,T\r\n[OT],O,O\r\n");
    home.write("field.txt", "2\r\nXXXXXX____\r\nXXXXXX____\r\n");
    check_rate(&home, &["patterns.txt", "--well", "field.txt"], 3, 3);
    check_rate(&home, &["patterns.txt", "--well", "field.txt", "--no-hold"], 2, 3);
    check_rate(&home, &["--well", "######____######____?to?o", "--lines", "2"], 1, 1);
    check_rate(&home, &["O;T", "--fumen", PAGE_WITH_O, "--lines", "2"], 1, 2);
    check_rate(&home, &["--fumen", SECOND_PAGE, "--page", "2"], 1, 2);
    home.write("fumen.txt", format!("# saved\n{SECOND_PAGE}\n"));
    check_rate(&home, &["OO;II;TT", "--well", "fumen.txt", "--page", "2"], 2, 3);

    check_refusal(&home, &["blocks", "pc", "gone.txt"], 1, "cannot open gone.txt");
    check_refusal(&home, &["blocks", "pc", "--well", "field.txt"], 2, "name the pieces");
    check_refusal(
        &home,
        &["blocks", "pc", "--fumen", SECOND_PAGE, "--page", "3"],
        2,
        "from 1 to 2",
    );
    check_refusal(&home, &["blocks", "pc", "I", "--lines", "9"], 2, "from 1 to 8");
}

#[test]
fn a_tool_that_is_given_another_form_says_what_it_is() {
    let home = Home::new();
    fs::write(home.path().join("league.ttrm"), r#"{"gamemode":"league"}"#).unwrap();
    fs::write(home.path().join("pages"), PAGE_WITH_O).unwrap();
    check_refusal(&home, &["blocks", "pc", "league.ttrm"], 1, "TETR.IO replay");
    check_refusal(&home, &["blocks", "pc", "*p7", "--well", "league.ttrm"], 1, "TETR.IO replay");
    check_refusal(&home, &["blocks", "pc", "*p7", "--well", ID], 2, "it is a board");
    check_refusal(&home, &["mines", "solve", "league.ttrm"], 1, "TETR.IO replay");
    check_refusal(&home, &["mines", "solve", "pages"], 1, "it is a fumen");
}

#[test]
fn a_link_to_the_page_is_read_by_the_commands() {
    let home = Home::new();
    let link = "<https://example.org/#open1=NHgzOjMsMCx1ODAxRBvV6w>";
    fs::write(home.path().join("link.txt"), link).unwrap();
    for source in [link, "link.txt"] {
        assert_eq!(told(&home, &["inspect", source], "first"), json!([[3, 0]]));
    }
}

#[test]
fn over_a_full_row_the_cells_are_those_of_the_well_as_given() {
    let well = "######..../##########/########../##########/########..";
    let args = ["blocks", "pc", "OI", "--no-hold", "--lines", "5", "--well", well];
    let [told] = &Home::new().json(&args)[..] else { panic!("one answer") };
    assert_eq!(told["solution"][0]["cells"], json!([[8, 0], [8, 2], [9, 0], [9, 2]]));
    assert_eq!(told["solution"][1]["cells"], json!([[6, 4], [7, 4], [8, 4], [9, 4]]));
    let pages = Home::new().json(&["inspect", told["fumen"].as_str().unwrap()]).remove(0);
    assert_eq!(pages["pages"][1]["rows"], json!(["XXXXXX...."]));
}

#[test]
fn lists_and_wells_are_converted() {
    let home = Home::new();
    home.write("list", format!("<https://example.org/?{PAGE_WITH_O}>\n{SECOND_PAGE}"));
    home.run(&["convert", "list", "list.fumen"], "");
    assert_eq!(told(&home, &["inspect", "list.fumen"], "entry"), json!([1, 2]));
    home.run(&["convert", "ss______##?t?i", "map.fumen"], "");
    let page = json!({ "rows": ["SS......XX"], "piece": null, "comment": "#Q=[I](T)" });
    assert_eq!(told(&home, &["inspect", "map.fumen"], "pages"), json!([[page]]));
    check_refusal(&home, &["import", "list"], 1, "it is a fumen; open it instead");
}

#[test]
fn resume_without_a_terminal_goes_on_in_line_mode() {
    let home = Home::new();
    home.run(&["mines", "--board", ID], "f 1 1\nq\n");
    assert!(home.run(&["resume"], "1 3\n").stdout.contains("Clear!"));
    check_refusal(&home, &["resume"], 1, "no unfinished game");
}

#[cfg(unix)]
#[test]
fn a_dropped_session_opens_in_the_terminal() {
    use end_to_end::{Program, Pty};
    let home = Home::new();
    let path = home.path().join("my games.evfs");
    fs::write(&path, session(&[5, 12])).unwrap();
    let mut terminal = Pty::start(&home.command(Program::Terminal, &[]));
    terminal.wait_for("Sweepstack");
    terminal.send("\x16");
    terminal.wait_for("your terminal's own keys");
    terminal.send(&format!("\x1b[200~'{}' \x1b[201~", path.display()));
    terminal.wait_for("won · 1.2 s");
    terminal.send("\r");
    terminal.wait_for("take over");
}

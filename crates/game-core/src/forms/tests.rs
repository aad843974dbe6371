//! Each typed form, clean and as people really save it.

use alloc::string::{String, ToString};
use alloc::{format, vec};

use super::*;
use crate::Rng;
use crate::mines::Cell;

const BOARD: &str = "4x3/2\n*...\n....\n...*\n";
const POSITION: &str = "4x3/2\n.100\n..11\n....\n";
const WELL: &str = "##......##/###....###";
const METASWEEPER: &str = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: Ada: the first\n\
                           rows: 3\ncolumns: 4\nmines: 2\ngame_mode: classic\n\n\
                           [real]\n*100\n1111\n001*\n\n[view]\nX100\n#U11\n?UUF\n";
const FLAT_I: &str = "v115@bhF8NexRJ";
const FLOATING_T: &str = "v115@vhAVQJ";

/// Each thing that was read in its own clean text, or else the fault.
fn describe(bytes: &[u8]) -> Vec<String> {
    let describe = |item| match item {
        Ok(Item::Board(board)) => {
            let position = board.position.map(|it| it.to_string()).unwrap_or_default();
            format!("{}{position}", board.layout)
        }
        Ok(Item::Position(position)) => position.to_string(),
        Ok(Item::Fumen(fumen)) => fumen.to_string(),
        Ok(Item::SetUp(SetUp { well, lines, queue, hold })) => {
            format!("{well} {lines:?} {queue:?} {hold:?}")
        }
        Ok(Item::Game(_, game)) => format!("{:?}", game.replay.play_out().clicks()),
        Err(fault) => FormError::to_string(&fault),
    };
    read(bytes, None).unwrap_or_else(|fault| vec![Err(fault)]).into_iter().map(describe).collect()
}

/// The ways in which an editor or a chat program changes a text.
fn as_saved(typed: &str) -> Vec<Vec<u8>> {
    let mut texts = vec![
        typed.to_string(),
        typed.replace('\n', "\r\n"),
        typed.replace('\n', "\r"),
        typed.replace('\n', "  \n"),
        typed.replace('\n', "\n\n"),
        format!("\u{FEFF}{typed}"),
        format!("\n \n{typed}\n\n"),
        format!("```\n{typed}\n```"),
        format!("\u{FEFF}```text\r\n{typed}\r\n```\r\n"),
        format!("~~~\n{typed}\n~~~\n"),
        format!("```{}```", typed.trim_end()),
    ];
    // The digits of a fumen differ by their case.
    if !Fumen::is_in(typed) {
        texts.extend([typed.to_lowercase(), typed.to_uppercase()]);
    }
    let notepad = format!("\u{FEFF}{typed}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.into_iter().map(String::into_bytes).chain([notepad]).collect()
}

#[track_caller]
fn check(typed: &str, expected: &[&str]) {
    for saved in as_saved(typed) {
        assert_eq!(describe(&saved), expected, "{:?}", text::decode(&saved));
    }
}

#[track_caller]
fn check_refusal(typed: &str, expected: &str) {
    let [said] = &describe(typed.as_bytes())[..] else { panic!("one fault") };
    assert!(said.contains(expected), "{said}");
}

#[test]
fn our_own_texts_are_read() {
    check(BOARD, &[BOARD]);
    check("*...\n....\n...*", &[BOARD]);
    check(POSITION, &[POSITION]);
    check(&format!("#1\n{POSITION}# the end"), &[POSITION]);
    check(&POSITION.repeat(2), &[POSITION; 2]);
    check("..........\n##......##\n###....###", &[&format!("{WELL} None [] None")]);
    check_refusal("*.\n..\n\n.*\n..", "starts a second board");
}

#[test]
fn a_game_id_is_a_board() {
    for id in [
        "4x3:3,0,u801",
        "4x3:3,0,m38a",
        "4x3n2a:3,0,801",
        "4x3:u801",
        "4x3: 3, 0, u801",
        "Game ID: 4x3:3,0,u801 (hard)",
        "https://example.org/puzzles/mines.html#4x3%3A3%2C0%2Cm38a",
        "[try this](https://example.org/mines.html#4x3:3,0,u801)",
    ] {
        check(id, &[BOARD]);
    }
    check("# two\n4x3:u801\n2:u8", &[BOARD, "2x2/1\n*.\n..\n"]);
    check("4x3:u801 or 2:u8\n?b=43&m=g08 ?b=43&m=g08", &[BOARD, "2x2/1\n*.\n..\n", BOARD, BOARD]);
    for mixed in [format!("4x3:u801\n{FLAT_I}"), format!("{FLAT_I}\n4x3:u801")] {
        check_refusal(&mixed, "both fumens and Minesweeper boards");
    }
}

#[test]
fn a_long_id_is_masked_by_several_hashes_and_begins_with_its_first_click() {
    let id = "19x19:0,0,m9b28cb0b4682629dd38101ed8ead3490ccac70c9a7218\
              11c5a1c6f82144488a191e8e9107aeed614c5ddb920ec0";
    let Ok(Item::Board(board)) = read(id.as_bytes(), None).unwrap().remove(0) else { panic!() };
    let size = board.layout.size();
    assert!(size.cells().all(|cell| board.layout.is_mine(cell) == (size.index(cell) % 7 == 3)));
    assert_eq!(board.first, Some(Cell::new(0, 0)));

    let Ok(Item::Board(board)) = read(b"4x3:3,0,u801", None).unwrap().remove(0) else { panic!() };
    assert_eq!(board.position_to_solve().unwrap().to_string(), "4x3/2\n.100\n.111\n....\n");
}

#[test]
fn an_id_without_a_board_says_why() {
    for seed in ["9x9n10#123456", "https://example.org/mines.html#9x9n10%23123", "9x9:r10,u,0a1b"] {
        check_refusal(seed, "\"Specific...\"");
    }
    check_refusal("4x3:3,0,u80", "cut short at line 1");
    check_refusal("4x3:3,0,u8010", "more digits");
    check_refusal("4x3:3,0,u80g", "no digit");
    check_refusal("4x3:4,0,u801", "not on the board");
    check_refusal("4x3:0,0,u801", "on a mine");
    check_refusal("4x3n3:3,0,u801", "as many mines as its `n` says");
    check_refusal("4x3:0,0,u000", "from 1 to 11 mines");
    check_refusal("99999x99999:u0", "impossible board");
}

#[test]
fn a_board_link_is_a_board() {
    for link in [
        "https://example.org/calculator/?b=43&m=g08",
        "https://example.org/#/game/board-editor?m=g08&b=0403&c=1",
        "<https://example.org/?b=43&amp;m=g08>",
        "[example.org/?b=43&m=g…](https://example.org/?b=43\\&m=g08).",
    ] {
        check(link, &[BOARD]);
    }
    let spec = |b: &str, cells: usize| {
        let link = format!("?b={b}&m=g{}", "0".repeat(cells.div_ceil(5) - 1));
        describe(link.as_bytes())[0].lines().next().unwrap().to_string()
    };
    assert_eq!([spec("1", 81), spec("2", 256), spec("3", 480)], ["9x9/1", "16x16/1", "30x16/1"]);
    assert_eq!([spec("512", 60), spec("1205", 60)], ["5x12/1", "12x5/1"]);
    check_refusal("https://example.org/?b=43&m=g0", "board link is cut short");
    check_refusal("https://example.org/?b=43", "it has no mines");
    check_refusal("https://example.org/?b=43&m=gw8", "no digit");
}

#[test]
fn a_mine_file_is_a_position_and_a_board_if_it_marks_every_mine() {
    check("4x3x2\nF100\nHH11\n??HH", &[POSITION]);
    check(
        "4x3x2\nM100\nhh11\nhhhm\nGame created by Minesweeper Coach vsn 1.04\nSeed = 4/2",
        &[&format!("{BOARD}{POSITION}")],
    );
    check("4x3x2\nF100\nHH11\nFHHH", &[POSITION]);
    check_refusal("4x3x2\nF100\nHH1Q\nHHHH", "line 3 holds 'Q'; write `H`");
    check_refusal("4x3x2\nF100", "stops after 1 of its 3 rows");
}

#[test]
fn metasweepers_text_is_a_board_and_a_position() {
    let both = format!("{BOARD}{POSITION}");
    check(METASWEEPER, &[&both]);
    check(&METASWEEPER.repeat(2), &[&both, &both]);

    let (header, rows) = METASWEEPER.split_once("[real]").unwrap();
    let emoji = |symbol| match "*X#U?F".find(symbol) {
        Some(place) => "💣💥❌⬜❓🚩".chars().nth(place).unwrap().to_string(),
        None if char::is_ascii_digit(&symbol) => format!("{symbol}\u{FE0F}\u{20E3}"),
        None => symbol.to_string(),
    };
    check(&format!("{header}[real]{}", rows.chars().map(emoji).collect::<String>()), &[&both]);

    let (real, view) = rows.split_once("[view]").unwrap();
    check(&format!("{header}[real]{real}"), &[BOARD]);
    check(&format!("{header}[view]{view}"), &[POSITION]);
    check_refusal(header, "cut short");
    check_refusal(&METASWEEPER.replace("mines: 2", "mines: 3"), "as many mines as `mines` says");
    check_refusal(&METASWEEPER.replace("1111", "111"), "line 12: the row is not as long");
}

#[test]
fn rawvf_needs_no_mine_count_and_no_board_line() {
    let game = "RawVF_Version: Rev6\nWidth: 4\nHeight: 3\nSuperClick: On\nRAW_Time: 1.2\n\
                *000\n0000\n000*\nEvents:\n0.0 lc (56 8)\n0.0 lr (56 8)\nCell opened (Number 0) 4 1\n\
                0.2 rc (8 8)\n0.2 rr (8 8)\n0.4 lc (24 24)\n0.4 lr (24 24)\n0.4 won";
    check(game, &["Clicks { left: 1, right: 1, double: 1 }"]);
    check_refusal(&game.replace("On", "Off"), "do not lead to the ending");
}

#[test]
fn fumens_are_found_among_other_text() {
    for typed in [
        "# v115@vhAVQJ\nv115@bhF8NexRJ",
        "<https://example.org/?v115@bhF8NexRJ>",
        "see [v115@bhF…](https://example.org/#?d=v115@bhF8NexRJ).",
        "- \"V115@bhF8NexRJ\", said she",
        "v115@bhF8NexRJ nice one",
        "v115@bhF8\nNexRJ",
    ] {
        check(typed, &[FLAT_I]);
    }
    check(&format!("First\n{FLAT_I}\nSecond one\n{FLOATING_T}"), &[FLAT_I, FLOATING_T]);
    check(&format!("{FLAT_I},{FLOATING_T}"), &[FLAT_I, FLOATING_T]);
    assert_eq!(
        describe(format!("v115@bhF\n{FLAT_I}").as_bytes()),
        ["line 1: the fumen is cut short on page 1; copy the whole of it", FLAT_I]
    );
}

#[test]
fn field_files_and_maps_are_wells() {
    let well = |rest| format!("{WELL} {rest}");
    check("2\nXX______XX\nXXX____XXX", &[&well("Some(2) [] None")]);
    check("# mine\n4 # rows\nXX______XX#top\n#XXXX__XXXX\nXXX    XXX", &[&well("Some(4) [] None")]);
    check("2\n##......##\n###....###", &[&well("Some(2) [] None")]);
    check("2\n##______## # top\n###____###", &[&well("Some(2) [] None")]);
    check_refusal("2\n##______##\n###____##", "row 2 has 9 cells");
    check("##______@@###____###", &[&well("None [] None")]);
    check(
        &format!("{}##______#####____###?ts?i", "_".repeat(380)),
        &[&well("None [T, S] Some(I)")],
    );
    check("zz________??o", &["ZZ........ None [] Some(O)"]);
    check_refusal("2\nXX______XX\nXXX____XX", "row 2 has 9 cells");
    check_refusal("##______##?t?io", "one held piece");
    check_refusal(&"_".repeat(410), "41 rows");
}

#[test]
fn what_cannot_be_played_says_what_it_is() {
    check_refusal("{\n \"id\": 1,\n \"gamemode\": \"league\"}", "TETR.IO replay");
    check_refusal(r#"{"ismulti":true,"data":[]}"#, "TETR.IO replay");
    assert_eq!(read(b"{", Some("TTRM")), Err(FormError::TetrioReplay));
    check_refusal("https://example.org/game/12345", "links are never fetched");
    check_refusal("[[10, 1, 0],\n [10, 1, 0]]", "how many mines");
    check_refusal("# two\nT,*p3\nI,*p3", "a pattern of pieces");
    check_refusal(" \r\n", "it is empty");
    for other in ["list", "Dear diary", "12:30 lunch", "games/a.avf", r#"{"name": 1}"#] {
        assert_eq!(read(other.as_bytes(), None), Err(FormError::Unknown), "{other}");
    }
}

#[test]
fn every_form_has_its_limit() {
    let padding = "\n".repeat(text::MAX_TYPED_BYTES);
    for typed in ["4x3:u801", "?b=43&m=g08", METASWEEPER, POSITION, WELL, "v115@vhAVQJ v115@vhAVQJ"]
    {
        check_refusal(&format!("{typed}{padding}"), "2 MiB");
    }
    for typed in ["4x3:u801\n", POSITION] {
        check_refusal(&typed.repeat(10_001), "more than 10000");
    }
    check_refusal(&"v115@vhAVQJ\n".repeat(50_001), "50000 pages");
}

#[test]
fn a_damaged_text_is_refused_or_read_and_never_panics() {
    let mut rng = Rng::new(1);
    let wholes =
        ["4x3:3,0,m38a", "?b=43&m=g08", METASWEEPER, "2x1x1\n1m", "1\n######____?i?t", FLAT_I];
    let mut survivors = 0;
    for whole in wholes.repeat(500) {
        let mut symbols: Vec<char> = whole.chars().collect();
        let place = rng.below(symbols.len() as u32) as usize;
        symbols[place] = "0189x:,#?/\n `%é🚩".chars().nth(rng.below(16) as usize).unwrap();
        if let Ok(items) = read(String::from_iter(symbols).as_bytes(), None) {
            assert!(items.iter().any(Result::is_ok));
            survivors += 1;
        }
    }
    assert!(survivors > 300, "{survivors}");
}

//! Boards and wells as people type them.

use game_core::blocks::{Well, WellSize};
use game_core::mines::Layout;
use game_core::text;

#[test]
fn a_board_reads_the_same_however_it_was_typed_and_saved() {
    let clean = "3x2/2\n*..\n..*\n";
    for typed in [
        clean,
        "*..\n..*",
        "\n\n3X2/2\r\n\r\n*..\r\n..*\r\n\r\n",
        "3 x 2 / 2\r* . . \r\t. . *",
        "３×２／２\n＊．．\u{3000}\n。。＊",
    ] {
        let marked = format!("\u{FEFF}{typed}");
        let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
        let files: [Vec<u8>; 4] =
            [typed.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for file in files {
            let layout: Layout = text::decode(&file).parse().unwrap();
            assert_eq!(layout.to_string(), clean, "{file:?}");
        }
    }
    assert_eq!([text::decode(b"*\0.\0"), text::decode(b"\0*\0.")], ["*.", "*."]);
}

#[test]
fn a_bad_board_is_told_where_and_why() {
    #[track_caller]
    fn check(typed: &str, message: &str) {
        assert_eq!(typed.parse::<Layout>().unwrap_err().to_string(), message);
    }
    check("3x1/1\n", "there are no rows; write one a line, with `*` for a mine and `.` for none");
    check("*.\n.#", "line 2 holds '#'; write `*` for a mine and `.` for none");
    check("*.\n...", "line 2 has 3 cells where the first row has 2");
    check("*.\n..\n\n.*", "line 4 starts a second board; keep one board to a file");
    check("3x1\n*..", "line 1: write the header as WIDTHxHEIGHT/MINES, such as 30x16/99");
    check("99999999999x1/1\n*.", "line 1: each side of a board must be from 1 to 1000");
    check(
        "3x1/2\n*..",
        "the header says 3x1/2 but the rows make 3x1/1; correct the header or remove it",
    );
    check("..", "a board of 2x1 holds from 1 to 1 mines, not 0");
    check("*", "a 1x1 board has no room for both a mine and a safe cell");
    check(&"*.".repeat(40_000), "each side of a board must be from 1 to 1000");
}

fn well(typed: &str) -> Result<String, String> {
    let read = Well::parse(typed, WellSize::new(4, 4).unwrap());
    read.map(|well| well.to_string()).map_err(|error| error.to_string())
}

#[test]
fn a_well_reads_the_same_however_it_was_typed() {
    for typed in ["T.../..../##.I", "..../t . . ./..../##.i/", "ｔ．．．／....\r\n＃＃。Ｉ\n"]
    {
        assert_eq!(well(typed).unwrap(), "T.../..../##.I");
    }
    assert_eq!(well("").unwrap(), "");
}

#[test]
fn a_bad_well_is_told_where_and_why() {
    assert_eq!(well("..../###").unwrap_err(), "row 2 has 3 cells, but the well is 4 wide");
    assert!(well("..*.").unwrap_err().starts_with("row 1 holds '*'; write `.` for an empty cell"));
    assert_eq!(well(&"#.../".repeat(25)).unwrap_err(), "there are 25 rows, but the well holds 24");
    for typed in ["3x20", "10x101", "10x260", "10x70000"] {
        let error = typed.parse::<WellSize>().unwrap_err();
        assert_eq!(error.to_string(), "each side of a well must be from 4 to 100");
    }
    assert_eq!("１０ X ２０".parse(), Ok(WellSize::STANDARD));
}

#[test]
fn a_printable_name_cannot_steer_a_terminal() {
    assert_eq!(text::printable("a\x1b[2J\u{9b}\u{202E}é\n"), "a [2J  é ");
}

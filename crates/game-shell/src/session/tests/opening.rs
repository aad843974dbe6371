//! Pasting, browsing for a file, and copying out.

use game_core::blocks::fumen::Fumen;

use super::rig::{Machine, Rig};
use crate::input::Stroke;

const POSITION: &str = "3x2x1\n111\nHHH";
const FUMEN: &str = "v115@bhF8NexRJ";
const GAME: &[u8] =
    b"Width: 3\nHeight: 1\n0*0\n0.0 lc (8 8)\n0.0 lr (8 8)\n7.0 lc (40 8)\n7.0 lr (40 8)";

impl Rig {
    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.session.paste(text);
        self.settle()
    }

    /// As the window is.
    fn with_clipboard(mut self) -> Self {
        self.session.app_mut().cx.capabilities.clipboard = true;
        self
    }

    fn press_ctrl_v(&mut self) -> &mut Self {
        self.stroke("Ctrl", Stroke::Down).press("V").stroke("Ctrl", Stroke::Up)
    }
}

fn with_files() -> Rig {
    let machine = Machine::new();
    machine.put("old/a game.rawvf", GAME).put("old/b.mine", POSITION.as_bytes());
    machine.put("old/c.ttr", b"{}").run("")
}

#[test]
fn a_paste_at_home_opens_whatever_it_is() {
    assert_eq!(Rig::new("").paste("*..\r...").shows("Practice").picture(), "###/###");
    assert_eq!(Rig::new("").paste("https://example.org/?b=32&m=g0").picture(), "###/###");
    assert_eq!(Rig::new("").paste("4x3:3,0,u801").picture(), "#100/#111/####");
    assert_eq!(Rig::new("").paste(POSITION).shows("Analyse").picture(), "111/%%%");
    Rig::new("").paste(FUMEN).shows("Page 1 of 1").press("Esc").shows("Sweepstack");
    Rig::new("").paste("######____?it").shows("#Q=[](I)T").press("Enter").shows("Practice");
}

#[test]
fn the_answer_to_a_paste_after_a_long_rest_stays_to_be_read() {
    let mut rig = Rig::new("");
    rig.rest(60_000).paste("").wait(1000).shows("your terminal's own keys");
    rig.wait(10_000).lacks("your terminal's own keys");
}

#[test]
fn a_paste_that_will_not_open_says_why_and_leaves_the_screen() {
    for (text, expected) in [
        ("hello\u{1b}[2J", "no replay, board, position, fumen or well"),
        ("9x9n10#1234", "Specific..."),
        ("https://example.org/game/1", "never fetched"),
        ("~/gone.avf", &format!("cannot open home{}gone.avf", std::path::MAIN_SEPARATOR)),
        (" \n", "no text to paste"),
        (&"x".repeat(3 << 20), "at most 2 MiB"),
        (&format!("101x1/1\n{}", ".".repeat(101)), "mines solve"),
    ] {
        Rig::new("").paste(text).shows(expected).shows("Sweepstack");
    }
}

#[test]
fn in_play_a_paste_does_nothing() {
    for command in ["mines", "blocks"] {
        let mut rig = Rig::new(command).with_clipboard();
        let before = rig.words();
        assert_eq!(rig.paste(FUMEN).press_ctrl_v().words(), before);
        assert!(!rig.session.take_paste_request());
    }
}

#[test]
fn ctrl_v_asks_for_the_clipboard_where_there_is_one() {
    let mut rig = Rig::new("").with_clipboard();
    assert!(rig.press_ctrl_v().shows("Sweepstack").session.take_paste_request());
    assert!(rig.press("A").click("Paste").session.take_paste_request());
    Rig::new("").press_ctrl_v().shows("your terminal's own keys");
    Rig::new("").paste("").shows("your terminal's own keys");
}

#[test]
fn analyse_takes_a_position_in_place_of_its_own_and_passes_on_the_rest() {
    let mut rig = Rig::new("");
    rig.press("A").paste(POSITION).shows("3x2/1").paste("4x3:3,0,u801").shows("4x3/2");
    rig.press("U").shows("3x2/1").paste(FUMEN).shows("Page 1 of 1").press("Esc").shows("3x2/1");
    rig.paste("2x1/1\n2.").shows("Impossible").press("Esc").shows("Sweepstack");
}

#[test]
fn several_things_are_offered_in_a_list() {
    let mut rig = Rig::new("");
    rig.paste(&format!("v115@vhAVQJ\nv115@bh\n{FUMEN}")).click("Cannot be opened").shows("line 2");
    assert_eq!(rig.press("Down Enter C").session.copied_text().unwrap(), FUMEN);
    rig.press("Esc").shows("Pasted text");

    let mut rig = Rig::new("");
    rig.paste("# MINESWEEPER-BOARD\n[real]\n1*1\n[view]\n1UU").click("Analyse the position");
    rig.shows("Analyse").shows("3x1/1");
    assert_eq!(rig.press("Esc").click("Play the board").picture(), "###");
}

#[test]
fn a_pasted_path_opens_its_file_or_its_folder() {
    with_files().paste("'~/old/a game.rawvf' ").shows("take over");
    with_files().paste("home/old/b.mine\nhome/old/c.ttr").click("c.ttr").shows("TETR.IO replay");
    with_files().paste("~/old").shows("b.mine").click("Import all").shows("Imported 1 game");
    with_files().press("R I").paste(r"~/old/a\ game.rawvf").shows("Imported 1 game");
}

#[test]
fn the_open_screen_browses_by_mouse_alone() {
    let mut rig = with_files();
    rig.click("Open").click("old/").click("c.ttr").shows("TETR.IO replay");
    rig.click("b.mine").shows("Analyse").press("Esc").click("a game.rawvf").shows("take over");
    assert!(rig.machine.list().records.is_empty());
}

#[test]
fn opening_an_unfinished_game_makes_it_practice() {
    let mut rig = Rig::new("mines --level expert");
    rig.play("Space");
    let mut rig = rig.relaunch("");
    rig.paste(&format!("~/{}", rig.machine.only_file("unfinished"))).shows("take over");
    rig.machine.check(&["unfinished practice"]);
}

#[test]
fn a_board_a_position_and_a_fumen_are_copied_from_a_game() {
    let mut rig = with_files().relaunch("");
    rig.paste("~/old/a game.rawvf")
        .press("E")
        .click("Copy the board")
        .shows("sent to the clipboard");
    assert_eq!(rig.session.copied_text().unwrap(), "3x1/1\n.*.\n");
    rig.press("E").click("Copy the last position");
    assert_eq!(rig.session.copied_text().unwrap(), "3x1/1\n1.1\n");

    let mut rig = Rig::new("blocks --mode zen");
    rig.wait(3000).play("Space Space");
    let mut rig = rig.relaunch("");
    rig.press("R E").click("Copy the fumen");
    assert_eq!(rig.session.copied_text().unwrap().parse::<Fumen>().unwrap().pages().len(), 2);
}

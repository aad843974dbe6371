use std::time::{Duration, Instant};

use super::Console;
use super::record::{KeyRecord, Modifiers, MouseChange, MouseRecord, Record};
use crate::input::event::told;

/// A console that has been given batches, each at its time in milliseconds, and what came of them.
///
/// In a batch `+a` is a press and `-a` a release. `S` is Shift and `C` is Ctrl, and `~` after a word
/// says that Shift was down, `^` that Ctrl was. `=` and a character say what a key typed.
fn after(batches: &[(u64, &str)]) -> (Console, String) {
    let start = Instant::now();
    let mut console = Console::default();
    let events = batches.iter().flat_map(|&(millis, words)| {
        let batch: Vec<_> = words.split(' ').map(key).collect();
        console.translate(start + Duration::from_millis(millis), &batch)
    });
    let events = told(events);
    (console, events)
}

fn key(word: &str) -> Record {
    let name = word.as_bytes()[1];
    let (virtual_key, typed) = match name {
        b'S' => (0x10, 0),
        b'C' => (0x11, 0),
        b'_' => (b' ', b' '),
        b',' => (0xBC, name),
        b'.' => (0xBE, name),
        b'/' => (0xBF, name),
        _ => (name.to_ascii_uppercase(), name),
    };
    let stated = word.split_once('=').and_then(|(_, text)| text.encode_utf16().next());
    Record::Key(KeyRecord {
        is_down: word.starts_with('+'),
        virtual_key: virtual_key.into(),
        typed: stated.unwrap_or(typed.into()),
        modifiers: Modifiers { shift: word.contains('~'), ctrl: word.contains('^'), alt: false },
    })
}

/// Each batch, between bars, comes a second after the last.
#[track_caller]
fn check(batches: &str, expected: &str) {
    let batches: Vec<_> = (0..).step_by(1000).zip(batches.split(" | ")).collect();
    assert_eq!(after(&batches).1, expected);
}

fn pasted(batches: &[(u64, &str)]) -> (Option<String>, String) {
    let (mut console, events) = after(batches);
    (console.deadline().and_then(|end| console.take_pasted(end)), events)
}

#[test]
fn keys_are_held_from_the_first_press() {
    check("+a | +a | +a -a", "Down A, Repeat A, Repeat A, Up A");
    check("+z +x | -z -x", "Down Z, Down X, Up Z, Up X");
}

#[test]
fn a_release_that_comes_with_its_press_makes_a_tap() {
    check("+_ -_ | +_ -_ +_ -_ +_ -_ +_ -_", &["Tap Space"; 5].join(", "));
    check("+z -z +x -x", "Tap Z, Tap X");
}

#[test]
fn the_shift_and_ctrl_that_are_made_up_around_text_are_no_keys() {
    check("+S~ +/~=? -/~=? -S", "Tap ?");
    check("+C^ +c^ -c^ -C", "Quit");
}

#[test]
fn shift_lets_go_of_keys_whose_release_it_may_hide() {
    check("+a | +S~ | +z~ | -S | +a", "Down A, Up A, Down Shift, Tap Z, Up Shift, Down A");
    check("+a | +x^", "Down A, Up A, Tap X");
    check("+C^ | +a | +C^", "Down Ctrl, Up Ctrl, Down A, Up A, Down Ctrl");
}

#[test]
fn keys_stay_held_under_shift_once_a_release_has_come_under_it() {
    check(
        "+z~ | -z~ | +a | +S~ | +x~ | -S | -a | -x",
        "Tap Z, Down A, Down Shift, Down X, Up Shift, Up A, Up X",
    );
    check("-z~ | +/~=? | -/", "Down ?, Up ?");
}

#[test]
fn shift_and_other_alphabets_leave_the_play_keys_alone() {
    check("+,~=< | +.~=> | +z~=Z", "Tap ,, Tap ., Tap Z");
    check("+q=/ | +,=б | +.=;", "Down Q, Down ,, Down ;");
}

#[test]
fn a_paste_is_kept_whole_and_never_played() {
    let parts = [(0, "+x"), (10, "+q -q +S~ +q~=Q -q~ -S -x"), (60, "+r -r"), (120, "+r -r")];
    assert_eq!(pasted(&parts), (Some("qQrr".into()), "Down X, Up X".into()));
    let to_a_console_of_taps = [(0, "+v -v +1 -1 +1 -1 +5 -5 +h -h"), (200, "+z -z")];
    assert_eq!(pasted(&to_a_console_of_taps), (Some("v115h".into()), "Tap Z".into()));
}

#[test]
fn buttons_that_change_together_are_each_reported() {
    let modifiers = Modifiers::default();
    let mouse = |change| Record::Mouse(MouseRecord { column: 2, row: 0, change, modifiers });
    let states = [[false; 3], [true, false, true], [false, false, true]];
    let mut batch = Vec::from(states.map(MouseChange::Buttons).map(mouse));
    batch.extend([mouse(MouseChange::Wheel(0, 1)), Record::Resized, Record::FocusLost]);
    assert_eq!(
        told(Console::default().translate(Instant::now(), &batch)),
        "Pointer 2.5 0.5, Press Left 2.5 0.5, Press Right 2.5 0.5, Release Left 2.5 0.5, \
         Scroll(0, 1), Repaint, FocusLost"
    );
}

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use game_shell::input::Input;
use proptest::prelude::*;

use super::decode::Decoder;
use super::keyboard::Keyboard;
use super::{Event, console};

/// A terminal's answer that it speaks all of the kitty protocol.
const KITTY: &str = "^[?31u";

fn decoded<'a>(reads: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
    let (mut decoder, mut events) = (Decoder::default(), Vec::new());
    for read in reads {
        decoder.feed(read, &mut events);
    }
    events.extend(decoder.give_up_waiting());
    events
}

fn told(events: impl IntoIterator<Item = Event>) -> String {
    let tell = |event| match event {
        Event::Input(Input::Key(key, stroke)) => format!("{stroke:?} {key}"),
        Event::Input(Input::Press(button, at)) => format!("Press {button:?} {} {}", at.x, at.y),
        Event::Input(Input::Release(button, at)) => format!("Release {button:?} {} {}", at.x, at.y),
        Event::Input(Input::Pointer(at)) => format!("Pointer {} {}", at.x, at.y),
        Event::Input(input) => format!("{input:?}"),
        other => format!("{other:?}"),
    };
    events.into_iter().map(tell).collect::<Vec<_>>().join(", ")
}

/// `^` stands for the escape character. It must not matter how the bytes are split between reads.
#[track_caller]
fn check(sent: &[&str], expected: &str) {
    let bytes = sent.concat().replace('^', "\x1b").into_bytes();
    assert_eq!(told(decoded([&bytes[..]])), expected);
    assert_eq!(told(decoded(bytes.chunks(1))), expected, "a byte at a time");
}

#[test]
fn a_plain_terminal_taps() {
    check(
        &["zZя? \r\t\x7f"],
        "Tap Z, Tap Z, Tap Z, Tap ?, Tap Space, Tap Enter, Tap Tab, Tap Backspace",
    );
    check(&["^[D^OC^[1;5A^[6~"], "Tap Left, Tap Right, Tap Up, Tap PageDown");
    check(&["^OQ^[12~^[[B^[24~"], "Tap F2, Tap F2, Tap F2, Tap F12");
}

#[test]
fn no_esc_is_lost() {
    check(&["^"], "Tap Esc");
    check(&["^^^[Aq^q"], "Tap Esc, Tap Esc, Tap Up, Tap Q, Tap Esc, Tap Q");
}

#[test]
fn control_keys_keep_their_usual_meaning() {
    check(&["\x03\x1a\x0c"], "Quit, Suspend, Repaint");
    check(&[KITTY, "^[99;5u^[99;5:3u^[122;5u"], "Quit, Suspend");
    check(&[KITTY, "^[1089::99;69u"], "Quit");
}

#[test]
fn keys_are_held_once_the_terminal_has_answered() {
    check(&[KITTY, "^[D^[1;1:2D^[1;1:3D"], "Down Left, Repeat Left, Up Left");
    check(&[KITTY, "^[57441;2u^[57441;1:3u^[57448;5u"], "Down Shift, Up Shift, Down Ctrl");
    check(&[KITTY, "^[57414u^[57401;129;50u^[57417u"], "Down Enter, Down 2, Down Left");
    check(&["^[?1u^[D"], "Tap Left");
}

#[test]
fn a_release_or_a_repeat_is_as_good_as_an_answer() {
    check(&["^[D^[1;1:3D^[D^[1;1:3D"], "Tap Left, Down Left, Up Left");
    check(&["^[D^[1;1:2D^[1;1:3D"], "Tap Left, Down Left, Up Left");
}

#[test]
fn pasted_text_is_never_held() {
    check(&[KITTY, "x"], "Tap X");
}

#[test]
fn a_release_names_what_its_press_named() {
    check(&[KITTY, "^[47:63;2;63u", "^[47;1:2;47u", "^[47;1:3u"], "Down ?, Repeat ?, Up ?");
    check(&[KITTY, "^[44;;44u^[46;;46u", "^[44:60;2:3u"], "Down ,, Down ., Up ,");
}

#[test]
fn caps_lock_and_other_layouts_keep_the_controls() {
    check(&[KITTY, "^[122;65;90u^[122;65:3u"], "Down Z, Up Z");
    check(&[KITTY, "^[1574::122;;1574u^[1574::122;1:3u"], "Down Z, Up Z");
}

#[test]
fn keys_that_went_down_elsewhere_are_ignored() {
    check(&[KITTY, "^[13;1:2u^[13;1:3u"], "");
    check(&[KITTY, "^[D^[O^[I^[1;1:2D^[1;1:3D"], "Down Left, FocusLost");
}

#[test]
fn the_mouse_points_at_the_middle_of_a_character() {
    check(
        &["^[<0;1;1M^[<32;2;1M^[<0;2;1m"],
        "Press Left 0.5 0.5, Pointer 1.5 0.5, Release Left 1.5 0.5",
    );
    check(&["^[<17;300;9M^[<2;0;0m"], "Press Middle 299.5 8.5, Release Right 0.5 0.5");
    check(
        &["^[<64;1;1M^[<65;1;1M^[<67;1;1M^[<68;1;1M"],
        "Scroll(0, -1), Scroll(0, 1), Scroll(1, 0), Scroll(-1, 0)",
    );
    check(
        &["^[M\"%!^[M#%!^[32;2;3M"],
        "Press Right 4.5 0.5, Release Right 4.5 0.5, Press Left 1.5 2.5",
    );
}

#[test]
fn what_is_not_understood_costs_only_itself() {
    check(&["^[?62;22c^[99999999999u^[57358u^[>1;2A^[1;\rx^[1"], "Tap Enter, Tap X");
    assert_eq!(told(decoded([&b"\xff\xe4x"[..]])), "Tap X");
}

#[test]
fn a_windows_console_holds_keys_from_the_first_press() {
    use KeyEventKind::{Press, Release};
    let mut keyboard = Keyboard::default();
    let keys = [('a', Press), ('a', Press), ('A', Release), ('?', Press), ('/', Release)];
    let events = keys.into_iter().filter_map(|(typed, kind)| {
        let key = KeyEvent::new_with_kind(KeyCode::Char(typed), KeyModifiers::NONE, kind);
        console::translate(&crossterm::event::Event::Key(key), &mut keyboard)
    });
    assert_eq!(told(events), "Down A, Repeat A, Up A, Down ?, Up ?");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn ctrl_c_gets_through_after_any_noise(noise in r"(\x1b\[?|[0-9]{1,6}|[;:<?~uMmO\[]|.){0,60}") {
        // The old mouse report takes the next three bytes, whatever they are.
        let events = decoded([noise.as_bytes(), b"   \x03"]);
        prop_assert_eq!(events.last(), Some(&Event::Input(Input::Quit)));
    }
}

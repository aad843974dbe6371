use game_shell::input::Input;
use proptest::prelude::*;

use super::Event;
use super::decode::Decoder;
use super::event::told;

/// A terminal's answer that it speaks all of the kitty protocol.
const KITTY: &str = "^[?31u";

/// An empty read stands for a long silence, and one follows the last read.
fn decoded<'a>(reads: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
    let (mut decoder, mut events) = (Decoder::default(), Vec::new());
    for read in reads.into_iter().chain([&[][..]]) {
        if !read.is_empty() {
            decoder.feed(read, &mut events);
        } else if decoder.time_limit().is_some() {
            events.extend(decoder.time_out());
        }
    }
    events
}

/// `^` stands for the escape character. It must not matter how the bytes are split between reads.
#[track_caller]
fn check(sent: &[&str], expected: &str) {
    let bytes = sent.concat().replace('^', "\x1b").into_bytes();
    assert_eq!(told(decoded([&bytes[..]])), expected);
    assert_eq!(told(decoded(bytes.chunks(1))), expected, "a byte at a time");
}

/// Each of `reads` comes by itself, and an empty one is a long silence.
#[track_caller]
fn check_reads(reads: &[&str], expected: &str) {
    let reads: Vec<_> = reads.iter().map(|read| read.replace('^', "\x1b")).collect();
    assert_eq!(told(decoded(reads.iter().map(String::as_bytes))), expected);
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
    check(&["^^^[Aq^"], "Tap Esc, Tap Esc, Tap Up, Tap Q, Tap Esc");
    check_reads(&["^", "q"], "Tap Esc, Tap Q");
    check_reads(&["^", "", "["], "Tap Esc, Tap [");
}

#[test]
fn alt_with_a_key_is_one_key() {
    check_reads(&["^q^я^\r^[1;3D^Ox"], "Tap Q, Tap Z, Tap Enter, Tap Left, Tap O, Tap X");
    check_reads(&["^[", "", "x"], "Tap X");
}

#[test]
fn a_sequence_may_pause_anywhere() {
    check_reads(&["^[1;", "", "5A^[<0;1", "", ";1M"], "Tap Up, Press Left 0.5 0.5");
    check_reads(&[KITTY, "^", "", "[", "", "1;1:1", "", "D"], "Down Left");
    // Here the escape cannot be told from the key, but the rest is still not typed.
    check_reads(&["^", "", "[D"], "Tap Esc, Tap Left");
    check_reads(&["^", "", "[200~qq^[201~"], "Tap Esc");
}

#[test]
fn under_the_kitty_protocol_esc_is_at_once_and_a_bare_escape_is_no_key() {
    let (mut decoder, mut events) = (Decoder::default(), Vec::new());
    decoder.feed(b"\x1b[?31u\x1b[27u", &mut events);
    assert_eq!(told(events), "Down Esc");
    check(&[KITTY, "^^^x^"], "Tap X");
}

#[test]
fn pasted_text_is_handed_over_whole_and_once() {
    let (mut decoder, mut events) = (Decoder::default(), Vec::new());
    decoder.feed(b"\x1b[200~v115@", &mut events);
    assert_eq!(decoder.take_pasted(), None);
    decoder.feed(b"vhA\x1b[201~", &mut events);
    assert_eq!([decoder.take_pasted(), decoder.take_pasted()], [Some("v115@vhA".into()), None]);
}

#[test]
fn pasted_text_is_never_played() {
    check(&["a^[200~qq\r я^[A^[M^^[201^[200~^[201~b"], "Tap A, Tap B");
    check(&[KITTY, "^[D^[200~", &"q".repeat(100_000), "^[201~^[1;1:3D"], "Down Left, Up Left");
    check_reads(&["^[200~q", "", "q\x03^", "", "[2", "", "01~x"], "Tap X");
}

#[test]
fn ctrl_c_ends_a_paste_that_has_no_end() {
    check_reads(&["^[200~qq", "x", "\x03"], "Quit");
    check_reads(&[KITTY, "^[200~qq", "^[57442;5u", "^[99;5u"], "Quit");
}

#[test]
fn shift_leaves_play_keys_as_they_are() {
    check(
        &[KITTY, "^[44:60;2;60u^[46:62;2;62u^[59:58;2;58u^[122:90;2;90u"],
        "Down ,, Down ., Down ;, Down Z",
    );
    check(&[KITTY, "^[49:33;2u^[32;2;32u^[1;2D"], "Down 1, Down Space, Down Left");
    // Russian: the keys where a US keyboard has its comma and its slash.
    check(&[KITTY, "^[1073:1041:44;2;1041u^[46:44:47;2;44u"], "Down ,, Down .");
}

#[test]
fn shift_still_types_the_signs_that_screens_ask_for() {
    check(&[KITTY, "^[47:63;2;63u^[61:43;2;43u"], "Down ?, Down +");
    // German ?, then AZERTY's 1 and full stop.
    check(&[KITTY, "^[223:63:45;2;63u^[38:49:49;2;49u^[59:46:44;2;46u"], "Down ?, Down 1, Down .");
}

#[test]
fn every_letter_key_works_in_hebrew_greek_and_russian() {
    const US: &str = "qwertyuiopasdfghjklzxcvbnm";
    let layouts =
        ["/'קראטוןםפשדגכעיחלךזסבהנמצ", ";ςερτυθιοπασδφγηξκλζχψωβνμ", "йцукенгшщзфывапролдячсмить"];
    for (own, us) in layouts.iter().flat_map(|layout| layout.chars().zip(US.chars())) {
        let name = us.to_ascii_uppercase();
        let capital = own.to_uppercase().next().unwrap();
        let [own, capital, us] = [own, capital, us].map(u32::from);
        let release = format!("^[{own}::{us};1:3u");
        for press in
            [format!("^[{own}::{us};;{own}u"), format!("^[{own}:{capital}:{us};2;{capital}u")]
        {
            check(&[KITTY, &press, &release], &format!("Down {name}, Up {name}"));
        }
    }
}

#[test]
fn latin_layouts_keep_what_is_printed_on_their_keys() {
    // AZERTY's A and comma, and Dvorak's full stop.
    check(&[KITTY, "^[97::113;;97u^[44::109;;44u^[46::101;;46u"], "Down A, Down ,, Down .");
}

#[test]
fn shift_counts_with_the_left_button_only() {
    check(
        &["^[<4;1;1M^[<4;1;1m^[<6;1;1M"],
        "ShiftPress 0.5 0.5, Release Left 0.5 0.5, Press Right 0.5 0.5",
    );
    check(&["^[M$!!^[M'!!"], "ShiftPress 0.5 0.5, Release Left 0.5 0.5");
}

/// A handler would undo `nohup`, which works by having the signal ignored.
#[cfg(target_os = "linux")]
#[test]
fn no_handler_is_set_for_a_hang_up() {
    use signal_hook::consts::{SIGHUP, SIGWINCH};
    let _events = super::Events::new().unwrap();
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
    let handled = u64::from_str_radix(mask.trim(), 16).unwrap();
    assert_eq!([SIGHUP, SIGWINCH].map(|signal| handled >> (signal - 1) & 1), [0, 1]);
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
fn plain_text_is_never_held() {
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
    check(&["^[<80;1;1M^[<81;1;1M"], "Zoom(1), Zoom(-1)");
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

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn ctrl_c_gets_through_after_any_noise(noise in r"(\x1b\[?|[0-9]{1,6}|[;:<?~uMmO\[]|.){0,60}") {
        // The old mouse report takes the next three bytes, whatever they are.
        let events = decoded([noise.as_bytes(), b"   ", b"\x03"]);
        prop_assert_eq!(events.last(), Some(&Event::Input(Input::Quit)));
    }

    #[test]
    fn no_paste_is_played_however_it_is_split(
        text in r"(\x1b|\x1b\[|\x1b\[20[01]|[qM\r я]){0,40}",
        length in 1..12_usize,
    ) {
        let rest = format!("{text}\x1b[201~x");
        let with_silences = rest.as_bytes().chunks(length).flat_map(|read| [read, &[]]);
        let reads = [&b"\x1b[200~"[..]].into_iter().chain(with_silences);
        prop_assert_eq!(told(decoded(reads)), "Tap X");
    }
}

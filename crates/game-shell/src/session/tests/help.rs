//! The help, on every screen.

use super::rig::Rig;

#[test]
fn every_screen_has_help_and_gets_its_place_back() {
    let screens = [
        ("", "", "Quit"),
        ("", "S", "First or last"),
        ("", "S Tab Tab", "Type a number"),
        ("", "S Tab Tab Tab", "Back to the default"),
        ("mines", "", "Open or chord"),
        ("mines", "Esc", "Choose in the menu"),
        ("mines --size 3x3 --mines 8", "Space", "Play again"),
        ("blocks", "Esc", "Hard drop"),
    ];
    for (command, keys, expected) in screens {
        let mut rig = Rig::new(command);
        let before = rig.press(keys).words();
        rig.press("F1").shows("Help").shows(expected).press("F1");
        assert_eq!(rig.words(), before, "{command} {keys}");
    }
}

#[test]
fn a_help_key_can_still_be_bound() {
    Rig::new("").press("S Tab Tab Tab Enter F1").lacks("Help").shows("F1 is also");
}

#[test]
fn keys_that_the_game_plays_with_are_not_promised_for_more() {
    Rig::new("blocks").shows("F1 help").lacks("? help").press("F1").shows("Quit, once paused");
    Rig::new("mines").shows("? help").press("?").shows("Quit, keeping any game");
}

//! Keyboard layouts, and Ctrl with C.

use super::rig::{Machine, Rig};
use crate::input::{Key, KeyboardLayout, Stroke};

/// `swaps` are pairs of American keys that have changed places.
fn with_layout(mut rig: Rig, swaps: &[[char; 2]]) -> Rig {
    rig.session.set_keyboard(KeyboardLayout::from_fn(|american| {
        let swap = swaps.iter().find(|swap| swap.contains(&american))?;
        swap.iter().copied().find(|&other| other != american).map(Key::Char)
    }));
    rig
}

const QWERTZ: &[[char; 2]] = &[['z', 'y']];
const AZERTY: &[[char; 2]] = &[['a', 'q'], ['z', 'w']];
const GAME: &str = "blocks --seed 1";

#[test]
fn the_default_keys_keep_their_places_and_are_named_as_they_are_printed() {
    let turned = Rig::new(GAME).press("Z Space").board().tiles;
    for (layout, key) in [(QWERTZ, "Y"), (AZERTY, "W")] {
        let mut rig = with_layout(Rig::new(GAME), layout);
        assert_eq!(
            rig.shows(&format!("{key} X turn")).press(key).press("Z Space").board().tiles,
            turned
        );
    }
}

#[test]
fn in_play_a_moved_key_is_the_games_and_in_the_menu_it_is_not() {
    let mut rig = with_layout(Rig::new(GAME), AZERTY);
    assert_eq!(rig.press("Q Space").board().tiles, Rig::new(GAME).press("A Space").board().tiles);
    assert!(rig.press("Esc Q").is_over());
}

#[test]
fn keys_that_the_player_has_bound_keep_their_meaning() {
    let run = |settings: &[u8], layout| {
        with_layout(Machine::new().put("settings.toml", settings).run(GAME), layout)
    };
    let held = Rig::new(GAME).press("C Space").board().tiles;
    assert_eq!(run(b"keys.blocks.hold = 'Y'", QWERTZ).press("Y Space").board().tiles, held);
    run(b"keys.blocks.counter_clockwise = 'Z'", QWERTZ).shows("Z X turn");
    run(b"keys.general.quit = 'Q'", AZERTY).press("Q").shows("Resume");
}

#[test]
fn ctrl_with_c_quits_unless_ctrl_is_in_play() {
    let quits = |command, keys| {
        Rig::new(command).press(keys).stroke("Ctrl", Stroke::Down).press("C").is_over()
    };
    assert!(quits("", "") && quits("mines", "") && quits("blocks", "Esc"));
    assert!(!quits("blocks", ""));
}

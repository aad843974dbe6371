//! The settings, by keys alone and by the mouse alone.

use super::rig::Rig;
use crate::input::{Button, Input, Stroke};
use crate::scene::{Node, Point, Rect, Theme, Tile};

/// The track of the slider that is `place` from the top.
fn slider(rig: &mut Rig, place: usize) -> Rect {
    let nodes = rig.session.scene().nodes.into_iter();
    let mut tracks = nodes.filter_map(|node| match node {
        Node::Meter(meter) => Some(meter.rect),
        _ => None,
    });
    tracks.nth(place).unwrap()
}

#[test]
fn keys_alone_change_a_choice_a_number_and_a_switch() {
    let mut rig = Rig::new("");
    rig.press("S Right Down Down 1 5 0 Down Down Space");
    let look = rig.relaunch("").session.look();
    assert_eq!((look.theme, look.scale, look.ascii), (Theme::Light, 150, true));
}

#[test]
fn a_click_chooses_a_chip_and_a_click_beside_it_does_not() {
    let mut rig = Rig::new("");
    rig.click("Settings").click("classic").click("Theme").click("ASCII only");
    let look = rig.session.look();
    assert_eq!((look.theme, look.ascii), (Theme::Classic, true));
}

#[test]
fn a_slider_shows_its_number_while_dragged_and_sets_it_on_release() {
    let mut rig = Rig::new("");
    let track = slider(rig.click("Settings"), 0);
    let beyond = Point { x: track.right() + 5.0, y: 0.0 };
    rig.send(Input::Press(Button::Left, track.centre())).send(Input::Pointer(beyond));
    assert_eq!(rig.shows("400%").session.look().scale, 100);
    assert_eq!(rig.send(Input::Release(Button::Left, beyond)).session.look().scale, 400);
}

#[test]
fn a_new_key_works_at_once_and_a_conflict_is_shown() {
    let mut rig = Rig::on_board("*..", "");
    rig.press("Esc").click("Settings").click("Keys");
    rig.press("Right Down Backspace Enter T").shows("T is also \"Hint\"");
    rig.press("Backspace Enter G").lacks("conflict").press("Esc Esc").shows("G flag");
    assert_eq!(rig.press("F").picture(), "###");
    assert_eq!(rig.press("G").picture(), "#F#");
}

#[test]
fn the_mouse_removes_a_key_and_brings_the_default_back() {
    let mut rig = Rig::new("");
    rig.click("Settings").click("Keys").click("Restart at once");
    rig.click("Remove the last").shows("Restart at once none");
    rig.click("Back to the default").shows("Restart at once F2");
}

#[test]
fn the_key_for_the_next_section_can_be_bound() {
    Rig::new("").press("S Tab Tab Tab Enter Tab").shows("Pause or go back conflict Esc Tab");
}

#[test]
fn handling_can_be_tried_as_it_is_set() {
    let mut rig = Rig::new("");
    rig.press("S Tab Tab 5 0 Down 0 T").shows("50 ms").shows("instant");
    let board = rig.stroke("Left", Stroke::Down).wait(50).board();
    assert!(board.iter().any(|(at, tile)| at.column == 0 && matches!(tile, Tile::Block(_))));
    rig.press("Esc").shows("try it");
}

//! Zen as a sandbox.

use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Mode, Piece};

use super::rig::{Machine, Rig};
use super::samples::bots_game;
use crate::input::{Button, Input};
use crate::scene::Tile;

fn grey(rig: &mut Rig) -> usize {
    rig.count(|tile| tile == Tile::Garbage)
}

fn copied(rig: &mut Rig) -> Fumen {
    rig.press("f").session.copied_text().unwrap().parse().unwrap()
}

#[test]
fn a_position_is_set_up_by_keys_and_copied() {
    let mut rig = Rig::new("blocks --mode zen");
    rig.press("e")
        .shows("Editing")
        .press("Space Right Space Up Space t s z h i")
        .shows("Queue: TSZ");
    rig.wait(60_000).press("Esc").lacks("Queue").lacks("Paused").shows("Practice");
    let position = copied(&mut rig).practice(0);
    assert_eq!(position.well.unwrap().to_string(), ".#......../##........");
    assert_eq!(
        (&position.queue[..3], position.hold),
        (&[Piece::T, Piece::S, Piece::Z][..], Some(Piece::I))
    );
    assert!(!rig.sleeps(), "gravity is back");
}

#[test]
fn the_mouse_paints_every_cell_that_it_crosses_and_erases_from_a_block() {
    let mut rig = Rig::new("blocks --no-gravity");
    let floor = rig.board().rows() as u8 - 1;
    let (left, right) = (rig.cell(0, floor), rig.cell(5, floor));
    rig.send(Input::Press(Button::Left, left)).send(Input::Pointer(right));
    assert_eq!(grey(rig.send(Input::Release(Button::Left, right)).send(Input::Pointer(left))), 6);
    assert_eq!(grey(rig.wait(1000).click_at(Button::Left, right)), 5);
    assert_eq!(grey(rig.press("u")), 6);
    assert_eq!(grey(rig.press("u")), 0);
    assert_eq!(grey(rig.press("y")), 6);
}

#[test]
fn a_set_up_can_be_tried_again_and_outlasts_a_break() {
    let mut rig = Rig::new("blocks --no-gravity");
    let set_up = copied(rig.press("e g g Enter"));
    rig.play("Space Space");
    let mut rig = rig.relaunch("resume");
    assert_eq!(copied(rig.press("Enter b")), set_up);
    assert_eq!(copied(rig.press("n")).pages()[0].well(), set_up.pages()[0].well());
}

#[test]
fn a_moment_of_a_replay_opens_in_zen() {
    let game = bots_game(Mode::Sprint, 200).replay().to_bytes();
    let mut rig = Machine::new().put("game.sweep", &game).run("watch @game.sweep");
    let before = rig.wait(6000).count(|tile| matches!(tile, Tile::Block(_)));
    assert!(before > 4);
    assert_eq!(
        rig.press("o").shows("Zen · no gravity").count(|tile| matches!(tile, Tile::Block(_))),
        before
    );
}

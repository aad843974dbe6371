//! Minesweeper by mouse and by key.

use crate::input::{Button, Input};
use crate::scene::{Point, Tile};

use super::rig::Rig;

#[test]
fn held_buttons_sink_cells_and_both_chord() {
    let mut rig = Rig::on_board("*../.../...", "");
    let (corner, middle) = (rig.cell(0, 0), rig.cell(1, 1));
    assert_eq!(rig.send(Input::Press(Button::Left, middle)).picture(), "###/#_#/###");
    rig.send(Input::Release(Button::Left, middle));
    // The 1.5-click: flag, slide to the number, add the left button.
    rig.send(Input::Press(Button::Right, corner)).send(Input::Pointer(middle));
    assert_eq!(rig.send(Input::Press(Button::Left, middle)).picture(), "F__/_1_/___");
    rig.send(Input::Release(Button::Right, middle)).shows("Cleared!");
}

#[test]
fn the_face_restarts() {
    let mut rig = Rig::on_board("*..", "");
    assert_eq!(rig.press("Left Space").picture(), "!##");
    let face = rig
        .grids()
        .into_iter()
        .find(|grid| matches!(grid.tiles[..], [Tile::Face(_)]))
        .unwrap()
        .rect;
    assert_eq!(rig.click_at(Button::Left, Point { x: face.x, y: face.y }).picture(), "###");
}

#[test]
fn only_the_visible_part_of_a_huge_board_is_in_the_scene() {
    let mut rig = Rig::new("mines --size 1000x1000 --mines 200000");
    assert!(rig.board().tiles.len() < 80 * 24 / 2);
    rig.press("F")
        .press(&"End PageDown ".repeat(40))
        .shows("-1000, rows")
        .shows("-1000 of 1000x1000");
}

#[test]
fn the_timer_starts_when_a_no_guess_board_is_ready() {
    let mut rig = Rig::new("mines --level expert --no-guess");
    rig.press("Space").until(100, |rig| rig.count(|tile| matches!(tile, Tile::Number(_))) > 0);
    rig.shows("0.0 s").shows("Expert · no guess");
}

#[test]
fn where_no_board_is_found_fewer_mines_are_offered() {
    // Either cell beside the middle could be the mine.
    let mut rig = Rig::new("mines --size 2x2 --mines 2 --no-guess");
    rig.press("Space")
        .shows("Found no board with 2 mines")
        .shows("play with 1.")
        .press("Space")
        .shows("2x2/1");
}

#[test]
fn shift_with_a_left_click_chords() {
    let mut rig = Rig::on_board("*../.../...", "--ranked");
    let (corner, middle) = (rig.cell(0, 0), rig.cell(1, 1));
    rig.click_at(Button::Left, middle).click_at(Button::Right, corner);
    assert_eq!(rig.click_at(Button::Left, middle).picture(), "F##/#1#/###");
    rig.send(Input::ShiftPress(middle))
        .send(Input::Release(Button::Left, middle))
        .shows("Cleared!");
}

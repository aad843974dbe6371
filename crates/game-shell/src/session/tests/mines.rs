//! Minesweeper by mouse and by key.

use crate::input::{Button, Input};
use crate::scene::{Node, Point, Tile, Tiles, Viewport};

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
    assert!(on_board(&mut rig).tiles.len() < 80 * 24 / 2);
    rig.press("F").press(&"End PageDown ".repeat(70));
    let cut = on_board(&mut rig).cut;
    assert_eq!([cut.left, cut.top, cut.right, cut.bottom], [true, true, false, false]);
}

/// The board's own grid, as a minimap may have more tiles.
fn on_board(rig: &mut Rig) -> Tiles {
    let mut grids = rig.grids().into_iter();
    grids.find(|grid| grid.columns > 1 && !matches!(grid.tiles[0], Tile::Swatch(_))).unwrap()
}

/// Where the only flag is on the screen.
fn flag(rig: &mut Rig) -> Option<Point> {
    let board = on_board(rig);
    let (at, _) = board.iter().find(|&(_, tile)| tile == Tile::Flag)?;
    Some(Point {
        x: board.rect.x + (at.column as f32 + 0.5) * 2.0 * board.size,
        y: board.rect.y + (at.row as f32 + 0.5) * board.size,
    })
}

#[test]
fn a_large_board_is_dragged_and_its_map_leads_anywhere() {
    let mut rig = Rig::new("mines --size 200x200 --mines 8000");
    let from = flag(rig.press("F")).unwrap();
    let to = Point { x: from.x + 10.0, y: from.y - 3.0 };
    rig.send(Input::Press(Button::Middle, from)).send(Input::Pointer(to));
    assert_eq!(flag(rig.send(Input::Release(Button::Middle, to))), Some(to));
    assert!(!on_board(&mut rig).tiles.contains(&Tile::Pressed));

    let is_map = |grid: &Tiles| matches!(grid.tiles[0], Tile::Swatch(_));
    let map = rig.grids().into_iter().find(is_map).unwrap().rect;
    let cut = on_board(rig.click_at(Button::Left, Point { x: map.x + 0.1, y: map.y + 0.1 })).cut;
    assert_eq!([cut.left, cut.top, cut.right, cut.bottom], [false, false, true, true]);
}

#[test]
fn a_zoom_keeps_the_cell_under_the_pointer() {
    let mut rig = Rig::new("mines --size 200x200 --mines 8000");
    rig.send(Input::Resize(Viewport::pixels(1200, 800, 10))).press("Left Left Left Left Up Up F");
    let (usual, before) = (on_board(&mut rig).size, flag(&mut rig).unwrap());
    rig.send(Input::Pointer(before)).send(Input::Zoom(3));
    let (size, after) = (on_board(&mut rig).size, flag(&mut rig).unwrap());
    assert!(size > 1.8 * usual);
    assert!((after.x - before.x).abs() <= size && (after.y - before.y).abs() <= size / 2.0);
    assert!((on_board(rig.press("O O O O O")).size - usual).abs() < 1e-6);
}

#[test]
fn the_board_stays_still_through_help_a_result_and_a_restart() {
    let terminals =
        [(60, 20), (64, 24), (80, 24), (132, 43)].map(|(x, y)| Viewport::characters(x, y));
    let windows = [(640, 480, 8), (1280, 800, 10), (3840, 2160, 24)]
        .map(|(x, y, it)| Viewport::pixels(x, y, it));
    for level in ["beginner", "intermediate", "expert"] {
        for viewport in terminals.into_iter().chain(windows) {
            let mut rig = Rig::new(&format!("mines --level {level} --seed 1"));
            let place = on_board(rig.send(Input::Resize(viewport))).rect;
            assert_eq!(on_board(rig.press("Space T T T T")).rect, place);
            rig.press("Esc");
            for way in ["Up", "Left", "Down", "Right", "Up", "Left"] {
                rig.press(&format!("{way} Space ").repeat(8));
            }
            assert_eq!(on_board(rig.shows("Mine hit")).rect, place, "{level} in {viewport:?}");
            assert_eq!(on_board(rig.press("F2")).rect, place);
        }
    }
}

#[test]
fn the_timer_starts_when_a_no_guess_board_is_ready() {
    let mut rig = Rig::new("mines --level expert --no-guess");
    rig.press("Space").until(100, |rig| rig.count(|tile| matches!(tile, Tile::Number(_))) > 0);
    rig.shows("TIME 0.0").shows("Expert · no guess");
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

#[test]
fn a_game_that_is_continued_keeps_its_chart() {
    let mut rig = Rig::on_board("*.*.*.*", "");
    rig.play("Space Left Left Space");
    let mut rig = rig.relaunch("resume");
    rig.press("Esc").play("Right Right Space").send(Input::Resize(Viewport::characters(200, 60)));
    let nodes = rig.shows("Cleared!").session.scene().nodes;
    assert!(nodes.iter().any(|node| matches!(node, Node::Chart(_))));
}

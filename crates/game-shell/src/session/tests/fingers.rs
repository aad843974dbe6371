//! Playing on a phone, and with a gamepad.

use game_core::blocks::{self, Blocks, Control};

use super::rig::{Machine, Rig};
use crate::input::{Contact, Input, PadButton, Stroke};
use crate::scene::{Node, Point, Tile, Viewport};
use crate::session::outline_of;

impl Rig {
    fn on_phone(mut self) -> Self {
        self.send(Input::Resize(Viewport::pixels(360, 640, 9).for_fingers(44)));
        self
    }

    fn touch(&mut self, finger: u32, contact: Contact, at: Point) -> &mut Self {
        self.send(Input::Finger(finger, contact, at))
    }

    fn tap_at(&mut self, at: Point) -> &mut Self {
        self.touch(0, Contact::Down, at).wait(50).touch(0, Contact::Up, at)
    }

    #[track_caller]
    fn button(&mut self, words: &str) -> Point {
        let items = outline_of(&mut self.session).items;
        let found = items.iter().find(|it| it.event.is_some() && it.words.starts_with(words));
        found.unwrap_or_else(|| panic!("no {words} among {items:#?}")).rect.centre()
    }

    #[track_caller]
    fn tap(&mut self, words: &str) -> &mut Self {
        let at = self.button(words);
        self.tap_at(at)
    }

    /// The middle of a tile that is shown, at any size of tile.
    fn tile(&mut self, column: u8, row: u8) -> Point {
        let board = self.board();
        let (x, y) = (f32::from(column) + 0.5, f32::from(row) + 0.5);
        Point { x: board.rect.x + 2.0 * x * board.size, y: board.rect.y + y * board.size }
    }

    fn tap_tile(&mut self, column: u8, row: u8) -> &mut Self {
        let at = self.tile(column, row);
        self.tap_at(at)
    }

    /// Drags slowly, so that nothing glides on.
    fn drag(&mut self, from: Point, columns: f32, rows: f32) -> &mut Self {
        let to = Point { x: from.x + columns, y: from.y + rows };
        self.touch(0, Contact::Down, from).touch(0, Contact::Moved, to).wait(100);
        self.touch(0, Contact::Up, to)
    }

    fn pad(&mut self, button: PadButton) -> &mut Self {
        self.send(Input::Pad(button, Stroke::Down)).send(Input::Pad(button, Stroke::Up))
    }

    /// The leftmost column of the piece in play, while the well holds nothing else.
    fn piece_column(&mut self) -> i32 {
        let board = self.board();
        let blocks = board.iter().filter(|(_, tile)| matches!(tile, Tile::Block(_)));
        blocks.map(|(at, _)| at.column).min().unwrap()
    }
}

#[test]
fn a_tap_opens_a_long_press_flags_and_a_tap_on_a_number_chords() {
    let mut rig = Rig::on_board("*..*/..../*..*", "").on_phone();
    rig.tap_tile(1, 0);
    assert_eq!(rig.picture(), "#1##/####/####");
    let mine = rig.tile(0, 0);
    rig.touch(0, Contact::Down, mine).wait(299);
    assert_eq!(rig.picture(), "#1##/####/####");
    rig.wait(1);
    assert_eq!(rig.picture(), "F1##/####/####", "the flag comes while the finger is down");
    rig.touch(0, Contact::Up, mine).tap_tile(1, 0);
    assert_eq!(rig.picture(), "F11#/222#/####");
}

#[test]
fn in_flag_mode_a_tap_flags_and_a_long_press_opens() {
    let mut rig = Rig::on_board("*..*/..../*..*", "").on_phone();
    rig.tap_tile(1, 0).tap("Flag").tap_tile(0, 0);
    let safe = rig.tile(1, 2);
    rig.touch(0, Contact::Down, safe).wait(400).touch(0, Contact::Up, safe);
    assert_eq!(rig.picture(), "F1##/####/#1##");
}

#[test]
fn a_touch_that_the_system_takes_away_opens_nothing() {
    let mut rig = Rig::on_board("*..*/..../*..*", "").on_phone();
    let at = rig.tile(1, 0);
    rig.touch(0, Contact::Down, at).touch(0, Contact::Cancelled, at).wait(1000);
    assert_eq!(rig.picture(), "####/####/####");
}

#[test]
fn two_fingers_that_rest_and_lift_open_nothing() {
    let mut rig = Rig::on_board("*..*/..../*..*", "").on_phone();
    let (one, other) = (rig.tile(0, 0), rig.tile(2, 2));
    rig.touch(1, Contact::Down, one).touch(2, Contact::Down, other).wait(100);
    rig.touch(1, Contact::Up, one).wait(500).touch(2, Contact::Up, other);
    assert_eq!(rig.picture(), "####/####/####");
}

#[test]
fn a_large_board_is_dragged_and_pinched_without_a_move() {
    let mut rig = Rig::new("mines --level expert --seed 1").on_phone();
    let (size, middle) = (rig.board().size, rig.tile(4, 4));
    assert!(size * 18.0 >= 34.0, "a cell is {size} rows");
    assert!(rig.board().cut.left);
    rig.drag(middle, 60.0, 0.0);
    assert!(!rig.board().cut.left);

    let beside = |columns| Point { x: middle.x + columns, ..middle };
    rig.touch(1, Contact::Down, beside(-12.0)).touch(2, Contact::Down, beside(12.0)).wait(500);
    for columns in [10.0, 6.0, 2.0] {
        rig.touch(1, Contact::Moved, beside(-columns)).touch(2, Contact::Moved, beside(columns));
    }
    rig.touch(1, Contact::Up, beside(-2.0)).touch(2, Contact::Up, beside(2.0)).wait(1000);
    assert_eq!(rig.count(|tile| tile == Tile::Covered), 480, "all of it shows, untouched");
}

#[test]
fn a_held_thumb_repeats_while_the_other_turns_and_rolls_to_the_other_side() {
    let mut rig = Rig::new("blocks --mode zen --seed 1").on_phone();
    let [left, right] = ["Left", "Right"].map(|name| rig.button(name));
    rig.wait(1500).touch(1, Contact::Down, left).wait(600);
    assert_eq!(rig.piece_column(), 0);
    rig.tap("Turn clockwise").touch(1, Contact::Moved, right).wait(600).touch(
        1,
        Contact::Up,
        right,
    );
    assert!(rig.piece_column() >= 8);

    rig.press("F2");
    let [game] = rig.ended_games::<Blocks>().try_into().unwrap();
    let pressed = game.moves().iter().filter_map(|made| match made.action {
        blocks::Action::Press(control) => Some(control),
        _ => None,
    });
    assert!(pressed.eq([Control::Left, Control::Clockwise, Control::Right]));
}

#[test]
fn every_key_of_a_screen_is_behind_the_button_for_more() {
    let mut rig = Rig::new("blocks --mode zen --seed 1").on_phone();
    rig.tap("Hard drop")
        .wait(100)
        .tap("More")
        .shows("Gravity on or off")
        .lacks("left wall")
        .tap("Undo");
    rig.lacks("Gravity on or off");
    assert!(rig.count(|tile| matches!(tile, Tile::Block(_))) <= 4);
}

#[test]
fn why_takes_the_next_tap_as_its_question() {
    let mut rig = Rig::on_board("*..*/..../*..*", "").on_phone();
    rig.tap_tile(1, 0).tap("Why").tap_tile(0, 0).wait(100);
    assert_eq!(rig.picture().matches(char::is_numeric).count(), 1);
    let words: Vec<_> = outline_of(&mut rig.session).items.into_iter().map(|it| it.words).collect();
    assert!(!words.iter().any(|it| it.contains("Mine hit") || it == "Hint"), "{words:?}");
}

#[test]
fn the_list_of_commands_pauses_blocks_and_a_tap_beside_it_presses_nothing() {
    let mut rig = Rig::new("blocks --mode zen --seed 1").on_phone();
    let column = rig.wait(3000).piece_column();
    let left = rig.button("Left");
    let at_edge = Point { x: 1.0, ..left };
    rig.tap("More").tap_at(at_edge).tap("Resume");
    assert_eq!(rig.wait(3000).piece_column(), column);
    rig.tap("More").tap("Edit").wait(3000).tap("More");
    rig.button("Add S");
}

#[test]
fn a_replay_is_sought_by_a_tap_although_its_page_scrolls() {
    let mut rig = Rig::on_board("*..*/..../*..*", "").on_phone();
    rig.tap_tile(1, 0).wait(10_000).tap_tile(0, 0).wait(1000).press("v Space");
    let scene = rig.session.scene();
    let bar = scene.nodes.iter().find_map(|node| match node {
        Node::Meter(meter) if meter.handle => Some(meter.rect),
        _ => None,
    });
    rig.tap_at(bar.unwrap().centre()).shows("0:05");
}

#[test]
fn a_drag_scrolls_the_page_and_presses_nothing_and_a_throw_glides_on() {
    let mut rig = Rig::new("train").on_phone();
    let before = rig.button("Your own mistakes");
    rig.drag(Point { x: 20.0, y: 20.0 }, 0.0, -5.0);
    assert!((before.y - rig.button("Your own mistakes").y - 5.0).abs() < 0.1);
    assert!(rig.sleeps());

    let [from, to] = [20.0, 16.0].map(|y| Point { x: 20.0, y });
    let further = Point { y: 12.0, ..to };
    rig.touch(0, Contact::Down, from).touch(0, Contact::Moved, to).wait(40);
    rig.touch(0, Contact::Moved, further).touch(0, Contact::Up, further);
    rig.until(16, |rig| rig.sleeps());
    assert!(before.y - rig.button("Your own mistakes").y > 20.0);
}

#[test]
fn a_gamepad_goes_through_the_menus_and_plays_blocks() {
    let machine = Machine::new();
    let mut rig = machine.run("");
    rig.pad(PadButton::North).pad(PadButton::South).shows("Marathon").wait(4000);
    rig.send(Input::Pad(PadButton::Left, Stroke::Down)).wait(1500);
    assert_eq!(rig.piece_column(), 0);
    rig.send(Input::Pad(PadButton::Left, Stroke::Up)).pad(PadButton::East).lacks("Resume");
    rig.pad(PadButton::Up).pad(PadButton::Start).shows("Resume");
    rig.pad(PadButton::Up).pad(PadButton::South);
    assert!(rig.is_over());
    machine.check(&["unfinished 1"]);
}

#[test]
fn a_screen_reader_hears_the_choice_and_the_result() {
    let mut rig = Rig::on_board("*.", "");
    rig.press("Esc Down");
    assert_eq!(outline_of(&mut rig.session).news, "PAUSED. Restart F2");
    rig.press("Esc Space");
    let outline = outline_of(&mut rig.session);
    assert!(outline.news.contains("Cleared"), "{outline:#?}");
    assert!(outline.items.iter().any(|item| item.words == "3BV"));
}

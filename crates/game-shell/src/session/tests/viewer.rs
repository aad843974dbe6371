//! Watching, stepping and taking over.

use crate::input::Button;
use crate::scene::{Point, Tile};
use game_core::blocks::{Blocks, Mode};

use super::rig::{Machine, Rig};
use super::samples::bots_game;

fn watching() -> Rig {
    Machine::new().put("game", &bots_game(Mode::Sprint, 20).replay().to_bytes()).run("watch @game")
}

fn blocks(rig: &mut Rig) -> usize {
    rig.count(|tile| matches!(tile, Tile::Block(_)))
}

#[test]
fn it_plays_at_every_speed_and_stops_at_the_end() {
    let mut rig = watching();
    rig.wait(1000)
        .shows("0:00.5 / 0:06.0")
        .press("Down Down Down")
        .shows("0.25×")
        .wait(2000)
        .shows("0:01.0 /");
    rig.press("Up Up Up Up Up Up")
        .shows("8×")
        .wait(500)
        .shows("0:05.0 /")
        .wait(5000)
        .shows("paused + 0:06.0");
    assert!(rig.sleeps());
}

#[test]
fn it_steps_by_piece_both_ways_and_seeks_by_the_bar() {
    let mut rig = watching();
    assert_eq!(blocks(rig.press("Right Right")), 12);
    assert_eq!(blocks(rig.press("Left")), 8);
    rig.click_at(Button::Left, Point { x: 61.5, y: 0.5 }).shows("0:06.0 /");
}

#[test]
fn taking_over_starts_a_practice_game_from_that_moment() {
    let mut rig = watching();
    rig.press("Right Right Enter").shows("Practice").press("Enter");
    assert_eq!(blocks(&mut rig), 12);
    rig.press("Space F2");
    let [replay] = &rig.ended_games::<Blocks>()[..] else { panic!("one game was played") };
    assert!(replay.notes().practice);
    assert_eq!(replay.play_out().player().stats().pieces, 3);
}

#[test]
fn the_review_marks_guesses() {
    let mut rig = Rig::on_board("*..", "");
    rig.press("Space")
        .wait(900)
        .press("Left Space")
        .wait(500)
        .press("V")
        .shows("mark")
        .press("N")
        .shows("Bad luck");
    assert_eq!(rig.picture(), "#1#");
}

//! The falling-block game: held keys, taps, the rival and the race against the best.

use game_core::Game;
use game_core::blocks::{Blocks, Mode};

use super::samples::bots_game;
use crate::input::{Input, Stroke};
use crate::scene::Tile;

use super::rig::{Machine, Rig};

fn is_block(tile: Tile) -> bool {
    matches!(tile, Tile::Block(_))
}

fn leftmost(rig: &mut Rig) -> i32 {
    rig.board().iter().filter(|&(_, tile)| is_block(tile)).map(|(at, _)| at.column).min().unwrap()
}

#[test]
fn a_held_key_repeats_until_focus_is_lost() {
    let mut rig = Rig::new("blocks --seed 1");
    let start = leftmost(&mut rig);
    rig.stroke("Left", Stroke::Down).wait(166).stroke("Left", Stroke::Repeat);
    assert_eq!(leftmost(&mut rig), start - 1);
    assert_eq!(leftmost(rig.wait(1)), start - 2);
    assert_eq!(leftmost(rig.send(Input::FocusLost).press("Enter").wait(500)), start - 2);
}

#[test]
fn a_held_space_that_only_repeats_drops_once() {
    let mut rig = Rig::new("blocks");
    for _ in 0..20 {
        rig.stroke("Space", Stroke::Tap).wait(30);
    }
    assert_eq!(rig.count(is_block), 8, "one locked piece and the next");
    assert_eq!(rig.wait(60).stroke("Space", Stroke::Tap).count(is_block), 12);
}

#[test]
fn taps_are_explained_once() {
    let mut rig = Rig::new("blocks");
    rig.stroke("Left", Stroke::Tap)
        .stroke("Left", Stroke::Tap)
        .shows("Use , and . to go to the wall");
    rig.relaunch("blocks")
        .stroke("Left", Stroke::Tap)
        .stroke("Left", Stroke::Tap)
        .lacks("to the wall");
}

#[test]
fn a_wasteful_placement_is_a_fault_with_its_shorter_keys() {
    Rig::new("blocks").press("Left Left Right Space").shows("FAULTS 1").shows("shorter: ←");
}

#[test]
fn a_sprint_races_the_best() {
    let best = bots_game(Mode::Sprint, 200).replay().to_bytes();
    let mut rig = Machine::new().put("replays/best.sweep", &best).run("blocks --mode sprint");
    rig.shows("VS BEST").press("Space").wait(15_000).shows("VS BEST +");
}

#[test]
fn the_bot_wins_against_a_player_who_waits_and_the_game_replays() {
    let mut rig = Rig::new("blocks --mode versus --level 4");
    rig.press("Space").until(200, |rig| rig.words().contains("You lose"));
    let [replay] = &rig.ended_games::<Blocks>()[..] else { panic!("one game was played") };
    let game = replay.play_out();
    assert_eq!(game.outcome(), Some(game_core::Outcome::Lost));
    assert!(game.rival().unwrap().stats().attack > 0);
}

#[test]
fn an_opponent_that_fails_forfeits() {
    Rig::new("blocks --opponent bot")
        .press("Space")
        .shows("You win!")
        .shows("could not be started");
}

#[test]
fn the_bots_games_are_shown_but_never_kept() {
    let mut rig = Rig::new("");
    rig.click("Watch the bot").until(50, |rig| rig.count(is_block) > 12).press("F2");
    assert_eq!(rig.ended_games::<Blocks>(), []);
}

#[test]
fn a_pause_hides_the_stacks_the_queue_and_the_hold() {
    let mut rig = Rig::new("blocks --mode versus");
    let shown = |rig: &mut Rig| {
        rig.grids()
            .iter()
            .flat_map(|grid| &grid.tiles)
            .filter(|&&tile| !matches!(tile, Tile::Empty | Tile::Clear))
            .count()
    };
    let before = shown(rig.press("Space Space C"));
    assert!(before > 50);
    assert_eq!(shown(rig.press("Esc")), 0);
    assert_eq!(shown(rig.press("Esc")), before);
}

#[test]
fn no_points_are_no_best() {
    let mut rig = Rig::new("blocks --rules classic --level 29");
    rig.press("Left")
        .until(1000, |rig| rig.words().contains("Game over"))
        .shows("Score 0")
        .lacks("best");
}

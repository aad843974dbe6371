//! The review of a block game.

use game_core::Recorder;
use game_core::blocks::{Action, Blocks, Config, Control, Mode, Piece, Well, WellSize};

use super::rig::{Machine, Rig};
use super::samples::bots_game;
use crate::scene::{RegionKind, Tile};

/// An I is laid over the well in which it would have cleared four rows.
fn blocked_well() -> Rig {
    let mut config = Config::modern(Mode::Marathon);
    config.well = Some(Well::parse(&["#########."; 5].join("/"), WellSize::STANDARD).unwrap());
    config.queue = vec![Piece::I, Piece::O, Piece::O, Piece::S, Piece::Z, Piece::L];
    let mut recorder = Recorder::<Blocks>::new(config, 1);
    for key in [Control::WallRight, Control::HardDrop] {
        recorder.play(500, Action::Tap(key));
    }
    let mut rig = Machine::new().put("game", &recorder.replay().to_bytes()).run("watch @game");
    rig.press("V").shows("Review");
    rig
}

#[test]
fn a_mark_shows_both_moves_the_cells_between_them_and_the_keys() {
    let mut rig = blocked_well();
    rig.shows("Blocked the well").shows("covers the well").shows("does not block it");
    rig.shows("X →| Space").shows("Next OOSZL");
    let wells: Vec<_> = rig.grids().into_iter().filter(|grid| grid.is_dimmed).collect();
    let columns_of_piece = |well: usize| -> Vec<i32> {
        let lit = wells[well].regions.iter().find(|it| it.kind == RegionKind::Wash).unwrap();
        let mut columns: Vec<_> = lit.tiles.iter().map(|at| at.column).collect();
        columns.sort_unstable();
        columns
    };
    assert_eq!([columns_of_piece(0), columns_of_piece(1)], [[6, 7, 8, 9], [9; 4]]);
}

#[test]
fn a_new_try_is_judged_at_once_and_is_not_stored() {
    let mut rig = blocked_well();
    rig.press("Enter").shows("Find a better move");
    assert!(rig.sleeps());
    rig.press(". Space Space Down").shows("About as good as before");
    rig.press("Enter X . Space").shows("as good as any");
    rig.press("Esc").shows("does not block it").press("Esc").shows("Replay");
    assert!(rig.ended_games::<Blocks>().is_empty());
}

#[test]
fn the_viewer_shows_the_move_played_beside_the_better_one() {
    let mut rig = blocked_well();
    let board = rig.press("Esc N").shows("covers the well").board();
    let columns = |wanted| -> Vec<i32> {
        board.iter().filter(|&(_, tile)| tile == wanted).map(|(at, _)| at.column).collect()
    };
    assert_eq!(columns(Tile::Ghost(Piece::I)), [6, 7, 8, 9]);
    assert_eq!(columns(Tile::Advice(Piece::I)), [9; 4]);
}

#[test]
fn a_lost_game_leads_to_its_review_and_both_lines_can_be_watched() {
    let mut rig = Rig::new("blocks --seed 1");
    rig.play(&"Space ".repeat(14)).press("V").shows("filled the well").shows("lost");
    rig.press("Space").shows("Piece 1 of 6").wait(900).shows("Piece 2 of 6");
    assert!(rig.wait(9000).shows("Piece 6 of 6").sleeps());
}

#[test]
fn zen_alone_is_reviewed_from_its_pause_menu() {
    Rig::new("blocks --seed 1").press("Space Esc").lacks("Review");
    let mut rig = Rig::new("blocks --mode zen --seed 1");
    rig.press("Esc").click("Review").shows("Place some pieces").press("Esc Esc");
    rig.press("Space Space Space Space Esc").click("Review").shows("Covered");
    rig.press("Esc").shows("Resume");
}

#[test]
fn a_sprint_shows_its_splits_against_the_best_run() {
    let mut best = bots_game(Mode::Sprint, 200);
    best.notes_mut().started = 1;
    let machine = Machine::new();
    machine.put("replays/best.sweep", &best.replay().to_bytes());
    machine.put("game", &bots_game(Mode::Sprint, 40).replay().to_bytes());
    let mut rig = machine.run("watch @game");
    rig.press("V Tab").shows("+0.00").shows("Usually 0.30 s").press("Tab").lacks("Usually");
}

#[test]
fn a_sprint_groups_its_finesse_faults() {
    let mut config = Config::modern(Mode::Sprint);
    config.queue = vec![Piece::O; 3];
    let mut recorder = Recorder::<Blocks>::new(config, 1);
    for time in [4000, 5000, 9000] {
        for key in [[Control::Left; 4].as_slice(), &[Control::HardDrop]].concat() {
            recorder.play(time, Action::Tap(key));
        }
    }
    let mut rig = Machine::new().put("game", &recorder.replay().to_bytes()).run("watch @game");
    rig.press("V Tab").shows("Pressed ← ← ← ← Shortest |← 3 times 9 extra keys");
    rig.shows("O piece 3 4.00 s");
}

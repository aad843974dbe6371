//! Lengths, handling, finesse and what is shown in the falling-block game.

use game_core::blocks::engine::{Digger, GarbageRows, View};
use game_core::blocks::{Action, Blocks, Config, Mode, Piece};
use game_core::{Game, Recorder};

use super::rig::{Machine, Rig};
use crate::input::Stroke;
use crate::library::Merit;
use crate::scene::{Strength, Tile};

/// The program, with these lines under `[blocks]` in its settings.
fn with(settings: &str, command: &str) -> Rig {
    Machine::new().put("settings.toml", format!("[blocks]\n{settings}").as_bytes()).run(command)
}

fn leftmost(rig: &mut Rig) -> i32 {
    let blocks = rig
        .board()
        .iter()
        .filter(|(_, tile)| matches!(tile, Tile::Block(_)))
        .map(|(at, _)| at.column)
        .min();
    blocks.unwrap()
}

#[test]
fn each_choice_names_a_setup_of_its_own() {
    for (options, name) in [
        ("--mode sprint --lines 100", "Sprint · 100 lines"),
        ("--mode marathon --lines 0", "Marathon · endless"),
        ("--mode dig --lines 18 --messiness 30", "Dig · 18 rows · 30% messy"),
        ("--mode survival --rise 2", "Survival · every 2 s"),
        ("--rules league --mode versus --level 4 --pace 2.1", "League · Versus · Expert · 2.1 PPS"),
        ("--no-gravity", "Zen · no gravity"),
    ] {
        Rig::new(&format!("blocks {options}")).shows(name);
    }
    Rig::new("blocks --mode sprint --lines 40").lacks("40 lines");
}

#[test]
fn an_option_of_another_mode_is_refused_by_name() {
    for (options, words) in [
        ("--mode ultra --lines 5", "--lines is for sprint"),
        ("--rules classic --lines 5", "--lines is for sprint"),
        ("--mode sprint --no-gravity", "--no-gravity is for zen"),
        ("--mode dig --first-to 3", "--first-to is for versus"),
    ] {
        let refusal = Machine::new().refusal(&format!("blocks {options}"));
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn the_menu_steps_through_the_usual_lengths_and_takes_any_other() {
    let mut rig = with("mode = \"sprint\"", "");
    rig.press("Tab Down Enter Down Down Right").shows("Sprint · 100 lines");
    rig.press("Right").shows("Sprint · 1,000 lines").press("7").shows("Sprint · 7 lines");
    rig.press("Left").shows("Sprint · endless").press("Enter").shows("LINES 0");
}

#[test]
fn one_press_restarts_a_race() {
    for mode in ["dig", "ultra", "survival"] {
        let mut rig = Rig::new(&format!("blocks --mode {mode}"));
        rig.play("Space Space r").lacks("Press again");
        assert_eq!(rig.ended_games::<Blocks>().len(), 1, "{mode}");
    }
}

#[test]
fn a_direction_that_is_held_through_a_restart_stays_charged() {
    let mut rig = with("arr = 0", "blocks");
    assert_eq!(leftmost(rig.stroke("Left", Stroke::Down).wait(200).press("F2")), 0);
    assert!(leftmost(rig.stroke("Left", Stroke::Up).press("F2")) >= 3);
}

#[test]
fn times_are_read_in_frames_and_the_first_carry_setting_still_counts() {
    let mut rig =
        with("das = \"7.5f\"\narr = \"1 frame\"\ncarry = false\ninitial_hold = true", "blocks");
    rig.play("Space F2");
    let handling = rig.ended_games::<Blocks>()[0].config().handling;
    assert_eq!((handling.das, handling.arr), (125, 17));
    assert_eq!((handling.carries_turn, handling.carries_hold), (false, true));
}

#[test]
fn a_fault_can_put_the_piece_back_or_restart() {
    let blocks = |rig: &mut Rig| rig.count(|tile| matches!(tile, Tile::Block(_)));
    let mut rig = with("on_fault = \"redo\"", "blocks");
    assert_eq!(blocks(rig.play("Left Left Right Space").shows("shorter: ←").shows("Practice")), 4);
    assert_eq!(blocks(rig.play("Left Space")), 8);

    let mut rig = with("on_fault = \"restart\"", "blocks");
    assert_eq!(blocks(rig.play("Space Left Left Right Space").shows("Shorter: ←")), 4);
}

#[test]
fn the_display_follows_the_settings() {
    let settings = "previews = 6\nghost = \"off\"\ngrid = \"strong\"\nfirst_figure = \"apm\"";
    let mut rig = with(settings, "blocks");
    rig.shows("6 previews").shows("APM").lacks("SCORE");
    assert_eq!(rig.grids().len(), 1 + 6);
    assert_eq!(rig.count(|tile| matches!(tile, Tile::Ghost(_))), 0);
    assert_eq!(rig.board().grid, Strength::Strong);
    with("previews = 0", "blocks").lacks("NEXT");
}

#[test]
fn the_back_to_back_count_lasts() {
    let well = "JJJJJJJJJ./".repeat(8) + ".JJJJJJJJJ";
    let mut rig = Rig::new(&format!("blocks --no-gravity --queue II --well {well}"));
    rig.play("x . Space x . Space").wait(5000).press("Left").lacks("QUAD").shows("B2B ×1");
}

#[test]
fn classic_has_its_own_figures_and_colours() {
    let mut rig = Rig::new("blocks --rules classic --queue TO");
    rig.shows("QUAD RATE").shows("DROUGHT 0").shows("BURNS 0").shows("DAS 0 / 16");
    rig.stroke("Left", Stroke::Down).wait(140).shows("DAS 8 / 16");
    let is_cyan = |tile| tile == Tile::Block(Piece::I);
    assert_eq!(rig.count(is_cyan), 0);
    assert_eq!(Rig::new("blocks --rules classic --queue TO --level 1").count(is_cyan), 4);
}

#[test]
fn an_endless_game_that_is_restarted_has_a_merit() {
    let mut rig = Rig::new("blocks --lines 0");
    rig.play("Space F2");
    let machine = rig.machine.clone();
    drop(rig);
    assert_eq!(machine.list().records[0].summary.counted_merit(), Some(Merit::Score(38)));
}

#[test]
fn a_dig_has_a_best_by_pieces_beside_its_time() {
    let machine = Machine::new();
    let digs = [(1, 100), (2, 900)].map(|(seed, piece_time)| dig(seed, piece_time));
    let fewest = digs.iter().map(|dig| dig.game().player().stats().pieces).min().unwrap();
    for (name, dig) in ["quick", "slow"].into_iter().zip(&digs) {
        machine.put(&format!("replays/{name}.sweep"), &dig.replay().to_bytes());
    }
    assert!(fewest < digs[0].game().player().stats().pieces);
    machine.run("").press("R B").shows(&format!("Pieces {fewest}"));
}

/// A dig that is played to its end. The slower player thinks longer.
fn dig(seed: u64, piece_time: u32) -> Recorder<Blocks> {
    let mut recorder = Recorder::<Blocks>::new(Config::modern(Mode::Dig), seed);
    recorder.advance(3000);
    while recorder.game().outcome().is_none() {
        let player = recorder.game().player();
        let view = View::of(player).unwrap();
        let plans = Digger::new().plans(&view, GarbageRows::of(player.well()), piece_time - 100);
        let now = recorder.game().now() + piece_time;
        for key in view.keys(plans[0].placements[0]).unwrap() {
            recorder.play(now, Action::Tap(key));
        }
    }
    recorder
}

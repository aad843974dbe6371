//! Effective clicks, the pointer's path, and boards with a chosen 3BV.

use game_core::mines::{Assists, Cell, Config, FirstClick, Layout, Level, Mines};
use game_core::replay::Replay;
use game_core::{Recorder, Rng};

use super::{play, start};

const BOARD: &str = "*..*\n....\n*...";

fn effective(recorder: &Recorder<Mines>) -> [u32; 3] {
    let clicks = recorder.game().effective_clicks();
    [clicks.left, clicks.right, clicks.double]
}

fn effective_after(script: &str, assists: Assists) -> [u32; 3] {
    let mut recorder = start(BOARD, assists);
    play(&mut recorder, script);
    effective(&recorder)
}

#[test]
fn a_click_is_effective_once_and_only_where_it_helps() {
    let after = |script| effective_after(script, Assists::NONE);
    assert_eq!(after("open 2,1; open 2,1; open 1,1"), [1, 0, 0]);
    assert_eq!(after("flag 1,1; flag 1,1; flag 1,1; flag 2,1"), [0, 1, 0]);
    assert_eq!(after("open 2,1; chord 2,1; flag 1,1; chord 2,1; chord 2,1"), [1, 1, 1]);
}

#[test]
fn a_chord_that_opens_a_mine_has_opened_something() {
    let script = "open 1,2; flag 1,1; flag 2,2; chord 1,2";
    assert_eq!(effective_after(script, Assists::NONE), [1, 1, 1]);
}

#[test]
fn a_left_click_that_chords_is_a_left_click() {
    assert_eq!(effective_after("open 2,1; flag 1,1; open 2,1", Assists::ALL), [2, 1, 0]);
}

#[test]
fn clicks_before_the_mines_are_laid_count_once_they_are() {
    let mut recorder = Recorder::<Mines>::new(Config::ranked_on("3x1/2".parse().unwrap()), 0);
    play(&mut recorder, "flag 1,1; open 2,1");
    assert_eq!(effective(&recorder), [1, 1, 0]);
}

#[test]
fn the_path_is_the_way_on_the_board_while_the_clock_runs() {
    let path = |script| {
        let mut recorder = start(BOARD, Assists::NONE);
        play(&mut recorder, script);
        (recorder.game().path_length() * 100.0).round() as u32
    };
    assert_eq!(path("point 4,3; +left 2,1; -left 2,1"), 0);
    assert_eq!(path("+left 2,1; -left 2,1; point 4,1; point 3,2"), 341);
    assert_eq!(path("+left 2,1; -left 2,1; point out; point 2,3"), 200);
    assert_eq!(path("+left 2,1; -left 2,1; pause; point 4,3; point 3,3"), 100);
}

#[test]
fn a_board_has_the_3bv_that_was_asked_for_and_keeps_its_promise() {
    let (spec, first) = (Level::Intermediate.spec(), Cell::new(3, 3));
    let lay = |range, seed| {
        let rng = &mut Rng::new(seed);
        Layout::random_with_bbbv(spec, first, FirstClick::Opening, &range, rng, &|| false)
    };
    for (seed, range) in (0..).zip([60..=70, 12..=12, 150..=999]) {
        let layout = lay(range.clone(), seed).unwrap();
        assert!(range.contains(&layout.difficulty().bbbv));
        assert_eq!((layout.number(first), layout.mines().count()), (Some(0), 40));
    }
    assert_eq!(lay(300..=400, 0), None);
}

#[test]
fn a_replay_keeps_its_range() {
    let config = Config::new(Level::Expert.spec()).with_bbbv(100..=130);
    let file = Recorder::<Mines>::new(config, 0).replay().to_bytes();
    let read = *Replay::<Mines>::from_bytes(&file).unwrap().config();
    assert_eq!((read, read.bbbv(), read.rules_version()), (config, Some(100..=130), 2));
}

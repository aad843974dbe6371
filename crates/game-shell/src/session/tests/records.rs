//! The records screen.

use game_core::Recorder;
use game_core::blocks::Mode;
use game_core::mines::{Action, Cell, Config, Layout, Mines};
use jiff::tz::TimeZone;

use super::rig::{Machine, Rig};
use super::samples::{abandoned, bots_game};

/// The file of a game on one small board. `game` is its result and its seconds.
fn stored(age: u64, game: &str) -> Vec<u8> {
    let layout: Layout = ".*.".parse().unwrap();
    let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), age);
    recorder.notes_mut().started = age;
    recorder.play(0, Action::Lay(layout));
    recorder.play(0, Action::Open(Cell::new(0, 0)));
    let (result, seconds) = game.split_once(' ').unwrap();
    let time = seconds.parse::<u32>().unwrap() * 1000;
    if result == "restart" {
        recorder.play(time, Action::Flag(Cell::new(1, 0)));
        recorder.abandon();
    } else {
        recorder.play(time, Action::Open(Cell::new(if result == "won" { 2 } else { 1 }, 0)));
    }
    recorder.replay().to_bytes()
}

/// The records of a home that has [`stored`] each of `games`.
fn home_with(games: &str) -> Rig {
    let machine = Machine::new();
    for (age, game) in (1..).zip(games.split(", ")) {
        machine.put(&format!("replays/{age}.sweep"), &stored(age, game));
    }
    let mut rig = machine.run("");
    rig.press("R");
    rig
}

/// The seconds of the games in the table, from the top.
fn table(rig: &mut Rig) -> Vec<u32> {
    let words = rig.words();
    let (_, rows) = words.split_once("PLAYED").unwrap();
    rows.split(' ').filter_map(|word| word.strip_suffix(".000")?.parse().ok()).collect()
}

#[test]
fn the_figures_leave_out_early_restarts_and_the_average_its_extremes() {
    let mut rig = home_with("won 90, won 30, lost 7, won 10, restart 2, won 20, won 70");
    rig.shows("All games")
        .shows("BEST 10.000 s")
        .shows("40.000 s")
        .shows("83%")
        .shows("3 (best 3)");
    assert_eq!(table(&mut rig), [70, 20, 10, 7, 30, 90]);
    rig.press("F End Enter Esc").shows("83%");
    assert_eq!(table(&mut rig)[..3], [70, 20, 2]);
}

#[test]
fn the_best_of_the_imported_stands_beside_the_players_own() {
    let machine = Machine::new();
    machine.put("replays/own.sweep", &stored(1, "won 30"));
    for (age, game) in [(2, "won 12"), (3, "won 8"), (4, "lost 3"), (5, "won 10")] {
        machine.put(&format!("old/{age}.sweep"), &stored(age, game));
    }
    machine.store().import(&["home/old".into()], &TimeZone::UTC, &mut |_| true);
    machine.run("").press("R").shows("BEST 30.000 s").shows("IMPORTED 8.000 s");
}

#[test]
fn the_table_sorts_by_key_and_by_click() {
    let mut rig = home_with("won 30, lost 7, won 10, won 20");
    assert_eq!(table(rig.press("S")), [10, 20, 30, 7]);
    assert_eq!(table(rig.press("R")), [30, 20, 10, 7]);
    assert_eq!(table(rig.click("TIME")), [7, 10, 20, 30]);
    assert_eq!(table(rig.click("TIME")), [30, 20, 10, 7]);
}

#[test]
fn the_table_filters_by_result_rules_and_flags() {
    let games = "won 30, lost 7, restart 9, won 10";
    assert_eq!(table(home_with(games).press("F Right Esc").shows("50%")), [10, 30]);
    assert_eq!(table(home_with(games).press("F Down Down Right Esc")), [9]);
    home_with(games).press("F Down Right Esc").shows("The filter hides them all");
}

#[test]
fn the_shown_games_are_exported_to_a_new_file_each_time() {
    let mut rig = home_with("won 30, lost 7, won 10");
    rig.press("F Right Esc").click("Export").click("The table of 2 games");
    rig.shows("Exported 2 games to home").press("E Enter");
    let [one, other] = rig.machine.files("exports").try_into().unwrap();
    let csv = String::from_utf8(rig.machine.read(&one)).unwrap();
    let times: Vec<_> =
        csv.lines().filter_map(|line| line.split("won,").nth(1)?.get(..5)).collect();
    assert!(csv.starts_with("game,setup,result,time_ms,"));
    assert_eq!((times, csv.lines().count()), (vec!["10000", "30000"], 3));
    assert_eq!(rig.machine.read(&other), csv.as_bytes());
}

#[test]
fn games_and_setups_are_chosen_and_a_game_is_watched_and_deleted() {
    let machine = Machine::new();
    machine.put("replays/sprint.sweep", &bots_game(Mode::Sprint, 200).replay().to_bytes());
    let mut rig = machine.put("replays/restart.sweep", &abandoned(1, 1)).run("");
    rig.press("R").shows("The filter hides").click("Sprint").shows("100%");
    rig.press("Tab")
        .shows("Every game of Mines")
        .click("Blocks")
        .press("M End Enter")
        .shows("100%");
    rig.press("Enter").shows("Replay").press("Esc D").shows("Press Y to delete").press("Y");
    rig.until(0, |rig| !rig.words().contains("Sprint"));
    machine.check(&["abandoned 1"]);
}

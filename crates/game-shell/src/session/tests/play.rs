//! Pausing, restarting and ending, which are the same in every game.

use game_core::blocks::Blocks;
use game_core::replay::Ending;

use super::rig::Rig;
use crate::input::{Input, Key, Stroke};
use crate::scene::Viewport;
use crate::ui::Event;

#[test]
fn a_pause_stops_the_clock_and_hides_the_board() {
    let mut rig = Rig::on_board("*.../..../...*", "");
    rig.press("Space").wait(1500).press("Esc").wait(60_000);
    assert_eq!(rig.picture(), "####/####/####");
    assert!(rig.sleeps());
    rig.press("Enter").wait(200).shows("TIME 1.7");
    assert_eq!(rig.picture(), "####/##1#/####");
}

#[test]
fn a_ranked_game_cannot_be_paused() {
    let mut rig = Rig::new("mines --ranked --size 30x16 --mines 200");
    rig.press("Space Esc")
        .wait(5000)
        .send(Input::FocusLost)
        .wait(5000)
        .press("Esc")
        .shows("TIME 10.0");
    rig.press("T").shows("no coach").lacks("Practice");
}

#[test]
fn losing_focus_or_room_pauses() {
    let mut rig = Rig::new("blocks");
    rig.wait(1000).send(Input::FocusLost).wait(9000).shows("Resume").press("Enter");
    rig.send(Input::Resize(Viewport::characters(40, 10)))
        .shows("needs 60x20, has 40x10")
        .wait(9000);
    rig.send(Input::Resize(Viewport::characters(80, 24))).shows("Resume").shows("TIME 0:01 ");
}

#[test]
fn a_slip_of_the_finger_ends_nothing() {
    let mut rig = Rig::new("blocks");
    rig.press("Space").wait(1000).press("R").shows("Press again").wait(2000).lacks("Press again");
    rig.press("R").shows("TIME 0:03 ").press("Q");
    assert!(!rig.is_over());
    assert!(rig.press("Q").is_over());
    assert_eq!(rig.ended_games::<Blocks>(), []);
}

#[test]
fn a_restart_abandons_the_game() {
    for (command, keys) in [("blocks", "R R"), ("blocks", "F2"), ("blocks --mode sprint", "R")] {
        let mut rig = Rig::new(command);
        rig.press("Space Space").wait(1000).press(keys).shows("TIME 0:00");
        let endings: Vec<_> =
            rig.ended_games::<Blocks>().iter().map(game_core::replay::Replay::ending).collect();
        assert_eq!(endings, [Some(Ending::Abandoned)], "{command} {keys}");
    }
}

#[test]
fn a_result_is_deaf_for_half_a_second() {
    let mut rig = Rig::on_board("..*", "");
    rig.press("Left Space").shows("Cleared!").wait(499).press("Enter").shows("Cleared!");
    rig.wait(1).press("Enter").lacks("Cleared!");
    assert_eq!(rig.picture(), "###");
}

#[test]
fn a_game_left_is_offered_first_and_goes_on_paused() {
    let mut rig = Rig::new("blocks --mode zen");
    rig.press("Space").wait(2000);
    let mut rig = rig.relaunch("");
    rig.shows("Blocks · Zen · 0:02").press("Enter").shows("Resume").wait(5000);
    rig.press("Enter").wait(1000).shows("TIME 0:03 ");
}

#[test]
fn a_frozen_program_pauses_instead_of_playing_the_time_that_it_missed() {
    let mut rig = Rig::new("blocks --level 15");
    rig.press("Space").freeze(60_000).shows("Resume").press("Enter").shows("TIME 0:00 ");
    rig.machine.0.clock.sleep(60_000);
    rig.wait(0).shows("Resume").press("Enter").shows("TIME 0:00 ");
    rig.machine.check(&["unfinished 1"]);
}

#[test]
fn a_game_that_a_screen_reader_resumes_does_not_play_the_time_of_its_pause() {
    let mut rig = Rig::new("blocks --level 15");
    rig.press("Space Esc").rest(60_000);
    rig.session.with_app_now(|app| app.tell(Event::Key(Key::Enter, Stroke::Tap)));
    rig.wait(1000).lacks("Resume").shows("TIME 0:01 ");
}

#[test]
fn a_ranked_clock_runs_through_a_freeze_and_under_a_closed_lid() {
    let mut rig = Rig::new("mines --ranked --size 30x16 --mines 200");
    rig.press("Space").freeze(5000).shows("TIME 5.0");
    rig.machine.0.clock.sleep(60_000);
    rig.wait(0).shows("TIME 65.0").wait(1000).shows("TIME 66.0").lacks("Practice");
}

#[test]
fn a_frontend_that_never_asks_when_to_wake_may_take_its_time() {
    let mut rig = Rig::new("blocks");
    rig.machine.0.clock.pass(5000);
    rig.wait(5000).lacks("Resume").shows("TIME 0:05 ");
}

#[test]
fn a_recycled_scene_leaves_nothing_in_the_next() {
    let mut rig = Rig::new("blocks");
    let playing = rig.session.scene();
    let paused = rig.press("Esc").session.scene();
    rig.session.recycle(playing);
    assert_eq!(rig.session.scene(), paused);
}

//! Two players on one machine.

use game_core::blocks::{Blocks, Player};

use super::pair::COUNTDOWN;
use crate::input::{Input, Stroke};
use crate::scene::Viewport;
use crate::session::tests::rig::{Machine, Rig};

fn figures<T>(rig: Rig, figure: impl Fn(&Player) -> T) -> (T, T) {
    let game = rig.ended_games::<Blocks>()[0].play_out();
    (figure(game.player()), figure(game.rival().unwrap()))
}

#[test]
fn each_has_their_own_keys_and_the_match_keeps_the_score() {
    let mut rig = Rig::new("blocks --players 2 --first-to 2");
    rig.shows("Player 1").shows("Player 2").wait(COUNTDOWN).play("w w");
    rig.play(&"Up ".repeat(20)).shows("Player 1 wins").shows("1:0").shows("P1 PPS");
    rig.press("Enter").wait(COUNTDOWN).play(&"Up ".repeat(20)).shows("2:0").shows("rematch");
    let (first, second) = figures(rig, |player| player.stats().pieces);
    assert!(first == 2 && second > 8, "{first} and {second}");
}

#[test]
fn each_has_their_own_handling() {
    let machine = Machine::new();
    machine.put("settings.toml", b"[friends]\nsecond_das = 50\nsecond_arr = 0\n");
    let mut rig = machine.run("blocks --players 2");
    rig.wait(COUNTDOWN).stroke("a", Stroke::Down).stroke("Left", Stroke::Down).wait(100);
    rig.stroke("a", Stroke::Up).stroke("Left", Stroke::Up).press("w Up F2");
    let touches_wall =
        |player: &Player| player.well().to_string().split('/').any(|it| !it.starts_with('.'));
    assert_eq!(figures(rig, touches_wall), (false, true));
}

#[test]
fn both_see_a_queue_however_narrow_the_screen() {
    let mut rig = Rig::new("blocks --players 2");
    for columns in [80, 91, 92, 120] {
        rig.send(Input::Resize(Viewport::characters(columns, 24)));
        assert_eq!(rig.panels_titled("NEXT"), 2, "{columns}");
    }
}

#[test]
fn a_slip_onto_a_letter_neither_restarts_nor_quits() {
    let mut rig = Rig::new("blocks --players 2");
    rig.wait(COUNTDOWN).play("w r r q q w").lacks("Paused").press("F2");
    assert_eq!(figures(rig, |player| player.stats().pieces), (2, 0));
}

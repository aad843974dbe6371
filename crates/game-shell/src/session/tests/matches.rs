//! Matches and the ladder.

use game_core::blocks::Blocks;

use super::rig::{Machine, Rig};

fn lose(rig: &mut Rig) -> &mut Rig {
    rig.play(&"Space ".repeat(20)).wait(600)
}

#[test]
fn a_match_goes_on_until_one_side_has_its_rounds() {
    let mut rig = Rig::new("blocks --first-to 2 --level 1");
    lose(&mut rig).shows("Round lost").shows("0:1").shows("Enter next round");
    rig.press("Enter").shows("You 0").shows("Beginner 1").shows("First to 2").shows("VS");
    lose(&mut rig).shows("Match lost").shows("0:2");
    rig.press("Enter").shows("Beginner 0");
}

#[test]
fn the_rounds_outlast_a_break_and_lead_to_their_reviews() {
    let mut rig = Rig::new("blocks --first-to 2 --level 1");
    lose(lose(&mut rig).press("Enter")).press("Enter");
    lose(&mut rig).press("Enter").play("Space Space");
    let mut rig = rig.relaunch("resume");
    lose(rig.press("Enter")).shows("Match lost").press("m");
    rig.shows("1 lost").shows("2 lost").lacks("3 lost").shows("RIVAL PPS");
    rig.press("Up Enter").shows("Review");
}

#[test]
fn the_bot_keeps_the_pace_that_it_is_given() {
    for (pace, pieces) in [("0.3", 3), ("2", 20), ("6", 60)] {
        let mut rig = Rig::new(&format!("blocks --level 3 --pace {pace}"));
        rig.press("Space");
        for _ in 0..10_100 {
            rig.wait(1);
        }
        rig.press("Space F2");
        let game = rig.ended_games::<Blocks>()[0].play_out();
        assert_eq!(game.rival().unwrap().stats().pieces, pieces, "at {pace}");
    }
}

#[test]
fn the_ladder_keeps_its_rating_and_offers_a_weaker_bot_after_a_loss() {
    let mut rig = Rig::new("blocks --ladder");
    rig.shows("Casual · 0.6 PPS");
    lose(&mut rig).shows("Rating 500").press("Enter").shows("Beginner · 0.4 PPS");
    rig.relaunch("blocks --ladder").shows("Beginner · 0.4 PPS");
}

#[test]
fn practice_is_not_rated() {
    lose(&mut Rig::new("blocks --ladder --seed 1")).lacks("Rating").press("Enter").shows("Casual");
}

#[test]
fn the_pace_is_written_as_players_say_it() {
    let machine = Machine::new();
    machine.put("settings.toml", b"[blocks]\nmode = \"versus\"\nrival_pace = 1.5\n");
    let mut rig = machine.run("");
    rig.press("Tab Down Enter").shows("1.5 PPS").press("Down Down Down 2 . 4").shows("2.4 PPS");
    rig.relaunch("").shows("2.4 PPS");
    assert!(String::from_utf8(machine.read("settings.toml")).unwrap().contains("rival_pace = 2.4"));
}

#[test]
fn a_match_that_is_left_between_rounds_can_be_continued() {
    for next_keys in ["Esc", "Enter Esc"] {
        let mut rig = Rig::new("blocks --first-to 3 --level 1");
        lose(&mut rig).press(next_keys);
        let mut rig = rig.relaunch("resume");
        rig.press("Enter").shows("Beginner 1").lacks("Practice");
        lose(&mut rig).shows("0:2");
    }
}

#[test]
fn a_round_without_a_key_is_stored() {
    let mut rig = Rig::new("blocks --first-to 2 --level 4");
    rig.until(500, |rig| rig.words().contains("Round lost")).wait(600).press("m").shows("1 lost");
}

/// Wins a round against a bot that is far too slow, by perfect clears.
fn win(rig: &mut Rig) -> &mut Rig {
    rig.press("Space");
    for _ in 0..3 {
        rig.press(", Space , Right Right Space Space . Left Left Space . Space");
    }
    rig.until(500, |rig| rig.words().contains(" won")).wait(600)
}

#[test]
fn a_match_is_won_round_by_round() {
    let mut rig = Rig::new(&format!("blocks --first-to 2 --level 1 --queue {}", "O".repeat(30)));
    win(&mut rig).shows("Round won").shows("1:0").shows("Rival VS").press("Enter");
    win(&mut rig).shows("Match won!").shows("2:0").press("m").shows("1 won").shows("2 won");
}

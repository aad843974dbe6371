//! A match between two machines, step by step.

use game_core::blocks::{Action, Blocks};
use game_core::duel::{self, Duel};
use game_core::mines::Mines;
use game_core::replay::Move;
use game_core::{Game, Outcome};

use super::pair::{COUNTDOWN, Pair, top_out};
use crate::host::Network;
use crate::host::memory::{MemoryHost, MemoryNetwork};
use crate::scene::Tile;
use crate::session::tests::rig::Machine;

fn pieces(game: &Blocks) -> u32 {
    game.player().stats().pieces
}

#[test]
fn a_match_has_its_rounds_a_score_and_a_rematch() {
    let mut pair = Pair::meet("blocks --rounds 2");
    pair.ada.shows("Bo").shows("first to 2");
    for score in ["1:0", "2:0"] {
        top_out(&mut pair.start_round().bo);
        pair.until_both_show("Against").ada.shows(score);
    }
    pair.ada.shows("Match won").shows("Against Bo: 2 won, 0 lost");
    pair.bo.shows("Match lost").shows("Against Ada: 0 won, 2 lost").shows("rematch");
    assert!(!pair.pass(2000).network.is_listened_to());

    top_out(&mut pair.start_round().ada);
    pair.until_both_show("Against").bo.shows("Round won").shows("1:0").shows("1 won, 2 lost");
    assert!(pair.network.is_listened_to());
    pair.pass(1000).bo.press("v").shows("Review");
    pair.ada.relaunch("").press("f").shows("Bo Blocks 2 won, 1 lost");
}

#[test]
fn a_key_shows_before_the_link_has_carried_it() {
    let mut pair = Pair::meet("blocks");
    pair.start_round().pass(500);
    let before = pair.bo.grids();
    assert_ne!(pair.bo.press("Left").grids(), before);
}

#[test]
fn the_handicap_is_on_the_side_that_the_host_names() {
    let mut pair = Pair::meet("blocks --rules league --handicap -4");
    pair.start_round().pass(500).ada.press("Space");
    pair.bo.press("Space");
    let [ada, bo] = pair.rounds::<Blocks>().map(|rounds| Blocks::new(rounds[0].config(), 1));
    let rows = |game: &Blocks| game.player().well().stack_height();
    assert_eq!((rows(&ada), rows(&bo)), (0, 4));
    assert_eq!(ada.friends_game().map(rows), Some(4));
}

#[test]
fn a_broken_link_pauses_both_and_loses_nothing() {
    for is_silent in [false, true] {
        let mut pair = Pair::meet("blocks --rounds 1");
        pair.start_round().bo.press("Space Space");
        pair.network.cut(is_silent);
        pair.until_both_show("Trying to reach").pass(20_000).bo.press("Space");
        pair.network.mend();
        assert!(
            pair.until_both_show("Going on in").bo.count(|it| matches!(it, Tile::Block(_))) > 0
        );
        pair.pass(COUNTDOWN + 500).bo.press("Left Space");
        top_out(&mut pair.pass(500).ada);
        pair.until_both_show("Against");

        let [ada, bo] = pair.rounds::<Blocks>().map(|rounds| rounds[0].play_out());
        assert_eq!((pieces(&bo), ada.friends_game().map(pieces)), (3, Some(3)));
        assert!(bo.timer() < 5000, "the clock stood still");
    }
}

#[test]
fn after_thirty_seconds_both_are_told_and_keep_the_round() {
    let mut pair = Pair::meet("blocks");
    for side in pair.start_round().both() {
        side.press("Space");
    }
    pair.pass(500).network.cut(false);
    pair.pass(29_000).ada.shows("Trying to reach Bo");
    pair.pass(1500).ada.shows("The link to Bo was lost").machine.check(&["abandoned 1"]);
    pair.bo.shows("The link to Ada was lost").machine.check(&["abandoned 1"]);
    pair.bo.press("v").shows("Review");
}

#[test]
fn leaving_while_the_link_is_broken_gives_neither_a_result() {
    let mut pair = Pair::meet("blocks");
    for side in pair.start_round().both() {
        side.press("Space");
    }
    pair.pass(500).network.cut(false);
    pair.until_both_show("Trying to reach").bo.press("Esc").click("Give up, go home");
    for side in pair.pass(31_000).both() {
        side.machine.check(&["abandoned 1"]);
    }
}

#[test]
fn a_win_whose_claim_is_lost_with_the_link_is_still_the_others_loss() {
    let mut pair = Pair::meet("blocks");
    pair.start_round().ada.press("Space");
    top_out(&mut pair.pass(500).bo);
    while !pair.ada.words().contains("Round won") {
        pair.pass(5);
    }
    pair.pass(90).bo.lacks("Round lost");
    pair.network.cut(false);
    pair.pass(31_000).bo.shows("Round lost");
    let results = pair.rounds::<Blocks>().map(|rounds| rounds[0].play_out().outcome());
    assert_eq!(results, [Some(Outcome::Won), Some(Outcome::Lost)]);
}

#[test]
fn a_break_after_the_match_ends_the_link_for_both() {
    let mut pair = Pair::meet("blocks --rounds 1");
    top_out(&mut pair.start_round().bo);
    pair.until_both_show("Against").pass(2000).network.cut(false);
    for side in pair.pass(500).both() {
        side.shows("The link has ended");
    }
}

#[test]
fn a_race_that_its_opening_would_decide_is_refused() {
    let mut pair = Pair::meet("mines --size 9x9 --mines 72 --guess");
    for side in pair.both() {
        side.press("Enter");
    }
    pair.until_both_show("opening alone");
}

#[test]
fn whoever_quits_loses_the_round_and_the_other_is_told() {
    let mut pair = Pair::meet("blocks");
    for side in pair.start_round().both() {
        side.press("Space");
    }
    pair.pass(500);
    pair.bo = pair.bo.relaunch("");
    pair.pass(1500).ada.shows("Bo has left").machine.check(&["won 1"]);
    pair.bo.machine.check(&["lost 1"]);
    assert!(!pair.network.is_listened_to());
}

#[test]
fn help_or_a_menu_on_one_side_does_not_stall_the_other() {
    for key in ["F1", "Esc"] {
        let mut pair = Pair::meet("blocks");
        pair.start_round().ada.press(key);
        pair.pass(8000).bo.lacks("catch up").lacks("Trying to reach");
        top_out(&mut pair.bo);
        pair.pass(1500).bo.shows("Round lost");
        assert!(pair.rounds::<Blocks>()[1][0].play_out().now() >= 8000);
    }
}

#[test]
fn an_illegal_action_ends_the_match_with_a_message() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let moves = |at, action| {
        let packed = BASE64_STANDARD.encode(duel::pack::<Blocks>([&Move { at, action }]));
        format!(r#"{{"moves":{{"packed":"{packed}","clock":{at}}}}}"#)
    };
    for (message, complaint) in [
        (moves(0, Action::RivalForfeits), "do not allow"),
        (moves(0, Action::TakeAttacks(1)), "nobody sent"),
        (moves(60_000, Action::LetGo), "too far ahead"),
        (r#"{"moves":{"packed":"!","clock":0}}"#.to_owned(), "cannot be read"),
        (r#"{"won":{}}"#.to_owned(), "was not won"),
        (r#"{"round":{"seed":1,"deal":null}}"#.to_owned(), "out of turn"),
    ] {
        let network = MemoryNetwork::new(1, (0, 0));
        let machine = Machine(MemoryHost::on_network(&network, 1));
        let mut host = machine.run("host blocks --port 4000 --code K7M2");
        let mut cheat = network.connect("here", 4000);
        let mut say = |line: &str| cheat.send(format!("{line}\n").as_bytes());
        say(r#"{"sweepstack":1}"#);
        say(r#"{"hello":{"code":"K7M2","token":1,"name":"\u001b[2JEve","heard":0}}"#);
        say(r#"{"message":{"ready":{}}}"#);
        host.wait(10).wait(10).shows("[2JEve").lacks("\u{1b}").press("Enter").wait(10);
        say(&format!(r#"{{"message":{message}}}"#));
        host.wait(10).shows("illegal action").shows(complaint);
    }
}

#[test]
fn a_race_has_one_board_and_shows_only_the_friends_progress() {
    let mut pair = Pair::meet("mines --level beginner --rounds 1");
    let opening = pair.start_round().ada.picture();
    assert!(opening.contains('1'), "{opening}");
    assert_eq!(pair.bo.picture(), opening);
    pair.ada.shows("Bo ").shows("%");

    for (row, column) in (0..9).flat_map(|row| (0..9).map(move |column| (row, column))) {
        if !pair.bo.picture().contains('!') {
            let cell = pair.bo.cell(column, row);
            pair.bo.click_at(crate::input::Button::Left, cell);
        }
    }
    pair.until_both_show("Against").ada.shows("Bo hit a mine").lacks("It stands");
    pair.pass(1000).bo.press("Space").lacks("Waiting for");
    assert!(pair.ada.press("x End").picture().contains('!'));
    let [ada, bo] = pair.rounds::<Mines>().map(|mut rounds| rounds.remove(0));
    assert_eq!(ada.friends_side().unwrap().play_out().clicks(), bo.play_out().clicks());
}

#[test]
fn the_friends_screen_hosts_and_joins() {
    let network = MemoryNetwork::new(1, (10, 10));
    let [ada, bo] = [1, 2].map(|seed| Machine(MemoryHost::on_network(&network, seed)).run(""));
    let mut pair = Pair { network, ada, bo };
    assert!(!pair.network.is_listened_to());
    pair.ada.press("f Up Enter a d a Enter").shows("Ada").press("Down Enter Enter");
    let words = pair.ada.shows("Waiting for a friend").words();
    let line = words.split_once("sweepstack join ").unwrap().1.split(' ').next().unwrap();

    pair.bo.press("f").click("Join a friend").press("x Enter").shows("Not joined").press("Delete");
    for sign in line.chars() {
        pair.bo.press(&sign.to_string());
    }
    pair.bo.press("Enter");
    pair.until_both_show("not ready").bo.shows("Ada");
    pair.ada.press("Esc");
    assert!(!pair.network.is_listened_to());
    pair.pass(500).bo.shows("Ada has left");
}

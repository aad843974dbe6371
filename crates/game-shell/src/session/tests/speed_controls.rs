//! The controls that speed players of Minesweeper expect.

use game_core::mines::{Mines, Source};

use super::rig::{Machine, Rig};
use crate::input::{Button, Input};
use crate::scene::{MarkKind, Tile};

/// `settings` are lines of the table `[mines]`. The file `board` has a mine in its corner.
fn with(settings: &str, command: &str) -> Rig {
    let machine = Machine::new();
    machine.put("settings.toml", format!("[mines]\n{settings}").as_bytes());
    machine.put("board", b"*..\n...\n...").run(command)
}

fn click(rig: &mut Rig, button: Button, column: u8, row: u8) -> String {
    let point = rig.cell(column, row);
    rig.click_at(button, point).picture()
}

/// Opens cell after cell with the mouse.
fn lose(rig: &mut Rig) {
    let cells = (0..8).flat_map(|row| (0..8).map(move |column| (column, row)));
    let is_lost = cells.into_iter().any(|(x, y)| click(rig, Button::Left, x, y).contains('!'));
    assert!(is_lost);
}

#[test]
fn ranked_games_with_click_chords_or_no_guessing_have_setups_of_their_own() {
    with("ranked_click_chords = true", "mines --ranked").shows("8x8 · ranked · click chords");
    with("ranked = true\nranked_no_guess = true", "").press("M").shows("8x8 · no guess · ranked");
    with("ranked = true\nno_guess = true", "").press("M").shows("8x8 · ranked").lacks("no guess");
    with("", "mines --ranked --no-guess").press("Space").shows("no guess · ranked").lacks("hint");
}

#[test]
fn the_lock_lets_no_flag_stand() {
    let mut rig = with("no_flags = true", "mines --board @board");
    assert_eq!(click(&mut rig, Button::Right, 0, 0), "###/###/###");
    assert_eq!(rig.shows("No flags").press("F Tab").picture(), "###/###/###");
    assert_eq!(click(&mut rig, Button::Left, 1, 1), "###/#1#/###");
}

#[test]
fn in_flag_mode_a_left_click_flags_and_still_chords() {
    let mut rig = with("flag_button = true", "mines --board @board");
    rig.click("Flag");
    assert_eq!(click(&mut rig, Button::Left, 0, 0), "F##/###/###");
    assert_eq!(click(&mut rig, Button::Right, 1, 0), "F1#/###/###");
    assert_eq!(click(&mut rig, Button::Left, 1, 0), "F10/110/000");
}

#[test]
fn space_plays_again_but_not_as_the_last_key_of_a_game() {
    let mut rig = with("", "mines --board @board");
    click(&mut rig, Button::Left, 0, 0);
    assert_eq!(rig.press("Space").picture(), "###/###/###");
    rig.press("Left Up Space Space").shows("Mine hit").wait(500).press("Space").lacks("Mine hit");
}

#[test]
fn only_an_early_death_restarts_by_itself() {
    for (limit, restarts) in [(0, false), (100, true)] {
        let mut rig = with(&format!("restart_below = {limit}"), "mines --size 9x9 --mines 50");
        lose(&mut rig);
        assert_eq!(rig.wait(400).count(|tile| tile == Tile::Detonated) == 0, restarts);
        assert_eq!(rig.ended_games::<Mines>().len(), 1);
    }
}

#[test]
fn digits_change_the_level_and_a_game_in_progress_takes_two_presses() {
    let mut rig = with("", "mines --ranked");
    rig.press("3").shows("Expert · ranked").press("Space 2").shows("Expert").shows("Press again");
    rig.wait(1500).press("2").shows("Expert").press("2").shows("Intermediate · ranked");
    rig.press("1").shows("Beginner 8x8").press("3");
    rig.relaunch("mines").shows("Expert");
}

#[test]
fn a_shortcut_gives_way_to_a_key_that_the_player_has_bound() {
    let mut rig = with(
        "[keys.mines]\nflag = [\"C\"]\n[keys.general]\nrestart_now = [\"3\"]",
        "mines --board @board",
    );
    assert_eq!(rig.press("C").picture(), "###/#F#/###");
    assert_eq!(rig.press("3").picture(), "###/###/###");
}

#[test]
fn without_the_hover_ring_keys_still_show_the_cursor() {
    let mut rig = with("hover_ring = false", "mines --board @board");
    let corner = rig.cell(0, 0);
    assert_eq!(rig.send(Input::Pointer(corner)).marked(MarkKind::Cursor), []);
    assert_eq!(rig.press("Right").marked(MarkKind::Cursor), [(1, 0)]);
}

#[test]
fn a_board_in_a_range_of_3bv_is_practice() {
    let mut rig = with("bbbv_from = 22\nbbbv_up_to = 24", "");
    rig.press("M Space").shows("3BV 22 to 24").shows("Practice").press("F2");
    let [game] = rig.ended_games::<Mines>().try_into().unwrap();
    assert!(game.notes().practice && (22..=24).contains(&game.play_out().difficulty().bbbv));
}

#[test]
fn a_range_that_no_board_has_is_given_up() {
    let mut rig = with("", "mines --size 3x3 --mines 1 --bbbv 50-60");
    rig.press("Space").shows("Found no board with 3BV 50 to 60").press("Space").lacks("3BV 50");
    for range in ["9-5", "0", "many", "1-2-3"] {
        assert!(
            Machine::new().refusal(&format!("mines --bbbv {range}")).contains("such as 120-150")
        );
    }
}

#[test]
fn the_same_board_is_practice_and_leads_back_to_new_ones() {
    let mut rig = with("", "mines --size 9x9 --mines 50");
    lose(&mut rig);
    rig.press("S").shows("You began").press("F2").shows("You began");
    lose(&mut rig);
    rig.press("Space").lacks("fixed board").lacks("Practice");
    let mut games = rig.ended_games::<Mines>();
    games.sort_by_key(|game| game.notes().practice);
    let [first, again] = games.try_into().unwrap();
    assert_eq!(first.play_out().layout(), again.play_out().layout());
    assert!(again.notes().practice && again.config().source == Source::Fixed);
}

//! Opening, flagging and chording, and the figures of a board.

use game_core::mines::{Assists, Cell, Event, Layout};
use game_core::{Game, Outcome};

use super::{action, check, check_with, play, start};

#[test]
fn a_number_opens_alone_and_a_zero_opens_its_neighbours() {
    check(
        "open 3,1",
        "...*.  ##1##
         .....  #####
         ....*  #####",
    );
    check(
        "open 1,1",
        "...*.  ..1##
         .....  ..12#
         ....*  ...1#",
    );
}

#[test]
fn an_opening_stops_at_flags_but_not_at_question_marks() {
    check("flag 3,1; open 1,1", ".....*  ..F###");
    check("flag 3,1; open 1,1; flag 3,1; open 3,1", ".....*.  ....1##");
    check("marks; flag 3,1; flag 3,1; open 1,1", ".....*.  ....1##");
}

#[test]
fn a_flag_guards_its_cell_and_an_open_cell_takes_none() {
    assert_eq!(check("flag 1,1; open 1,1", "*..  F##").outcome(), None);
    check("open 2,1; flag 2,1", "*..  #1#");
}

#[test]
fn question_marks_follow_flags_only_when_switched_on() {
    check("flag 1,1; flag 1,1", "*..  ###");
    assert_eq!(check("marks; flag 1,1; flag 1,1", "*..  ?##").mines_left(), 1);
    check("marks; flag 1,1; flag 1,1; flag 1,1", "*..  ###");
}

#[test]
fn the_counter_goes_below_zero_and_a_removed_flag_is_remembered() {
    assert_eq!(check("flag 1,1; flag 2,1; flag 3,1", "*..  FFF").mines_left(), -2);
    assert!(check("flag 1,1; flag 1,1", "*..  ###").has_flagged());
}

#[test]
fn opening_every_safe_cell_wins_and_flags_the_mines() {
    let game = check("open 2,1; open 3,1", "*..*  F11F");
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!((game.mines_left(), game.has_flagged()), (0, false));
    assert_eq!(check("flag 1,1; flag 4,1", "*..*  F##F").outcome(), None);
}

#[test]
fn a_loss_shows_all_six_looks_and_ends_the_game() {
    let script = "open 2,1; flag 1,1; flag 3,1; open 4,1; open 5,1";
    assert_eq!(check(script, "*..*.*  F1X!#*").outcome(), Some(Outcome::Lost));
}

#[test]
fn a_chord_needs_as_many_flags_as_its_number() {
    check(
        "open 2,2; flag 1,1; chord 2,2",
        "*...*  F1.1#
         .....  11.1#",
    );
    let untouched = "*...*  #####
                     .....  #1###";
    check("open 2,2; chord 2,2; chord 3,2", untouched);
    check(
        "open 2,2; flag 1,1; flag 2,1; chord 2,2",
        "*...*  FF###
         .....  #1###",
    );
}

#[test]
fn a_chord_by_a_wrong_flag_loses_and_still_opens_the_rest() {
    let game = check(
        "open 1,2; flag 2,1; chord 1,2",
        "*..*  !X#*
         ....  11##",
    );
    assert_eq!(game.outcome(), Some(Outcome::Lost));
}

#[test]
fn with_assists_a_click_on_a_number_chords_and_counts_as_left() {
    let script = "open 2,1; flag 1,1; open 2,1";
    check(script, "*..*.  F1###");
    let clicks = check_with(Assists::ALL, script, "*..*.  F11##").clicks();
    assert_eq!((clicks.left, clicks.right, clicks.double), (2, 1, 0));
}

#[test]
fn with_assists_a_chord_flags_cells_that_must_be_mines() {
    check("open 2,1; chord 2,1", "*.*.  #2##");
    assert!(check_with(Assists::ALL, "open 2,1; chord 2,1", "*.*.  F2F#").has_flagged());
    check_with(Assists::ALL, "open 2,1; flag 1,1; open 2,1", "*.*.  F2F#");
    check_with(Assists::ALL, "open 2,1; chord 2,1", "*..*  #1##");
}

#[test]
fn the_timer_runs_from_the_first_opening_to_the_end() {
    let mut recorder = start("*..*", Assists::NONE);
    play(&mut recorder, "flag 1,1; point 2,1");
    assert_eq!(recorder.game().timer(), 0);
    play(&mut recorder, "open 2,1; open 2,1; open 3,1");
    recorder.advance(9000);
    assert_eq!((recorder.game().timer(), recorder.game().turns()), (200, 3));
}

#[test]
fn events_tell_what_changed() {
    let mut recorder = start("...*.", Assists::NONE);
    let cell = |x| Cell::new(x, 0);
    let opened = Event::Opened { cell: cell(0), spread: vec![cell(0), cell(1), cell(2)] };
    assert_eq!(recorder.play(0, action("open 1,1")), [opened]);
    assert_eq!(recorder.play(0, action("open 1,1")), []);
    assert_eq!(recorder.play(0, action("flag 5,1")), [Event::Marked(cell(4))]);
    assert_eq!(recorder.play(0, action("open 4,1")), [Event::Detonated(cell(3))]);
}

#[test]
fn bbbv_is_the_openings_and_the_numbers_that_touch_none() {
    #[track_caller]
    fn check(board: &str, bbbv_openings_islands: [u32; 3]) {
        let figures = board.parse::<Layout>().unwrap().difficulty();
        assert_eq!([figures.bbbv, figures.openings, figures.islands], bbbv_openings_islands);
    }
    check("...*", [1, 1, 0]);
    check("..*..*.*.", [5, 1, 3]);
    check("...\n.*.\n...", [8, 0, 1]);
    // Zeros that touch at a corner are one opening.
    check("...*\n....\n....\n*...", [1, 1, 0]);
}

#[test]
fn an_opening_is_solved_only_when_all_its_zeros_are_open() {
    let solved = |script, picture| check(script, picture).difficulty().bbbv_solved;
    assert_eq!(solved("open 4,1", "....*.*.  ###1####"), 0);
    assert_eq!(solved("flag 2,1; open 1,1", "....*.*.  .F######"), 0);
    assert_eq!(solved("flag 4,1; open 1,1", "....*.*.  ...F####"), 1);
    assert_eq!(solved("open 1,1; open 6,1", "....*.*.  ...1#2##"), 2);
}

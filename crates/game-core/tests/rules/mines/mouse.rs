//! The tournament rules for the mouse. Clicks are given as left, right and double.

use game_core::mines::Assists;

use super::{check, check_with};

const UNTOUCHED: &str = "*..*  ####
                         ....  ####";
const ONE_OPEN: &str = "*..*  ####
                        ....  1###";
const FLAGGED: &str = "*..*  F###
                       ....  1###";
const CHORDED: &str = "*..*  F1##
                       ....  11##";

#[track_caller]
fn check_clicks(script: &str, picture: &str, expected: [u32; 3]) {
    let clicks = check(script, picture).clicks();
    assert_eq!([clicks.left, clicks.right, clicks.double], expected, "clicks of `{script}`");
}

/// Plays on from [`FLAGGED`], which took a left and a right click.
#[track_caller]
fn check_by_a_flag(script: &str, picture: &str, [left, right, double]: [u32; 3]) {
    check_clicks(&format!("open 1,2; flag 1,1; {script}"), picture, [left + 1, right + 1, double]);
}

#[test]
fn the_left_button_opens_where_it_is_released() {
    check_clicks("+left 1,1; point 2,2; -left 1,2", ONE_OPEN, [1, 0, 0]);
    check_clicks("+left out; -left 1,2", ONE_OPEN, [1, 0, 0]);
    check_clicks("+left 1,2; -left out", UNTOUCHED, [1, 0, 0]);
    check_clicks("+left 1,2; -left 5,2", UNTOUCHED, [1, 0, 0]);
    check_by_a_flag("+left 1,1; -left 1,1; +left 1,2; -left 1,2", FLAGGED, [2, 0, 0]);
}

#[test]
fn a_release_with_no_press_opens_nothing() {
    check_clicks("-left 1,2", UNTOUCHED, [0, 0, 0]);
    check_clicks("+left 1,2; pause; -left 1,2", UNTOUCHED, [0, 0, 0]);
}

#[test]
fn the_right_button_flags_as_it_goes_down() {
    check_clicks("open 1,2; +right 1,1", FLAGGED, [1, 1, 0]);
    check_clicks("open 1,2; +right 1,1; -right 2,1", FLAGGED, [1, 1, 0]);
    check_by_a_flag("+right 1,2; -right 1,2", FLAGGED, [0, 1, 0]);
}

#[test]
fn both_buttons_chord_once_in_any_order() {
    for down in ["+left 1,2; +right 1,2", "+right 1,2; +left 1,2"] {
        for (first, second) in [("left", "right"), ("right", "left")] {
            check_by_a_flag(&format!("{down}; -{first} 1,2"), CHORDED, [0, 0, 1]);
            check_by_a_flag(&format!("{down}; -{first} 1,2; -{second} 4,1"), CHORDED, [0, 0, 1]);
        }
    }
}

#[test]
fn a_chord_acts_where_it_is_released_and_plants_no_flag() {
    check_by_a_flag("+left 3,1; +right 3,1; -left 1,2; -right 1,2", CHORDED, [0, 0, 1]);
    check_by_a_flag("+left 1,2; +right 1,2; -left 3,1; -right 3,1", FLAGGED, [0, 0, 1]);
}

#[test]
fn a_chord_outside_or_before_the_first_opening_is_not_counted() {
    check_by_a_flag("+left 1,2; +right 1,2; -left out; -right out", FLAGGED, [0, 0, 0]);
    check_clicks("+left 1,2; +right 1,2; -right 1,2; -left 1,2", UNTOUCHED, [0, 0, 0]);
}

#[test]
fn a_click_and_a_half_is_a_flag_and_a_chord() {
    let script = "open 1,2; +right 1,1; point 1,2; +left 1,2; -left 1,2; -right 1,2";
    check_clicks(script, CHORDED, [1, 1, 1]);
}

#[test]
fn one_button_may_stay_down_while_the_other_chords_again() {
    let twice = "*..*  F11#
                 ....  111#";
    for (held, other) in [("left", "right"), ("right", "left")] {
        let clicks = format!("+{other} 1,2; -{other} 1,2; +{other} 2,2; -{other} 2,2");
        check_by_a_flag(&format!("+{held} 1,2; {clicks}; -{held} 4,1"), twice, [0, 0, 2]);
    }
}

#[test]
fn the_middle_button_and_shift_chord() {
    check_by_a_flag("+middle 3,1; -middle 1,2", CHORDED, [0, 0, 1]);
    check_by_a_flag("+shift-left 1,2; -left 1,2", CHORDED, [0, 0, 1]);
}

#[test]
fn held_buttons_sink_the_cells_that_they_would_open() {
    assert!(check("+left 1,1; point 2,1", "*..*.  #_###").is_pressing());
    check("+left 1,1; point out", "*..*.  #####");
    check("+left 2,1; +right 2,1", "*..*.  ___##");
    check("flag 1,1; +middle 2,1", "*..*.  F__##");
    assert!(!check("+left 2,1; +right 2,1; -right 2,1", "*..*.  #####").is_pressing());
    check("open 2,1; +left 2,1", "*..*.  #1###");
    check_with(Assists::ALL, "open 2,1; +left 2,1", "*..*.  _1_##");
}

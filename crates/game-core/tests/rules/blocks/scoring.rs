//! What placements are worth under the modern rules, and the garbage that they send.

use game_core::blocks::{Config, Mode};

use super::{Run, at_level, check, in_mode, modern, on, run};

/// Each placement is its keys, the points for its lock, and the rows that it sends.
#[track_caller]
fn check_worth(config: Config, placements: &[(&str, u64, u8)]) -> Run {
    let mut run = run(config, "");
    for &(keys, points, attack) in placements {
        let before = run.play(keys).play("floor").score();
        let gained = run.play("drop").score() - before;
        let clear = run.player().last_lock().unwrap().clear;
        assert_eq!((gained, clear.attack()), (points, attack), "`{keys}` made {clear:?}");
    }
    run
}

const INTO_THE_GAP: &str = "cw right-wall";

fn gap(rows: usize) -> String {
    "####./".repeat(rows)
}

#[test]
fn full_rows_vanish_and_the_rest_come_down() {
    check(
        modern("I"),
        "cw right-wall drop",
        "#....  .....
         ####.  .....
         #.##.  #...I
         ####.  #.##I",
    );
}

#[test]
fn plain_clears_score_by_the_level() {
    for (rows, points, attack) in [(1, 100, 0), (2, 300, 1), (3, 500, 2), (4, 800, 4)] {
        let config = on(&format!("{}.####", gap(rows)), modern("I"));
        check_worth(config.clone(), &[(INTO_THE_GAP, points, attack)]);
        check_worth(at_level(7, config), &[(INTO_THE_GAP, 7 * points, attack)]);
    }
}

#[test]
fn drops_score_by_the_row_at_any_level() {
    assert_eq!(run(at_level(5, modern("T")), "down*4 drop").score(), 4 + 2 * 15);
}

#[test]
fn a_t_turned_into_three_corners_is_a_spin() {
    let slot = |rows| on(rows, modern("T"));
    check(
        modern("T"),
        "cw floor cw",
        "##....  ##....
         #...##  #ttt##
         ##.###  ##t###",
    );
    check_worth(slot("##..../#...##/##.###"), &[("cw floor cw", 1200, 4)]);
    check_worth(slot("##..../#...#./##.###"), &[("cw floor cw", 800, 2)]);
    check_worth(slot("##..../#...#./##.##."), &[("cw floor cw", 400, 0)]);
    check_worth(slot("#...../#...##/##.###"), &[("cw floor cw", 300, 1)]);
}

#[test]
fn a_t_that_fell_into_place_is_no_spin() {
    check_worth(on("##..../#...##/##.###", modern("T")), &[("cw", 100, 0)]);
}

#[test]
fn a_spin_with_an_open_corner_beside_the_stem_is_a_mini() {
    check_worth(on(".#####", modern("T")), &[("left-wall floor cw", 200, 0)]);
    check_worth(on(".####.", modern("T")), &[("left-wall floor cw", 100, 0)]);
}

#[test]
fn the_longest_kick_always_makes_a_full_spin() {
    let keys = "right floor left cw";
    check(
        modern("T"),
        keys,
        "##....  ##....
         #.....  #.....
         #.####  #t####
         #..###  #tt###
         #.####  #t####",
    );
    check_worth(on("##..../#...../#.####/#..###/#.####", modern("T")), &[(keys, 1600, 6)]);
    check_worth(on("##..../#...../#.####/#..###/#..###", modern("T")), &[(keys, 1200, 4)]);
}

#[test]
fn back_to_back_outlasts_a_quiet_placement_but_not_a_plain_clear() {
    let quad = (INTO_THE_GAP, 800, 4);
    check_worth(on(&gap(9), modern("IOI")), &[quad, ("left-wall", 0, 0), (INTO_THE_GAP, 1200, 5)]);
    let config = on(&format!("{}....#/{}", gap(4), gap(5)), modern("III"));
    check_worth(config, &[quad, ("left-wall", 100 + 50, 0), (INTO_THE_GAP, 800 + 100, 4 + 1)]);
}

#[test]
fn a_combo_grows_with_each_clear() {
    let attacks = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5];
    let combo: Vec<_> =
        (0..).zip(attacks).map(|(n, attack)| ("", (100 + 50 * n) * (1 + n / 10), attack)).collect();
    let stats = *check_worth(on("###.", modern(&"I".repeat(13))), &combo).player().stats();
    assert_eq!((stats.best_combo, stats.clears, stats.attack), (12, [13, 0, 0, 0], 34));
}

#[test]
fn a_perfect_clear_adds_a_bonus_and_sends_ten() {
    check_worth(on("....", modern("I")), &[("", 100 + 800, 10)]);
    check_worth(on("..##/..##", modern("O")), &[("left", 300 + 1200, 10)]);
    check_worth(on("..##/.###/.###", modern("J")), &[("cw left", 500 + 1800, 10)]);
    check_worth(on(&gap(4), modern("I")), &[(INTO_THE_GAP, 800 + 2000, 10)]);
    let second = (INTO_THE_GAP, 1200 + 50 + 3200, 10);
    check_worth(on(&gap(8), modern("II")), &[(INTO_THE_GAP, 800, 4), second]);
}

const QUAD: &str = "cw right-wall drop";
const RIVAL_QUAD: &str = "rival:cw rival:right-wall rival:drop";

fn versus(rows: &str) -> Run {
    run(in_mode(Mode::Versus, on(rows, modern("IIII"))), "@3000")
}

fn incoming(run: &Run) -> (u32, u32) {
    (run.player().incoming(), run.game().rival().unwrap().incoming())
}

#[test]
fn an_attack_cancels_garbage_and_only_the_rest_is_sent() {
    let mut run = versus(&gap(9));
    assert_eq!(incoming(run.play(QUAD)), (0, 4));
    assert_eq!(incoming(run.play(RIVAL_QUAD)), (0, 0));
    let mut run = versus(&gap(9));
    assert_eq!(incoming(run.play(RIVAL_QUAD).play(RIVAL_QUAD).play(QUAD)), (5, 0));
    let mut run = versus(&gap(4));
    assert_eq!(incoming(run.play(RIVAL_QUAD).play("drop")), (2, 0));
}

#[test]
fn garbage_rises_eight_rows_at_a_time_with_a_hole_for_each_attack() {
    let mut run = versus(&gap(9));
    run.play(RIVAL_QUAD).play(RIVAL_QUAD).play("left-wall drop");
    assert_eq!((run.player().incoming(), run.player().well().stack_height()), (1, 9 + 1 + 8));
    let rows: Vec<_> = run.player().well().rows().take(8).collect();
    for attack in rows.chunks(4) {
        assert!(attack.iter().all(|row| *row == attack[0]));
        assert_eq!(attack[0].iter().flatten().count(), 4);
    }
}

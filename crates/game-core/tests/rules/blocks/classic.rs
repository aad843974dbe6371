//! The NES rules.

use game_core::blocks::{Config, Preset};
use game_core::{Game, Millis, Outcome};

use super::{at_level, check, check_whole, config, dealt, on, run};

fn classic(queue: &str) -> Config {
    config(Preset::Classic, queue)
}

/// The frames at `times`.
fn frames(times: &[Millis]) -> Vec<u32> {
    times.iter().map(|&time| (f64::from(time) * 0.060_098_8).round() as u32).collect()
}

#[test]
fn pieces_appear_pointing_down_on_the_top_row() {
    check_whole(
        classic("J"),
        "",
        "..........  ....jjj...
         ..........  ......j...
         ..........  ..........
         ..........  ..........",
    );
}

#[test]
fn i_s_and_z_have_two_states_and_lean_right() {
    for turn in ["cw", "ccw", "cw*3"] {
        let script = format!("down*2 {turn}");
        check_whole(
            classic("I"),
            &script,
            "....  ..i.
             ....  ..i.
             ....  ..i.
             ....  ..i.",
        );
        check_whole(
            classic("S"),
            &script,
            "....  ....
             ....  ..s.
             ....  ..ss
             ....  ...s",
        );
        check_whole(
            classic("Z"),
            &script,
            "....  ....
             ....  ...z
             ....  ..zz
             ....  ..z.",
        );
    }
}

#[test]
fn there_is_no_kick_hold_half_turn_or_hard_drop() {
    check(classic("I"), "down*19 cw", "......  .iiii.");
    assert_eq!(run(classic("T"), "hold half drop floor").game(), run(classic("T"), "").game());
}

#[test]
fn the_first_piece_hangs_and_then_falls_by_the_table() {
    let slow = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
    for (level, gap) in (0..).zip(slow.into_iter().chain([2; 10]).chain([1])) {
        let falls = run(at_level(level, classic("T")), "@4000").falls;
        assert_eq!(frames(&falls[..3]), [96, 96 + gap, 96 + 2 * gap], "level {level}");
    }
}

#[test]
fn a_piece_locks_when_a_step_fails() {
    assert_eq!(frames(&run(classic("T"), "down*18 @700 left @1000").locks), [48]);
}

#[test]
fn das_waits_sixteen_frames_and_repeats_every_six() {
    assert_eq!(frames(&run(classic("T"), "+left @1000").shifts), [0, 16, 22, 28]);
    assert_eq!(frames(&run(classic("T"), "+left @100 +right @400").shifts), [0, 6, 22]);
}

#[test]
fn a_blocked_shift_charges_das_for_the_next_piece() {
    let run = run(classic("TT"), "left*4 +left down*19 @300");
    assert_eq!(frames(&run.entries), [10]);
    assert_eq!(frames(&run.shifts[4..]), [11, 17]);
}

#[test]
fn soft_drop_steps_after_three_frames_then_every_two_and_only_alone() {
    assert_eq!(frames(&run(classic("T"), "+down @120").falls), [3, 5, 7]);
    assert_eq!(run(classic("T"), "@1000 +down @1020 -down @1500").falls, [1020]);
    let both = run(classic("T"), "+down +left @700");
    assert_eq!((both.falls, both.shifts), (vec![], vec![]));
}

#[test]
fn soft_drop_scores_its_rows_and_ends_with_the_piece() {
    let run = run(classic("TT"), "+down @1500");
    assert_eq!((run.score(), run.locks.len(), run.pose().pivot.y), (18, 1, 19));
}

#[test]
fn the_entry_delay_grows_with_height_and_with_a_clear() {
    for (rows, delay) in [(1, 10), (2, 12), (5, 12), (6, 14), (10, 16), (14, 18), (17, 18)] {
        let run = run(on(&"..#.../".repeat(rows), classic("I")), "down*20 @400");
        assert_eq!(frames(&run.entries), [delay], "on {rows} rows");
    }
    for (start, delay) in [(0, 30), (17, 29), (34, 28), (50, 27), (67, 30)] {
        let run = run(on("....", classic("I")), &format!("@{start} down*20 @900"));
        assert_eq!(frames(&run.entries)[0] - frames(&run.locks)[0], delay);
    }
}

#[test]
fn clears_score_by_the_level_that_they_reach() {
    for (rows, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        let config = at_level(9, on(&"####./".repeat(rows), classic("I")));
        assert_eq!(run(config, "cw right-wall down*19").score(), points * 10);
    }
    let ten_singles = "down*20 ~600 ".repeat(10);
    assert_eq!(run(on("....", classic("IIIIIIIIII")), &ten_singles).score(), 9 * 40 + 80);
}

#[test]
fn the_first_level_up_comes_as_on_the_cartridge() {
    for (level, lines) in [(0, 10), (5, 60), (9, 100), (15, 100), (18, 130), (19, 140), (29, 200)] {
        let mut run = run(at_level(level, on("....", classic(&"I".repeat(220)))), "");
        for rise in 0..2 {
            while run.player().level() == u32::from(level) + rise {
                run.play("~200");
            }
            assert_eq!(run.player().stats().lines, lines + 10 * rise, "from level {level}");
        }
    }
}

#[test]
fn a_blocked_piece_loses_only_when_it_locks() {
    let blocked = || on(&"....#...../".repeat(20), classic("T"));
    assert_eq!(run(blocked(), "@1500").game().outcome(), None);
    assert_eq!(run(blocked(), "@1600").game().outcome(), Some(Outcome::Lost));
    assert_eq!(run(blocked(), "right @5000").game().outcome(), None);
}

#[test]
fn the_randomizer_seldom_repeats_a_piece() {
    let pieces: String = (0..100).map(|seed| dealt(Preset::Classic.rules(), seed, 250)).collect();
    let repeats = pieces.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
    // A second roll comes one time in four, and about one in seven of those repeats.
    assert!((750..1050).contains(&repeats), "{repeats} in 25,000");
    assert!("IOTSZJL".chars().all(|piece| (3200..3900).contains(&pieces.matches(piece).count())));
}

#[test]
fn a_drought_lasts_until_an_i_and_the_score_is_kept_at_the_transition() {
    let pieces = "OOOO".to_owned() + &"I".repeat(12);
    let mut run = run(on("....", config(Preset::Classic, &pieces)), "");
    let mut place = |keys: &str| {
        let pieces = run.play(keys).player().stats().pieces;
        while run.player().stats().pieces == pieces || run.player().falling().is_none() {
            run.play("down ~20");
        }
        *run.player().stats()
    };
    let droughts = ["left", "right", "left", "right", ""].map(|keys| place(keys).drought);
    assert_eq!(droughts, [1, 2, 3, 4, 0]);
    let later = [(); 6].map(|()| place(""));
    assert_eq!((later[3].lines, later[3].transition_score), (9, None));
    assert_eq!((later[5].transition_score, later[5].longest_drought), (Some(later[4].score), 4));
}

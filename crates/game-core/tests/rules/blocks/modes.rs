//! How each mode starts, is won and is lost.

use game_core::blocks::{Config, Mode, Piece, WellSize};
use game_core::{Game, Outcome};

use super::{Run, at_level, check_whole, human, in_mode, modern, on, run};

/// A game in which every piece clears a line by itself.
fn easy(mode: Mode) -> Config {
    in_mode(mode, on("....", modern(&"I".repeat(200))))
}

#[test]
fn a_countdown_shows_the_queue_and_charges_das() {
    for mode in [Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Versus] {
        let mut run = run(in_mode(mode, modern("T")), "+right @2999");
        assert_eq!((run.game().countdown(), run.player().falling()), (Some(1), None));
        assert_eq!(run.player().previews().next(), Some(Piece::T));
        assert_eq!((run.play("@3000").pose().pivot.x, run.game().timer()), (5, 0));
        assert_eq!(run.play("@3200").shifts, [3033, 3066, 3099]);
    }
    for mode in [Mode::Marathon, Mode::Zen, Mode::Survival] {
        assert!(run(Config::modern(mode), "").game().has_started());
    }
}

#[test]
fn a_hard_drop_skips_the_countdown_and_drops_nothing() {
    let run = run(Config::modern(Mode::Sprint), "@700 +drop @1000");
    assert_eq!((run.game().timer(), run.entries, run.locks), (300, vec![700], vec![]));
}

#[test]
fn marathon_and_sprint_are_won_by_lines_and_only_marathon_speeds_up() {
    for (mode, lines, level) in [(Mode::Marathon, 150, 15), (Mode::Sprint, 40, 1)] {
        let mut run = run(easy(mode), &format!("@3000 drop*{}", lines - 1));
        assert_eq!((run.game().outcome(), run.player().level()), (None, level));
        assert_eq!(run.play("@3100 drop @9000").game().outcome(), Some(Outcome::Won));
        assert_eq!(run.game().now(), 3100);
    }
}

#[test]
fn a_later_start_first_levels_up_at_ten_lines_a_level() {
    let mut run = run(at_level(5, easy(Mode::Marathon)), "drop*49");
    assert_eq!(run.player().level(), 5);
    assert_eq!(run.play("drop").player().level(), 6);
}

#[test]
fn ultra_ends_after_two_minutes() {
    let mut run = run(easy(Mode::Ultra), "@122999");
    assert_eq!(run.game().outcome(), None);
    run.play("@200000");
    assert_eq!((run.game().outcome(), run.game().timer()), (Some(Outcome::Won), 120_000));
}

#[test]
fn dig_is_won_by_clearing_ten_rows_of_garbage() {
    for (height, rows) in [(20, 10), (14, 7)] {
        let mut config = Config::modern(Mode::Dig);
        config.rules.size = WellSize::new(10, height).unwrap();
        let mut run = run(config, "");
        let garbage = run.player().well().rows().take(run.player().well().stack_height());
        let holes: Vec<_> = garbage.map(|row| row.iter().position(Option::is_none)).collect();
        assert!(holes.len() == rows && holes.windows(2).all(|pair| pair[0] != pair[1]));

        human::play(&mut run.recorder, 1000);
        assert_eq!((run.game().outcome(), run.player().progress()), (Some(Outcome::Won), 10));
        assert!(!run.player().well().to_string().contains('#'));
    }
}

#[test]
fn every_mode_but_zen_is_lost_when_the_well_fills() {
    use Mode::{Dig, Marathon, Sprint, Survival, Ultra, Versus};
    for mode in [Marathon, Sprint, Ultra, Dig, Versus, Survival] {
        assert_eq!(run(Config::modern(mode), "drop*30").game().outcome(), Some(Outcome::Lost));
    }
}

#[test]
fn a_blocked_piece_and_a_lock_above_the_well_both_lose() {
    let outcome = |rows: &str, script| run(on(rows, modern("OO")), script).game().outcome();
    assert_eq!(outcome(&"....#...../".repeat(18), "drop"), None);
    assert_eq!(outcome(&"....#...../".repeat(19), "drop"), Some(Outcome::Lost));
    assert_eq!(outcome(&"#........./".repeat(19), "left-wall drop"), None);
    assert_eq!(outcome(&"#...#...../".repeat(20), "left-wall drop"), Some(Outcome::Lost));
}

#[test]
fn versus_is_won_when_the_rival_tops_out_or_gives_up() {
    let mut versus = run(Config::modern(Mode::Versus), "@3000");
    assert_eq!(versus.game().rival(), Some(versus.player()));
    assert_eq!(versus.play("rival:drop*30").game().outcome(), Some(Outcome::Won));
    assert_eq!(run(Config::modern(Mode::Versus), "forfeit").game().outcome(), Some(Outcome::Won));
    assert_eq!(run(modern(""), "forfeit rival:drop").game(), run(modern(""), "").game());
}

#[test]
fn zen_empties_a_full_well() {
    let picture = "....  .oo.
                   .#..  ....
                   .#..  ....
                   .#..  ....";
    let run = check_whole(in_mode(Mode::Zen, modern("OO")), "drop", picture);
    assert_eq!(run.game().outcome(), None);
}

#[test]
fn zen_left_alone_waits_after_three_pieces() {
    let mut run = run(easy(Mode::Zen), "@500000");
    assert_eq!((run.locks.len(), run.game().next_deadline()), (3, None));
    assert_eq!(run.play("left @501500").falls.last(), Some(&501_000));
}

#[test]
fn undo_takes_back_pieces_holds_and_score_in_zen_only() {
    let player = |run: &mut Run| run.player().clone();
    let mut zen = run(Config::modern(Mode::Zen), "");
    let first = player(&mut zen);
    let second = player(zen.play("left drop"));
    assert_eq!(player(zen.play("hold cw drop right undo")), second);
    assert_eq!(player(zen.play("undo undo")), first);
    assert!(!zen.game().can_undo());
    assert_eq!(zen.play("drop*250 undo*250").player().stats().pieces, 50);
    assert_eq!(run(modern(""), "drop undo").player().stats().pieces, 1);
}

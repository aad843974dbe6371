//! Retrix and wide, and what every rule set shares.

use std::collections::HashSet;

use game_core::blocks::{Block, Config, Piece, Point, Preset, Well, WellSize};
use game_core::{Game, Outcome};

use super::{check, check_whole, config, dealt, on, run};

fn retrix(queue: &str) -> Config {
    config(Preset::Retrix, queue)
}

fn wide(queue: &str) -> Config {
    config(Preset::Wide, queue)
}

#[test]
fn each_preset_has_its_well_and_previews() {
    let expected = [("10x20", 5), ("10x20", 1), ("9x23", 1), ("80x15", 0)];
    for (&preset, (size, previews)) in Preset::ALL.iter().zip(expected) {
        let run = run(config(preset, ""), "");
        assert_eq!(run.player().well().size().to_string(), size);
        assert_eq!(run.player().previews().count(), previews);
        assert_eq!(on("....", config(preset, "")).rules.preset(), Some(preset));
    }
}

#[test]
fn retrix_waits_for_a_key_and_then_both_fall_a_row_a_second() {
    let waited = run(retrix("T"), "@5000 left @7500");
    assert_eq!((waited.game().timer(), waited.shifts), (2500, vec![5000]));
    assert_eq!(waited.falls, [6000, 7000]);
    assert_eq!(run(wide("T"), "@2500").falls, [1000, 2000]);
}

#[test]
fn a_piece_locks_when_gravity_fails_whatever_is_pressed() {
    assert_eq!(run(retrix("T"), "down*30 @900 left +down @1500").locks, [1000]);
    assert_eq!(run(wide("T"), "+down @1500").locks, [1000]);
    assert_eq!(run(retrix("T"), "drop").locks, [0]);
    assert_eq!(run(wide("T"), "drop").locks, []);
}

#[test]
fn a_piece_never_locks_in_the_air() {
    let mut config = retrix("O");
    config.handling.das = 1000;
    config.handling.arr = 0;
    check(
        config,
        "+right down*30 @1000",
        ".........  .....OO..
         .........  .....OO..
         ######...  ######...",
    );
}

#[test]
fn a_turn_that_would_collide_does_not_happen() {
    check(
        retrix("T"),
        "cw left-wall down*30 cw",
        ".....  t....
         .....  tt...
         .....  t....",
    );
    check(retrix("I"), "floor cw", "......  .iiii.");
}

#[test]
fn clears_score_the_same_all_game_and_drops_score_nothing() {
    let mut run = run(on("....", retrix(&"I".repeat(30))), "down drop*25");
    assert_eq!((run.score(), run.play("@1000").falls.last()), (2500, Some(&1000)));
}

#[test]
fn wide_pieces_enter_at_the_top_left_in_any_colour() {
    check_whole(
        wide("S"),
        "",
        "......  .ss...
         ......  ss....
         ......  ......
         ......  ......",
    );
    let mut run = run(on("....", wide(&"I".repeat(60))), "");
    let mut colour = || run.play("~15000").player().last_lock().unwrap().colour;
    assert_eq!((0..60).map(|_| colour()).collect::<HashSet<_>>(), Piece::ALL.into());
}

#[test]
fn all_seven_pieces_come_at_equal_odds() {
    let pieces: String = (0..56).map(|seed| dealt(Preset::Retrix.rules(), seed, 250)).collect();
    let repeats = pieces.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
    let counts = "IOTSZJL".chars().map(|piece| pieces.matches(piece).count());
    assert!(counts.chain([repeats]).all(|count| (1850..2150).contains(&count)));
}

#[test]
fn several_rows_clear_at_once_with_the_top_one() {
    for &preset in Preset::ALL {
        let mut config = on("######", config(preset, "O"));
        let rows = usize::from(config.rules.size.height());
        let column = config.rules.spawn(Piece::O).cells().map(|cell| cell.x).into_iter().min();
        let mut gap = "######/".to_owned();
        gap.replace_range(column.unwrap() as usize..column.unwrap() as usize + 2, "..");
        config = on(&(gap.repeat(2) + &"#####./".repeat(rows - 2)), config);

        let run = run(config, "down*2 @1000");
        let well = run.player().well();
        assert_eq!((run.player().stats().lines, well.stack_height()), (2, rows - 2), "{preset:?}");
        assert_eq!(well.block(Point::new(0, rows as i16 - 3)), Some(Block::Garbage));
        assert_eq!(run.game().outcome(), None);
    }
}

#[test]
fn a_blocked_piece_ends_the_game_at_once() {
    let mut retrix = run(retrix(&"O".repeat(20)), "drop*10");
    assert_eq!(retrix.game().outcome(), None);
    assert_eq!(retrix.play("drop").game().outcome(), Some(Outcome::Lost));
    let wide = run(wide(&"O".repeat(20)), "@900000");
    assert_eq!((wide.game().outcome(), wide.locks.len()), (Some(Outcome::Lost), 7));
}

#[test]
fn a_stack_is_as_high_as_its_highest_block_wherever_that_is() {
    for width in [4, 10, 33] {
        let empty = Well::new(WellSize::new(width, 5).unwrap());
        assert_eq!(empty.stack_height(), 0);
        for (x, y) in (0..empty.rows().len()).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let mut well = empty.clone();
            well.set(Point::new(0, 0), Some(Block::Garbage));
            well.set(Point::new(x as i16, y as i16), Some(Block::Garbage));
            assert_eq!(well.stack_height(), y + 1);
        }
    }
}

//! Gravity, lock delay, hold and held keys under the modern rules.

use game_core::blocks::coach::Fault;
use game_core::blocks::{
    Action, Config, Control, Event, Handling, Mode, Orientation, Piece, Preset, Side,
};

use super::{action, at_level, check, dealt, in_mode, modern, on, run};

fn handled(change: impl FnOnce(&mut Handling)) -> Config {
    let mut config = modern("TTT");
    change(&mut config.handling);
    config
}

#[test]
fn gravity_follows_the_level() {
    for level in 1..=20 {
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(i32::from(level) - 1);
        let ten_rows = if level < 19 { seconds * 10_000.0 } else { 10_000.0 / 60.0 / 20.0 };
        let due = ten_rows.ceil() as u32;
        let mut run = run(at_level(level, modern("T")), &format!("@{}", due - 1));
        assert!(run.pose().bottom() > 9, "level {level}");
        assert_eq!(run.play("~1").pose().bottom(), 9, "level {level}");
    }
}

#[test]
fn a_grounded_piece_locks_after_half_a_second() {
    assert_eq!(run(modern("T"), "@100 floor @1000").locks, [600]);
    assert_eq!(run(modern("T"), "@20000").locks, [19_500]);
    assert_eq!(run(modern("T"), "floor left-wall @400 left @1000").locks, [500]);
}

#[test]
fn fifteen_moves_restart_the_lock_delay_and_the_sixteenth_locks() {
    let fifteen = format!("floor {} ~400 cw", "~400 left ~400 right ".repeat(7));
    assert_eq!(run(modern("O"), &fifteen).play("@7000").locks, [6500]);
    assert_eq!(run(modern("O"), &fifteen).play("~400 left").locks, [6400]);
}

#[test]
fn a_new_lowest_row_restores_the_moves() {
    let mut run = run(on("######....", modern("O")), "floor cw*14 right-wall floor cw*15");
    assert_eq!(run.play("@1000").locks, [500]);
}

#[test]
fn a_piece_kicked_upward_with_no_moves_left_locks_as_it_lands() {
    let script = "cw floor left right left right left right left right left right left right left";
    assert_eq!(run(modern("T"), script).play("right ccw @2000").locks, [1000]);
}

#[test]
fn a_held_key_repeats_and_a_turn_does_not_interrupt_it() {
    assert_eq!(run(modern("T"), "+right @900").shifts, [0, 167, 200, 233]);
    assert_eq!(run(modern("T"), "+right @180 +cw -cw @900").shifts, [0, 167, 200, 233]);
    assert_eq!(run(modern("T"), "+right @199 -right @900").shifts, [0, 167]);
    assert_eq!(run(modern("T"), "+right @100 pause @900").shifts, [0]);
    assert_eq!(run(modern("T"), "right @900").shifts, [0]);
}

#[test]
fn the_later_direction_wins_and_the_earlier_one_resumes() {
    let mut run = run(modern("T"), "+right @100 +left @310");
    assert_eq!(run.pose().pivot.x, 2);
    assert_eq!(run.play("-left @400").pose().pivot.x, 4);
    assert_eq!(run.shifts, [0, 100, 267, 300, 343, 376]);
}

#[test]
fn with_no_repeat_delay_a_piece_goes_straight_to_the_wall() {
    let mut run = run(handled(|handling| handling.arr = 0), "+right @900");
    assert_eq!((run.shifts.clone(), run.pose().pivot.x), (vec![0, 167], 8));
    assert_eq!(run.play("ccw").pose().pivot.x, 9);
    assert_eq!(run.play("drop").pose().pivot.x, 8);
}

#[test]
fn the_charge_carries_into_the_next_piece_after_the_das_cut() {
    let script = "+right @500 drop @900";
    assert_eq!(run(modern("TT"), script).shifts[4..], [530, 563, 596, 629]);
    let cut = handled(|handling| handling.das_cut = 100);
    assert_eq!(run(cut, script).shifts[4..], [600, 633, 666, 699]);
}

#[test]
fn soft_drop_multiplies_gravity_and_does_not_lock() {
    assert_eq!(run(modern("T"), "+down @120 -down @1500").falls, [0, 50, 100, 1100]);
    let slow = handled(|handling| handling.soft_drop = 5);
    assert_eq!(run(slow, "+down @500").falls, [0, 200, 400]);
    let instant = run(handled(|handling| handling.soft_drop = 0), "+down @499");
    assert_eq!((instant.pose().bottom(), instant.score(), instant.locks.len()), (0, 19, 0));
}

fn instant(queue: &str) -> Config {
    let mut config = modern(queue);
    config.handling.arr = 0;
    config.handling.soft_drop = 0;
    config
}

#[test]
fn a_piece_sliding_with_instant_drop_falls_into_the_first_gap() {
    check(
        instant("O"),
        "+down +right @200",
        "............  ........oo..
         ########..##  ########oo##",
    );
}

#[test]
fn a_slide_to_the_wall_is_one_move_however_long() {
    let run = run(on(&".".repeat(60), instant("O")), "+down +right @1000");
    assert_eq!(run.locks, [167 + 500]);
}

#[test]
fn a_turn_or_hold_is_carried_only_if_it_was_meant() {
    let facing = |config, script| run(config, script).pose().orientation;
    assert_eq!(facing(modern("TT"), "+cw @199 drop"), Orientation::North);
    assert_eq!(facing(modern("TT"), "+cw @200 drop"), Orientation::East);
    let off = handled(|handling| handling.carry = false);
    assert_eq!(facing(off, "+cw @200 drop"), Orientation::North);

    let run = run(in_mode(Mode::Sprint, modern("ST")), "@2990 +hold +ccw @3000");
    assert_eq!(run.player().held(), Some(Piece::S));
    assert_eq!((run.pose().piece, run.pose().orientation), (Piece::T, Orientation::West));
}

#[test]
fn new_handling_applies_at_once() {
    let mut run = run(modern("T"), "");
    run.recorder.play(0, Action::Handling(handled(|handling| handling.das = 80).handling));
    assert_eq!(run.play("+left @900").shifts, [0, 80, 113]);
}

#[test]
fn hold_swaps_once_a_piece_and_starts_it_afresh() {
    let mut run = run(modern("TSZ"), "cw left down hold hold");
    assert_eq!((run.pose().piece, run.player().held()), (Piece::S, Some(Piece::T)));
    assert_eq!(run.play("drop hold").pose(), super::run(modern("T"), "").pose());
    assert_eq!(run.player().held(), Some(Piece::Z));
}

#[test]
fn events_tell_of_moves_and_locks() {
    let mut run = run(modern("TT"), "");
    let mut events = |word| run.recorder.play(0, action(word)).to_vec();
    for word in ["hold", "left-wall", "cw"] {
        assert_eq!(events(word), [Event::Moved(Side::Player)], "{word}");
    }
    assert_eq!(events("hold"), []);
    let [Event::Locked(Side::Player, lock)] = &events("drop")[..] else { panic!("no lock") };
    assert_eq!((lock.fall, lock.keys), (18, Some(2)));
}

#[test]
fn pieces_come_in_bags_of_seven_with_five_shown() {
    for seed in 0..50 {
        for bag in dealt(Preset::Modern.rules(), seed, 70).as_bytes().chunks(7) {
            assert!(b"IOTSZJL".iter().all(|letter| bag.contains(letter)), "seed {seed}");
        }
    }
    let run = run(modern(""), "");
    let mut seen: Vec<_> = run.player().previews().collect();
    assert_eq!(seen.len(), 5);
    seen.extend(run.player().bag().chain([run.pose().piece]));
    seen.sort();
    assert_eq!(seen, Piece::ALL);
}

#[test]
fn a_hard_drop_just_after_a_lock_by_time_is_ignored() {
    let locks = |script| run(handled(|handling| handling.drop_guard = 100), script).locks;
    assert_eq!(locks("floor @599 drop"), [500]);
    assert_eq!(locks("floor @600 drop"), [500, 600]);
    assert_eq!(locks("drop drop"), [0, 0]);
}

#[test]
fn a_held_soft_drop_can_end_with_its_piece() {
    let bottom = |carries| {
        let config = handled(|handling| handling.carries_soft_drop = carries);
        run(config, "+down drop @500").pose().bottom()
    };
    assert_eq!([true, false].map(bottom), [9, 19]);
}

#[test]
fn the_initial_turn_and_the_initial_hold_are_chosen_apart() {
    let start = |change: fn(&mut Handling)| {
        let run = run(in_mode(Mode::Sprint, handled(change)), "@2990 +hold +cw @3000");
        (run.player().held(), run.pose().orientation)
    };
    assert_eq!(start(|handling| handling.carries_hold = false), (None, Orientation::East));
    assert_eq!(
        start(|handling| handling.carries_turn = false),
        (Some(Piece::T), Orientation::North)
    );
}

#[test]
fn a_turn_can_cut_the_repeat() {
    let config = handled(|handling| (handling.das_cut, handling.cuts_das_on_turn) = (100, true));
    assert_eq!(run(config, "+left @170 half @290").shifts, [0, 167, 270]);
}

#[test]
fn a_charged_direction_repeats_at_once() {
    assert_eq!(run(modern("T"), "charged-left @100").shifts, [0, 33, 66]);
}

#[test]
fn finesse_sees_through_a_needless_soft_drop_but_leaves_a_tuck_alone() {
    let fault = |config, script| Fault::of(run(config, script).player().last_lock().unwrap());
    assert_eq!(fault(modern("O"), "left right floor drop").unwrap().used, 2);
    assert_eq!(fault(modern("OO"), "left right hold floor drop"), None);
    assert_eq!(fault(modern("O"), "left right retry drop"), None);
    let roof = on("###......./........../..........", modern("O"));
    assert_eq!(fault(roof, "right floor left*5 drop"), None);
}

#[test]
fn finesse_expects_the_half_turn_of_those_who_have_a_key_for_it() {
    let fewest = |has_key| {
        let run = run(handled(|handling| handling.has_half_turn = has_key), "cw cw drop");
        Fault::of(run.player().last_lock().unwrap()).map(|fault| fault.fewest)
    };
    assert_eq!([false, true].map(fewest), [None, Some(vec![Control::HalfTurn])]);
}

//! Attack, spins and garbage under the league's rules.

use game_core::blocks::{Config, Mode, Preset, RotationSystem, Spin, WellSize};
use game_core::{Game, Outcome};

use super::{Run, check, config, in_mode, modern, on, run};

const QUAD: &str = "cw right-wall drop";
const RIVAL_QUAD: &str = "rival:cw rival:right-wall rival:drop";

fn league(queue: &str) -> Config {
    config(Preset::League, queue)
}

/// Rows with a gap at the right, over one that keeps perfect clears out of it.
fn gap(rows: usize) -> String {
    "####./".repeat(rows) + ".####"
}

fn attacks(run: &mut Run, scripts: &[&str]) -> Vec<u8> {
    let attack = |script: &&str| run.play(script).player().last_lock().unwrap().clear.attack();
    scripts.iter().map(attack).collect()
}

fn versus(rows: &str, queue: &str) -> Run {
    run(in_mode(Mode::Versus, on(rows, league(queue))), "@3000")
}

#[test]
fn a_combo_multiplies_the_attack() {
    assert_eq!(attacks(&mut run(on(&gap(16), league("IIII")), ""), &[QUAD; 4]), [4, 6, 7, 8]);
    let doubles = "###../".repeat(16) + ".####";
    let sent = attacks(&mut run(on(&doubles, league("OOOOOOOO")), ""), &["right-wall drop"; 8]);
    assert_eq!(sent, [1, 1, 1, 1, 2, 2, 2, 2]);
}

#[test]
fn a_long_combo_of_singles_sends_something() {
    let mut run = run(on("..../.###", league("IIIIIII")), "");
    assert_eq!(attacks(&mut run, &["drop"; 7]), [0, 0, 1, 1, 1, 1, 2]);
}

#[test]
fn a_chain_of_four_is_stored_and_sent_when_it_breaks() {
    for (quads, surge) in [(4, 0), (5, 4), (6, 5)] {
        let mut config = league(&"I".repeat(quads + 1));
        config.rules.size = WellSize::new(5, 30).unwrap();
        let mut run = run(on(&gap(4 * quads + 1), config), "");
        attacks(&mut run, &[QUAD].repeat(quads));
        assert_eq!(run.player().rules().battle.surge(run.player().streaks()), surge);
        let single = run.play(QUAD).player().last_lock().unwrap().clear;
        assert_eq!((single.lines, u16::from(single.surge())), (1, surge));
        assert!(single.attack() > single.surge());
    }
}

#[test]
fn a_perfect_clear_adds_five_and_counts_as_back_to_back() {
    let mut run = run(on("....", league("II")), "");
    assert_eq!(attacks(&mut run, &["drop", "drop"]), [5, 5 + 1]);
    assert_eq!(run.player().streaks().back_to_back, 2);
}

#[test]
fn any_piece_that_turns_into_a_place_it_cannot_leave_is_a_mini() {
    let picture = "...##  ...##
                   #..##  #ss##
                   ..###  ss###";
    for (config, spin) in [(league("S"), Spin::Mini), (modern("S"), Spin::None)] {
        let mut run = check(config, "ccw floor ccw", picture);
        assert_eq!(run.play("drop").player().last_lock().unwrap().clear.spin, spin);
    }
}

#[test]
fn garbage_rises_only_once_it_has_travelled() {
    let waiting_after =
        |wait| versus(&gap(5), "II").play(RIVAL_QUAD).play(wait).play("drop").player().incoming();
    assert_eq!([waiting_after("~332"), waiting_after("~333")], [4, 0]);
}

#[test]
fn an_attack_cancels_double_in_the_opening() {
    let mut run = versus(&gap(9), "III");
    assert_eq!(run.play(RIVAL_QUAD).play(RIVAL_QUAD).player().incoming(), 10);
    assert_eq!(run.play(QUAD).player().incoming(), 2);
}

#[test]
fn a_piece_may_lock_above_the_well() {
    let tower = "#########./".repeat(20);
    let outcome = |config| run(on(&tower, config), "left-wall drop").game().outcome();
    assert_eq!([league("OO"), modern("OO")].map(outcome), [None, Some(Outcome::Lost)]);
}

#[test]
fn a_piece_that_is_blocked_after_a_clear_appears_higher() {
    let rows = "....#...../....#...../###....###/".to_owned() + &"#########./".repeat(20);
    let run = run(on(&rows, league("IO")), "drop");
    assert_eq!((run.game().outcome(), run.pose().bottom()), (None, 22));
}

#[test]
fn gravity_grows_in_a_long_game_of_versus() {
    let mut run = versus("....", &"I".repeat(40));
    let both_clear = "~10000 drop rival:drop";
    let rows_in_a_second = |run: &mut Run| {
        let before = run.pose().bottom();
        before - run.play("~1000").pose().bottom()
    };
    assert_eq!(rows_in_a_second(&mut run), 1);
    while run.game().timer() < 130_000 {
        run.play(both_clear);
    }
    assert_eq!(rows_in_a_second(&mut run), 3);
}

#[test]
fn a_rival_can_keep_plain_srs_and_five_previews() {
    let mut config = in_mode(Mode::Versus, league(""));
    config.rules.previews = 0;
    config.rival_has_plain_srs = true;
    config.rival_has_five_previews = true;
    let run = run(config, "");
    assert_eq!(run.game().rival().unwrap().previews().count(), 5);
    let rotations = [run.player(), run.game().rival().unwrap()].map(|it| it.rules().rotation);
    assert_eq!(rotations, [RotationSystem::SrsPlus, RotationSystem::Srs]);
}

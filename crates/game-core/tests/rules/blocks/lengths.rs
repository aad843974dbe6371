//! Games of any length, messiness, and garbage that rises.

use game_core::blocks::{Config, Mode, Player, Point};
use game_core::{Game, Outcome};

use super::{check, human, in_mode, modern, on, run};

fn of_length(lines: u32, mode: Mode, config: Config) -> Config {
    let mut config = in_mode(mode, config);
    config.lines = Some(lines);
    config
}

/// The hole of each row of garbage, from the bottom.
fn holes(player: &Player) -> Vec<i16> {
    let hole = |y| (0..10).find(|&x| player.well().is_free(Point::new(x, y)));
    (0..player.well().stack_height() as i16).filter_map(hole).collect()
}

#[test]
fn a_sprint_or_a_marathon_ends_at_its_own_length_or_never() {
    for mode in [Mode::Sprint, Mode::Marathon] {
        let easy = |lines| of_length(lines, mode, on("....", modern(&"I".repeat(200))));
        let mut short = run(easy(3), "@3000 drop*2");
        assert_eq!(short.game().outcome(), None);
        assert_eq!(short.play("drop").game().outcome(), Some(Outcome::Won));
        let endless = run(easy(0), "@3000 drop*160");
        assert_eq!((endless.game().outcome(), endless.player().progress()), (None, 160));
    }
}

#[test]
fn a_long_dig_keeps_ten_rows_in_the_well_until_fewer_are_left() {
    let height =
        |rows| run(of_length(rows, Mode::Dig, modern("")), "").player().well().stack_height();
    assert_eq!([3, 18, 0].map(height), [3, 10, 10]);
    let mut dig = run(of_length(18, Mode::Dig, modern("")), "@3000");
    human::play(&mut dig.recorder, 1000);
    assert_eq!((dig.game().outcome(), dig.player().progress()), (Some(Outcome::Won), 18));
}

#[test]
fn messiness_is_how_often_the_hole_moves() {
    let moves = |messiness| {
        let mut config = in_mode(Mode::Dig, modern(""));
        config.messiness = messiness;
        holes(run(config, "").player()).windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    assert_eq!([0, 100].map(moves), [0, 9]);
    assert!((1..9).contains(&moves(50)));
}

#[test]
fn in_survival_a_row_rises_on_the_beat_and_lifts_the_piece() {
    let mut config = in_mode(Mode::Rising, modern("O"));
    config.messiness = 0;
    config.rise_seconds = 1;
    let mut run = check(
        config,
        "@3800 left-wall floor @4000",
        ".....  oo...
         .....  oo...
         .....  #.###",
    );
    assert_eq!(run.game().next_rise(), Some(5000));
    assert_eq!(run.play("@100000").game().outcome(), Some(Outcome::Lost));
}

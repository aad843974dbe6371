//! Where pieces appear, and how they turn and kick.

use std::cell::RefCell;

use game_core::blocks::{Orientation, Piece, Point, Pose, Preset, RotationSystem, Turn};

use super::{check, check_whole, modern};

const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::CounterClockwise, Turn::Half];

#[test]
fn a_piece_appears_above_the_well_and_falls_one_row_if_it_can() {
    for (piece, columns) in [("I", 3..=6), ("O", 4..=5), ("T", 3..=5), ("S", 3..=5), ("L", 3..=5)] {
        let pose = super::run(modern(piece), "").pose();
        let xs = pose.cells().map(|cell| cell.x);
        assert_eq!(*xs.iter().min().unwrap()..=*xs.iter().max().unwrap(), columns);
        assert_eq!(pose.bottom(), 19);
    }
    let picture = "..#.  ..#.
                   ..#.  ..#.
                   ..#.  ..#.
                   ..#.  ..#.";
    assert_eq!(check_whole(modern("T"), "", picture).pose().bottom(), 4);
}

#[test]
fn a_turn_kicks_off_the_wall_and_the_floor() {
    check(
        modern("T"),
        "cw left-wall floor ccw",
        "......  .t....
         ......  ttt...
         ......  ......",
    );
    check(
        modern("T"),
        "floor cw",
        "......  .t....
         ......  .tt...
         ......  .t....",
    );
    check(
        modern("T"),
        "floor half",
        "......  .ttt..
         ......  ..t...",
    );
}

#[test]
fn a_turn_with_no_room_does_not_happen() {
    check(
        modern("I"),
        "cw right-wall floor cw ccw",
        "####.  ####.
         ####.  ####.
         ####.  ####i
         ####.  ####i
         ####.  ####i
         ####.  ####i",
    );
}

#[test]
fn srs_plus_kicks_the_i_piece_the_other_way() {
    let mut config = modern("I");
    check(
        config.clone(),
        "floor cw",
        "......  .i....
         ......  .i....
         ...#..  .i.#..
         ...#..  .i.#..
         ...#..  ...#..",
    );
    config.rules.rotation = RotationSystem::SrsPlus;
    check(
        config,
        "floor cw",
        "......  ....i.
         ......  ....i.
         ...#..  ...#i.
         ...#..  ...#i.
         ...#..  ...#..",
    );
}

/// The shifts that a turn tries after the turn in place.
fn kicks(system: RotationSystem, piece: Piece, from: Orientation, turn: Turn) -> Vec<(i16, i16)> {
    let tried = RefCell::new(Vec::new());
    let pose = Pose { piece, orientation: from, pivot: Point::new(0, 0) };
    system.turn(pose, turn, |pose| {
        tried.borrow_mut().push(pose.pivot);
        false
    });
    let tried = tried.into_inner();
    tried[1..].iter().map(|at| (at.x - tried[0].x, at.y - tried[0].y)).collect()
}

/// `table` has a line for each orientation that the turn starts from, clockwise from north.
#[track_caller]
fn check_kicks(system: RotationSystem, pieces: &str, turn: Turn, table: &str) {
    for piece in pieces.chars().filter_map(Piece::from_letter) {
        let tried = Orientation::ALL.map(|from| kicks(system, piece, from, turn));
        let tried =
            tried.map(|row| row.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>());
        let expected: Vec<Vec<_>> =
            table.lines().map(|row| row.split_whitespace().collect()).collect();
        assert_eq!(tried.to_vec(), expected, "{piece}");
    }
}

#[test]
fn the_kicks_are_those_of_the_published_tables() {
    for system in [RotationSystem::Srs, RotationSystem::SrsPlus] {
        let clockwise = "-1,0 -1,1 0,-2 -1,-2
                         1,0 1,-1 0,2 1,2
                         1,0 1,1 0,-2 1,-2
                         -1,0 -1,-1 0,2 -1,2";
        check_kicks(system, "TLJSZ", Turn::Clockwise, clockwise);
        let half = "0,1 1,1 -1,1 1,0 -1,0
                    1,0 1,2 1,1 0,2 0,1
                    0,-1 -1,-1 1,-1 -1,0 1,0
                    -1,0 -1,2 -1,1 0,2 0,1";
        check_kicks(system, "TLJSZ", Turn::Half, half);
        check_kicks(system, "I", Turn::Half, "0,1\n1,0\n0,-1\n-1,0");
    }
    let srs = "-2,0 1,0 -2,-1 1,2
               -1,0 2,0 -1,2 2,-1
               2,0 -1,0 2,1 -1,-2
               1,0 -2,0 1,-2 -2,1";
    check_kicks(RotationSystem::Srs, "I", Turn::Clockwise, srs);
    let plus = srs.replacen("-2,0 1,0", "1,0 -2,0", 1);
    check_kicks(RotationSystem::SrsPlus, "I", Turn::Clockwise, &plus);
}

#[test]
fn turning_back_reverses_the_kicks_and_srs_plus_mirrors_them() {
    for from in Orientation::ALL {
        for piece in Piece::ALL {
            let back = kicks(RotationSystem::Srs, piece, from.turned(TURNS[0]), TURNS[1]);
            let reversed: Vec<_> = back.iter().map(|&(x, y)| (-x, -y)).collect();
            assert_eq!(kicks(RotationSystem::Srs, piece, from, TURNS[0]), reversed);
        }
        let mirror = Orientation::ALL[(4 - from as usize) % 4];
        let left = kicks(RotationSystem::SrsPlus, Piece::I, mirror, TURNS[1]);
        let mirrored: Vec<_> = left.iter().map(|&(x, y)| (-x, y)).collect();
        assert_eq!(kicks(RotationSystem::SrsPlus, Piece::I, from, TURNS[0]), mirrored);
    }
}

#[test]
fn four_turns_return_every_piece_to_its_first_cells() {
    let mut plus = Preset::Modern.rules();
    plus.rotation = RotationSystem::SrsPlus;
    for rules in Preset::ALL.iter().map(|preset| preset.rules()).chain([plus]) {
        for (piece, turn) in Piece::ALL.into_iter().flat_map(|piece| TURNS.map(|t| (piece, t))) {
            let first = rules.spawn(piece);
            let turned = |pose, _| rules.rotation.turn(pose, turn, |_| true).unwrap().0;
            assert_eq!((0..4).fold(first, turned).cells(), first.cells(), "{piece} {rules:?}");
        }
    }
}

#[test]
fn the_o_piece_turns_on_the_spot() {
    for script in ["floor cw", "floor ccw", "floor half"] {
        check(
            modern("O"),
            script,
            "....  .oo.
             ....  .oo.",
        );
    }
}

use alloc::vec::Vec;
use std::collections::HashSet;

use super::shape::Spot;
use super::*;
use crate::blocks::Control::{self, *};
use crate::blocks::{
    Action, Blocks, Config, Mode, Orientation, Piece, Point, Pose, Preset, RotationSystem, Rules,
    Spin,
};
use crate::{Game, Rng};

pub(super) fn field(rows: &str) -> Field {
    rows.parse().unwrap()
}

pub(super) fn pieces(letters: &str) -> Vec<Piece> {
    letters.chars().map(|letter| Piece::from_letter(letter).unwrap()).collect()
}

/// A picture of a well in which letters mark one piece: the well without it, and where it is.
pub(super) fn picture(rows: &str, spin: Spin) -> (Field, Placement) {
    let piece = rows.chars().find_map(Piece::from_letter).unwrap();
    let with = field(rows);
    let without = field(&rows.replace(piece.letter(), "."));
    let spots = Orientation::ALL.into_iter().flat_map(|orientation| {
        (0..400).map(move |corner| Spot { piece, orientation, spin, corner })
    });
    let spot = spots.into_iter().find(|spot| spot.cells() == with.0 - without.0).unwrap();
    (without, Placement::at(spot))
}

/// Rubble of any height and density, so that every size of bitboard and every kick is met.
pub(super) fn rubble(rng: &mut Rng) -> Field {
    let height = rng.below(25) as i16;
    let density = 15 + rng.below(50);
    let tall = rng.below(8) == 0;
    Field::from_fn(|Point { x, y }| {
        let clear_of_spawn = y < 19 || !(3..7).contains(&x);
        (y < height || tall) && x != y % 10 && clear_of_spawn && rng.below(100) < density
    })
}

/// Every placement, found by trying every key from every pose.
fn plain_search(movement: Movement, field: &Field, start: Pose) -> HashSet<Placement> {
    let spin = movement.spin_at(field, start, Spin::None);
    let mut reached = HashSet::from([Placement { pose: start, spin }]);
    let mut waiting = alloc::vec![start];
    while let Some(pose) = waiting.pop() {
        let keys = [Left, Right, SoftDrop, Clockwise, CounterClockwise, HalfTurn];
        let moved = keys.into_iter().filter_map(|key| movement.press(field, pose, key));
        waiting.extend(moved.filter(|&to| reached.insert(to)).map(|to| to.pose));
    }
    let resting = reached.into_iter().filter(|at| !field.fits(at.pose.shifted(0, -1)));
    resting.map(|at| Placement::at(at.spot().unwrap())).collect()
}

#[test]
fn perft_equals_the_published_counts() {
    for (queue, leaves) in [("", 1), ("T", 34), ("IOL", 5266), ("IIII", 92_025), ("TIOL", 201_082)]
    {
        assert_eq!(Movement::SRS.perft(&Field::EMPTY, &pieces(queue)), leaves, "{queue}");
    }
}

#[test]
fn the_generator_finds_what_a_plain_search_finds() {
    let mut rng = Rng::new(1);
    for case in 0..1400 {
        let rotation = [RotationSystem::Srs, RotationSystem::SrsPlus][case % 2];
        let preset = if case % 3 == 0 { Preset::League } else { Preset::Modern };
        let rules = Rules { rotation, ..preset.rules() };
        let movement = Movement::of(&rules).unwrap().with_half_turns(case % 4 < 2);
        let field = rubble(&mut rng);
        let piece = Piece::ALL[case % 7];
        let spawn = field.spawn(piece).unwrap();
        let in_play = spawn.shifted(rng.below(7) as i16 - 3, rng.below(38) as i16 - 19);
        let mut searches = alloc::vec![(spawn, movement.placements(&field, piece))];
        if field.fits(in_play) {
            searches.push((in_play, movement.placements_from(&field, in_play)));
        }
        for (start, found) in searches {
            let expected = plain_search(movement, &field, start);
            assert_eq!(found.len(), expected.len(), "{start:?} in {field}");
            assert_eq!(HashSet::from_iter(found), expected, "{start:?} in {field}");
        }
    }
}

#[test]
fn keys_land_on_the_same_cells_with_the_same_spin_in_the_real_game() {
    let mut rng = Rng::new(2);
    let mut spins = 0;
    for seed in 0..150 {
        let preset = if seed % 3 == 0 { Preset::League } else { Preset::Modern };
        let mut config = Config::new(preset.rules(), Mode::Zen);
        config.rules.rotation = [RotationSystem::Srs, RotationSystem::SrsPlus][seed % 2];
        config.well = Some(rubble(&mut rng).into());
        config.hold = Some(Piece::T);
        let mut game = Blocks::new(&config, seed as u64);
        let tap = |game: &mut Blocks, key| game.apply(&Action::Tap(key), &mut |_| {});
        for _ in 0..rng.below(4) {
            tap(&mut game, [Left, Clockwise, SoftDrop, WallRight][rng.below(4) as usize]);
        }
        let view = View::of(game.player()).unwrap();
        for placement in view.spots().into_iter().map(Placement::at) {
            let mut game = game.clone();
            let keys = view.keys(placement).unwrap();
            // The game locks a piece that has been moved 15 times on the ground.
            if keys.len() > 15 {
                continue;
            }
            for key in keys {
                tap(&mut game, key);
            }
            let lock = game.player().last_lock().unwrap();
            let locked = Placement { pose: lock.pose, spin: lock.clear.spin };
            assert!(locked.is_same(placement), "{locked:?} for {placement:?} in {}", view.field);
            assert_eq!(view.clone().play(placement), Some(lock.clear));
            spins += usize::from(placement.spin != Spin::None);
        }
    }
    assert!(spins > 100, "only {spins} spins were tried");
}

#[test]
fn keys_are_the_fewest() {
    fn check(rows: &str, spin: Spin, expected: Option<&[Control]>) {
        let (field, placement) = picture(rows, spin);
        let start = field.spawn(placement.pose.piece).unwrap();
        assert_eq!(Movement::SRS.keys(&field, start, placement).as_deref(), expected, "{rows}");
    }
    check("...IIII...", Spin::None, Some(&[HardDrop]));
    check("##......../OO......../OO........", Spin::None, Some(&[Floor, WallLeft, HardDrop]));
    check(
        "####....../###TTT####/####T#####",
        Spin::Full,
        Some(&[Clockwise, Floor, Clockwise, HardDrop]),
    );
    check("####....../###TTT####/####T#####", Spin::None, None);
    check("#####...../#IIII#####", Spin::None, None);
}

#[test]
fn finesse_counts_keys_on_an_empty_well() {
    fn check(rows: &str, expected: Option<&[Control]>) {
        let (field, placement) = picture(rows, Spin::None);
        let movement = Movement::SRS.with_half_turns(true);
        assert_eq!(movement.finesse(&field, placement).as_deref(), expected, "{rows}");
    }
    check("....T...../...TTT....", Some(&[]));
    check("...TTT..../....T.....", Some(&[HalfTurn]));
    check(".OO......./.OO......./###.......", Some(&[WallLeft, Right]));
    check(".T......../.TT......./.T........", Some(&[WallLeft, Clockwise]));
    check("##......../OO......../OO........", None);
}

#[test]
fn rows_clear_and_garbage_rises_across_words() {
    let rows = "#........./I#########/I####.####/I#########/I#########/.#########/.#########/.#########/.#########";
    let (mut field, placement) = picture(rows, Spin::None);
    assert_eq!(field.place(placement), Some(3));
    assert_eq!(field.place(placement), None);
    field.raise(200);
    let expected = "#........./#####.####/.#########/.#########/.#########/.#########/#########.";
    assert_eq!(field, self::field(expected));
    for _ in 0..50 {
        field.raise(0);
    }
    assert_eq!(field.stack_height(), 40);
}

#[test]
fn a_view_holds_as_the_game_does() {
    let mut view = View::new(Field::EMPTY, pieces("TOI"));
    let (_, i) = picture("IIII......", Spin::None);
    let (_, o) = picture("........OO/........OO", Spin::None);
    assert!(!view.allows(i) && view.play(i).is_none());
    view.can_hold = false;
    assert!(!view.allows(o) && view.keys(o).is_none());
    view.can_hold = true;
    assert_eq!(view.keys(o).unwrap(), [Hold, WallRight, HardDrop]);
    view.play(o).unwrap();
    assert_eq!((view.hold, view.queue), (Some(Piece::T), pieces("I")));
}

#[test]
fn other_rules_have_no_engine() {
    let suits = |preset: &Preset| Movement::of(&preset.rules()).is_some();
    assert!(Preset::ALL.iter().copied().filter(suits).eq([Preset::Modern, Preset::League]));
    let mut narrow = Preset::Modern.rules();
    narrow.size = "6x20".parse().unwrap();
    assert_eq!(Movement::of(&narrow), None);
}

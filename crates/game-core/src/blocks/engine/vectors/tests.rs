use alloc::vec::Vec;
use core::cell::Cell;
use core::fmt::Debug;

use super::super::tests::{field, pieces, rubble};
use super::super::{Bot, Digger, Field, GarbageRows, Movement, View};
use super::Vectors;
use crate::Rng;
use crate::blocks::{Piece, RotationSystem};

std::thread_local! {
    /// The kind that this thread uses in place of the fastest.
    pub(super) static FORCED: Cell<Option<Vectors>> = const { Cell::new(None) };
}

/// The kinds that this CPU has beside the plain one, or else that one.
fn wide_kinds() -> Vec<Vectors> {
    let fastest = Vectors::fastest();
    #[cfg(target_arch = "x86_64")]
    if let Vectors::Avx512(simd) = fastest {
        let narrower = fearless_simd::Simd::level(simd).as_avx2().unwrap();
        return alloc::vec![Vectors::Avx2(narrower), fastest];
    }
    alloc::vec![fastest]
}

#[cfg(target_arch = "x86_64")]
#[test]
fn a_cpu_that_has_the_instructions_gets_them() {
    let is_plain = matches!(Vectors::fastest(), Vectors::Plain);
    assert_eq!(is_plain, fearless_simd::Level::new().as_avx2().is_none());
}

/// Holds what `work` gives with each kind that this CPU has against what it gives with the plain one.
fn assert_all_agree<T: PartialEq + Debug>(work: impl Fn() -> T) {
    let with = |vectors| {
        FORCED.set(Some(vectors));
        let result = work();
        FORCED.set(None);
        result
    };
    let plain = with(Vectors::Plain);
    for vectors in wide_kinds() {
        assert_eq!(with(vectors), plain, "{vectors:?}");
    }
}

#[test]
fn all_find_the_same_placements_in_the_same_order() {
    let mut rng = Rng::new(1);
    for case in 0..2800 {
        let rotation = [RotationSystem::Srs, RotationSystem::SrsPlus][case % 2];
        let movement = Movement::new(rotation).unwrap().with_half_turns(case % 4 < 2);
        let field = rubble(&mut rng);
        let piece = Piece::ALL[case % 7];
        let in_play = field.spawn(piece).unwrap().shifted(0, -(rng.below(19) as i16));
        assert_all_agree(|| movement.placements(&field, piece));
        assert_all_agree(|| movement.placements_from(&field, in_play));
    }
}

#[test]
fn all_count_as_many_leaves_as_there_are_placements() {
    let mut rng = Rng::new(2);
    for case in 0..490 {
        let field = rubble(&mut rng);
        let queue = [Piece::ALL[case % 7], Piece::ALL[case / 7 % 7]];
        let mut spots = Vec::new();
        Movement::SRS.query(queue[0]).at_spawn(&field.0, &mut spots);
        let after = |&spot| Movement::SRS.perft(&field.locked(spot).0, &queue[1..]);
        assert_eq!(Movement::SRS.perft(&field, &queue), spots.iter().map(after).sum::<u64>());
        assert_all_agree(|| Movement::SRS.perft(&field, &queue));
    }
    assert_all_agree(|| Movement::SRS.perft(&Field::EMPTY, &pieces("TIOS")));
}

#[test]
fn all_make_the_bot_weigh_alike() {
    let mut rng = Rng::new(3);
    for _ in 0..60 {
        let mut queue = Piece::ALL;
        rng.shuffle(&mut queue);
        let view = View::new(rubble(&mut rng), queue);
        assert_all_agree(|| {
            let mut bot = Bot::new();
            bot.see(&view);
            bot.think(30);
            bot.choices()
        });
    }
}

#[test]
fn all_make_the_digger_plan_alike() {
    let view = View::new(field("##.#######/#######.##/.#########/####.#####"), pieces("TIOLJS"));
    assert_all_agree(|| Digger::default().plans(&view, GarbageRows::new(4), 100));
}

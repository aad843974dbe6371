//! Values on their way to another thread, under the `serde` feature.

use std::fmt::Debug;

use game_core::Rng;
use game_core::blocks::engine::{Field, View};
use game_core::blocks::{Blocks, WellSize};
use game_core::mines::solver::{Budget, PendingClick, explain, hint, review};
use game_core::mines::{Cell, Layout, Mines, Position, Size, Spec};
use game_core::replay::Replay;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::chance;

fn sent<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).ok()
}

#[track_caller]
fn check_arrives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(sent::<T>(value).as_ref(), Some(value));
}

#[test]
fn minesweeper_values_arrive_as_they_were_sent() {
    for seed in 0..60 {
        let recorder = chance::game::<Mines>(seed, 100, |_| ());
        let game = recorder.game();
        let position = Position::from_fn(game.config().spec, |cell| game.number(cell));
        check_arrives(recorder.replay());
        check_arrives(game.config());
        check_arrives(&game.layout().cloned());
        check_arrives(&position);
        check_arrives(&hint(&position, Cell::new(0, 0), &mut Budget::default()));
        check_arrives(&explain(&position, &[], Cell::new(0, 1), &mut Budget::default()));
        check_arrives(&PendingClick::of(game));
        check_arrives(&review(recorder.replay(), &mut Budget::default()));
    }
    check_arrives(&Position::from_fn("2x1/1".parse().unwrap(), |_| Some(9)));
}

#[test]
fn block_values_arrive_as_they_were_sent() {
    let mut views = 0;
    for seed in 0..200 {
        let recorder = chance::game::<Blocks>(seed, 40, |_| ());
        let view = View::of(recorder.game().player());
        views += usize::from(view.is_some());
        check_arrives(&view);
        check_arrives(recorder.replay());
        check_arrives(&recorder.game().config().rules.size);
    }
    assert!(views > 10, "only {views} games had a view");
    check_arrives(&Field::EMPTY);
    check_arrives(&Field::from_fn(|_| true));
}

#[test]
fn a_generator_goes_on_where_it_stood() {
    let mut rng = Rng::new(7);
    rng.next_u64();
    check_arrives(&rng);
}

#[test]
fn what_a_constructor_refuses_does_not_arrive() {
    assert_eq!(sent::<Size>(&"0x5"), None);
    assert_eq!(sent::<Spec>(&"3x3/9"), None);
    assert_eq!(sent::<Layout>(&"**"), None);
    assert_eq!(sent::<WellSize>(&"3x20"), None);
    assert_eq!(sent::<Field>(&"###"), None);
    assert_eq!(sent::<Position>(&("2x2/1", vec![Some(1_u8)])), None);
    assert_eq!(sent::<Replay<Mines>>(&b"SWPSTACK".to_vec()), None);
    assert_ne!(sent::<Rng>(&[0_u8; 32]).unwrap().next_u64(), 0);
}

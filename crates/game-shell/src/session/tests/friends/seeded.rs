//! Many matches with random keys, delays and breaks, on which the two sides must agree.

use game_core::blocks::Blocks;
use game_core::duel::Duel;
use game_core::mines::Mines;
use game_core::{Outcome, Rng};

use super::pair::{Pair, top_out};
use crate::host::memory::MemoryNetwork;

const MATCHES: u64 = 20;

/// Plays a match of one round with `keys` pressed at random.
fn play(seed: u64, game: &str, keys: &[&str]) -> Pair {
    let mut rng = Rng::new(seed);
    let network = MemoryNetwork::new(seed, (0, rng.below(400)));
    let mut pair = Pair::meet_on(&network, seed, &format!("{game} --rounds 1"));
    pair.start_round();
    let has_result = |words: &str| words.contains("Against");
    while !pair.both().into_iter().any(|side| has_result(&side.words())) {
        for _ in 0..2 {
            let key = keys[rng.below(keys.len() as u32) as usize];
            pair.both()[rng.below(2) as usize].press(key);
        }
        pair.pass(rng.below(50).into());
        if rng.below(60) == 0 {
            network.cut(rng.below(2) == 0);
            pair.pass(rng.below(1000).into());
            network.mend();
        }
    }
    pair.until_both(has_result);
    pair
}

/// Whether the host has won, once both replays say the same.
#[track_caller]
fn agreed<G: Duel>(pair: Pair, seed: u64) -> bool {
    let [ada, bo] = pair.rounds::<G>().map(|rounds| rounds[0].play_out().outcome().unwrap());
    assert_ne!(ada, bo, "seed {seed}");
    ada == Outcome::Won
}

#[test]
fn both_sides_agree_on_blocks() {
    let keys = ["Space", "Space", "Left", "Right", "x", "c"];
    let wins = (0..MATCHES).filter(|&seed| agreed::<Blocks>(play(seed, "blocks", &keys), seed));
    assert!((1..MATCHES as usize).contains(&wins.count()));
}

#[test]
fn both_sides_agree_on_a_race() {
    let keys = ["Space", "Space", "Left", "Right", "Up", "Down"];
    let race = |seed| play(seed, "mines --size 8x8 --mines 14 --guess", &keys);
    let wins = (0..MATCHES).filter(|&seed| agreed::<Mines>(race(seed), seed));
    assert!((1..MATCHES as usize).contains(&wins.count()));
}

#[test]
fn both_sides_agree_when_both_top_out_at_nearly_once() {
    for seed in 0..MATCHES {
        let mut pair = Pair::meet_on(&MemoryNetwork::new(seed, (0, 0)), seed, "blocks --rounds 1");
        top_out(&mut pair.start_round().pass(500).ada);
        pair.bo.wait(seed % 3);
        top_out(&mut pair.bo);
        pair.until_both_show("Against");
        agreed::<Blocks>(pair, seed);
    }
}

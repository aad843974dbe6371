//! Patterns, field files and TETR.IO's maps. Every input goes to both readers.

#![no_main]

use game_core::Rng;
use game_core::blocks::engine::Pattern;
use game_core::blocks::{SetUp, WellSize};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(set_up) = SetUp::parse(text, WellSize::STANDARD) {
        fuzz::check_set_up(&set_up);
    }
    let Ok(pattern) = text.parse::<Pattern>() else { return };
    if pattern.queues() > 10_000 {
        return;
    }
    let queue = pattern.pick(&mut Rng::new(0));
    assert_eq!(queue.len(), pattern.pieces());
    // A queue that the patterns have already adds nothing to them.
    let letters: String = queue.iter().map(|piece| piece.letter()).collect();
    if let Ok(longer) = format!("{text}\n{letters}").parse::<Pattern>() {
        assert_eq!(longer.queues(), pattern.queues());
    }
});

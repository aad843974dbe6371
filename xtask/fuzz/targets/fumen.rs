//! Fumens: read, written again, and practised from.

#![no_main]

use game_core::Recorder;
use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Action, Blocks, Control};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(fumen) = text.parse::<Fumen>() else { return };
    let copy: Fumen = fumen.to_string().parse().expect("what was written can be read");
    // Escaping can make a comment nine times as long, and then its end does not fit.
    if fumen.pages().iter().all(|page| page.comment().len() < 4095 / 9) {
        assert_eq!(copy, fumen);
    }
    let mut recorder = Recorder::<Blocks>::new(fumen.practice(text.len() % 4), 0);
    for control in [Control::HardDrop, Control::Hold, Control::HardDrop] {
        recorder.play(0, Action::Tap(control));
    }
});

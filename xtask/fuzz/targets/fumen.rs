//! Fumens, alone or in a list: read, written again, and practised from.

#![no_main]

use game_core::Recorder;
use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Action, Blocks, Control};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let first = Fumen::all_in(text).ok().and_then(|all| all.into_iter().flatten().next());
    let Some(fumen) = first else { return };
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

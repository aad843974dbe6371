//! Whatever is pasted or opened: telling the forms apart, and files that hold several things.

#![no_main]

use game_core::forms::{self, Item};
use game_core::mines::formats::Content;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(items) = forms::read(bytes, None) else { return };
    assert!(items.iter().any(Result::is_ok));
    for item in items.into_iter().flatten() {
        match item {
            Item::Game(_, recording) => fuzz::check_as_rawvf(&recording.replay),
            Item::Board(board) => {
                board.position_to_solve().iter().for_each(fuzz::check_position);
                fuzz::check_content(&Content::Board(board.layout));
            }
            Item::Position(position) => fuzz::check_position(&position),
            Item::SetUp(set_up) => fuzz::check_set_up(&set_up),
            Item::Fumen(fumen) => {
                let pattern = fumen.pages()[0].finder_options().pattern;
                assert!(pattern.is_none_or(|it| !it.is_empty()));
            }
            _ => {}
        }
    }
});

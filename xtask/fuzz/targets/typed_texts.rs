//! Boards, positions and wells as people type them. Every input goes to all three.

#![no_main]

use game_core::blocks::{Well, WellSize};
use game_core::mines::Position;
use game_core::mines::formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(board) = Format::Text.read(bytes) {
        fuzz::check_content(&board);
    }
    let text = game_core::text::decode(bytes);
    if let Ok(position) = text.parse::<Position>() {
        fuzz::check_position(&position);
    }
    if let Ok(well) = Well::parse(&text, WellSize::STANDARD) {
        assert_eq!(Well::parse(&well.to_string(), WellSize::STANDARD), Ok(well));
    }
});

//! Minesweeper Clone's replays and Metasweeper's sessions. Every input goes to both.

#![no_main]

use game_core::mines::formats::{self, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Mvf, Format::Evfs] {
        if let Ok(content) = format.read(bytes) {
            fuzz::check_content(&content);
        }
    }
    let games = formats::games_of_session(bytes).unwrap_or_default();
    assert!(games.iter().flatten().map(|game| game.len()).sum::<usize>() <= bytes.len());
});

//! Tatham's ids, board links, Metasweeper's text and `.mine` files. Every input goes to all four.

#![no_main]

use game_core::mines::formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Tatham, Format::Link, Format::Metasweeper, Format::Position] {
        if let Ok(content) = format.read(bytes) {
            fuzz::check_content(&content);
        }
    }
});

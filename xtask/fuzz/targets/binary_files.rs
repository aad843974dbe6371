//! AVF, RMV, EVF and MBF, which share their cursor and their mouse logic. Every input goes to all four.

#![no_main]

use game_core::mines::formats::Format;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [Format::Avf, Format::Rmv, Format::Evf, Format::Mbf] {
        if let Ok(content) = format.read(bytes) {
            fuzz::check_content(&content);
        }
    }
});

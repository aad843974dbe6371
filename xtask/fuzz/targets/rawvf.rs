//! RAWVF, reached as any file is: by telling the format from the content.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((_, content)) = game_core::mines::formats::read(bytes, Some("rawvf")) {
        fuzz::check_content(&content);
    }
});

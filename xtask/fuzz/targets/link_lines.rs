//! What a friend, or a stranger, sends over a link. An input is the size of the parts in which the
//! stream arrives, and then the stream.

#![no_main]

// It is private to the shell, and needs nothing else of it.
#[path = "../../../crates/game-shell/src/link/message.rs"]
#[expect(dead_code, reason = "only the reader is fuzzed")]
mod message;

use message::{Line, LineReader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&part_bytes, stream)) = bytes.split_first() else { return };
    let lines = read(stream, part_bytes.into());
    assert_eq!(lines, read(stream, usize::MAX));
    for line in lines {
        // What only a game reads may have fractions, which need not keep their last digit.
        let [again] = read(&line.to_bytes(), usize::MAX).try_into().unwrap();
        assert_eq!(std::mem::discriminant(&again), std::mem::discriminant(&line));
    }
});

/// The lines up to the first that cannot be read.
fn read(stream: &[u8], part_bytes: usize) -> Vec<Line> {
    let mut reader = LineReader::default();
    let mut lines = Vec::new();
    for part in stream.chunks(part_bytes.max(1)) {
        reader.feed(part);
        loop {
            match reader.next() {
                Ok(Some(line)) => lines.push(line),
                Ok(None) => break,
                Err(_) => return lines,
            }
        }
    }
    lines
}

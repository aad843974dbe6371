//! GIF's compression, for frames that are mostly transparent.
//!
//! A frame spans everything that changed, from the clock to the far side of the board. A general
//! encoder looks up every transparent pixel between them, which takes most of an export's time; this
//! one takes a run of them in one step.

use super::palette::Palette;

const INDEX_BITS: u8 = 8;
const CLEAR: u16 = 1 << INDEX_BITS;
const END: u16 = CLEAR + 1;
const FIRST_FREE: u16 = CLEAR + 2;
const CODES: u16 = 1 << 12;

pub(super) struct Compressor {
    /// For a code and an index, the code of the two together, or 0 if there is none yet.
    longer: Vec<u16>,
    /// The places in `longer` that are set, in the order of their codes.
    set: Vec<usize>,
    /// The codes for one transparent pixel, for two, and so on.
    transparent_runs: Vec<u16>,
}

impl Compressor {
    pub(super) fn new() -> Self {
        let longer = vec![0; usize::from(CODES) << INDEX_BITS];
        Self { longer, set: Vec::new(), transparent_runs: Vec::new() }
    }

    /// The size of an index in bits, and then the codes.
    pub(super) fn compress(&mut self, mut indices: &[u8]) -> Vec<u8> {
        let mut output = Bits { bytes: vec![INDEX_BITS], pending: 0, count: 0 };
        self.forget();
        output.push(CLEAR, FIRST_FREE);
        while !indices.is_empty() {
            let run = transparent_start(&indices[..indices.len().min(self.transparent_runs.len())]);
            let (code, length) = self.longest_known(indices, run);
            let free = self.free_code();
            output.push(code, free);
            indices = &indices[length..];
            if free == CODES {
                output.push(CLEAR, free);
                self.forget();
                continue;
            }
            // The decoder counts a new code after the last one too.
            let next = indices.first().copied().unwrap_or_default();
            self.longer[place(code, next)] = free;
            self.set.push(place(code, next));
            if next == Palette::TRANSPARENT && length == run {
                self.transparent_runs.push(free);
            }
        }
        output.push(END, self.free_code());
        output.finish()
    }

    /// The code and the length of the longest start of `indices`, whose first `run` are transparent.
    fn longest_known(&self, indices: &[u8], run: usize) -> (u16, usize) {
        let mut code = if run == 0 { indices[0].into() } else { self.transparent_runs[run - 1] };
        let mut length = run.max(1);
        while length < indices.len() && self.longer[place(code, indices[length])] != 0 {
            code = self.longer[place(code, indices[length])];
            length += 1;
        }
        (code, length)
    }

    fn free_code(&self) -> u16 {
        FIRST_FREE + self.set.len() as u16
    }

    fn forget(&mut self) {
        for place in self.set.drain(..) {
            self.longer[place] = 0;
        }
        self.transparent_runs = vec![Palette::TRANSPARENT.into()];
    }
}

fn place(code: u16, index: u8) -> usize {
    usize::from(code) << INDEX_BITS | usize::from(index)
}

/// How many of `indices` are transparent before the first that is not.
fn transparent_start(indices: &[u8]) -> usize {
    const BLOCK: [u8; 16] = [Palette::TRANSPARENT; 16];
    let mut count = 0;
    while indices[count..].first_chunk() == Some(&BLOCK) {
        count += BLOCK.len();
    }
    while indices.get(count) == Some(&Palette::TRANSPARENT) {
        count += 1;
    }
    count
}

/// Codes packed into bytes, from the lowest bit.
struct Bits {
    bytes: Vec<u8>,
    pending: u32,
    count: u32,
}

impl Bits {
    /// Adds `code`, in as many bits as any code below `free` needs.
    fn push(&mut self, code: u16, free: u16) {
        self.pending |= u32::from(code) << self.count;
        self.count += (free - 1).ilog2() + 1;
        while self.count >= 8 {
            self.bytes.push(self.pending as u8);
            self.pending >>= 8;
            self.count -= 8;
        }
    }

    fn finish(mut self) -> Vec<u8> {
        if self.count > 0 {
            self.bytes.push(self.pending as u8);
        }
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use std::hash::BuildHasher;

    use foldhash::quality::FixedState;
    use gif::{Decoder, Encoder, Frame};

    use super::*;

    #[test]
    fn any_mixture_of_runs_and_noise_is_read_back() {
        let mut compressor = Compressor::new();
        // The short lengths pass the code at which codes grow, and the long ones fill the table.
        for length in (1..600).chain([4000, 20_000, 65_000]) {
            for (stretch, colours) in [(1, 256), (7, 3), (300, 256), (70_000, 1)] {
                let chance = |at: u32| FixedState::default().hash_one((length, at));
                let is_blank = |at: u32| stretch > 1 && chance(at / stretch) % 3 > 0;
                let index = |at| if is_blank(at) { 0 } else { (chance(at) % colours) as u8 };
                let indices: Vec<u8> = (0..u32::from(length)).map(index).collect();

                let buffer = compressor.compress(&indices).into();
                let frame = Frame { width: length, height: 1, buffer, ..Frame::default() };
                let mut encoder = Encoder::new(Vec::new(), length, 1, &[0; 768]).unwrap();
                encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
                let file = encoder.into_inner().unwrap();
                let mut decoder = Decoder::new(file.as_slice()).unwrap();
                let read = decoder.read_next_frame().unwrap().unwrap();
                assert!(read.buffer == indices, "{length} in stretches of {stretch}");
            }
        }
    }
}

//! Reduces a picture to the colours that one frame of a GIF can have.
//!
//! These pictures are flat colours with soft edges. General quantisers shift the flat colours a little,
//! and differently in each frame, which flickers; this one keeps them exact and rounds only the edges.

use std::cmp::Reverse;

use foldhash::HashMap;
use pixel_paint::unpack;

pub(super) struct Palette {
    colours: Vec<u32>,
    indices: HashMap<u32, u8>,
}

/// A colour of the picture, and the nearest one chosen so far.
struct Candidate {
    colour: u32,
    pixels: u64,
    nearest: u8,
    distance: u64,
}

impl Palette {
    pub(super) const TRANSPARENT: u8 = 0;

    /// Again and again, takes the colour whose absence does the most harm.
    pub(super) fn of(pixels: impl Iterator<Item = u32>) -> Self {
        let mut counts = HashMap::<u32, u64>::default();
        for colour in pixels {
            *counts.entry(colour).or_default() += 1;
        }
        let candidate =
            |(colour, pixels)| Candidate { colour, pixels, nearest: 0, distance: u32::MAX.into() };
        let mut candidates: Vec<_> = counts.into_iter().map(candidate).collect();

        let mut colours = vec![0];
        for index in 1..=u8::MAX {
            let missing = candidates.iter().filter(|candidate| candidate.distance > 0);
            let worst = missing.max_by_key(|c| (c.pixels * c.distance, Reverse(c.colour)));
            let Some(&Candidate { colour, .. }) = worst else { break };
            colours.push(colour);
            for candidate in &mut candidates {
                let distance = distance(candidate.colour, colour);
                if distance < candidate.distance {
                    candidate.nearest = index;
                    candidate.distance = distance;
                }
            }
        }
        Self { colours, indices: candidates.iter().map(|c| (c.colour, c.nearest)).collect() }
    }

    /// `colour` must be one of those that the palette was made from.
    pub(super) fn index(&self, colour: u32) -> u8 {
        self.indices[&colour]
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        self.colours.iter().copied().flat_map(unpack).collect()
    }
}

fn distance(one: u32, other: u32) -> u64 {
    let channels = unpack(one).into_iter().zip(unpack(other));
    channels.map(|(one, other)| u64::from(one.abs_diff(other)).pow(2)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_colours_stay_exact_among_many_shades() {
        let flat = [0x0012_151c, 0x0016_1a23, 0x00ff_5d6c];
        let shades = || (0..2000).map(|step| step * 0x0000_1003);
        let palette = Palette::of(flat.into_iter().cycle().take(30_000).chain(shades()));
        let reduced = |colour| palette.colours[usize::from(palette.index(colour))];
        assert_eq!(flat.map(reduced), flat);
        assert!(shades().all(|shade| distance(shade, reduced(shade)) < 40 * 40));
    }
}

//! Reduces a picture to the colours that one frame of a GIF can have.
//!
//! These pictures are flat colours and gentle gradients with soft edges. General quantisers shift
//! the wide areas a little, and differently in each frame, which flickers; this one keeps them exact
//! and rounds only the edges.

use foldhash::HashMap;
use pixel_paint::unpack;

/// The harm that nobody sees, such as one pixel of an edge that is out by 10 of 255.
const UNNOTICED: u64 = 100;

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

impl Candidate {
    fn harm(&self) -> u64 {
        self.pixels * self.distance
    }
}

impl Palette {
    pub(super) const TRANSPARENT: u8 = 0;

    /// The palette for these colours, each with a number of pixels. A colour may come many times.
    pub(super) fn of(runs: impl Iterator<Item = (u32, u32)>) -> Self {
        let mut counts = HashMap::<u32, u64>::default();
        for (colour, pixels) in runs {
            *counts.entry(colour).or_default() += u64::from(pixels);
        }
        if counts.len() > usize::from(u8::MAX) {
            return Self::reduced(counts);
        }
        let mut colours: Vec<u32> = counts.into_keys().collect();
        colours.sort_unstable();
        let indices = colours.iter().copied().zip(1..=u8::MAX).collect();
        colours.insert(Self::TRANSPARENT.into(), 0);
        Self { colours, indices }
    }

    /// Again and again, takes the colour whose absence does the most harm.
    fn reduced(counts: HashMap<u32, u64>) -> Self {
        let candidate =
            |(colour, pixels)| Candidate { colour, pixels, nearest: 0, distance: u32::MAX.into() };
        let mut candidates: Vec<_> = counts.into_iter().map(candidate).collect();

        candidates.sort_unstable_by_key(|candidate| candidate.colour);

        let mut colours = vec![0];
        let mut indices = HashMap::default();
        for index in 1..=u8::MAX {
            let Some(worst) = candidates.iter().max_by_key(|it| it.harm()) else { break };
            let colour = worst.colour;
            colours.push(colour);
            candidates.retain_mut(|candidate| {
                let distance = distance(candidate.colour, colour);
                if distance < candidate.distance {
                    candidate.nearest = index;
                    candidate.distance = distance;
                }
                let is_settled = candidate.harm() <= UNNOTICED;
                if is_settled {
                    indices.insert(candidate.colour, candidate.nearest);
                }
                !is_settled
            });
        }
        indices.extend(candidates.iter().map(|it| (it.colour, it.nearest)));
        Self { colours, indices }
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
    let (one, other) = (unpack(one), unpack(other));
    let squared = |channel: usize| u64::from(one[channel].abs_diff(other[channel])).pow(2);
    squared(0) + squared(1) + squared(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_colours_stay_exact_among_many_shades() {
        let flat = [0x0012_151c, 0x0016_1a23, 0x00ff_5d6c];
        let shades = || (0..2000).map(|step| step * 0x0000_1003);
        let palette =
            Palette::of(flat.map(|it| (it, 10_000)).into_iter().chain(shades().map(|it| (it, 1))));
        let reduced = |colour| palette.colours[usize::from(palette.index(colour))];
        assert_eq!(flat.map(reduced), flat);
        assert!(shades().all(|shade| distance(shade, reduced(shade)) < 40 * 40));
    }
}

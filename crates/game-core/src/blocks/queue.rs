//! The pieces to come.

use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Config, Piece, Randomizer};
use crate::Rng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    previews: VecDeque<Piece>,
    /// The pieces that come before the dealer's. Zen copies the queue for every piece, so they are shared.
    set: Arc<[Piece]>,
    set_drawn: usize,
    dealer: Dealer,
    rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Dealer {
    Bag(Vec<Piece>),
    Uniform,
    Nes { dealt: u8, last: Option<usize> },
}

impl Queue {
    pub(super) fn new(config: &Config, rng: Rng) -> Self {
        let dealer = match config.rules.randomizer {
            Randomizer::Bag => Dealer::Bag(Vec::new()),
            Randomizer::Uniform => Dealer::Uniform,
            Randomizer::Nes => Dealer::Nes { dealt: 0, last: None },
        };
        let set = config.queue.as_slice().into();
        let mut queue = Self { previews: VecDeque::new(), set, set_drawn: 0, dealer, rng };
        queue.previews = (0..config.rules.previews).map(|_| queue.draw()).collect();
        queue
    }

    pub(super) fn take(&mut self) -> Piece {
        let drawn = self.draw();
        self.previews.push_back(drawn);
        self.previews.pop_front().unwrap_or(drawn)
    }

    pub(super) fn previews(&self) -> impl Iterator<Item = Piece> + Clone {
        self.previews.iter().copied()
    }

    /// The pieces that can come after the previews, in an order that gives nothing away.
    pub(super) fn unseen(&self) -> impl Iterator<Item = Piece> + Clone {
        let bag = if let Dealer::Bag(bag) = &self.dealer { bag.as_slice() } else { &[] };
        Piece::ALL.into_iter().filter(move |piece| bag.is_empty() || bag.contains(piece))
    }

    fn draw(&mut self) -> Piece {
        let set = self.set.get(self.set_drawn).copied();
        self.set_drawn += usize::from(set.is_some());
        set.unwrap_or_else(|| self.dealer.deal(&mut self.rng))
    }
}

impl Dealer {
    fn deal(&mut self, rng: &mut Rng) -> Piece {
        match self {
            Self::Bag(bag) => bag.pop().unwrap_or_else(|| {
                let mut fresh = Piece::ALL;
                rng.shuffle(&mut fresh);
                let [rest @ .., first] = fresh;
                bag.extend(rest);
                first
            }),
            Self::Uniform => Piece::ALL[rng.below(7) as usize],
            // The cartridge's rolls come from a register that steps every frame. Ours come from the seed,
            // so that a seed gives the same pieces however fast they are played.
            Self::Nes { dealt, last } => {
                const ORDER: [Piece; 7] =
                    [Piece::T, Piece::J, Piece::Z, Piece::O, Piece::S, Piece::L, Piece::I];
                const CODES: [usize; 7] = [2, 7, 8, 10, 11, 14, 18];
                *dealt = dealt.wrapping_add(1);
                let mut roll = (rng.below(8) as usize + usize::from(*dealt)) % 8;
                if roll == 7 || Some(roll) == *last {
                    roll = (rng.below(8) as usize + last.map_or(0, |last| CODES[last])) % 7;
                }
                *last = Some(roll);
                ORDER[roll]
            }
        }
    }
}

//! The pieces to come.

use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Piece, Randomizer, Rules};
use crate::Rng;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Queue {
    /// The previews, and any that an edit has put behind them.
    coming: VecDeque<Piece>,
    shown: usize,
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
    pub(super) fn new(rules: &Rules, first: &[Piece], rng: Rng) -> Self {
        let dealer = match rules.randomizer {
            Randomizer::Bag => Dealer::Bag(Vec::new()),
            Randomizer::Uniform => Dealer::Uniform,
            Randomizer::Nes => Dealer::Nes { dealt: 0, last: None },
        };
        let set = first.into();
        let shown = rules.previews.into();
        let mut queue = Self { coming: VecDeque::new(), shown, set, set_drawn: 0, dealer, rng };
        queue.draw_until(shown);
        queue
    }

    pub(super) fn take(&mut self) -> Piece {
        let piece = self.coming.pop_front().unwrap_or_else(|| self.draw());
        self.draw_until(self.shown);
        piece
    }

    /// Replaces the piece at `place`, where 0 is the next.
    pub(super) fn replace(&mut self, place: usize, piece: Piece) {
        self.draw_until(place + 1);
        self.coming[place] = piece;
    }

    pub(super) fn previews(&self) -> impl Iterator<Item = Piece> + Clone {
        self.coming.iter().copied().take(self.shown)
    }

    /// The previews, and the pieces behind them that the player has set.
    pub(super) fn known(&self) -> impl Iterator<Item = Piece> {
        self.coming.iter().chain(&self.set[self.set_drawn..]).copied()
    }

    /// The pieces that can come after the previews, in an order that gives nothing away.
    pub(super) fn unseen(&self) -> impl Iterator<Item = Piece> + Clone {
        let bag = if let Dealer::Bag(bag) = &self.dealer { bag.as_slice() } else { &[] };
        Piece::ALL.into_iter().filter(move |piece| bag.is_empty() || bag.contains(piece))
    }

    fn draw_until(&mut self, length: usize) {
        while self.coming.len() < length {
            let piece = self.draw();
            self.coming.push_back(piece);
        }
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

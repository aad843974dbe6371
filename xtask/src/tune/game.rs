//! Versus without a clock: both sides place a piece, then trade garbage.

use std::collections::VecDeque;

use game_core::Rng;
use game_core::blocks::engine::{Field, Placement, View};
use game_core::blocks::{Clear, Piece, WellSize};

const PIECES_IN_VIEW: usize = 6;
const GARBAGE_CAP: usize = 8;

/// One side of a game. Like a bot behind the protocol, it is not told of garbage until that rises.
pub(crate) struct Side {
    pub(crate) view: View,
    pieces: Rng,
    holes: Rng,
    /// The hole of each row that is waiting.
    incoming: VecDeque<u8>,
}

impl Side {
    pub(crate) fn new(seed: u64) -> Self {
        let mut side = Self {
            view: View::new(Field::EMPTY, []),
            pieces: Rng::stream(seed, 0),
            holes: Rng::stream(seed, 1),
            incoming: VecDeque::new(),
        };
        side.deal();
        side
    }

    fn deal(&mut self) {
        while self.view.queue.len() < PIECES_IN_VIEW {
            let left: Vec<_> = self.view.bag.pieces().collect();
            self.view.deal(left[self.pieces.below(left.len() as u32) as usize]);
        }
    }

    /// Deals other previews, and returns the spare piece, which stays.
    pub(super) fn deal_afresh(&mut self) -> Piece {
        let spare = self.view.hold.unwrap_or(self.view.queue[0]);
        self.view.hold = Some(spare);
        self.view.queue.clear();
        self.deal();
        spare
    }

    /// Locks a piece, or returns `None` if that loses the game.
    pub(crate) fn play(&mut self, placement: Placement) -> Option<Clear> {
        let clear = self.view.play(placement)?;
        self.deal();
        (placement.pose.bottom() < WellSize::STANDARD.height().into()).then_some(clear)
    }

    /// Cancels or takes the garbage that is waiting, and returns the rows to send on.
    pub(crate) fn exchange_garbage(&mut self, clear: Clear) -> u8 {
        let waiting = self.incoming.len();
        if clear.lines == 0 {
            for hole in self.incoming.drain(..waiting.min(GARBAGE_CAP)) {
                self.view.field.raise(hole);
            }
        }
        let cancelled = waiting.min(clear.attack().into());
        self.incoming.drain(..cancelled);
        clear.attack() - cancelled as u8
    }

    pub(crate) fn receive_garbage(&mut self, rows: u8) {
        let hole = self.holes.below(WellSize::STANDARD.width().into()) as u8;
        self.incoming.extend((0..rows).map(|_| hole));
    }
}

/// Whoever plays one side.
pub(crate) trait Player {
    /// Places a piece and returns the rows that it sends, or `None` if it has lost.
    fn turn(&mut self, side: &mut Side) -> Option<u8>;
}

/// Plays up to `pieces` pieces each, with `percent` of every attack getting through.
/// Returns the first player's points: 1 for a win and a half for a draw.
pub(crate) fn duel(
    players: &mut [impl Player; 2],
    seeds: [u64; 2],
    pieces: u32,
    percent: u32,
) -> f64 {
    let mut sides = seeds.map(Side::new);
    for _ in 0..pieces {
        match [0, 1].map(|i| players[i].turn(&mut sides[i])) {
            [Some(first), Some(second)] => {
                let through = |rows: u8| ((u32::from(rows) * percent + 50) / 100) as u8;
                sides[0].receive_garbage(through(second.saturating_sub(first)));
                sides[1].receive_garbage(through(first.saturating_sub(second)));
            }
            [Some(_), None] => return 1.0,
            [None, Some(_)] => return 0.0,
            [None, None] => break,
        }
    }
    0.5
}

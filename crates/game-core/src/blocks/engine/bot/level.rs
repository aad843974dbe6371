//! Opponents of set strengths.

use super::super::{Placement, View};
use super::Bot;
use crate::Rng;

/// How well and how fast a bot plays.
///
/// ```
/// use game_core::Rng;
/// use game_core::blocks::Piece;
/// use game_core::blocks::engine::{Bot, Field, Level, View};
///
/// let view = View::new(Field::EMPTY, Piece::ALL);
/// let placement = Level::ALL[0].choose(&mut Bot::new(), &view, &mut Rng::new(1));
/// assert!(view.allows(placement.unwrap()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// What to call it.
    pub name: &'static str,
    /// The time that it should be made to take over each piece.
    pub piece_ms: u32,
    /// How long it thinks about each piece.
    pub steps: u32,
    /// How many previews it looks at.
    pub(super) previews: usize,
    /// How often in a hundred pieces it takes one of its next best placements instead.
    pub(super) slips: u32,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[
        Self { name: "Beginner", piece_ms: 2500, steps: 0, previews: 0, slips: 45 },
        Self { name: "Casual", piece_ms: 1500, steps: 0, previews: 1, slips: 15 },
        Self { name: "Skilled", piece_ms: 900, steps: 4, previews: 2, slips: 4 },
        Self { name: "Expert", piece_ms: 550, steps: 30, previews: 4, slips: 0 },
        Self { name: "Master", piece_ms: 330, steps: 300, previews: 5, slips: 0 },
        Self { name: "Machine", piece_ms: 120, steps: 1500, previews: 5, slips: 0 },
    ];

    /// The placement that `bot` makes at this level, or `None` if the piece cannot move.
    pub fn choose(self, bot: &mut Bot, view: &View, rng: &mut Rng) -> Option<Placement> {
        const SLIPS_AMONG: u32 = 4;
        let mut view = view.clone();
        while view.queue.len() > self.previews + 1
            && let Some(unseen) = view.queue.pop()
        {
            view.bag = view.bag.before(unseen);
        }
        bot.see(&view);
        bot.think(self.steps);
        let choices = bot.choices();
        let rank = if rng.below(100) < self.slips { 1 + rng.below(SLIPS_AMONG) } else { 0 };
        choices.get(rank as usize).or(choices.first()).map(|choice| choice.placement)
    }
}

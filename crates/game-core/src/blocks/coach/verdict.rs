//! Judging one move by what the player could see.

use super::placed::Placed;
use super::plan::{self, Effort};
use super::position::Position;
use super::reasons::{self, Difference, Reason};
use crate::blocks::engine::Placement;

/// How many of the search's best placements are tried as the better move.
const CANDIDATES: usize = 3;
/// The same piece in another place is the easier lesson, so it is shown even if it gains only this
/// share of what a hold would.
const SAME_PIECE_SHARE: f32 = 0.7;

/// A loss of this share of the least one counts too, if what followed bears it out.
const DOUBTFUL: f32 = 0.75;

/// A move that is clearly better than the one played, for a reason that can be seen.
pub(super) struct Verdict {
    pub(super) better: Placement,
    pub(super) loss: f32,
    pub(super) difference: Difference,
}

pub(super) fn judge(position: &Position, played: &Placed) -> Option<Verdict> {
    let ranking = plan::rank(position, Effort::FULL);
    let piece = played.placement.pose.piece;
    let rivals = ranking.iter().map(|&(placement, _)| placement);
    let rivals = rivals.take_while(|rival| !rival.is_same(played.placement));
    let of_same_piece = rivals.clone().enumerate().find(|(_, rival)| rival.pose.piece == piece);
    let extra = of_same_piece.filter(|&(rank, _)| rank >= CANDIDATES).map(|(_, rival)| rival);

    let mut own_worth = None;
    let verdicts = rivals.take(CANDIDATES).chain(extra).filter_map(|better| {
        let difference = reasons::between(position, played, &Placed::new(position, better)?)?;
        let own = *own_worth.get_or_insert_with(|| plan::worth_of(position, played.placement));
        let loss = plan::worth_of(position, better)? - own?;
        let is_clear = loss >= DOUBTFUL * position.goal.least_loss();
        (is_clear || difference.reason == Reason::MissedFinish).then_some(Verdict {
            better,
            loss,
            difference,
        })
    });
    let appeal = |verdict: &Verdict| match verdict.difference.reason {
        Reason::MissedFinish => f32::MAX,
        _ if verdict.better.pose.piece == piece => verdict.loss,
        _ => verdict.loss * SAME_PIECE_SHARE,
    };
    verdicts.reduce(|best, other| if appeal(&other) > appeal(&best) { other } else { best })
}

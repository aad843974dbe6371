//! The moves that deserve a good word.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::goal::Goal;
use super::marks::Mark;
use super::position::Position;
use super::turns::{Transcript, Turn};
use crate::blocks::Spin;
use crate::blocks::engine::Placement;
use crate::replay::Moment;

/// More praise than this would cheapen it, and so would more than two of a kind.
const MOST_PRAISE: usize = 5;
const MOST_OF_A_KIND: usize = 2;
const SHORTEST_DIG: usize = 3;
const SHORTEST_COMBO: u16 = 5;
const SHORTEST_CHAIN: u16 = 4;

/// A move that was good.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Praise {
    /// The start of the turn.
    pub moment: Moment,
    /// The pieces locked before it.
    pub piece: u32,
    /// The well, the hold and the queue before it.
    pub position: Position,
    /// Where the piece went.
    pub played: Placement,
    /// What it achieved.
    pub feat: Feat,
}

/// What a good move achieved, least first. A run is praised at its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Feat {
    /// Four rows at once.
    Quad,
    /// A T-spin that cleared this many rows.
    Spin(u8),
    /// This many pieces in a row cleared rows.
    Combo(u16),
    /// This many quads and spins with no plain clear between them.
    BackToBack(u16),
    /// This many pieces in a row cleared garbage.
    CleanDig(usize),
    /// It emptied the well.
    PerfectClear,
}

impl Transcript {
    /// The best moves that are not among `mistakes`, in order of play.
    pub(super) fn praise(&self, mistakes: &[Mark]) -> Vec<Praise> {
        let mut feats = self.feats();
        feats.retain(|(turn, _)| mistakes.iter().all(|mark| mark.piece != turn.piece));
        feats.sort_by_key(|&(_, feat)| Reverse(feat));
        let is_alike = |one: &(_, Feat), other: &(_, Feat)| {
            core::mem::discriminant(&one.1) == core::mem::discriminant(&other.1)
        };
        let best = feats.chunk_by(is_alike).flat_map(|kind| kind.iter().take(MOST_OF_A_KIND));
        let praise = best.take(MOST_PRAISE).map(|&(turn, feat)| Praise {
            moment: turn.moment,
            piece: turn.piece,
            position: turn.position.clone(),
            played: turn.played,
            feat,
        });
        let mut praise: Vec<_> = praise.collect();
        praise.sort_by_key(|praise| praise.piece);
        praise
    }

    fn feats(&self) -> Vec<(&Turn, Feat)> {
        let mut feats: Vec<(&Turn, Feat)> = Vec::new();
        let mut digs = 0;
        for turn in &self.turns {
            let after = (turn.cleared > 0).then(|| turn.position.after(turn.played)).flatten();
            let Some((next, clear)) = after else {
                digs = 0;
                continue;
            };
            let has_dug = next.garbage_rows() < turn.position.garbage_rows();
            digs = if has_dug { digs + 1 } else { 0 };
            let (combo, chain) = (clear.combo + 1, clear.back_to_back + 1);
            let pays = self.goal.rewards_spins();
            let feat = match clear.lines {
                _ if clear.perfect => Feat::PerfectClear,
                _ if digs >= SHORTEST_DIG => Feat::CleanDig(digs),
                _ if pays && chain >= SHORTEST_CHAIN => Feat::BackToBack(chain),
                _ if pays && combo >= SHORTEST_COMBO => Feat::Combo(combo),
                _ if matches!(self.goal, Goal::Time | Goal::Dig) => continue,
                lines if clear.spin == Spin::Full => Feat::Spin(lines),
                4.. => Feat::Quad,
                _ => continue,
            };
            feats.pop_if(|&mut (_, last)| feat.extends(last));
            feats.push((turn, feat));
        }
        feats
    }
}

impl Feat {
    /// Whether it is the run `last`, one move longer.
    fn extends(self, last: Self) -> bool {
        match (self, last) {
            (Self::Combo(now), Self::Combo(before))
            | (Self::BackToBack(now), Self::BackToBack(before)) => now == before + 1,
            (Self::CleanDig(now), Self::CleanDig(before)) => now == before + 1,
            _ => false,
        }
    }
}

//! The well-known ways to stack the first bag.

use alloc::vec::Vec;

use super::turns::{Transcript, Turn};
use crate::blocks::engine::Field;
use crate::blocks::{Piece, Point, Pose};

/// Fewer pieces than this could be the start of anything.
const FEWEST_TO_NAME: usize = 4;

/// A known opener.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is known by its name")]
pub enum Opener {
    PerfectClear,
    Tki,
    DtCannon,
    Mko,
    Albatross,
    Hachispin,
    Sdpc,
    Gamushiro,
    Pelican,
}

impl Opener {
    /// What players call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::PerfectClear => "PCO",
            Self::Tki => "TKI",
            Self::DtCannon => "DT cannon",
            Self::Mko => "MKO",
            Self::Albatross => "Albatross",
            Self::Hachispin => "Hachispin",
            Self::Sdpc => "SDPC",
            Self::Gamushiro => "Gamushiro",
            Self::Pelican => "Pelican",
        }
    }

    /// The ways to build it, each as the text of a well.
    pub(in crate::blocks) fn shapes(self) -> impl Iterator<Item = &'static str> {
        SHAPES.iter().filter(move |&&(opener, _)| opener == self).map(|&(_, rows)| rows)
    }
}

/// Rows from top to bottom. A piece that a shape leaves out may go anywhere else.
const SHAPES: &[(Opener, &str)] = &[
    (Opener::PerfectClear, "LLLI....SS/LOOI...SST/JOOI..ZZTT/JJJI...ZZT"),
    (Opener::PerfectClear, "ILLL....SS/ILOO...SST/IJOO..ZZTT/IJJJ...ZZT"),
    (Opener::PerfectClear, "IIII....SS/LOOJ...SST/LOOJ..ZZTT/LLJJ...ZZT"),
    (Opener::PerfectClear, "LOOJ....SS/LOOJ...SST/LLJJ..ZZTT/IIII...ZZT"),
    (Opener::Tki, "...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO"),
    (Opener::Tki, "L..ZZ.S.../L...ZZSSOO/LL.IIIISOO"),
    (Opener::DtCannon, "......I.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ"),
    (Opener::DtCannon, "......I.../....ZJILS./OO.ZZJILSS/OO.ZJJILLS"),
    (Opener::Mko, "S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI"),
    (Opener::Mko, "S.....ZI../SS...ZZI../JS...ZLIOO/JJJ.LLLIOO"),
    (Opener::Albatross, "...ZZ....I/S...ZZJJJI/SS.OOLLLJI/.S.OOL...I"),
    (Opener::Hachispin, "......Z.../I....ZZ.../I.JJJZ..../ILLLJOO.SS/IL...OOSS."),
    (Opener::Sdpc, "........S./I.......SS/IJJ......S/IJLLLZZ.OO/IJL...ZZOO"),
    (Opener::Sdpc, "........S./I.......SS/ILJ......S/ILJJJZZ.OO/ILL...ZZOO"),
    (Opener::Gamushiro, "S......I../SS....TI../JS.ZZTTIOO/JJJ.ZZTIOO"),
    (Opener::Pelican, ".....LL..I/SZZ...LOOI/SSZZ.JLOOI/.S...JJJ.I"),
];

/// How a game began.
#[derive(Default)]
pub(super) struct Opening {
    pub(super) opener: Option<Opener>,
    /// The numbers of the turns that built it, or that were on the way to one.
    pub(super) turns: Vec<usize>,
}

impl Transcript {
    pub(super) fn opening(&self) -> Opening {
        let is_fresh = |turn: &Turn| {
            turn.piece == 0
                && turn.position.view.field == Field::EMPTY
                && turn.position.das.is_none()
        };
        if !self.turns.first().is_some_and(is_fresh) {
            return Opening::default();
        }
        let shapes = SHAPES.iter().flat_map(|&(opener, rows)| {
            [false, true].map(|is_mirrored| Shape { opener, rows, is_mirrored })
        });
        let openings = shapes.map(|shape| shape.follow(&self.turns));
        openings.rev().max_by_key(|opening| opening.turns.len()).unwrap_or_default()
    }
}

struct Shape {
    opener: Opener,
    rows: &'static str,
    is_mirrored: bool,
}

impl Shape {
    /// How far `turns` build this shape.
    fn follow(&self, turns: &[Turn]) -> Opening {
        let mut built = Vec::new();
        for (index, turn) in turns.iter().enumerate().take(Piece::ALL.len()) {
            let pose = turn.played.pose;
            if self.has(pose) {
                built.push(index);
            } else if self.uses(pose.piece) {
                break;
            }
            if turn.cleared > 0 {
                break;
            }
        }
        Opening { opener: (built.len() >= FEWEST_TO_NAME).then_some(self.opener), turns: built }
    }

    fn has(&self, pose: Pose) -> bool {
        pose.cells().into_iter().all(|cell| self.piece_at(cell) == Some(pose.piece))
    }

    fn uses(&self, piece: Piece) -> bool {
        self.rows.contains(self.seen(piece).letter())
    }

    fn piece_at(&self, Point { x, y }: Point) -> Option<Piece> {
        let row = self.rows.rsplit('/').nth(y as usize)?;
        let x = if self.is_mirrored { row.len().checked_sub(x as usize + 1)? } else { x as usize };
        Piece::from_letter(row.chars().nth(x)?).map(|piece| self.seen(piece))
    }

    /// What `piece` becomes in the mirror, if the shape is mirrored.
    fn seen(&self, piece: Piece) -> Piece {
        if self.is_mirrored { piece.mirrored() } else { piece }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blocks::engine::{Movement, Placement};

    fn can_build(shape: &Shape, field: Field, pieces: &[Piece]) -> bool {
        let mut placements = pieces.iter().flat_map(|&it| Movement::SRS.placements(&field, it));
        let leads_on = |next: Placement| {
            let rest: Vec<_> = pieces.iter().copied().filter(|&it| it != next.pose.piece).collect();
            let mut field = field;
            shape.has(next.pose) && field.place(next) == Some(0) && can_build(shape, field, &rest)
        };
        pieces.is_empty() || placements.any(leads_on)
    }

    #[test]
    fn every_shape_can_be_built_either_way_round() {
        for &(opener, rows) in SHAPES {
            for is_mirrored in [false, true] {
                let shape = Shape { opener, rows, is_mirrored };
                let pieces: Vec<_> = Piece::ALL.into_iter().filter(|&it| shape.uses(it)).collect();
                assert!(can_build(&shape, Field::EMPTY, &pieces), "{rows}");
            }
        }
    }
}

//! The openers that have courses. The first way to build each is the one that is taught.

use alloc::vec::Vec;

use super::blueprint::Blueprint;
use super::route::{Route, Stage, empty_well};
use crate::Tier;
use crate::blocks::coach::Opener;
use crate::blocks::{Well, WellSize};

const TKI: &[&str] =
    &["...JJJ..../L..ZZJS.../LTTTZZSSOO/LLTIIIISOO", "L..ZZ.S.../LTTTZZSSOO/LLTIIIISOO"];
/// The same as the coach's first, with the I kept in the hold.
const PERFECT_CLEAR_WITHOUT_I: &str = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";
const DT_FIRST_BAG: &str = "....T...../...TTTI.../....SSIZZ./OO.SSLIJZZ/OO.LLLIJJJ";
const DT_DOUBLE: &[&str] = &[
    "..LL...SS./...LZZSS.I/JJ.LTZZOOI/J..TTTIOOI/JTTTSSIZZI/OOTSSLIJZZ/OO.LLLIJJJ",
    "..LL....../...LZZ...I/JJ.LTZZOOI/J..TTTIOOI/JTTTSSIZZI/OOTSSLIJZZ/OO.LLLIJJJ",
];
const DT_TRIPLE: &str = "..T......./.TT......./..T.......";

/// `pictures` are its stages.
fn route(pictures: &[&str], has_spins: bool) -> Option<Route> {
    let stage = |rows: &&str| {
        Some(Stage::of_picture(&Well::parse(rows, WellSize::STANDARD).ok()?, has_spins))
    };
    pictures.iter().map(stage).collect::<Option<_>>().map(Route)
}

fn blueprint(routes: impl Iterator<Item = Option<Route>>) -> Option<Blueprint> {
    Some(Blueprint {
        well: empty_well(),
        routes: routes.collect::<Option<_>>()?,
        order: Vec::new(),
    })
}

pub(super) fn tki() -> Option<Blueprint> {
    blueprint(TKI.iter().map(|&rows| route(&[rows], true)))
}

pub(super) fn perfect_clear() -> Option<Blueprint> {
    let shapes = Opener::PerfectClear.shapes().chain([PERFECT_CLEAR_WITHOUT_I]);
    blueprint(shapes.map(|rows| route(&[rows], false)))
}

pub(super) fn dt_cannon(tier: Tier) -> Option<Blueprint> {
    if tier == Tier::Hard {
        return blueprint(DT_DOUBLE.iter().map(|&rows| route(&[rows, DT_TRIPLE], true)));
    }
    let shapes = [DT_FIRST_BAG].into_iter().chain(Opener::DtCannon.shapes());
    blueprint(shapes.map(|rows| route(&[rows], false)))
}

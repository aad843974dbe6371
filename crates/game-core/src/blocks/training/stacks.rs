//! Exercises on stacks such as play leaves.

use alloc::vec::Vec;

use super::bag::deal;
use super::exercise::{Exercise, Goal};
use super::route::{empty_well, lock};
use crate::blocks::coach::surface::{COLUMNS, Surface};
use crate::blocks::engine::{Field, Movement, Placement};
use crate::blocks::{Control, Piece, Pose, Spin, Well};
use crate::{Rng, Tier};

/// A stack is built of moves that are at most this much rougher than the flattest.
const ROUGHNESS_BORNE: i16 = 2;

/// The placements of `piece` that clear nothing, each with the surface that it leaves.
fn options(well: &Well, piece: Piece) -> Vec<(Placement, Surface)> {
    let field = Field::of(well).unwrap_or_default();
    let with_surface = |placement: Placement| {
        let mut after = field;
        (after.place(placement)? == 0).then(|| (placement, Surface::of(&after)))
    };
    let placements = Movement::SRS.placements(&field, piece).into_iter();
    placements.filter(|it| it.spin == Spin::None).filter_map(with_surface).collect()
}

/// A fairly flat stack of `count` pieces, with no covered cell and the right column open.
fn tidy_stack(count: usize, rng: &mut Rng) -> Option<Well> {
    let mut well = empty_well();
    for piece in deal(count, rng) {
        let mut options = options(&well, piece);
        options.retain(|(_, it)| it.covered == 0 && it.heights[COLUMNS - 1] == 0);
        let untidiness = |surface: &Surface| surface.roughness() + surface.height();
        let least = options.iter().map(|(_, surface)| untidiness(surface)).min()?;
        options.retain(|(_, surface)| untidiness(surface) <= least + ROUGHNESS_BORNE);
        lock(&mut well, rng.choose(&options)?.0.pose);
    }
    Some(well)
}

pub(super) fn finesse(tier: Tier, rng: &mut Rng) -> Option<Exercise> {
    let (count, most_keys) = tier.pick([(3, 2), (4, 3), (5, 4)]);
    let mut well = empty_well();
    let mut poses: Vec<Pose> = Vec::new();
    for piece in deal(count, rng) {
        let field = Field::of(&well)?;
        let mut options = options(&well, piece);
        options.retain(|(_, surface)| surface.covered == 0 && surface.height() <= 6);
        let (placement, _) = rng.choose(&options)?;
        if Movement::SRS.finesse(&field, placement)?.len() > most_keys {
            return None;
        }
        lock(&mut well, placement.pose);
        poses.push(placement.pose);
    }
    Exercise::placing(empty_well(), &poses, Goal::Finesse)
}

pub(super) fn flat(tier: Tier, rng: &mut Rng) -> Option<Exercise> {
    let (count, spare_rows) = tier.pick([(3, 2), (5, 2), (6, 1)]);
    let given = 3 + rng.below(4) as usize;
    let well = tidy_stack(given, rng)?;
    let height = (4 * (given + count)).div_ceil(COLUMNS - 1) + spare_rows;
    Exercise::new(well, deal(count, rng), Goal::Flat(height as u8))
}

/// A tidy stack with one careless piece on it, whose overhang the exercise's piece mends.
pub(super) fn tuck(tier: Tier, rng: &mut Rng) -> Option<Exercise> {
    use Piece::{I, J, L, O, S, T, Z};

    let tidy = tidy_stack(5 + rng.below(3) as usize, rng)?;
    let mut careless = options(&tidy, rng.choose(&Piece::ALL)?);
    careless.retain(|(_, surface)| (1..=2).contains(&surface.covered));
    rng.shuffle(&mut careless);
    let piece = rng.choose(tier.pick([&[I, O, T, S, Z, J, L][..], &[T, J, L], &[S, Z, J, L]]))?;
    careless.into_iter().find_map(|(overhang, _)| {
        let mut well = tidy.clone();
        lock(&mut well, overhang.pose);
        let field = Field::of(&well)?;
        let mut mends = options(&well, piece).into_iter().filter(|(_, it)| it.covered == 0);
        let (mend, _) = mends.find(|&(mend, _)| suits(tier, &field, mend))?;
        Exercise::placing(well, &[mend.pose], Goal::Targets)
    })
}

/// The easy tier slides in from the floor, and the others turn in.
fn suits(tier: Tier, field: &Field, placement: Placement) -> bool {
    let start = field.spawn(placement.pose.piece);
    let keys = start.and_then(|start| Movement::SRS.keys(field, start, placement));
    match keys.as_deref().unwrap_or_default() {
        keys if keys.contains(&Control::SoftDrop) => false,
        [.., Control::Floor, last, Control::HardDrop] => {
            last.turn().is_some() == (tier != Tier::Easy)
        }
        _ => false,
    }
}

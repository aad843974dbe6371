//! Exercises on a board that has just been opened, where single numbers still have much to say.

use alloc::vec::Vec;

use super::exercise::{Exercise, prove};
use super::situation::Situation;
use crate::mines::solver::{self, Budget, Pattern, Proof, analyse};
use crate::mines::{Cell, Grade, Layout, Position};
use crate::{Rng, Tier};

/// An opening with fewer cells than this does not look like a game under way.
const LEAST_OPEN: usize = 12;

/// At first one number, to flag by or to open by. Then two in turn, and at last a whole board.
pub(super) fn first_steps(
    layout: &Layout,
    first: Cell,
    tier: Tier,
    rng: &mut Rng,
) -> Option<Exercise> {
    let mut situation = opened(layout, first)?;
    if tier == Tier::Hard {
        let is_easy = solver::grade(layout, first, &mut Budget::default()) == Some(Grade::Easy);
        return if is_easy { Exercise::clearing(layout.clone(), first) } else { None };
    }
    let wants_mine = tier == Tier::Easy && rng.below(3) == 0;
    let mut proofs = proofs(&situation);
    if tier == Tier::Easy && !wants_mine {
        let plain_mines = proofs.iter().filter(|it| it.is_mine() && it.steps().len() == 1);
        situation.flags = plain_mines.map(Proof::cell).collect();
        proofs = self::proofs(&situation);
    }
    let steps = tier.pick([1, 2, 2]);
    proofs.retain(|proof| {
        proof.is_mine() == wants_mine
            && proof.unfolded_steps().count() == steps
            && proof.pattern() <= Some(Pattern::Filled)
    });
    let last = proofs.get(rng.below(proofs.len() as u32) as usize)?.steps().last()?;
    let cells = if wants_mine { &last.mines } else { &last.safe };
    Exercise::proving(situation, cells)
}

/// Every safe cell beside an opening.
pub(super) fn without_flags(layout: &Layout, first: Cell, tier: Tier) -> Option<Exercise> {
    let situation = opened(layout, first)?;
    let analysis = analyse(&situation.position, &mut Budget::default()).ok()?;
    let safe: Vec<Cell> = analysis.safe().collect();
    let (fewest, most) = tier.pick([(2, 3), (4, 6), (4, 8)]);
    if !(fewest..=most).contains(&safe.len()) {
        return None;
    }
    let patterns = safe.iter().map(|&cell| prove(&situation, cell)?.pattern());
    let hardest = patterns.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    let suits = if tier == Tier::Hard { hardest.is_named() } else { hardest <= Pattern::Filled };
    if !suits {
        return None;
    }
    Some(Exercise::proving(situation, &safe)?.without_flags())
}

pub(super) fn opened(layout: &Layout, first: Cell) -> Option<Situation> {
    let mut position = Position::covered(layout.spec());
    position.set(first, layout.number(first));
    let situation = Situation::of(position.play_on(layout.clone())?.game());
    let covered = situation.unmarked().count();
    let has_work = covered >= 2 * layout.spec().mines() as usize;
    (has_work && layout.size().area() - covered >= LEAST_OPEN).then_some(situation)
}

/// The proof of every cell that has one and no flag.
fn proofs(situation: &Situation) -> Vec<Proof> {
    let Ok(analysis) = analyse(&situation.position, &mut Budget::default()) else {
        return Vec::new();
    };
    let certain = analysis.safe().chain(analysis.mines());
    let unmarked = certain.filter(|&cell| situation.is_unmarked(cell));
    unmarked.filter_map(|cell| prove(situation, cell)).collect()
}

//! Exercises from the moment at which a board has nothing easier left than what a course teaches.

use alloc::vec::Vec;

use super::exercise::Exercise;
use super::situation::Situation;
use crate::Tier;
use crate::mines::solver::{Analysis, Budget, Pattern, Step, Stepwise, analyse, hint_with_flags};
use crate::mines::{Cell, Layout};

/// With fewer unknown cells than this, counting the mines could stand in for a pattern.
const LEAST_UNKNOWN: usize = 12;
/// A guess that risks this much more than the safest is plainly worse.
const PLAINLY_RISKIER: f64 = 0.15;
const MOST_RISK_OF_SAFEST: f64 = 0.35;

fn situation(board: &Stepwise) -> Situation {
    Situation { position: board.position(), flags: board.flags() }
}

fn numbers_of(step: &Step) -> impl Iterator<Item = Cell> {
    step.numbers.iter().map(|number| number.cell).chain(step.rest_of_pattern.iter().copied())
}

/// Makes every other argument from two numbers first, until only one pattern that is `wanted` is left.
pub(super) fn pair(
    layout: &Layout,
    first: Cell,
    wanted: impl Fn(&Step) -> bool,
) -> Option<Exercise> {
    let mut board = Stepwise::new(layout, first);
    while board.unknown() >= LEAST_UNKNOWN {
        let steps = board.pair_steps();
        let kept = steps.iter().find(|step| wanted(step));
        let numbers: Vec<Cell> = kept.into_iter().flat_map(numbers_of).collect();
        let is_part =
            |step: &Step| wanted(step) && numbers_of(step).all(|it| numbers.contains(&it));
        match steps.iter().find(|step| !is_part(step)) {
            Some(other) => board.settle(&other.safe, &other.mines),
            None => return of_pattern(situation(&board), &steps, &numbers),
        }
    }
    None
}

/// Asks for what `steps` prove, and for the cells of their `numbers` that are then safe, as the middle
/// one of a 1-2-1 is.
fn of_pattern(situation: Situation, steps: &[Step], numbers: &[Cell]) -> Option<Exercise> {
    let mines: Vec<Cell> = steps.iter().flat_map(|step| step.mines.iter().copied()).collect();
    let mut safe: Vec<Cell> = steps.iter().flat_map(|step| step.safe.iter().copied()).collect();
    for &number in numbers {
        let around = situation.position.size().neighbours(number);
        let is_mine = |cell: &Cell| mines.contains(cell) || situation.flags.contains(cell);
        let found = around.clone().filter(is_mine).count() as u8;
        if situation.position.number(number) == Some(found) {
            safe.extend(around.filter(|cell| situation.is_unmarked(*cell) && !is_mine(cell)));
        }
    }
    if safe.is_empty() {
        return None;
    }
    let exercise = Exercise::proving(situation, &[safe, mines].concat())?;
    exercise.numbers().iter().all(|number| numbers.contains(number)).then_some(exercise)
}

/// Plays until two numbers prove nothing more. Returns how the board then stands, and its odds.
fn beyond_pairs(board: &mut Stepwise) -> Option<(Situation, Analysis)> {
    while let Some(step) = board.pair_steps().first() {
        board.settle(&step.safe, &step.mines);
    }
    let situation = situation(board);
    let analysis = analyse(&situation.position, &mut Budget::default()).ok()?;
    Some((situation, analysis))
}

/// Plays until the easiest safe cell takes one long step that is `wanted`, given the unknown cells.
fn long_step(
    layout: &Layout,
    first: Cell,
    wanted: impl Fn(&Step, usize) -> bool,
) -> Option<Exercise> {
    let mut board = Stepwise::new(layout, first);
    loop {
        let (situation, analysis) = beyond_pairs(&mut board)?;
        let near = analysis.safe().next()?;
        let hint =
            hint_with_flags(&situation.position, &situation.flags, near, &mut Budget::default());
        let proof = hint.as_ref().ok()?.proof()?;
        let last = proof.steps().last()?;
        if proof.unfolded_steps().count() == 1 && wanted(last, board.unknown()) {
            return Exercise::proving(situation, &last.safe);
        }
        board.settle(&[proof.cell()], &[]);
    }
}

pub(super) fn chain(layout: &Layout, first: Cell, tier: Tier) -> Option<Exercise> {
    let (fewest, most) = tier.pick([(3, 3), (3, 4), (4, 6)]);
    long_step(layout, first, |step, _| {
        step.pattern == Pattern::SeveralNumbers && (fewest..=most).contains(&step.numbers.len())
    })
}

pub(super) fn mine_count(layout: &Layout, first: Cell, tier: Tier) -> Option<Exercise> {
    let (fewest, most) = tier.pick([(1, 2), (2, 3), (3, 6)]);
    long_step(layout, first, |step, unknown| {
        let is_small = unknown <= LEAST_UNKNOWN && step.safe.len() <= 4;
        step.pattern == Pattern::MineCount
            && is_small
            && (fewest..=most).contains(&step.numbers.len())
    })
}

/// Plays until a guess is due. It is kept only if most cells are plainly riskier than the safest.
pub(super) fn guess(layout: &Layout, first: Cell) -> Option<Exercise> {
    let mut board = Stepwise::new(layout, first);
    let (situation, analysis) = loop {
        let (situation, analysis) = beyond_pairs(&mut board)?;
        let safe: Vec<Cell> = analysis.safe().collect();
        if safe.is_empty() {
            break (situation, analysis);
        }
        board.settle(&safe, &[]);
    };
    let least = analysis.odds(analysis.safest()?)?.risk();
    let risks = situation.unmarked().filter_map(|cell| Some(analysis.odds(cell)?.risk()));
    let worse = risks.filter(|&risk| risk >= least + PLAINLY_RISKIER).count();
    let is_worth_asking = least <= MOST_RISK_OF_SAFEST && 2 * worse > board.unknown();
    if is_worth_asking { Exercise::guessing(situation) } else { None }
}

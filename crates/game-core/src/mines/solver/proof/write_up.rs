//! Turns deductions into steps, each told by what the steps before it have shown and nothing else.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::super::budget::Budget;
use super::super::field::{CellId, Field, State};
use super::super::subset::Subset;
use super::deduction::{Deduction, Rule};
use super::naming::name_pair;
use super::step::{MineCount, Pattern, Reading, Step};

/// Telling a proof that has been found must not fail for want of the steps spent finding it.
const STEPS_FOR_MINE_RANGE: u64 = 1_000_000;

/// The steps for `goal`, from `deductions` that prove it in `shown`, which has nothing proved.
pub(super) fn write_up(shown: &Field, mut deductions: Vec<Deduction>, goal: CellId) -> Vec<Step> {
    // A step tells all that it proves, which can leave a later one simpler or idle.
    loop {
        deductions = retold(shown.clone(), deductions);
        let before = deductions.len();
        drop_idle(&mut deductions, goal);
        if deductions.len() == before {
            break;
        }
    }
    let mut field = shown.clone();
    let mut steps = Vec::with_capacity(deductions.len());
    for deduction in &deductions {
        steps.push(step(&field, deduction));
        apply(&mut field, deduction);
    }
    steps
}

/// Every step that two numbers of `field` allow. No number may prove anything alone.
pub(in crate::mines::solver) fn pair_steps(field: &Field) -> Vec<Step> {
    let is_live = |&id: &CellId| field.state(id) == State::Open && field.squares[id].unknown != 0;
    let mut steps = Vec::new();
    for number in field.numbers.iter().copied().filter(is_live) {
        let partners = field.within_two(number).filter(is_live);
        let deductions = partners.filter_map(|other| Deduction::by_two(field, number, other));
        steps.extend(deductions.map(|deduction| step(field, &deduction)));
    }
    steps
}

/// The same deductions in turn, each with the claims that are new by then.
fn retold(mut field: Field, deductions: Vec<Deduction>) -> Vec<Deduction> {
    let mut told = Vec::with_capacity(deductions.len());
    let mut tell = |field: &mut Field, deduction: Option<Deduction>| {
        if let Some(deduction) = deduction {
            apply(field, &deduction);
            told.push(deduction);
        }
    };
    for mut deduction in deductions {
        match deduction.rule {
            Rule::One(number) => {
                let alone = Deduction::by_one(&field, number);
                tell(&mut field, alone);
            }
            Rule::Two { safe_side, mine_side } => {
                // If one of the two now proves its cells alone, the other then does too.
                for number in [safe_side, mine_side, safe_side] {
                    let alone = Deduction::by_one(&field, number);
                    tell(&mut field, alone);
                }
                let mut together = Deduction::by_two(&field, safe_side, mine_side);
                if let Some(together) = &mut together {
                    together.rely_on(deduction.premises);
                }
                tell(&mut field, together);
            }
            Rule::Several { .. } => {
                deduction.claims.retain(|&(id, _)| field.state(id) == State::Unknown);
                tell(&mut field, Some(deduction));
            }
        }
    }
    told
}

fn apply(field: &mut Field, deduction: &Deduction) {
    for &(id, state) in &deduction.claims {
        field.assume(id, state);
    }
}

fn drop_idle(deductions: &mut Vec<Deduction>, goal: CellId) {
    let mut needed = BTreeSet::from([goal]);
    deductions.reverse();
    deductions.retain(|deduction| {
        let is_needed = deduction.claims.iter().any(|(id, _)| needed.contains(id));
        if is_needed {
            needed.extend(&deduction.premises);
        }
        is_needed
    });
    deductions.reverse();
}

/// `field` is as it stands before the step.
fn step(field: &Field, deduction: &Deduction) -> Step {
    let claimed = |wanted| {
        let claims = deduction.claims.iter().filter(|&&(_, state)| state == wanted);
        let mut ids: Vec<CellId> = claims.map(|&(id, _)| id).collect();
        ids.sort_unstable();
        field.cells(ids)
    };
    let mut numbers = deduction.rule.numbers();
    numbers.retain(|&number| field.squares[number].unknown != 0);
    let mut touched = BTreeSet::new();
    let cells = numbers.iter().flat_map(|&number| field.unknown_around(number));
    let shared: BTreeSet<CellId> = cells.filter(|&id| !touched.insert(id)).collect();
    let shared = field.cells(shared);
    let (pattern, rest_of_pattern) = match deduction.rule {
        Rule::One(number) if field.squares[number].owed == 0 => (Pattern::Satisfied, Vec::new()),
        Rule::One(_) => (Pattern::Filled, Vec::new()),
        Rule::Two { safe_side, mine_side } => name_pair(field, safe_side, mine_side, &shared),
        Rule::Several { uses_count: false, .. } => (Pattern::SeveralNumbers, Vec::new()),
        Rule::Several { uses_count: true, .. } => (Pattern::MineCount, Vec::new()),
    };
    Step {
        numbers: numbers.iter().map(|&number| reading(field, number)).collect(),
        shared,
        count: (pattern == Pattern::MineCount).then(|| mine_count(field, &numbers, touched.len())),
        safe: claimed(State::Safe),
        mines: claimed(State::Mine),
        pattern,
        rest_of_pattern: field.cells(rest_of_pattern),
        relies_on: field.cells(deduction.premises.iter().copied()),
        folded: false,
    }
}

fn reading(field: &Field, number: CellId) -> Reading {
    let around = |state| {
        field.cells(field.around(number).into_iter().filter(|&id| field.state(id) == state))
    };
    let known_mines = around(State::Mine);
    let needs = field.squares[number].owed.max(0) as u8;
    Reading {
        cell: field.cell(number),
        shows: needs + known_mines.len() as u8,
        needs,
        unknown: around(State::Unknown),
        known_mines,
        known_safe: around(State::Safe),
    }
}

fn mine_count(field: &Field, numbers: &[CellId], touched: usize) -> MineCount {
    let mut subset = Subset::default();
    let read = subset.read(field, numbers, false, &mut Budget::new(STEPS_FOR_MINE_RANGE));
    let (fewest, most) = read.ok().and_then(Subset::mine_range).unwrap_or((0, touched as isize));
    MineCount {
        left: field.mines_left as u32,
        fewest: fewest as u32,
        most: most as u32,
        other_cells: (field.unknown - touched) as u32,
    }
}

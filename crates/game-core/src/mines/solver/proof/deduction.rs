//! A single deduction, and the known cells that it cannot do without.

use alloc::vec;
use alloc::vec::Vec;

use super::super::field::{CellId, Field, State};

#[derive(Clone, Debug)]
pub(super) enum Rule {
    One(CellId),
    /// The own cells of the one number are safe, and those of the other are mines.
    Two {
        safe_side: CellId,
        mine_side: CellId,
    },
    Several {
        numbers: Vec<CellId>,
        uses_count: bool,
    },
}

impl Rule {
    pub(super) fn numbers(&self) -> Vec<CellId> {
        match self {
            &Self::One(number) => vec![number],
            &Self::Two { safe_side, mine_side } => vec![safe_side, mine_side],
            Self::Several { numbers, .. } => numbers.clone(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub rule: Rule,
    /// It holds once these cells are known, whatever else is.
    pub premises: Vec<CellId>,
    pub claims: Vec<(CellId, State)>,
}

impl Deduction {
    /// What `number` proves alone, if anything.
    pub(super) fn by_one(field: &Field, number: CellId) -> Option<Self> {
        let (known, rest) = match field.squares[number] {
            square if square.unknown == 0 => return None,
            square if square.owed == 0 => (State::Mine, State::Safe),
            square if square.owed == square.unknown.count_ones() as i8 => {
                (State::Safe, State::Mine)
            }
            _ => return None,
        };
        Some(Self {
            rule: Rule::One(number),
            premises: field
                .around(number)
                .into_iter()
                .filter(|&id| field.state(id) == known)
                .collect(),
            claims: field.unknown_around(number).map(|id| (id, rest)).collect(),
        })
    }

    /// What follows if `mine_side` needs so many more mines than `safe_side` that they fill its own cells.
    /// Whatever two numbers prove together and not alone has this form.
    pub(super) fn by_two(field: &Field, safe_side: CellId, mine_side: CellId) -> Option<Self> {
        let own = |number, other, state| {
            let around = field.around(number).into_iter();
            around.filter(move |&id| field.state(id) == state && !field.touch(id, other))
        };
        let more = field.squares[mine_side].owed - field.squares[safe_side].owed;
        let mines = own(mine_side, safe_side, State::Unknown);
        let shares_a_cell = more < field.squares[mine_side].unknown.count_ones() as i8;
        if more < 0 || !shares_a_cell || more != mines.clone().count() as i8 {
            return None;
        }
        let safe = own(safe_side, mine_side, State::Unknown).map(|id| (id, State::Safe));
        let claims: Vec<_> = safe.chain(mines.map(|id| (id, State::Mine))).collect();
        if claims.is_empty() {
            return None;
        }
        // A known mine of the mine side, or a known safe cell of the safe side, changes nothing here.
        let premises =
            own(mine_side, safe_side, State::Safe).chain(own(safe_side, mine_side, State::Mine));
        Some(Self {
            rule: Rule::Two { safe_side, mine_side },
            premises: premises.collect(),
            claims,
        })
    }

    pub(super) fn rely_on(&mut self, cells: impl IntoIterator<Item = CellId>) {
        for id in cells {
            if !self.premises.contains(&id) {
                self.premises.push(id);
            }
        }
    }

    /// How hard it is to follow, with one number as the unit.
    pub(super) fn effort(&self) -> u32 {
        match &self.rule {
            Rule::One(_) => 1,
            Rule::Two { .. } => 3,
            Rule::Several { numbers, .. } => 3 + 2 * numbers.len() as u32,
        }
    }
}

//! Moves mines until a board needs no guess, for boards where drawing afresh would never end.
//!
//! The board is played by patterns. Where play sticks, the unknown cells around one number are
//! made all safe or all mines, by trading with unknown cells elsewhere. That cannot spoil an
//! earlier step, because a pattern holds whatever lies under the cells that it leaves unknown.

use alloc::vec::Vec;

use super::budget::{Budget, Spent};
use super::counter::Counter;
use super::field::{CellId, Field, State};
use super::hidden::HiddenMines;
use crate::Rng;
use crate::mines::{Cell, Grade, Layout};

/// After so many passes, a fresh board is a better bet.
const PASSES: u32 = 40;
/// Of this many numbers, the one that needs the fewest mines moved is taken.
const NUMBERS_COMPARED: usize = 4;
const STEPS_PER_TRADE: usize = 100;
const STEPS_FOR_HARD_STEP: u64 = 2_000_000;

/// A board like `layout` that most likely needs no guess from `first`, and logic of up to `grade`.
pub(super) fn repair(
    layout: &Layout,
    first: Cell,
    grade: Grade,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Layout, Spent> {
    let spec = layout.spec();
    let blank = Field::new(spec);
    let hidden = HiddenMines::new(layout, &blank);
    let mut repair = Repair { field: blank.clone(), hidden, unknown: Vec::new(), grade, rng };
    let density = f64::from(spec.mines()) / spec.size().area() as f64;
    for pass in 0..PASSES {
        budget.spend(spec.size().area())?;
        // Pushing mines ahead of the player always ends well but heaps them up, so it is resorted
        // to by degrees.
        let tolerated = density + (1.0 - density) * f64::from(pass) / f64::from(PASSES);
        repair.field.clone_from(&blank);
        if repair.play(blank.id(first), tolerated, budget)? {
            break;
        }
        repair.breach_walls();
    }
    let mines = spec.size().cells().filter(|&cell| repair.hidden.mined[blank.id(cell)]);
    Ok(Layout::with_mines(spec, mines))
}

struct Repair<'a> {
    field: Field,
    hidden: HiddenMines,
    /// Every unknown cell, among some that have since been proved.
    unknown: Vec<CellId>,
    grade: Grade,
    rng: &'a mut Rng,
}

impl Repair<'_> {
    /// Plays from `start`, keeping the density of the unknown cells near `tolerated`, and tells
    /// whether it reached the end.
    fn play(&mut self, start: CellId, tolerated: f64, budget: &mut Budget) -> Result<bool, Spent> {
        self.hidden.open(&mut self.field, start);
        self.open_what_follows(budget)?;
        let mut needs_hard_step = self.grade == Grade::Hard;
        let mut counter = Counter::default();
        self.unknown.clear();
        self.unknown.extend(self.field.all(State::Unknown));
        while !self.field.is_solved() && self.field.mines_left > 0 {
            budget.spend(STEPS_PER_TRADE)?;
            let fill = self.field.mines_left as f64 > tolerated * self.field.unknown as f64;
            if needs_hard_step && self.take_hard_step(&mut counter, budget) {
                needs_hard_step = false;
            } else if !self.unstick(fill) && !self.unstick(!fill) {
                return Ok(false);
            }
            self.open_what_follows(budget)?;
        }
        Ok(true)
    }

    fn open_what_follows(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        match self.grade {
            Grade::Easy => self.hidden.open_by_single_numbers(&mut self.field, budget),
            Grade::Medium | Grade::Hard => self.hidden.open_by_patterns(&mut self.field, budget),
        }
    }

    /// Tells whether the numbers together prove a safe cell where the patterns are stuck.
    fn take_hard_step(&mut self, counter: &mut Counter, budget: &mut Budget) -> bool {
        // A fixed allowance keeps the board from depending on the budget.
        let surveyed =
            budget.lend(STEPS_FOR_HARD_STEP, |budget| counter.survey(&mut self.field, budget));
        if surveyed.is_err() {
            return false;
        }
        counter.prove_by_numbers(&mut self.field);
        self.field.a_safe_cell().is_some()
    }

    /// Fills the cells around some number with mines, or empties them, if there is enough to trade.
    fn unstick(&mut self, fill: bool) -> bool {
        let to_move = |field: &Field, number: CellId| {
            let square = field.squares[number];
            let mines = square.owed as usize;
            if fill { square.unknown.count_ones() as usize - mines } else { mines }
        };
        let Self { field, rng, .. } = self;
        let sample: [_; NUMBERS_COMPARED] = core::array::from_fn(|_| {
            draw(&mut field.numbers, rng, |id| field.squares[id].unknown != 0)
        });
        let Some(number) = sample.into_iter().flatten().min_by_key(|&id| to_move(field, id)) else {
            return false;
        };
        let mines = field.mines_left as usize;
        let stock = if fill { mines } else { field.unknown - mines };
        if stock < field.squares[number].unknown.count_ones() as usize {
            return false;
        }
        let cells = field.unknown_around(number);
        for id in cells.clone() {
            while self.hidden.mined[id] != fill {
                let is_unknown = |id| self.field.state(id) == State::Unknown;
                let Some(other) = draw(&mut self.unknown, self.rng, is_unknown) else {
                    return false;
                };
                if self.hidden.mined[other] == fill && cells.clone().all(|near| near != other) {
                    self.flip(id);
                    self.flip(other);
                }
            }
        }
        true
    }

    /// Lays or lifts a mine under an unknown cell, and corrects the numbers around it.
    fn flip(&mut self, id: CellId) {
        self.hidden.mined[id] ^= true;
        for near in self.field.around(id) {
            if self.field.state(near) == State::Open {
                self.field.squares[near].owed += if self.hidden.mined[id] { 1 } else { -1 };
                self.field.to_read.push(near);
            }
        }
    }

    /// Moves mines that wall in the unknown cells to the safe cells among them. This can spoil
    /// earlier steps, so the board must be played again.
    fn breach_walls(&mut self) {
        let Self { field, hidden, rng, .. } = self;
        let touches = |id, state| field.around(id).iter().any(|&near| field.state(near) == state);
        let is_wall = |&id: &CellId| field.squares[id].unknown != 0 && touches(id, State::Open);
        let mut walls: Vec<CellId> = field.all(State::Mine).filter(is_wall).collect();
        let mut holes: Vec<CellId> =
            field.all(State::Unknown).filter(|&id| !hidden.mined[id]).collect();
        rng.shuffle(&mut walls);
        rng.shuffle(&mut holes);
        for (&wall, &hole) in walls.iter().take(walls.len().div_ceil(3)).zip(&holes) {
            hidden.mined.swap(wall, hole);
        }
    }
}

/// A random cell that is still `wanted`. Those that no longer are leave the list as they come up.
fn draw(ids: &mut Vec<CellId>, rng: &mut Rng, wanted: impl Fn(CellId) -> bool) -> Option<CellId> {
    loop {
        let index = rng.below(ids.len() as u32) as usize;
        let id = *ids.get(index)?;
        if wanted(id) {
            return Some(id);
        }
        ids.swap_remove(index);
    }
}

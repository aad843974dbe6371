//! One exercise, and what the solver has proved of it.

use alloc::vec::Vec;

use super::situation::Situation;
use crate::mines::solver::{
    self, Budget, Explanation, GuessKind, Odds, Proof, analyse, explain, weigh_guess,
};
use crate::mines::{Action, Cell, Layout};

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Goal {
    /// Open as many provably safe cells as [`Exercise::safe`] has. They show no numbers.
    Open,
    /// Flag as many provable mines as [`Exercise::mines`] has.
    Flag,
    /// No cell is safe. Make a guess that a review would not call a mistake.
    Guess,
    /// Clear the board, which needs no guess.
    Clear,
}

/// A board, and what is to be found on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    situation: Situation,
    goal: Goal,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    numbers: Vec<Cell>,
    best_guess: Option<Cell>,
    /// Every cell that can be proved, whether or not it is asked for.
    pub(super) all_safe: Vec<Cell>,
    pub(super) all_mines: Vec<Cell>,
    /// The only cells that count towards the goal, unless all do.
    pub(super) counted: Option<Vec<Cell>>,
    pub(super) allows_flags: bool,
    /// The mines of a board that is to be cleared.
    pub(super) layout: Option<Layout>,
    pub(super) fewest_clicks: Vec<Action>,
}

/// Making one.
impl Exercise {
    /// Asks for `cells`: to open those that are safe or, if none is, to flag them. `None` unless the
    /// solver proves each.
    pub fn proving(situation: Situation, cells: &[Cell]) -> Option<Self> {
        let mut exercise = Self::analysed(situation, Goal::Open)?;
        for &cell in cells {
            let proof = prove(&exercise.situation, cell)?;
            let found = if proof.is_mine() { &mut exercise.mines } else { &mut exercise.safe };
            found.push(cell);
            exercise.numbers.extend(proof.unfolded_numbers());
            exercise.numbers.extend(proof.unfolded_steps().flat_map(|step| &step.rest_of_pattern));
        }
        for cells in [&mut exercise.safe, &mut exercise.mines, &mut exercise.numbers] {
            cells.sort_unstable();
            cells.dedup();
        }
        if exercise.safe.is_empty() {
            exercise.goal = Goal::Flag;
        }
        (!cells.is_empty()).then_some(exercise)
    }

    /// Asks for a good guess. `None` if some cell is safe.
    pub(super) fn guessing(situation: Situation) -> Option<Self> {
        let budget = &mut Budget::default();
        let best_guess = Some(analyse(&situation.position, budget).ok()?.best(budget)?);
        let exercise = Self::analysed(situation, Goal::Guess)?;
        exercise.all_safe.is_empty().then_some(Self { best_guess, ..exercise })
    }

    /// Asks to clear `layout`, with the `first` cell open already. `None` if that takes a guess.
    pub(super) fn clearing(layout: Layout, first: Cell) -> Option<Self> {
        solver::grade(&layout, first, &mut Budget::default())?;
        let mut position = crate::mines::Position::covered(layout.spec());
        position.set(first, layout.number(first));
        let situation = Situation::of(position.play_on(layout.clone())?.game());
        let mut exercise = Self::analysed(situation, Goal::Clear)?;
        exercise.safe.clone_from(&exercise.all_safe);
        exercise.mines.clone_from(&exercise.all_mines);
        exercise.layout = Some(layout);
        (!exercise.safe.is_empty()).then_some(exercise)
    }

    /// The same, to be played without flags.
    #[must_use]
    pub fn without_flags(self) -> Self {
        Self { allows_flags: false, ..self }
    }

    fn analysed(situation: Situation, goal: Goal) -> Option<Self> {
        let analysis = analyse(&situation.position, &mut Budget::default()).ok()?;
        analysis.is_exact().then(|| Self {
            situation,
            goal,
            safe: Vec::new(),
            mines: Vec::new(),
            numbers: Vec::new(),
            best_guess: None,
            all_safe: analysis.safe().collect(),
            all_mines: analysis.mines().collect(),
            counted: None,
            allows_flags: true,
            layout: None,
            fewest_clicks: Vec::new(),
        })
    }
}

/// Reading one.
impl Exercise {
    /// The board at the start.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// What it asks for.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The safe cells of the answer.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// The mines of the answer.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// The numbers that prove the answer.
    pub fn numbers(&self) -> &[Cell] {
        &self.numbers
    }

    /// The answer, if it asks for a guess.
    pub fn best_guess(&self) -> Option<Cell> {
        self.best_guess
    }

    /// A shortest way to open the safe cells, if the exercise allows no more clicks than that. It is
    /// empty otherwise.
    pub fn fewest_clicks(&self) -> &[Action] {
        &self.fewest_clicks
    }

    /// Whether flags may be planted.
    pub fn allows_flags(&self) -> bool {
        self.allows_flags
    }

    /// Whether a cell counts only if it is in the [`area`](Self::area) and as hard to prove as the answer.
    pub fn is_confined(&self) -> bool {
        self.counted.is_some()
    }

    /// Where to look: a box that holds the numbers and the answer, with a margin that hides which is which.
    pub fn area(&self) -> Vec<Cell> {
        let size = self.situation.position.size();
        let cells = || self.numbers.iter().chain(&self.safe).chain(&self.mines);
        let span = |of: fn(&Cell) -> u16| {
            let (least, most) = (cells().map(of).min(), cells().map(of).max());
            least.map_or(1, |least| least.saturating_sub(1))..=most.map_or(0, |most| most + 1)
        };
        let (columns, rows) = (span(|cell| cell.x), span(|cell| cell.y));
        size.cells().filter(|cell| columns.contains(&cell.x) && rows.contains(&cell.y)).collect()
    }

    /// The odds of a guess at `cell`, and what a review would call it. It can take tens of milliseconds.
    pub fn weigh_guess(&self, cell: Cell, budget: &mut Budget) -> Option<(Odds, GuessKind)> {
        weigh_guess(&self.situation.position, cell, budget)
    }
}

/// The proof of `cell` for a player with the flags of `situation`, if it has one that can be shown.
pub(super) fn prove(situation: &Situation, cell: Cell) -> Option<Proof> {
    match explain(&situation.position, &situation.flags, cell, &mut Budget::default()).ok()? {
        Explanation::Certain(proof) if !proof.steps().is_empty() => Some(proof),
        _ => None,
    }
}

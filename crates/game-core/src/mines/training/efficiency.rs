//! Exercises in which a flag and a chord save clicks, and others would waste them.
//!
//! Only the numbers that show at the start can be chorded, so the fewest clicks follow from what the player
//! sees. Every set of chords is tried, which makes them exact.

use alloc::vec::Vec;

use super::basics::opened;
use super::exercise::{Exercise, prove};
use super::situation::Situation;
use crate::mines::solver::{Budget, Pattern, analyse};
use crate::mines::{Action, Cell, Layout, Size};
use crate::{Rng, Tier};

/// More numbers to chord than this would be slow to search, and tiresome to weigh.
const MOST_CHORDS: usize = 10;
const MOST_MOVES_MADE: u32 = 6;

/// A set of cells, as a bit for each. The course's boards have fewer than 128.
type Cells = u128;

struct Chord {
    number: Cell,
    opens: Cells,
    needs_flags: Cells,
}

pub(super) fn exercise(
    layout: &Layout,
    first: Cell,
    tier: Tier,
    rng: &mut Rng,
) -> Option<Exercise> {
    let mut situation = opened(layout, first)?;
    // Lone numbers make the best chords, and a fresh opening has none.
    for _ in 0..=rng.below(MOST_MOVES_MADE) {
        let safe = safe_cells(&situation);
        let cell = *safe.get(rng.below(safe.len() as u32) as usize)?;
        situation.position.set(cell, layout.number(cell));
        situation = Situation::of(situation.position.play_on(layout.clone())?.game());
    }
    let safe = safe_cells(&situation);
    let (fewest, most) = tier.pick([(3, 5), (6, 8), (8, 12)]);
    let is_easy = |&cell: &Cell| {
        prove(&situation, cell).is_some_and(|proof| proof.pattern() <= Some(Pattern::Filled))
    };
    if !(fewest..=most).contains(&safe.len()) || !safe.iter().all(is_easy) {
        return None;
    }
    let mut exercise = Exercise::proving(situation, &safe)?;
    exercise.fewest_clicks = shortest_way(&exercise)?;
    let saved = safe.len() - exercise.fewest_clicks.len();
    (saved >= tier.pick([1, 1, 2])).then_some(exercise)
}

fn safe_cells(situation: &Situation) -> Vec<Cell> {
    let analysis = analyse(&situation.position, &mut Budget::default());
    analysis.map(|analysis| analysis.safe().collect()).unwrap_or_default()
}

/// `None` if there are too many chords to try.
fn shortest_way(exercise: &Exercise) -> Option<Vec<Action>> {
    let size = exercise.situation().position.size();
    let (safe, chords) = (set_of(&exercise.all_safe, size), chords(exercise));
    if chords.len() > MOST_CHORDS {
        return None;
    }
    let cells_in = |set: Cells| size.cells().filter(move |&it| set >> size.index(it) & 1 == 1);
    let clicks_for = |chosen: usize| {
        let mut clicks = Vec::new();
        let (mut flagged, mut open) = (0, 0);
        for (_, chord) in chords.iter().enumerate().filter(|(place, _)| chosen >> place & 1 == 1) {
            clicks.extend(cells_in(chord.needs_flags & !flagged).map(Action::Flag));
            clicks.push(Action::Chord(chord.number));
            flagged |= chord.needs_flags;
            open |= chord.opens;
        }
        clicks.extend(cells_in(safe & !open).map(Action::Open));
        clicks
    };
    (0..1 << chords.len()).map(clicks_for).min_by_key(Vec::len)
}

/// The numbers whose covered neighbours are all proved, with at least two that are safe.
fn chords(exercise: &Exercise) -> Vec<Chord> {
    let situation = exercise.situation();
    let size = situation.position.size();
    let (safe, mines) = (set_of(&exercise.all_safe, size), set_of(&exercise.all_mines, size));
    let chord = |number: Cell| {
        situation.position.number(number)?;
        let covered: Vec<_> =
            size.neighbours(number).filter(|&it| situation.is_unmarked(it)).collect();
        let covered = set_of(&covered, size);
        let (opens, needs_flags) = (covered & safe, covered & mines);
        let is_worth_trying = opens | needs_flags == covered && opens.count_ones() > 1;
        is_worth_trying.then_some(Chord { number, opens, needs_flags })
    };
    size.cells().filter_map(chord).collect()
}

fn set_of(cells: &[Cell], size: Size) -> Cells {
    cells.iter().fold(0, |set, &cell| set | 1 << size.index(cell))
}

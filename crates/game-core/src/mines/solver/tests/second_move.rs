//! The choice between guesses that are close.

use super::super::counter::Counter;
use super::super::field::{CellId, Field, State};
use super::super::fifty_fifty::{self, FiftyFifties};
use super::super::hidden::HiddenMines;
use super::super::second_move::{self, LEEWAY};
use super::super::supposer::Supposer;
use super::super::{endgame, layouts, lookahead};
use super::*;

/// A game from the corner, once logic can go no further. `None` if it is won by then.
fn stuck_game(spec: Spec, seed: u64) -> Option<Supposer> {
    let first = Cell::new(0, 0);
    let layout = Layout::random(spec, first, FirstClick::Opening, &mut Rng::new(seed));
    let mut field = Field::new(spec);
    let hidden = HiddenMines::new(&layout, &field);
    let id = field.id(first);
    hidden.open(&mut field, id);
    let budget = &mut Budget::default();
    let is_won = hidden.open_by_logic(&mut field, &mut Counter::default(), budget).unwrap();
    (!is_won).then(|| Supposer::new(field, budget).unwrap())
}

/// The chance that perfect play wins after opening `id`, if there are few enough layouts to search.
fn exact_chance(Supposer { field, now, .. }: &Supposer, id: CellId) -> Option<f64> {
    let cells: Vec<CellId> = field.all(State::Unknown).collect();
    let layouts = layouts::list(now, &now.graph.parts, &cells, field.mines_left as u32, 1000)?;
    let wins = endgame::compare(field, &cells, &layouts, id, &mut Budget::new(3_000_000)).ok()?;
    Some(f64::from(wins.played) / layouts.len() as f64)
}

#[test]
fn where_it_overturns_a_call_exact_search_mostly_agrees() {
    let spec = "6x5/8".parse().unwrap();
    let mut gains = Vec::new();
    for mut supposer in (0..3000).filter_map(|seed| stuck_game(spec, seed)) {
        let budget = &mut Budget::default();
        let fifty_fifties = fifty_fifty::find(&mut supposer, budget).unwrap();
        let (first, _) = lookahead::best(&mut supposer, &fifty_fifties, budget).unwrap();
        let chosen = second_move::best(&mut supposer, &fifty_fifties, budget).unwrap();
        if chosen != first {
            let chances = exact_chance(&supposer, chosen).zip(exact_chance(&supposer, first));
            gains.extend(chances.map(|(chosen, first)| chosen - first));
        }
    }
    let better = gains.iter().filter(|&&gain| gain > 0.0).count();
    let worse = gains.iter().filter(|&&gain| gain < 0.0).count();
    assert!(better >= 20 && 2 * better > 3 * worse, "{better} better, {worse} worse");
}

#[test]
fn a_budget_that_ends_during_it_still_gives_one_of_the_close_guesses() {
    let mut cut_short = 0;
    for seed in 0..10 {
        for steps in (1..20).map(|step| step * 25_000) {
            let Some(supposer) = &mut stuck_game(Level::Expert.spec(), seed) else { continue };
            let none = FiftyFifties::none(&supposer.field);
            let for_one_move = &mut Budget::new(steps);
            let close = lookahead::rank(supposer, &none, LEEWAY, for_one_move).guesses;
            let for_two_moves = &mut Budget::new(steps);
            let chosen = second_move::best(supposer, &none, for_two_moves);
            assert_eq!(close.iter().any(|it| Some(it.guess.id) == chosen), !close.is_empty());
            cut_short += usize::from(for_two_moves.is_spent() && !for_one_move.is_spent());
        }
    }
    assert!(cut_short > 0);
}
